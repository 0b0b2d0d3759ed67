//! The boards that `check` runs, smallest first. They are a file, so that every run and every
//! machine has the same ones. `build` chose them.

#[cfg(test)]
mod build;

use crate::puzzle::{Board, read::Boards};

pub fn boards() -> Vec<Board> {
    Boards::new(include_str!("boards.txt")).collect::<Result<_, _>>().expect("a test reads the suite")
}
