//! The boards that `check` runs, smallest first. They are a file, so that every run and every
//! machine has the same ones. `build` chose them.

#[cfg(test)]
mod build;

use crate::puzzle::{Board, read};

pub fn boards() -> Vec<Board> {
    read::boards(include_str!("boards.txt"), read::Hole::Needed)
        .map(|it| it.board)
        .collect::<Result<_, _>>()
        .expect("a test reads the suite")
}
