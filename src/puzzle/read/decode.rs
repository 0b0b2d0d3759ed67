use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

/// Text with `\n` for every line ending, from UTF-8, UTF-16 or EUC-KR.
///
/// Boards and commands are ASCII, so a wrong guess can spoil only the text around them.
pub fn decode(bytes: Vec<u8>) -> String {
    let marked = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding);
    let text = match marked.or_else(|| unmarked_utf16(&bytes)) {
        Some(encoding) => encoding.decode(&bytes).0.into_owned(),
        None => String::from_utf8(bytes).unwrap_or_else(|not| EUC_KR.decode(not.as_bytes()).0.into_owned()),
    };
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// In UTF-16, every ASCII character has a zero byte, always on the same side.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(2048);
    let zero_at = |side: usize| pairs().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let common = pairs().count() / 4;
    if zero_at(1) > common { Some(UTF_16LE) } else { (zero_at(0) > common).then_some(UTF_16BE) }
}
