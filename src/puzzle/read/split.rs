//! Where one board ends and the next begins, and which rows are only decoration.

use std::{collections::VecDeque, iter::Peekable};

use super::{
    Cause, ReadError,
    assemble::assemble,
    damage::is_more_than_a_slip,
    rows::{Kind, Row, Rows},
    words::{Announced, WALLS_OF_A_BOARD, has_a_board_after},
};
use crate::puzzle::{Board, Piece, Size};

/// The boards of a text, one by one. A text with none gives one error.
pub struct Boards<'a> {
    text: &'a str,
    rows: Peekable<Rows<'a>>,
    /// Rows that have no text between them: enough for the tallest board and the top of the next.
    block: VecDeque<Row>,
    end_of_last: Option<usize>,
}

const LOOK_AHEAD: usize = 2 * Size::MAX_SIDE + 2;

impl Iterator for Boards<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.fill_block() {
            let size = self.block[0].size_above.take().filter(|&size| self.bears_out(size));
            if size.is_none() && self.starts_with_decoration() {
                self.block.pop_front();
                continue;
            }
            let count = match size {
                Some(size) if self.can_end_after(size.rows) => size.rows,
                _ => self.rows_without_size(),
            };
            let rows = &self.block.make_contiguous()[..count];
            let board = (size.is_some() || is_meant_as_board(self.text, rows)).then(|| assemble(self.text, size, rows));
            let end = rows[count - 1].bytes.end;
            self.block.drain(..count);
            if board.is_some() {
                self.end_of_last = Some(end);
                return board;
            }
        }
        let none_found = self.end_of_last.replace(self.end_of_last.unwrap_or(0)).is_none();
        none_found.then(|| Err(ReadError::at(self.text, 0, Cause::NoBoard)))
    }
}

impl<'a> Boards<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, rows: Rows::new(text).peekable(), block: VecDeque::new(), end_of_last: None }
    }

    /// The lines under the last board that was read.
    pub fn text_below(&self) -> &'a str {
        self.text[self.end_of_last.unwrap_or(0)..].split_once('\n').map_or("", |(_, below)| below)
    }

    fn fill_block(&mut self) -> bool {
        while self.block.len() < LOOK_AHEAD
            && let Some(row) = self.rows.next_if(|row| self.block.is_empty() || row.gap.is_some())
        {
            self.block.push_back(row);
        }
        !self.block.is_empty()
    }

    /// Two numbers above a banner or a heading are no size line.
    fn bears_out(&self, size: Announced) -> bool {
        let top = &self.block[0];
        (top.width == size.columns && top.kind != Kind::Heading)
            || has_a_board_after(self.text, size)
            || (self.block.len() > 1 && self.block.iter().any(|row| row.kind == Kind::Mixed))
            || (self.block.len() == size.rows && self.block.iter().any(|row| row.width == size.columns))
    }

    /// A banner or a heading, right above a board's own top wall.
    fn starts_with_decoration(&self) -> bool {
        match (self.block.front(), self.block.get(1), self.block.get(2)) {
            (Some(first), Some(second), Some(third)) if first.is_walls() && second.is_walls() => {
                is_unlike(first, second) || second.gap > third.gap
            }
            _ => false,
        }
    }

    fn can_end_after(&self, count: usize) -> bool {
        let next_is_a_top = || self.block[count].is_walls() && self.block.len() > count + 1;
        count > 0 && count <= self.block.len() && (self.is_set_apart(count) || next_is_a_top())
    }

    /// Whether this row visibly does not belong with those above it.
    fn is_set_apart(&self, index: usize) -> bool {
        let Some(row) = self.block.get(index) else { return true };
        let usual_gap = self.block.range(1..index).filter_map(|row| row.gap).min();
        (row.is_walls() && is_unlike(row, &self.block[index - 1])) || (usual_gap.is_some() && row.gap > usual_gap)
    }

    /// A board ends on a row of walls after its marbles: one that is set apart from the next row
    /// if there is any, or else the first that has another board's top below it.
    fn rows_without_size(&self) -> usize {
        let mut singles = 0;
        let mut back_to_back = None;
        for (index, row) in self.block.iter().enumerate() {
            let here = count_singles(self.text, row);
            if let Some(count) = back_to_back.filter(|_| here > 0) {
                return count;
            }
            singles += here;
            let next_is_walls = self.block.get(index + 1).is_some_and(Row::is_walls);
            let is_a_bottom = row.is_walls() && next_is_walls && index > 1;
            if is_a_bottom && self.is_set_apart(index + 1) && (singles > 0 || self.block[index - 1].kind == Kind::Mixed)
            {
                return index + 1;
            }
            if is_a_bottom && singles >= Piece::SINGLE.len() {
                back_to_back.get_or_insert(index + 1);
            }
        }
        self.block.len()
    }
}

/// Too different to be a row of the same board with a slip in it.
fn is_unlike(row: &Row, neighbour: &Row) -> bool {
    row.kind == Kind::Heading || is_more_than_a_slip(row.width, neighbour.width)
}

fn count_singles(text: &str, row: &Row) -> usize {
    text[row.bytes.clone()].bytes().filter_map(Piece::from_byte).filter(|piece| piece.is_single()).count()
}

/// Without a size line it takes a row of walls and a row with something in it. A banner has only
/// the first, and a sketch like `#RB..#` in a comment only the second.
fn is_meant_as_board(text: &str, rows: &[Row]) -> bool {
    let has_singles = rows.iter().any(|row| count_singles(text, row) > 0);
    let has_floor = rows.len() > 2 && rows.iter().any(|row| row.kind == Kind::Mixed);
    let has_a_wall_row = rows.iter().any(|row| row.kind == Kind::Walls);
    let is_a_whole_board = |row: &Row| text[row.bytes.clone()].matches('#').count() >= WALLS_OF_A_BOARD;
    (has_a_wall_row && (has_singles || has_floor)) || (has_singles && rows.iter().any(is_a_whole_board))
}
