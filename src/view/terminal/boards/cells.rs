//! A board's cells: how large they are drawn, and with which characters.

use std::iter::{once, repeat};

use itertools::Itertools;

use crate::view::{
    drawn::{Cell, Ground, Picture, Size},
    terminal::fit::Room,
    text::{Colour, Line, Tag},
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
    /// on nothing else, so a board keeps its size from screen to screen. But so many `on_a_slide` may fill that.
    pub fn large(board: &dyn Ground, on_a_slide: Option<usize>, terminal: Room) -> Option<Self> {
        const BOARDS_IN_A_POP: usize = 5;
        const TITLE_RULER_AND_CAPTIONS: usize = 4;
        const TEXT_ON_A_SLIDE: usize = 7;
        let largest = |count: usize, height: usize| {
            let mut low_enough = Self::sizes(board).filter(|it| it.board_height(board.size()) <= height);
            low_enough.find(|it| panels_that_fit(board, it.board_width(board.size()), terminal) >= count)
        };
        let usual = largest(BOARDS_IN_A_POP, (terminal.height / 2).saturating_sub(TITLE_RULER_AND_CAPTIONS));
        let filling = on_a_slide.and_then(|count| largest(count, terminal.height.saturating_sub(TEXT_ON_A_SLIDE)));
        filling.or(usual.filter(|_| terminal.is_large()))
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
    pub fn add(self, mut cells: Line, (symbol, tag): (char, Tag), width: usize, line: usize) -> Line {
        if self.height > 1 || self.width > Self::SQUARE.width {
            return cells.and(tag, self.fill(symbol, tag, width, line));
        }
        // Most of a screen is such cells, so they get no string of their own.
        for symbol in once(symbol).chain(repeat(' ')).take(width) {
            cells.push_symbol(tag, symbol);
        }
        cells
    }

    /// One line of a cell that has a label.
    pub fn label(self, label: &Line, line: usize) -> Line {
        let text = if line == middle(self.height) { label.clone() } else { Line::default() };
        text.centred(self.width, ' ').tagged(label.spans[0].tag)
    }

    /// Without colour, a large marble is still a ball and a wall a block.
    fn fill(self, symbol: char, tag: Tag, width: usize, line: usize) -> String {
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

/// The character for a cell, and its meaning.
pub fn glyph(board: &dyn Ground, picture: &Picture, cell: Cell) -> (char, Tag) {
    let letter = |colour: Colour| board.start().map_or(colour.letter(), |start| if cell == start { 'S' } else { '@' });
    let marbles = match picture.marbles.iter().filter(|it| it.1 == cell).at_most_one() {
        Ok(one) => one.map(|&(colour, _)| (letter(colour), Tag::Marble(colour))),
        Err(_) => Some(('@', Tag::BothMarbles)),
    };
    // The second marble's trail is drawn over the first's.
    let trail = picture.trails.iter().rfind(|trail| trail.cells().contains(&cell));
    match marbles {
        None if board.is_wall(cell) => ('#', Tag::Wall),
        fallen if board.is_hole(cell) => {
            (if board.has_a_border() { 'O' } else { 'G' }, fallen.map_or(Tag::Hole, |it| it.1))
        }
        None if board.start() == Some(cell) => ('S', Tag::About(Colour::Red)),
        None => trail.map_or(('.', Tag::Faint), |it| (it.arrow, Tag::About(it.colour))),
        Some(marbles) => marbles,
    }
}

/// A small board with no numbers and no words.
pub fn bare(board: &dyn Ground, picture: &Picture) -> Vec<Line> {
    let cell = CellSize::SQUARE;
    let add = |line, it| cell.add(line, glyph(board, picture, it), cell.width, 0);
    let rows = board.size().cells().chunks(board.size().columns);
    rows.into_iter().map(|row| row.fold(Line::plain("  "), add)).collect()
}
