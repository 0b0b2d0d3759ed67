//! Many boards of one size, a row at a time.

use super::{
    CellSize, Panel,
    panels::{Arrangement, CAPTION, Trim, panels_that_fit},
};
use crate::{
    puzzle::Board,
    view::{Room, fit::Weight, text::Line},
};

/// A larger board is cut down to this many columns of the screen, and this many lines.
const WIDEST: usize = 24;
const TALLEST: usize = 16;

#[derive(Clone, Copy)]
pub struct Gallery<'a> {
    board: &'a Board,
    room: Room,
    large: Option<CellSize>,
}

impl<'a> Gallery<'a> {
    pub fn new(board: &'a Board, room: Room, large: Option<CellSize>) -> Self {
        Self { board, room: Room { height: TALLEST, ..room }, large }
    }

    /// Square cells, unless they would leave room for fewer boards than one pop can queue.
    pub fn per_row(self) -> usize {
        const FEWEST: usize = 4;
        let fit = |cell_width: usize| {
            panels_that_fit(self.board, (cell_width * self.board.size().columns()).clamp(CAPTION, WIDEST), self.room)
        };
        match self.large {
            Some(cell) => panels_that_fit(self.board, cell.board_width(self.board.size()).max(CAPTION), self.room),
            None if fit(2) >= FEWEST => fit(2),
            None => fit(1),
        }
    }

    pub fn rows_of_cells(self) -> usize {
        self.board.size().rows().min(TALLEST)
    }

    pub fn row(self, panels: &[Panel], weight: Weight) -> Vec<Line> {
        Arrangement { per_row: self.per_row(), narrowest: CAPTION + 1, trim: Trim::at(weight), large: self.large }
            .draw(self.board, panels, self.room)
    }
}
