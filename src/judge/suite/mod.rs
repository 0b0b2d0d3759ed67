//! The boards that `check` runs. They are files, so that every run and every machine has the same ones.
//!
//! `tests/choose_the_suite.rs` chose `boards.txt`. Each of `turned.txt` is used all eight ways. Those of `found.txt` catch
//! programs, made by small changes to right ones, that passed all the others. The games with one marble get all
//! those without blue, and `one-marble.txt`, in which it put what is then missing.

mod mazes;

use std::iter::successors;

use itertools::Itertools;

use crate::puzzle::{Board, Game, read};

/// Smallest first.
pub fn boards(game: Game) -> Vec<Board> {
    let mut all = if game.is_a_maze() { mazes::all() } else { made_for_two(game) };
    if !game.has_blue() && !game.is_a_maze() {
        all = all.into_iter().chain(boards_in(include_str!("one-marble.txt"), game)).unique_by(Board::rows).collect();
    }
    all.into_iter().sorted_by_key(|board| board.size().area()).collect()
}

pub(super) fn made_for_two(game: Game) -> Vec<Board> {
    let turned = boards_in(include_str!("turned.txt"), game).flat_map(|it| [it.mirrored(), it]).flat_map(turns);
    boards_in(concat!(include_str!("boards.txt"), "\n", include_str!("found.txt")), game).chain(turned).collect()
}

/// The board, and three quarter turns of it.
pub(super) fn turns(board: Board) -> impl Iterator<Item = Board> {
    successors(Some(board), |it| Some(it.turned())).take(4)
}

pub(super) fn board_in(text: &str, game: Game) -> Board {
    boards_in(text, game).next().expect("a test reads this board")
}

/// A maze on which the first moves tell a row from a column.
pub(super) fn probe_maze() -> Board {
    board_in("[1111011][1010001][1011101][1100111][0110101]", Game::MAZE)
}

fn boards_in(text: &str, game: Game) -> impl Iterator<Item = Board> {
    read::boards(text, read::Hole::Needed, game).map(|it| it.board.expect("a test reads these boards").into_input())
}
