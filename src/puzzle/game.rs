//! The puzzle, and two simpler games on the same boards. They differ only in the state and in the move.

use super::{Cell, Grid, stops};
use crate::named::impl_named;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Game {
    Walk,
    Roll,
    #[default]
    Marbles,
}

impl Game {
    /// Without blue, a state is red's cell alone.
    pub fn has_blue(self) -> bool {
        self == Self::Marbles
    }

    /// Whether a move goes as far as it can, so that the same move again is of no use.
    pub fn rolls(self) -> bool {
        self != Self::Walk
    }

    /// Where a move takes a lone marble, from each cell and in each direction.
    pub(super) fn moves(self, grid: &Grid) -> Vec<[Cell; 4]> {
        if self.rolls() { stops::table(grid) } else { stops::steps(grid) }
    }
}

impl_named!(Game);
