//! The character for each cell of a board.

use crate::{
    puzzle::{Board, Cell, Marble},
    view::{blocks::Picture, text::Tag, words},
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
