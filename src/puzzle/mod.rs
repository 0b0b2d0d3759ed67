//! The rules of the puzzle: boards, tilts, and reading boards from text.

mod board;
mod cell;
mod direction;
mod game;
mod grid;
pub mod library;
pub mod ordering;
pub mod read;
mod roll;
mod state;
mod stops;
mod tilt;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use board::{Board, EditError};
pub use cell::{Cell, NotACell};
pub use direction::{Direction, NotADirection, NotAnOrder, Order, Path};
pub use game::{Game, MazeForm};
pub use grid::{Grid, GridError, Piece, Size, SizeError};
pub use library::Puzzle;
pub use roll::{Roll, Stop};
pub use state::{Marble, State};
pub use tilt::{Outcome, Tilt, first_to_move, tilt};
