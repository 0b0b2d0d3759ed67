//! Where a marble stops. [`roll`] is the rule, and [`table`] holds its answers for a whole board.

use std::hint::select_unpredictable;

use super::{Cell, Direction, Grid, Piece, Roll, Stop};

/// Rolls a marble a cell at a time, until it falls or the next cell is a wall or the other marble.
pub(super) fn roll(grid: &Grid, from: Cell, toward: Direction, other_marble: Option<Cell>) -> Roll {
    let mut to = from;
    let stop = loop {
        let next = to.step(toward);
        if grid[to] == Piece::Hole {
            break Stop::Hole;
        } else if grid[next] == Piece::Wall {
            break Stop::Wall;
        } else if Some(next) == other_marble {
            break Stop::OtherMarble;
        }
        to = next;
    };
    Roll { from, to, stop }
}

/// What [`roll`] gives a lone marble, for every cell and direction. Nothing is rolled twice: a marble
/// stops where its neighbour would, unless it is in the hole or the neighbour is a wall.
/// One sweep from the top left fills in up and left; one from the bottom right, down and right.
pub(super) fn table(grid: &Grid) -> Vec<[Cell; 4]> {
    let (rows, columns) = (grid.size.rows(), grid.size.columns());
    let pieces = &grid.pieces[..];
    let mut stops = vec![[Cell::NOWHERE; 4]; pieces.len() + 1];
    let mut settle = |cell: Cell, index: usize, next: usize, toward: Direction| {
        let stays = (pieces[index] == Piece::Hole) | (pieces[next] == Piece::Wall);
        stops[index][toward as usize] = select_unpredictable(stays, cell, stops[next][toward as usize]);
    };
    for row in 1..rows - 1 {
        for column in 1..columns - 1 {
            let (cell, index) = (Cell::new(row as u8, column as u8), row * columns + column);
            settle(cell, index, index - columns, Direction::Up);
            settle(cell, index, index - 1, Direction::Left);
        }
    }
    for row in (1..rows - 1).rev() {
        for column in (1..columns - 1).rev() {
            let (cell, index) = (Cell::new(row as u8, column as u8), row * columns + column);
            settle(cell, index, index + columns, Direction::Down);
            settle(cell, index, index + 1, Direction::Right);
        }
    }
    stops
}

/// The same for a marble that walks: it goes one cell, unless that is a wall or off the board.
pub(super) fn steps(grid: &Grid) -> Vec<[Cell; 4]> {
    let step = |cell: Cell, toward| match cell.step(toward) {
        next if grid[cell] != Piece::Wall && grid.size.contains(next) && grid[next] != Piece::Wall => next,
        _ => cell,
    };
    grid.size.cells().map(|cell| Direction::ALL.map(|toward| step(cell, toward))).chain([[Cell::NOWHERE; 4]]).collect()
}
