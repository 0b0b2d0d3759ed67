//! Text tagged by what it means. [`super::colour`] decides how each meaning looks.

use std::{fmt, ops::Range};

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::puzzle::Marble;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Plain,
    Strong,
    Faint,
    /// Something to type.
    Command,
    Good,
    Bad,
    Warning,
    /// Words about a marble, and its trail.
    About(Marble),
    Marble(Marble),
    BothMarbles,
    Wall,
    Hole,
    Bar,
    /// For a program to read, or a person to copy: never broken across lines.
    Verbatim,
}

#[derive(Clone, Debug)]
pub struct Span {
    pub tag: Tag,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub(super) spans: Vec<Span>,
}

impl Line {
    pub(super) fn of(tag: Tag, text: impl fmt::Display) -> Self {
        Self::default().and(tag, text)
    }

    pub(super) fn plain(text: impl fmt::Display) -> Self {
        Self::of(Tag::Plain, text)
    }

    /// All text comes through here, so no control character from a file can reach the terminal.
    pub(super) fn and(mut self, tag: Tag, text: impl fmt::Display) -> Self {
        let mut text = text.to_string();
        if text.contains(is_control) {
            text = text.chars().map(printable).collect();
        }
        match self.spans.last_mut() {
            _ if text.is_empty() => {}
            Some(last) if last.tag == tag => last.text += &text,
            _ => self.spans.push(Span { tag, text }),
        }
        self
    }

    pub(super) fn then(self, more: Self) -> Self {
        more.spans.into_iter().fold(self, |line, span| line.and(span.tag, span.text))
    }

    /// With another sentence after it.
    pub fn also(self, next: Self) -> Self {
        if self.spans.is_empty() || next.spans.is_empty() {
            self.then(next)
        } else {
            self.and(Tag::Plain, " ").then(next)
        }
    }

    pub(super) fn width(&self) -> usize {
        self.spans.iter().map(|span| span.text.width()).sum()
    }

    pub(super) fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.and(Tag::Plain, " ".repeat(missing))
    }

    pub(super) fn indented(self, by: usize) -> Self {
        Self::default().padded(by).then(self)
    }

    /// With a label written over the padding at its start.
    pub(super) fn over_padding(mut self, label: Self) -> Self {
        if let Some(first) = self.spans.first_mut() {
            let padding = first.text.len() - first.text.trim_start_matches(' ').len();
            first.text.drain(..label.width().min(padding));
        }
        label.then(self)
    }

    /// Without the padding at its end.
    pub(super) fn trimmed(mut self) -> Self {
        while let Some(last) = self.spans.last_mut().filter(|span| span.tag == Tag::Plain) {
            last.text.truncate(last.text.trim_end().len());
            if !last.text.is_empty() {
                break;
            }
            self.spans.pop();
        }
        self
    }

    /// A sentence: `commands` and **bold** are marked as in Markdown, and the marbles' names and
    /// cells get their colours.
    pub(super) fn prose(text: &str) -> Self {
        let mut line = Self::default();
        let mut is_bold = false;
        let mut rest = text;
        while !rest.is_empty() {
            let command = first_command(rest).unwrap_or(rest.len()..rest.len());
            for (turn, run) in rest[..command.start].split("**").enumerate() {
                is_bold ^= turn > 0;
                for word in run.split_inclusive(' ') {
                    line = line.and_word(word, if is_bold { Tag::Strong } else { Tag::Plain });
                }
            }
            line = line.and(Tag::Command, &rest[command.clone()]);
            rest = &rest[command.end..];
        }
        line
    }

    fn and_word(self, word: &str, usual: Tag) -> Self {
        let bare = word.trim_end_matches([' ', '.', ',', ':', ';', '?', '!']);
        let names = |marble: &Marble| {
            bare.eq_ignore_ascii_case(marble.name())
                || bare.strip_prefix(marble.letter()).is_some_and(|it| it.starts_with('('))
        };
        match Marble::BOTH.into_iter().find(names) {
            Some(marble) => self.and(Tag::About(marble), bare).and(usual, &word[bare.len()..]),
            None => self.and(usual, word),
        }
    }

    /// Breaks at spaces, but not inside a command. A word wider than the line is cut.
    pub(super) fn wrapped(self, width: usize) -> Vec<Self> {
        if self.width() <= width || self.spans.iter().any(|span| span.tag == Tag::Verbatim) {
            return vec![self];
        }
        let symbols =
            self.spans.iter().flat_map(|span| span.text.chars().map(|symbol| (span.tag, symbol))).collect_vec();
        let mut rest = &symbols[..];
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let mut used = 0;
            let fit = rest.iter().position(|&(_, symbol)| {
                used += symbol.width().unwrap_or(0);
                used > width
            });
            let end = fit.map_or(rest.len(), |fit| {
                let space = |may_be_in_command: bool| {
                    let breaks =
                        |&(tag, symbol): &(Tag, char)| symbol == ' ' && (may_be_in_command || tag != Tag::Command);
                    rest[..=fit].iter().rposition(breaks).filter(|&at| at > 0)
                };
                space(false).or_else(|| space(true)).unwrap_or(fit.max(1))
            });
            lines
                .push(rest[..end].iter().fold(Self::default(), |line, &(tag, symbol)| line.and(tag, symbol)).trimmed());
            rest = &rest[end + rest[end..].iter().take_while(|(_, symbol)| *symbol == ' ').count()..];
        }
        lines
    }
}

/// Without colour.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.spans.iter().map(|span| &span.text).join("").trim_end())
    }
}

/// The marks that reverse the direction of text count too.
fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

pub(super) fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if is_control(symbol) => '?',
        _ => symbol,
    }
}

/// With its backticks. No backtick is ever dropped, as a message may quote some that were typed.
fn first_command(text: &str) -> Option<Range<usize>> {
    let start = text.find('`')?;
    let (_, after) = text[start + 1..].split_once('`')?;
    Some(start..text.len() - after.trim_start_matches('`').len())
}
