//! A screen being written, top to bottom, as parts for the fitter.

use super::{
    fit::{Part, Room, Weight, fit},
    text::{Line, Tag},
};

/// Lazy, so that a list of a million states can be printed, and stopped, without being held.
pub type Lines<'a> = Box<dyn Iterator<Item = Line> + 'a>;

/// Longer lines of text are hard to read, however wide the terminal is.
const WIDEST_PROSE: usize = 100;

pub(super) struct Screen<'a> {
    room: Room,
    parts: Vec<Part<'a>>,
    long_list: Option<LongList<'a>>,
    /// Unwrapped, for a page that draws its own pictures.
    pub sentences: Vec<Line>,
    pub is_a_slide: bool,
    /// Whether a large terminal gets more pictures under a pop.
    pub has_extras: bool,
}

/// A list that is shown whole, however long.
struct LongList<'a> {
    parts_above: usize,
    lines: Lines<'a>,
}

impl<'a> Screen<'a> {
    pub fn new(room: Room) -> Self {
        Self { room, parts: Vec::new(), long_list: None, sentences: Vec::new(), is_a_slide: false, has_extras: true }
    }

    pub fn room(&self) -> Room {
        self.room
    }

    pub fn width(&self) -> usize {
        self.room.width
    }

    pub fn prose_width(&self) -> usize {
        self.width().min(WIDEST_PROSE)
    }

    pub fn say(&mut self, sentences: Line) {
        self.sentences.push(sentences.clone());
        self.parts.push(Part::fixed(Weight::Essential, sentences.wrapped(self.prose_width())));
    }

    /// Left out when the screen is short of room.
    pub fn aside(&mut self, sentences: Line) {
        if !sentences.is_empty() {
            self.parts.push(Part::fixed(Weight::Aside, sentences.wrapped(self.prose_width())));
        }
    }

    /// Text beside a label, with its later lines under its first.
    pub fn hang(&mut self, label: Line, text: Line) {
        let indent = label.width().min(self.width() / 2);
        let mut label = Some(label);
        let lines = text.wrapped(self.prose_width() - indent);
        self.rows(lines.into_iter().map(|line| label.take().unwrap_or_default().padded(indent).then(line)));
    }

    pub fn code(&mut self, tag: Tag, code: &str) {
        self.rows(code.lines().map(|line| Line::of(tag, line).indented(4)));
    }

    /// Lines of a table or a listing. One is wrapped only if the terminal is too narrow for it.
    pub fn rows(&mut self, rows: impl IntoIterator<Item = Line>) {
        let width = self.width();
        self.unwrapped(rows.into_iter().flat_map(|row| row.trimmed().wrapped(width)).collect());
    }

    /// A picture, or text for a program to read or a person to copy.
    pub fn unwrapped(&mut self, lines: Vec<Line>) {
        self.parts.push(Part::fixed(Weight::Essential, lines));
    }

    /// Something that comes in several sizes, one for each weight. It must keep to the width itself.
    pub fn part(&mut self, weights: &[Weight], draw: impl Fn(Weight, Room) -> Vec<Line> + 'a) {
        let width = self.width();
        let draw = Box::new(move |weight, height| draw(weight, Room { width, height }));
        self.parts.push(Part { weights: weights.into(), draw });
    }

    /// A blank line, if there is room.
    pub fn gap(&mut self) {
        if self.parts.last().is_some_and(|last| !last.is_a_gap()) || self.long_list.is_some() {
            self.parts.push(Part::fixed(Weight::Gap, vec![Line::default()]));
        }
    }

    /// Its lines must keep to the width themselves.
    pub fn long_list(&mut self, lines: impl Iterator<Item = Line> + 'a) {
        self.long_list = Some(LongList { parts_above: self.parts.len(), lines: Box::new(lines) });
    }

    /// Leaves this many lines of the terminal for what is printed after the screen.
    pub fn leave_free(&mut self, lines: usize) {
        self.room.height = self.room.height.saturating_sub(lines);
    }

    pub fn finish(mut self) -> Lines<'a> {
        if self.long_list.is_none() {
            self.parts.pop_if(|last| last.is_a_gap());
        }
        let height = self.room.height;
        let lines: Lines = match self.long_list {
            None => Box::new(fit(&self.parts, height, false).into_iter()),
            Some(LongList { parts_above, lines }) => {
                let (above, below) = self.parts.split_at(parts_above);
                Box::new(fit(above, height, true).into_iter().chain(lines).chain(fit(below, height, true)))
            }
        };
        Box::new(lines.map(Line::trimmed))
    }
}
