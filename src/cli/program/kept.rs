//! The start and the end of a stream, however long it is.

use crate::{judge::Printed, puzzle::read::decode};

const END_KEPT: usize = 8 << 10;

pub struct Kept {
    start: Vec<u8>,
    most: usize,
    end: Vec<u8>,
    pub total: usize,
}

impl Kept {
    pub fn new(most: usize) -> Self {
        Self { start: Vec::new(), most, end: Vec::new(), total: 0 }
    }

    pub fn add(&mut self, bytes: &[u8]) {
        let (first, rest) = bytes.split_at(bytes.len().min(self.most - self.start.len()));
        self.start.extend(first);
        self.end.extend(rest);
        self.end.drain(..self.end.len().saturating_sub(END_KEPT));
        self.total += bytes.len();
    }

    /// A cut falls between lines if it can, so that it halves no number and no character.
    pub fn finish(mut self) -> Printed {
        if self.start.len() + self.end.len() == self.total {
            return Printed { start: text([self.start, self.end].concat()), end: None };
        }
        self.start.truncate(memchr::memrchr(b'\n', &self.start).map_or(self.most, |at| at + 1));
        self.end.drain(..memchr::memchr(b'\n', &self.end[..END_KEPT - 1]).map_or(0, |at| at + 1));
        Printed { start: text(self.start), end: Some(text(self.end)) }
    }
}

/// One stream may mix encodings: on Korean Windows a compiler names the file in CP949, and quotes its
/// lines in UTF-8. UTF-16, which has zero bytes, cannot be cut into lines.
fn text(bytes: Vec<u8>) -> String {
    if str::from_utf8(&bytes).is_ok() || bytes.contains(&0) {
        return decode(bytes);
    }
    bytes.split_inclusive(|&it| it == b'\n').map(|line| decode(line.into())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn korean_survives_in_either_encoding_and_in_both_at_once() {
        // The last letter is in CP949 but not in EUC-KR proper.
        let (utf8, cp949) = ("구슬똠\r\n".as_bytes(), &b"\xb1\xb8\xbd\xbd\x8c\x63\r\n"[..]);
        for lines in [[utf8, utf8], [cp949, cp949], [cp949, utf8]] {
            let mut kept = Kept::new(64);
            kept.add(&lines.concat());
            assert_eq!(kept.finish().start, "구슬똠\n구슬똠\n");
        }
    }

    #[test]
    fn a_long_stream_keeps_whole_lines_at_both_ends() {
        let mut kept = Kept::new(16);
        (0..9000).for_each(|line| kept.add(format!("구슬 {line}\n").as_bytes()));
        let Printed { start, end: Some(end) } = kept.finish() else { panic!("nothing was cut") };
        assert_eq!(start, "구슬 0\n");
        assert!(end.starts_with("구슬 8") && end.ends_with("구슬 8999\n"));
    }
}
