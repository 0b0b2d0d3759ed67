//! The boards that `check` runs. They are files, so that every run and every machine has the same ones.
//!
//! `tests/choose_the_suite.rs` chose `boards.txt`. Each of `turned.txt` is used all eight ways. Those of `found.txt` catch
//! programs, made by small changes to right ones, that passed all the others. The games with one marble get all
//! those without blue, and `one-marble.txt`, in which it put what is then missing.

use std::iter::{repeat_with, successors};

use itertools::{Itertools, chain};

use super::Random;
use crate::{
    puzzle::{Board, Cell, Game, Piece, Size, read},
    search::Problem,
};

/// Smallest first.
pub fn boards(game: Game) -> Vec<Board> {
    let all = match game {
        Game::Maze(_) => mazes(),
        Game::Marbles => made_for_two(game),
        _ => {
            chain![made_for_two(game), boards_in(include_str!("one-marble.txt"), game)].unique_by(Board::rows).collect()
        }
    };
    all.into_iter().sorted_by_key(|board| board.size().area()).collect()
}

pub(super) fn made_for_two(game: Game) -> Vec<Board> {
    let turned = boards_in(include_str!("turned.txt"), game).flat_map(|it| [it.mirrored(), it]).flat_map(turns);
    boards_in(concat!(include_str!("boards.txt"), "\n", include_str!("found.txt")), game).chain(turned).collect()
}

/// For problem 2178. None has an outer wall, and each has a way.
fn mazes() -> Vec<Board> {
    const RANDOM_OF_EACH_SIZE: usize = 4;
    let (mut random, most) = (Random::new(2178), Problem::Maze.longest_side());
    let size = |[rows, columns]: [usize; 2]| Size::new(rows, columns).expect("it is one of the judge's");
    let small = [[2, 4], [3, 3], [3, 4], [3, 7], [4, 6], [5, 5], [6, 9], [10, 12]].map(size).map(|size| {
        let mazes = repeat_with(|| random.board(size, Game::MAZE)).filter(|it| Problem::Maze.solve(it).number > 0);
        mazes.take(RANDOM_OF_EACH_SIZE).collect_vec()
    });
    // A search that marks late cannot finish the two square ones, and fails first on one that fits a screen.
    let rooms = [[2, most], [20, 20], [most, most]].map(|it| Board::open(size(it), Game::MAZE));
    let all =
        chain![boards_in(include_str!("mazes.txt"), Game::MAZE), small.concat(), rooms, [winding(size([most; 2]))]];
    all.flat_map(|it| [it.mirrored(), it]).unique_by(Board::rows).collect()
}

/// Its way runs through every other row, so that a count which is kept in too few bits overflows.
fn winding(size: Size) -> Board {
    let mut grid = Board::open(size, Game::MAZE).grid().clone();
    let door = |cell: Cell| if cell.row() % 4 == 1 { size.columns() - 1 } else { 0 };
    let walls = size.cells().filter(|&it| it.row() % 2 == 1 && usize::from(it.column()) != door(it));
    walls.filter(|it| usize::from(it.row()) + 1 < size.rows()).for_each(|it| grid[it] = Piece::Wall);
    Board::new(grid, Game::MAZE).expect("the corners are kept")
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
