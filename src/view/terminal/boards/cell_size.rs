//! How large a board's cells are drawn.

use std::iter::{once, repeat};

use super::glyph::Glyph;
use crate::view::{
    drawn::{Ground, Size},
    terminal::fit::Room,
    text::{Line, Tag},
};

/// Between two boards.
pub const GAP: usize = 2;

pub fn ruler_width(board: &dyn Ground) -> usize {
    (board.size().rows - 1).to_string().len() + 1
}

pub fn panels_that_fit(board: &dyn Ground, each: usize, room: Room) -> usize {
    ((room.width - ruler_width(board) + GAP) / (each + GAP)).max(1)
}

/// In columns and lines. A character is about twice as high as it is wide.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellSize {
    pub width: usize,
    pub height: usize,
    /// The width of the cells at a board's sides, and the height of those above and below. A border says nothing, so it
    /// stays thin.
    rim: usize,
    lid: usize,
}

impl CellSize {
    pub const NARROW: Self = Self { width: 1, height: 1, rim: 1, lid: 1 };
    pub const SQUARE: Self = Self { width: 2, height: 1, rim: 2, lid: 1 };

    /// The largest at which a pop's boards fit across the terminal, and in half its height. It depends
    /// on nothing else, so a board keeps its size from screen to screen.
    pub fn large(board: &dyn Ground, terminal: Room) -> Option<Self> {
        const BOARDS_IN_A_POP: usize = 5;
        const TITLE_RULER_AND_CAPTIONS: usize = 4;
        Self::sizes(board).find(|cell| {
            terminal.is_large()
                && panels_that_fit(board, cell.board_width(board.size()), terminal) >= BOARDS_IN_A_POP
                && cell.board_height(board.size()) + TITLE_RULER_AND_CAPTIONS <= terminal.height / 2
        })
    }

    /// On a slide, the largest at which so many boards fit, with some lines of text.
    pub fn filling(board: &dyn Ground, count: usize, slide: Room) -> Option<Self> {
        const TEXT: usize = 7;
        Self::sizes(board).find(|cell| {
            panels_that_fit(board, cell.board_width(board.size()), slide) >= count
                && cell.board_height(board.size()) + TEXT <= slide.height
        })
    }

    /// For a board whose cells have labels this wide: the largest that leaves room for its key and a tape, and the smallest.
    pub fn labelled(board: &dyn Ground, label: usize, key: usize, terminal: Room) -> [Self; 2] {
        const TEXT_AND_TAPE: usize = 11;
        let (size, smallest) =
            (board.size(), Self { width: label.max("[10]".len()), height: 1, rim: 2, lid: 1 }.on(board));
        let height = terminal.height.saturating_sub(TEXT_AND_TAPE).min(terminal.height * 3 / 5);
        let mut sizes = Self::sizes(board)
            .filter(|it| board.has_a_border() || terminal.is_large() || it.height <= 2)
            .map(|it| Self { width: it.width.max(smallest.width), ..it }.on(board));
        // A maze gets the cells that it would have inside a border.
        let no_border = if board.has_a_border() { 0 } else { 2 };
        let largest =
            sizes.find(|it| it.board_width(size) + key <= terminal.width && it.board_height(size) + no_border < height);
        [largest.unwrap_or(smallest), smallest]
    }

    fn sizes(board: &dyn Ground) -> impl Iterator<Item = Self> {
        [4, 3, 2]
            .into_iter()
            .flat_map(|height| [2, 1].map(|rim| Self { width: 2 * height, height, rim, lid: 1 }.on(board)))
    }

    fn on(self, board: &dyn Ground) -> Self {
        if board.has_a_border() { self } else { Self { rim: self.width, lid: self.height, ..self } }
    }

    pub fn board_width(self, size: Size) -> usize {
        (size.columns - 2) * self.width + 2 * self.rim
    }

    pub fn board_height(self, size: Size) -> usize {
        (size.rows - 2) * self.height + 2 * self.lid
    }

    /// `None` is the mark for columns that are left out.
    pub fn width_of(self, column: Option<usize>, size: Size) -> usize {
        if is_border(column, size.columns) { self.rim } else { self.width }
    }

    pub fn height_of(self, row: Option<usize>, size: Size) -> usize {
        if is_border(row, size.rows) { self.lid } else { self.height }
    }

    /// Adds one line of a cell that is `width` wide.
    pub fn add(self, mut cells: Line, glyph: Glyph, width: usize, line: usize) -> Line {
        if self.height > 1 || self.width > Self::SQUARE.width {
            return cells.and(glyph.tag, self.fill(glyph, width, line));
        }
        // Most of a screen is such cells, so they get no string of their own.
        for symbol in once(glyph.symbol).chain(repeat(' ')).take(width) {
            cells.push_symbol(glyph.tag, symbol);
        }
        cells
    }

    /// One line of a cell that has a label.
    pub fn label(self, label: &Line, line: usize) -> Line {
        let text = if line == middle(self.height) { label.clone() } else { Line::default() };
        text.centred(self.width, ' ').tagged(label.spans[0].tag)
    }

    /// Without colour, a large marble is still a ball and a wall a block.
    fn fill(self, Glyph { symbol, tag }: Glyph, width: usize, line: usize) -> String {
        let inside = || String::from(symbol).repeat(width.saturating_sub(2));
        let is_the_middle = line == middle(self.height);
        match tag {
            Tag::Wall => String::from(symbol).repeat(width),
            Tag::Marble(_) | Tag::Hole if self.height == 1 => format!("{:^width$}", format!("({symbol})")),
            _ if self.height == 1 => format!("{symbol:^width$}"),
            Tag::Marble(_) | Tag::BothMarbles | Tag::Hole if line == 0 => format!("/{}\\", inside()),
            Tag::Marble(_) | Tag::BothMarbles | Tag::Hole if line + 1 == self.height => format!("\\{}/", inside()),
            Tag::Marble(_) | Tag::BothMarbles | Tag::Hole => format!("|{}|", inside()),
            Tag::About(_) if is_the_middle || line == self.height / 2 => {
                format!("{:^width$}", format!("{symbol}{symbol}"))
            }
            _ if is_the_middle => format!("{symbol:^width$}"),
            _ => " ".repeat(width),
        }
    }
}

/// Where a cell's number stands, and its dot.
pub fn middle(length: usize) -> usize {
    (length - 1) / 2
}

pub fn is_border(place: Option<usize>, length: usize) -> bool {
    place.is_some_and(|place| place == 0 || place + 1 == length)
}
