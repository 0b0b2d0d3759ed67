//! The rows of a text, in order, each with what lies between it and the one before.

use std::{collections::VecDeque, ops::Range};

use super::{
    damage::{is_more_than_a_slip, is_nearly_a_row, is_row_without_walls, one_slip_from_a_row, wall_to_wall},
    words::{self, Announced, Word, is_row, is_row_byte},
};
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
    rows_read_in_line: usize,
    rows_left_in_line: usize,
    /// Whether there were words in front of the first row of the last line that had one.
    was_labelled: bool,
    found: VecDeque<Row>,
    size: Option<Announced>,
    /// Rows that the last size line still promises.
    owed: usize,
    /// The last row, unless text has come since.
    last: Option<Kind>,
    last_width: usize,
    lines_since_last: usize,
}

/// What the words in front of a row, on its line, are.
enum Before {
    /// A label, a row's number, or nothing.
    Decoration,
    /// What is left of a damaged row.
    Debris(Range<usize>),
    /// A title or a size: a new board starts.
    Text,
    /// A remark on the row before. The rest of the line is not read.
    Note,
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
            rows_read_in_line: 0,
            rows_left_in_line: 0,
            was_labelled: false,
            found: VecDeque::new(),
            size: None,
            owed: 0,
            last: None,
            last_width: 0,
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
            self.was_labelled = false;
            return self.push(0..line.len(), line.len(), if walls { Kind::Walls } else { Kind::Mixed });
        }
        words::split(line, &mut self.words);
        (self.next_word, self.rows_read_in_line) = (0, 0);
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
        } else if let Some(span) = self.last.and_then(|_| one_slip_from_a_row(line, self.last_width)) {
            let cells = line[span.clone()].bytes().filter_map(Piece::from_byte).count();
            self.push(span, cells, if cells == self.last_width { Kind::Mixed } else { Kind::Broken });
        } else if words::has_text(line, &self.words) {
            self.read_text(0..self.words.len());
        } else if line.contains("```") {
            self.last = None;
        }
    }

    /// Reads the next row of the line, unless it is part of a note to the right of a row.
    fn read_to_next_row(&mut self) {
        let line = self.line();
        let skipped = self.words[self.next_word..].iter().take_while(|word| !is_row(word.of(line))).count();
        let before = self.next_word..self.next_word + skipped;
        match self.meaning_of(before.clone()) {
            Before::Decoration => {}
            Before::Debris(span) => self.push(span, 0, Kind::Broken),
            Before::Text => self.read_text(before.clone()),
            Before::Note => return self.rows_left_in_line = 0,
        }
        if before.start == 0 {
            self.was_labelled = words::has_text(line, &self.words[before.clone()]);
        }
        self.push_word(self.words[before.end].range());
        self.next_word = before.end + 1;
        self.rows_read_in_line += 1;
        self.rows_left_in_line -= 1;
    }

    fn meaning_of(&self, before: Range<usize>) -> Before {
        const ROWS_IN_THE_SMALLEST_BOARD: usize = 3;
        let (line, is_first) = (self.line(), before.start == 0);
        let (row, words) = (self.words[before.end], &self.words[before]);
        let size = words::size_in(line, words);
        let has_a_board_left = self.rows_left_in_line >= ROWS_IN_THE_SMALLEST_BOARD
            || size.is_some_and(|size| words::has_a_board_after(line, size));
        let starts_anew = || {
            words::has_text(line, words)
                && !self.was_labelled
                && self.last == Some(Kind::Walls)
                && kind_of(line, row.range()) == Kind::Walls
        };
        let has_a_wall = || words.iter().any(|word| word.of(line).contains('#'));
        let follows_the_only_row = self.last == Some(Kind::Mixed) && self.rows_read_in_line == 1;
        match (words, size) {
            ([], _) => Before::Decoration,
            (_, Some(_)) if has_a_board_left || (is_first && self.owed == 0 && self.last.is_none()) => Before::Text,
            _ if is_first && self.owed == 0 && starts_anew() => Before::Text,
            _ if is_first => Before::Decoration,
            _ if follows_the_only_row && !has_a_board_left => Before::Note,
            _ if has_a_board_left && !has_a_wall() => Before::Text,
            ([first, ..], _) => Before::Debris(first.range().start..words[words.len() - 1].range().end),
        }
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
        let is_a_banner = kind == Kind::Walls && self.size.is_some_and(|size| is_more_than_a_slip(size.columns, width));
        self.found.push_back(Row { bytes, width, kind, gap, size_above: self.size.take() });
        self.owed = if is_a_banner { 0 } else { self.owed.saturating_sub(1) };
        (self.last, self.last_width) = (Some(kind), width);
        self.lines_since_last = 0;
    }
}

fn kind_of(line: &str, word: Range<usize>) -> Kind {
    const DEEPEST_HEADING: usize = 6;
    let title_follows = line[word.end..].strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    if line[word.clone()].contains(|c: char| !c.is_ascii() && c.is_alphabetic()) {
        Kind::Broken
    } else if line[word.clone()].bytes().any(|byte| is_row_byte(byte) && byte != b'#') {
        Kind::Mixed
    } else if word.len() <= DEEPEST_HEADING && title_follows {
        Kind::Heading
    } else {
        Kind::Walls
    }
}
