//! The start and the end of a stream, however long it is.

use crate::{judge::Printed, puzzle::read::decode};

const END_KEPT: usize = 8 << 10;

pub struct Capture {
    start: Vec<u8>,
    most: usize,
    end: Vec<u8>,
    pub total: usize,
}

impl Capture {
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
            return Printed { start: decode(&[self.start, self.end].concat()), end: None };
        }
        self.start.truncate(memchr::memrchr(b'\n', &self.start).map_or(self.most, |at| at + 1));
        self.end.drain(..memchr::memchr(b'\n', &self.end[..END_KEPT - 1]).map_or(0, |at| at + 1));
        Printed { start: decode(&self.start), end: Some(decode(&self.end)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_in_another_encoding_spoils_no_other() {
        let mut capture = Capture::new(64);
        capture.add(&[&b"\xb1\xb8\r\n"[..], "구슬\r\n".as_bytes()].concat());
        assert_eq!(capture.finish().start, "\u{fffd}\u{fffd}\n구슬\n");
    }

    #[test]
    fn a_long_stream_keeps_whole_lines_at_both_ends() {
        let mut capture = Capture::new(16);
        (0..9000).for_each(|line| capture.add(format!("구슬 {line}\n").as_bytes()));
        let Printed { start, end: Some(end) } = capture.finish() else { panic!("nothing was cut") };
        assert_eq!(start, "구슬 0\n");
        assert!(end.starts_with("구슬 8") && end.ends_with("구슬 8999\n"));
    }
}
