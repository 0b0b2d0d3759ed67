//! What is drawn on a board, besides its walls.

use crate::{
    puzzle::{Board, Cell, Direction, Marble, State, Tilt},
    view::text::Tag,
};

#[derive(Clone)]
pub struct Picture {
    /// A marble on the hole's cell has fallen.
    state: State,
    /// A later trail is drawn over an earlier one.
    trails: Vec<Trail>,
}

#[derive(Clone)]
struct Trail {
    marble: Marble,
    toward: Direction,
    cells: Vec<Cell>,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub symbol: char,
    pub tag: Tag,
}

impl Picture {
    pub fn of_state(state: State) -> Self {
        Self { state, trails: Vec::new() }
    }

    pub fn of_tilt(tilt: Tilt) -> Self {
        let trail =
            |marble| Trail { marble, toward: tilt.toward, cells: tilt.roll(marble).trail(tilt.toward).collect() };
        Self { state: tilt.after(), trails: vec![trail(tilt.first), trail(tilt.first.other())] }
    }

    /// After the first marble has rolled, and before the second has.
    pub fn of_half_tilt(tilt: Tilt) -> Self {
        let second = tilt.first.other();
        let mut waiting = tilt.roll(second);
        waiting.to = waiting.from;
        Self::of_tilt(tilt.with_roll(second, waiting))
    }

    /// The cells that must be seen when the board is too large to show whole.
    pub(super) fn focus(&self) -> impl Iterator<Item = Cell> {
        [self.state.red, self.state.blue].into_iter()
    }

    pub(super) fn has_overlap(&self, board: &Board) -> bool {
        self.state.red == self.state.blue && !board.is_hole(self.state.red)
    }

    pub(super) fn glyph(&self, board: &Board, cell: Cell) -> Glyph {
        let marbles = match (self.state.red == cell, self.state.blue == cell) {
            (true, true) => Some(Glyph { symbol: '@', tag: Tag::BothMarbles }),
            (true, false) => Some(Glyph { symbol: 'R', tag: Tag::Marble(Marble::Red) }),
            (false, true) => Some(Glyph { symbol: 'B', tag: Tag::Marble(Marble::Blue) }),
            (false, false) => None,
        };
        let trail = self.trails.iter().rfind(|trail| trail.cells.contains(&cell));
        match (marbles, trail) {
            (None, _) if board.is_wall(cell) => Glyph { symbol: '#', tag: Tag::Wall },
            (fallen, _) if board.is_hole(cell) => Glyph { symbol: 'O', tag: fallen.map_or(Tag::Hole, |it| it.tag) },
            (Some(marbles), _) => marbles,
            (None, Some(trail)) => Glyph { symbol: arrow(trail.toward), tag: Tag::About(trail.marble) },
            (None, None) => Glyph { symbol: '.', tag: Tag::Faint },
        }
    }
}

fn arrow(toward: Direction) -> char {
    match toward {
        Direction::Up => '^',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
    }
}
