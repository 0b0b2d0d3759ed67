//! The boards that `check` runs. They are files, so that every run and every machine has the same ones.
//!
//! `build` chose `boards.txt`. Each of `turned.txt` is used all eight ways. Those of `found.txt` catch
//! programs, made by small changes to right ones, that passed all the others.

#[cfg(test)]
mod build;

use std::iter::successors;

use itertools::Itertools;

use crate::puzzle::{Board, read};

/// Smallest first.
pub fn boards() -> Vec<Board> {
    let turned = boards_in(include_str!("turned.txt")).flat_map(|it| [it.mirrored(), it]).flat_map(turns);
    let all = boards_in(concat!(include_str!("boards.txt"), "\n", include_str!("found.txt"))).chain(turned);
    all.sorted_by_key(|board| board.size().area()).collect()
}

/// The board, and three quarter turns of it.
pub(super) fn turns(board: Board) -> impl Iterator<Item = Board> {
    successors(Some(board), |it| Some(it.turned())).take(4)
}

pub(super) fn board_in(text: &str) -> Board {
    boards_in(text).next().expect("a test reads this board")
}

fn boards_in(text: &str) -> impl Iterator<Item = Board> {
    read::boards(text, read::Hole::Needed).map(|it| it.board.expect("a test reads these boards"))
}
