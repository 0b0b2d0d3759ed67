//! The puzzle, and two simpler games on the same boards. They differ only in the state and in the move.

use super::{Cell, Grid, Size, SizeError, stops};
use crate::named::{Category, Named};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Game {
    Walk,
    Roll,
    #[default]
    Marbles,
    /// A walk that needs no outer wall. Nobody chooses it: it comes with its board.
    Maze(MazeForm),
}

/// What a maze's floor is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MazeForm {
    Ones,
    Zeros,
    /// With `#` for a wall, and letters for the start and the goal.
    Dots,
}

impl Game {
    /// As the judge writes it.
    pub const MAZE: Self = Self::Maze(MazeForm::Ones);

    /// Without blue, a state is red's cell alone.
    pub fn has_blue(self) -> bool {
        self == Self::Marbles
    }

    /// Whether a move goes as far as it can, so that the same move again is of no use.
    pub fn rolls(self) -> bool {
        matches!(self, Self::Roll | Self::Marbles)
    }

    pub fn is_a_maze(self) -> bool {
        matches!(self, Self::Maze(_))
    }

    /// Whether the cell may be anything but a wall.
    pub fn uses(self, size: Size, cell: Cell) -> bool {
        if self.is_a_maze() { size.contains(cell) } else { size.is_inside(cell) }
    }

    /// The size, if it has room for this game's pieces.
    pub fn fit(self, size: Size) -> Result<Size, SizeError> {
        let (rows, columns) = (size.rows(), size.columns());
        let pieces = 2 + usize::from(self.has_blue());
        match self {
            // Its last cell would be `Cell::NOWHERE`.
            Self::Maze(_) if size.longer_side() == Size::MAX_SIDE || rows.min(columns) < 2 => {
                Err(SizeError::NoMaze { rows, columns })
            }
            Self::Maze(_) => Ok(size),
            _ if rows.saturating_sub(2) * columns.saturating_sub(2) < pieces => {
                Err(SizeError::TooSmall { rows, columns, pieces })
            }
            _ => Ok(size),
        }
    }

    /// Where a move takes a lone marble, from each cell and in each direction.
    pub(super) fn moves(self, grid: &Grid) -> Vec<[Cell; 4]> {
        if self.rolls() { stops::table(grid) } else { stops::steps(grid) }
    }
}

impl Named for Game {
    const CATEGORY: Category = Category::Game;
    const ALL: &'static [Self] = &[Self::Walk, Self::Roll, Self::Marbles];

    fn name(self) -> &'static str {
        match self {
            Self::Walk | Self::Maze(_) => "walk",
            Self::Roll => "roll",
            Self::Marbles => "marbles",
        }
    }
}
