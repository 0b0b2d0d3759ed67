//! The character for each cell of a board.

use itertools::Itertools;

use super::cell_size::CellSize;
use crate::view::{
    drawn::{Cell, Ground, Picture},
    text::{Colour, Line, Tag},
};

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub tag: Tag,
}

pub fn glyph(board: &dyn Ground, picture: &Picture, cell: Cell) -> Glyph {
    let letter = |colour: Colour| board.start().map_or(colour.letter(), |start| if cell == start { 'S' } else { '@' });
    let marbles = match picture.marbles.iter().filter(|it| it.1 == cell).at_most_one() {
        Ok(one) => one.map(|&(colour, _)| Glyph { symbol: letter(colour), tag: Tag::Marble(colour) }),
        Err(_) => Some(Glyph { symbol: '@', tag: Tag::BothMarbles }),
    };
    // The second marble's trail is drawn over the first's.
    let trail = picture.trails.iter().rfind(|trail| trail.cells().contains(&cell));
    let trail = trail.map(|it| Glyph { symbol: it.arrow, tag: Tag::About(it.colour) });
    match marbles {
        None if board.is_wall(cell) => Glyph { symbol: '#', tag: Tag::Wall },
        fallen if board.is_hole(cell) => {
            Glyph { symbol: if board.has_a_border() { 'O' } else { 'G' }, tag: fallen.map_or(Tag::Hole, |it| it.tag) }
        }
        None if board.start() == Some(cell) => Glyph { symbol: 'S', tag: Tag::About(Colour::Red) },
        _ => marbles.or(trail).unwrap_or(Glyph { symbol: '.', tag: Tag::Faint }),
    }
}

/// A small board with no numbers and no words.
pub fn bare(board: &dyn Ground, picture: &Picture) -> Vec<Line> {
    let cell = CellSize::SQUARE;
    let add = |line, it| cell.add(line, glyph(board, picture, it), cell.width, 0);
    let rows = board.size().cells().chunks(board.size().columns);
    rows.into_iter().map(|row| row.fold(Line::plain("  "), add)).collect()
}
