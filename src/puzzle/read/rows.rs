//! The rows of a text, in order, each with what lies between it and the one before.

use std::{collections::VecDeque, ops::Range};

use super::words::{self, Announced, Word, is_cell, is_row, is_row_byte};
use crate::puzzle::Piece;

#[derive(Clone)]
pub struct Row {
    /// In the whole text.
    pub bytes: Range<usize>,
    pub width: usize,
    pub kind: Kind,
    /// How many lines down from the row before. `None` if there is text between them.
    pub gap: Option<usize>,
    pub size_above: Option<Announced>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Walls,
    /// Walls with a word right after them: perhaps a Markdown heading.
    Heading,
    Mixed,
    /// Too damaged to read, but it stands where a row must be.
    Broken,
}

impl Row {
    pub fn is_walls(&self) -> bool {
        matches!(self.kind, Kind::Walls | Kind::Heading)
    }

    /// Where each cell is in the text.
    pub fn offsets(&self, text: &str) -> impl Iterator<Item = usize> {
        self.bytes.clone().filter(|&offset| is_row_byte(text.as_bytes()[offset]))
    }
}

/// Reads a line at a time, and a long line a word at a time.
pub struct Rows<'a> {
    text: &'a str,
    line: Range<usize>,
    next_line: usize,
    words: Vec<Word>,
    next_word: usize,
    rows_left_in_line: usize,
    found: VecDeque<Row>,
    size: Option<Announced>,
    /// Rows that the last size line still promises.
    owed: usize,
    /// The last row, unless text has come since.
    last: Option<Kind>,
    lines_since_last: usize,
}

impl Iterator for Rows<'_> {
    type Item = Row;

    fn next(&mut self) -> Option<Row> {
        while self.found.is_empty() {
            if self.rows_left_in_line > 0 {
                self.read_to_next_row();
            } else if self.next_line < self.text.len() {
                self.read_line();
            } else {
                break;
            }
        }
        self.found.pop_front()
    }
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            text,
            line: 0..0,
            next_line: 0,
            words: Vec::new(),
            next_word: 0,
            rows_left_in_line: 0,
            found: VecDeque::new(),
            size: None,
            owed: 0,
            last: None,
            lines_since_last: 0,
        }
    }

    fn line(&self) -> &'a str {
        &self.text[self.line.clone()]
    }

    fn read_line(&mut self) {
        let rest = &self.text.as_bytes()[self.next_line..];
        self.line = self.next_line..self.next_line + memchr::memchr(b'\n', rest).unwrap_or(rest.len());
        self.next_line = self.line.end + 1;
        self.lines_since_last += 1;
        let line = self.line();

        // A clean row is by far the most common line, and needs no taking apart.
        if let [b'#', inside @ .., b'#'] = line.as_bytes()
            && !inside.is_empty()
            && inside.iter().all(|&byte| Piece::from_byte(byte).is_some())
        {
            let walls = inside.iter().fold(true, |walls, &byte| walls & (byte == b'#'));
            return self.push(0..line.len(), line.len(), if walls { Kind::Walls } else { Kind::Mixed });
        }
        words::split(line, &mut self.words);
        self.next_word = 0;
        self.rows_left_in_line = self.words.iter().filter(|word| is_row(word.of(line))).count();
        if self.rows_left_in_line == 0 {
            self.read_line_without_rows();
        }
    }

    fn read_line_without_rows(&mut self) {
        let line = self.line();
        let wall_to_wall = wall_to_wall(line);
        let is_open = self.owed > 0 || self.last == Some(Kind::Mixed);
        if let Some(word) = self.words.iter().find(|word| is_open && is_row_without_walls(word.of(line))) {
            self.push_word(word.range());
        } else if let Some(span) = wall_to_wall.filter(|span| self.owed > 0 || is_nearly_a_row(&line[span.clone()])) {
            self.push(span, 0, Kind::Broken);
        } else if self.words.iter().any(|word| word.of(line) != "#") {
            self.read_text(0..self.words.len());
        }
    }

    /// Reads the next row of the line, unless it is part of a note to the right of a row.
    fn read_to_next_row(&mut self) {
        const ROWS_IN_THE_SMALLEST_BOARD: usize = 3;
        let line = self.line();
        let skipped = self.words[self.next_word..].iter().take_while(|word| !is_row(word.of(line))).count();
        let between = self.next_word..self.next_word + skipped;
        let row = self.words[between.end];
        let is_first = self.next_word == 0;
        let is_debris = |word: &&Word| word.of(line).contains('#') && !line[word.range().start..].starts_with("# ");
        let announces = words::size_in(line, &self.words[between.clone()]).is_some();

        if between.is_empty() || (is_first && !announces) {
        } else if let Some(debris) = self.words[between.clone()].iter().find(is_debris).filter(|_| !announces) {
            self.push(debris.range(), 0, Kind::Broken);
        } else if self.rows_left_in_line >= ROWS_IN_THE_SMALLEST_BOARD
            || (is_first && self.owed == 0 && self.last.is_none())
        {
            self.read_text(between.clone());
        } else if !is_first {
            self.rows_left_in_line = 0;
            return;
        }
        self.push_word(row.range());
        self.next_word = between.end + 1;
        self.rows_left_in_line -= 1;
    }

    /// Text ends the board before it, and may announce the next.
    fn read_text(&mut self, words: Range<usize>) {
        let size = words::size_in(self.line(), &self.words[words]);
        self.size = size.map(|size| Announced { offset: self.line.start + size.offset, ..size });
        self.owed = size.map_or(0, |size| size.rows);
        self.last = None;
    }

    fn push_word(&mut self, word: Range<usize>) {
        let line = self.line();
        let offsets = || word.clone().filter(|&offset| is_row_byte(line.as_bytes()[offset]));
        let width = offsets().count();
        match self.size {
            // The whole board with nothing to mark the ends of its rows: the size line does that.
            Some(size) if size.rows > 2 && size.columns > 2 && size.rows.checked_mul(size.columns) == Some(width) => {
                for row in offsets().collect::<Vec<_>>().chunks(size.columns) {
                    let bytes = row[0]..row[row.len() - 1] + 1;
                    self.push(bytes.clone(), size.columns, kind_of(line, bytes));
                }
            }
            _ => self.push(word.clone(), width, kind_of(line, word.clone())),
        }
    }

    fn push(&mut self, in_line: Range<usize>, width: usize, kind: Kind) {
        let bytes = self.line.start + in_line.start..self.line.start + in_line.end;
        let gap = self.last.map(|_| self.lines_since_last);
        self.found.push_back(Row { bytes, width, kind, gap, size_above: self.size.take() });
        self.owed = self.owed.saturating_sub(1);
        self.last = Some(kind);
        self.lines_since_last = 0;
    }
}

fn kind_of(line: &str, word: Range<usize>) -> Kind {
    const DEEPEST_HEADING: usize = 6;
    let title_follows = line[word.end..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    if line[word.clone()].bytes().any(|byte| is_row_byte(byte) && byte != b'#') {
        Kind::Mixed
    } else if word.len() <= DEEPEST_HEADING && title_follows {
        Kind::Heading
    } else {
        Kind::Walls
    }
}

/// A row with an open side, like `..R..#`.
fn is_row_without_walls(word: &str) -> bool {
    let cells = || word.bytes().filter(|&byte| is_row_byte(byte));
    cells().count() >= 3
        && cells().all(|byte| Piece::from_byte(byte).is_some())
        && word.contains(['.', '#'])
        && word != "..."
}

/// From the line's first wall to its last, leaving out a `# ` that starts a comment.
fn wall_to_wall(line: &str) -> Option<Range<usize>> {
    let (first, last) = (line.find('#')?, line.rfind('#')?);
    let second = first + 1 + line[first + 1..].find('#')?;
    let is_comment_mark =
        second < last && line[first..].starts_with("# ") && !line[first..second].contains(['.', 'R', 'B', 'O']);
    Some(if is_comment_mark { second } else { first }..last + 1)
}

/// Two thirds cells, with a marble or a hole. The `#  title  #` of a banner is not.
fn is_nearly_a_row(span: &str) -> bool {
    let is_decoration = |c: char| c.is_whitespace() || "'\",".contains(c);
    let (length, cells) = (span.chars().count(), span.chars().filter(|&c| is_cell(c)).count());
    let strays = span.chars().filter(|&c| !is_cell(c) && !is_decoration(c)).count();
    let is_spaced = !span.as_bytes().windows(2).any(|pair| is_row_byte(pair[0]) && is_row_byte(pair[1]));
    let mostly_cells = if is_spaced { cells >= 4 && strays <= 1 } else { 3 * cells >= 2 * length };
    mostly_cells && span.contains(|c| Piece::from_char(c).is_some_and(Piece::is_single))
}
