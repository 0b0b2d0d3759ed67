//! The character for each cell of a board.

use itertools::Itertools;

use super::cell_size::CellSize;
use crate::{
    puzzle::{Board, Cell, Marble, State},
    view::{
        blocks::Picture,
        text::{Line, Tag},
        words,
    },
};

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub tag: Tag,
}

pub fn glyph(board: &Board, &Picture { state, tilt, .. }: &Picture, cell: Cell) -> Glyph {
    let marbles = match (state.red == cell, state.blue == cell && state.has_blue()) {
        (true, true) => Some(Glyph { symbol: '@', tag: Tag::BothMarbles }),
        (true, false) => Some(Glyph { symbol: 'R', tag: Tag::Marble(Marble::Red) }),
        (false, true) => Some(Glyph { symbol: 'B', tag: Tag::Marble(Marble::Blue) }),
        (false, false) => None,
    };
    // The second marble's trail is drawn over the first's.
    let trail = tilt.and_then(|tilt| {
        let has_left = |&marble: &Marble| tilt.roll(marble).trail(tilt.toward).any(|it| it == cell);
        let marble = [tilt.first.other(), tilt.first].into_iter().find(has_left)?;
        Some(Glyph { symbol: words::arrow(tilt.toward), tag: Tag::About(marble) })
    });
    match marbles {
        None if board.is_wall(cell) => Glyph { symbol: '#', tag: Tag::Wall },
        fallen if board.is_hole(cell) => Glyph { symbol: 'O', tag: fallen.map_or(Tag::Hole, |it| it.tag) },
        _ => marbles.or(trail).unwrap_or(Glyph { symbol: '.', tag: Tag::Faint }),
    }
}

/// A small board with no numbers and no words.
pub fn bare(board: &Board, state: State) -> Vec<Line> {
    let (picture, cell) = (Picture::of_state(state), CellSize::SQUARE);
    let add = |line, it| cell.add(line, glyph(board, &picture, it), cell.width, 0);
    let rows = board.size().cells().chunks(board.size().columns());
    rows.into_iter().map(|row| row.fold(Line::plain("  "), add)).collect()
}
