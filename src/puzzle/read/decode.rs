use encoding_rs::UTF_8;

/// What stands for bytes that did not decode. Boards and commands are ASCII, so it spoils only the text around them.
pub const NOT_DECODED: char = char::REPLACEMENT_CHARACTER;

/// UTF-8, or what a byte-order mark says, with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    with_plain_line_ends(UTF_8.decode(bytes).0.into_owned())
}

pub fn with_plain_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
