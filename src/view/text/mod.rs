//! Text tagged by what it means. Each renderer decides how a meaning looks.

mod markup;

use std::fmt;

use itertools::Itertools;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub use self::markup::escaped;

/// Lazy, so that a list of a million states can be printed, and stopped, without being held.
pub type Lines<'a> = Box<dyn Iterator<Item = Line> + 'a>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Plain,
    Strong,
    Faint,
    /// Something to type.
    Command,
    /// `FILE:LINE:COLUMN`. Editors jump to it only if it is in one piece.
    Place,
    Good,
    Bad,
    Warning,
    /// What a teacher says to the class.
    Caption,
    /// Words about a marble, and its trail.
    About(Colour),
    Marble(Colour),
    BothMarbles,
    Wall,
    OnAWall,
    Hole,
    Bar,
    /// A state, in any picture of the search.
    Card(Look),
    /// A cell that the search is done with. Its depth chooses the shade, so that the rings of the wave show.
    Ring(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Colour {
    Red,
    Blue,
}

impl Colour {
    pub fn name(self) -> &'static str {
        if self == Self::Red { "red" } else { "blue" }
    }

    pub fn letter(self) -> char {
        if self == Self::Red { 'R' } else { 'B' }
    }
}

/// What a state is to the current pop.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Done,
    Taken,
    Waiting,
    New,
    Seen,
}

#[derive(Clone, Debug)]
pub struct Span {
    pub tag: Tag,
    pub text: String,
}

#[derive(Clone, Debug, Default)]
pub struct Line {
    pub spans: Vec<Span>,
}

impl Line {
    pub fn of(tag: Tag, text: impl fmt::Display) -> Self {
        Self::default().and(tag, text)
    }

    pub fn plain(text: impl fmt::Display) -> Self {
        Self::of(Tag::Plain, text)
    }

    /// All text comes through here, so no control character from a file can reach the terminal.
    pub fn and(mut self, tag: Tag, text: impl fmt::Display) -> Self {
        let mut text = text.to_string();
        if text.contains(is_control) {
            text = text.chars().map(printable).collect();
        }
        self.push(Span { tag, text });
        self
    }

    /// [`Self::and`] for one character, as boards and sentences are built.
    pub fn push_symbol(&mut self, tag: Tag, symbol: char) {
        match self.spans.last_mut() {
            Some(last) if last.tag == tag => last.text.push(printable(symbol)),
            _ => self.spans.push(Span { tag, text: printable(symbol).into() }),
        }
    }

    pub fn then(mut self, more: Self) -> Self {
        for span in more.spans {
            self.push(span);
        }
        self
    }

    fn push(&mut self, span: Span) {
        match self.spans.last_mut() {
            _ if span.text.is_empty() => {}
            Some(last) if last.tag == span.tag => last.text += &span.text,
            _ => self.spans.push(span),
        }
    }

    /// With another sentence after it, if there is one.
    pub fn also(self, next: impl Into<Option<Self>>) -> Self {
        let next = next.into().unwrap_or_default();
        if self.is_empty() || next.is_empty() { self.then(next) } else { self.and(Tag::Plain, " ").then(next) }
    }

    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn width(&self) -> usize {
        // Fitting a screen asks this very often, and most text is ASCII.
        self.spans.iter().map(|Span { text, .. }| if text.is_ascii() { text.len() } else { text.width() }).sum()
    }

    pub fn padded(self, width: usize) -> Self {
        let missing = width.saturating_sub(self.width());
        self.and(Tag::Plain, " ".repeat(missing))
    }

    pub fn indented(self, by: usize) -> Self {
        Self::default().padded(by).then(self)
    }

    /// The same text, all with one meaning.
    pub fn tagged(self, tag: Tag) -> Self {
        self.spans.into_iter().fold(Self::default(), |line, span| line.and(tag, span.text))
    }

    /// In the middle of so many columns, with `fill` on both sides.
    pub fn centred(self, width: usize, fill: char) -> Self {
        let missing = width.saturating_sub(self.width());
        let side = |count| Self::plain(String::from(fill).repeat(count));
        side(missing / 2).then(self).then(side(missing.div_ceil(2)))
    }

    /// Without what lies past so many columns.
    pub fn clipped(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let (mut line, mut used) = (Self::default(), 0);
        for (tag, symbol) in self.spans.iter().flat_map(|span| span.text.chars().map(|symbol| (span.tag, symbol))) {
            used += symbol.width().unwrap_or(0);
            if used <= width {
                line.push_symbol(tag, symbol);
            }
        }
        line
    }

    /// Without the padding at its end.
    pub fn trimmed(mut self) -> Self {
        while let Some(last) = self.spans.last_mut().filter(|span| span.tag == Tag::Plain) {
            last.text.truncate(last.text.trim_end().len());
            if !last.text.is_empty() {
                break;
            }
            self.spans.pop();
        }
        self
    }

    /// Breaks at spaces, but not inside a command. A word wider than the line is cut, unless it is a place.
    pub fn wrapped(self, width: usize) -> Vec<Self> {
        if self.width() <= width {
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
                    let breaks = |&(tag, symbol): &(Tag, char)| {
                        symbol == ' ' && tag != Tag::Place && (may_be_in_command || tag != Tag::Command)
                    };
                    rest[..=fit].iter().rposition(breaks).filter(|&at| at > 0)
                };
                let place = rest.iter().take_while(|(tag, _)| *tag == Tag::Place).count();
                space(false).or_else(|| space(true)).unwrap_or(fit.max(place).max(1))
            });
            lines
                .push(rest[..end].iter().fold(Self::default(), |line, &(tag, symbol)| line.and(tag, symbol)).trimmed());
            rest = &rest[end + rest[end..].iter().take_while(|(_, symbol)| *symbol == ' ').count()..];
        }
        lines
    }
}

pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}

/// Without colour.
impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.spans.iter().map(|span| &span.text).join("").trim_end())
    }
}

/// A sentence can be the reason why something failed.
impl std::error::Error for Line {}

/// The marks that reverse the direction of text count too.
fn is_control(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

fn printable(symbol: char) -> char {
    match symbol {
        '\t' => ' ',
        _ if is_control(symbol) => '?',
        _ => symbol,
    }
}
