//! One line, as words. Quotes, commas, brackets and comment marks only separate them.

use std::ops::Range;

use itertools::Itertools;

use crate::puzzle::Piece;

/// A Korean keyboard also types full-width forms, such as `＃` and `Ｒ`.
pub fn piece(symbol: char) -> Option<Piece> {
    const TO_ASCII: u32 = '＃' as u32 - '#' as u32;
    Piece::from_char(if ('！'..='～').contains(&symbol) { char::from_u32(symbol as u32 - TO_ASCII)? } else { symbol })
}

pub fn is_wall(symbol: char) -> bool {
    piece(symbol) == Some(Piece::Wall)
}

/// Some symbols, counted by what they are.
#[derive(Clone, Copy, Default, derive_more::Add)]
pub struct SymbolCount {
    pub walls: u32,
    pub floors: u32,
    /// Marbles and holes.
    pub singles: u32,
    /// Letters and digits that are no cell.
    pub strays: u32,
}

impl SymbolCount {
    pub fn width(self) -> usize {
        (self.walls + self.floors + self.singles + self.strays) as usize
    }

    pub fn is_all_walls(self) -> bool {
        self.walls as usize == self.width()
    }
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// In the line.
    pub start: usize,
    pub count: SymbolCount,
}

impl Word<'_> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// Also after the `#` of a comment. A zero is a hole, and one too large to hold is the largest there is.
    fn number(self) -> Option<usize> {
        let digits = self.text.trim_start_matches('#');
        (digits != "0" && !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit()))
            .then(|| digits.parse().unwrap_or(usize::MAX))
    }
}

#[derive(Clone)]
pub struct Words<'a> {
    pub line: &'a str,
    pub at: usize,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str) -> Self {
        Self { line, at: 0 }
    }

    pub fn peek(&self) -> Option<Word<'a>> {
        self.clone().next()
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        const LINE_BREAKS: [&str; 6] = ["\\n", "\\r\\n", "\\t", "<br>", "<br/>", "<br />"];
        let (mut start, mut count) = (self.at, SymbolCount::default());
        while let Some(symbol) = self.line[self.at..].chars().next() {
            let (is_first, mut length) = (self.at == start, symbol.len_utf8());
            match piece(symbol) {
                Some(Piece::Wall) => count.walls += 1,
                Some(Piece::Floor) => count.floors += 1,
                Some(_) => count.singles += 1,
                None if symbol.is_ascii_alphanumeric() => count.strays += 1,
                None if !is_first => break,
                // Korean needs no space between itself and a row.
                None if symbol.is_alphabetic() => {
                    let letters = self.line[start..].chars().take_while(|&it| !it.is_ascii() && it.is_alphabetic());
                    letters.for_each(|it| (self.at, count.strays) = (self.at + it.len_utf8(), count.strays + 1));
                    break;
                }
                None => {
                    length =
                        LINE_BREAKS.iter().find(|it| self.line[start..].starts_with(*it)).map_or(length, |it| it.len());
                    start += length;
                }
            }
            self.at += length;
        }
        (start < self.at).then(|| Word { text: &self.line[start..self.at], start, count })
    }
}

/// Whether there is more than the `#` that starts a comment.
pub fn has_words(text: &str) -> bool {
    Words::new(text).any(|word| word.text != "#")
}

/// What a size line says.
#[derive(Clone, Copy)]
pub struct SizeLine {
    pub rows: usize,
    pub columns: usize,
    /// Where the first number is.
    pub offset: usize,
}

/// Exactly two numbers side by side, as the last or the first words in this part of the text.
pub fn size_in(text: &str, part: Range<usize>) -> Option<SizeLine> {
    let line = &text[part.clone()];
    let words = || Words::new(line).filter(|word| !word.count.is_all_walls());
    let is_pair = |left: Word, right: Word| {
        let between = line[left.end()..right.start].trim();
        left.number().and(right.number()).is_some()
            && (between.is_empty() || (between == "," && words().nth(2).is_none()))
    };
    let announce = |rows: Word, columns: Word, has_a_third: bool| {
        (is_pair(rows, columns) && !has_a_third).then_some(())?;
        Some(SizeLine { rows: rows.number()?, columns: columns.number()?, offset: part.start + rows.start })
    };
    let at_the_end = words().tail(3).collect_tuple().and_then(|(third, a, b)| announce(a, b, is_pair(third, a)));
    let mut first = words();
    let (a, b) = first.next_tuple()?;
    at_the_end.or_else(|| announce(a, b, first.next().is_some_and(|third| is_pair(b, third))))
}
