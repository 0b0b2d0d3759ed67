//! A screen being written, top to bottom.

use super::text::{Line, Tag};

/// Lazy, so that a list of a million states can be printed, and stopped, without being held.
pub type Lines<'a> = Box<dyn Iterator<Item = Line> + 'a>;

/// The space that a screen may take.
#[derive(Clone, Copy, Debug)]
pub struct Room {
    pub width: usize,
    pub height: usize,
}

impl Room {
    /// For scripts, so that a transcript is the same everywhere.
    pub const STANDARD: Self = Self::of_terminal(80, 24);

    /// Three lines go to the command, the blank line after its screen, and the next prompt.
    pub const fn of_terminal(columns: usize, rows: usize) -> Self {
        Self { width: if columns < 20 { 20 } else { columns }, height: rows.saturating_sub(3) }
    }

    pub fn less(self, lines: usize) -> Self {
        Self { height: self.height.saturating_sub(lines), ..self }
    }
}

pub(super) struct Page<'a> {
    room: Room,
    lines: Vec<Line>,
    long_list: Option<Lines<'a>>,
    /// Stays at the bottom, whatever is written later.
    foot: Vec<Line>,
}

/// Longer lines of text are hard to read, however wide the terminal is.
const WIDEST_PROSE: usize = 100;

impl<'a> Page<'a> {
    pub fn new(room: Room) -> Self {
        Self { room, lines: Vec::new(), long_list: None, foot: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.room.width
    }

    /// What is left of the room.
    pub fn room(&self) -> Room {
        self.room.less(self.lines.len() + self.foot.len())
    }

    /// What would be left if the blank lines were given up, as they are when a screen is too tall.
    pub fn tight_room(&self) -> Room {
        self.room.less(self.lines.iter().chain(&self.foot).filter(|line| line.width() > 0).count())
    }

    pub fn wrap(&self, line: Line) -> Vec<Line> {
        line.wrapped(self.width().min(WIDEST_PROSE))
    }

    pub fn say(&mut self, sentences: impl AsRef<str>) {
        self.write(Line::prose(sentences.as_ref()));
    }

    pub fn write(&mut self, line: Line) {
        self.lines.extend(self.wrap(line));
    }

    /// Text beside a label, with its later lines under its first.
    pub fn hang(&mut self, label: Line, text: Line) {
        let indent = label.width().min(self.width() / 2);
        let mut label = Some(label);
        for line in text.wrapped(self.width().min(WIDEST_PROSE) - indent) {
            self.lines.push(label.take().unwrap_or_default().padded(indent).then(line));
        }
    }

    pub fn code(&mut self, tag: Tag, code: &str) {
        self.extend(code.lines().map(|line| Line::of(tag, line).indented(4)));
    }

    pub fn blank(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
    }

    pub fn extend(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.lines.extend(lines);
    }

    /// After a blank line, if there is room to spare.
    pub fn extend_apart(&mut self, lines: Vec<Line>) {
        if self.room().height > lines.len() {
            self.blank();
        }
        self.extend(lines);
    }

    /// Goes above what is already at the foot.
    pub fn foot(&mut self, line: Line) {
        self.foot.splice(0..0, self.wrap(line));
    }

    pub fn foot_apart(&mut self, line: Line) {
        self.foot(line);
        self.foot.insert(0, Line::default());
    }

    pub fn long_list(&mut self, lines: impl Iterator<Item = Line> + 'a) {
        self.long_list = Some(Box::new(lines));
    }

    pub fn finish(mut self) -> Lines<'a> {
        let is_blank = |line: &Line| line.width() == 0;
        if self.long_list.is_none() {
            self.lines.pop_if(|line| is_blank(line));
            let skipped = usize::from(self.lines.is_empty() && self.foot.first().is_some_and(is_blank));
            self.lines.extend(self.foot.drain(..).skip(skipped));
            let blanks = self.lines.iter().filter(|line| is_blank(line)).count();
            let mut excess =
                Some(self.lines.len().saturating_sub(self.room.height)).filter(|&it| it <= blanks).unwrap_or(0);
            self.lines.retain(|line| {
                let goes = excess > 0 && is_blank(line);
                excess -= usize::from(goes);
                !goes
            });
        }
        let all = self.lines.into_iter().chain(self.long_list.into_iter().flatten()).chain(self.foot);
        Box::new(all.flat_map(move |line| line.trimmed().wrapped(self.room.width)))
    }
}
