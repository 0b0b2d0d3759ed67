//! The mazes for problem 2178. None has an outer wall, and each has a way.

use std::iter::repeat_with;

use itertools::{Itertools, chain};

use super::boards_in;
use crate::{
    judge::random::Random,
    puzzle::{Board, Cell, Game, Piece, Size},
    search::Problem,
};

/// So many of each size are random.
const RANDOM: usize = 4;

pub fn all() -> Vec<Board> {
    let (mut random, most) = (Random::new(2178), Problem::Maze.longest_side());
    let size = |[rows, columns]: [usize; 2]| Size::new(rows, columns).expect("it is one of the judge's");
    let small = [[2, 4], [3, 3], [3, 4], [3, 7], [4, 6], [5, 5], [6, 9], [10, 12]].map(size).map(|size| {
        let mazes = repeat_with(|| random.board(size, Game::MAZE)).filter(|it| Problem::Maze.solve(it).number > 0);
        mazes.take(RANDOM).collect_vec()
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
