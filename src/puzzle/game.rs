//! The puzzle, and two simpler games on the same boards. They differ only in the state and in the move.

use super::{Cell, Grid, stops};
use crate::named::{Category, Named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    Walk,
    Roll,
    #[default]
    Marbles,
}

struct GameRow {
    name: &'static str,
    /// Without blue, a state is red's cell alone.
    has_blue: bool,
    /// Where a move takes a lone marble, from each cell and in each direction.
    moves: fn(&Grid) -> Vec<[Cell; 4]>,
}

impl Game {
    fn row(self) -> GameRow {
        match self {
            Self::Walk => GameRow { name: "walk", has_blue: false, moves: stops::steps },
            Self::Roll => GameRow { name: "roll", has_blue: false, moves: stops::table },
            Self::Marbles => GameRow { name: "marbles", has_blue: true, moves: stops::table },
        }
    }

    pub fn has_blue(self) -> bool {
        self.row().has_blue
    }

    /// Whether a move goes as far as it can, so that the same move again is of no use.
    pub fn rolls(self) -> bool {
        self != Self::Walk
    }

    pub(super) fn moves(self, grid: &Grid) -> Vec<[Cell; 4]> {
        (self.row().moves)(grid)
    }
}

impl Named for Game {
    const CATEGORY: Category = Category::Game;
    const ALL: &'static [Self] = &[Self::Walk, Self::Roll, Self::Marbles];

    fn name(self) -> &'static str {
        self.row().name
    }
}
