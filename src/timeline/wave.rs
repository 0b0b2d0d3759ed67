//! With one marble a state is a cell, so the whole search fits on the board.

use super::Standing;
use crate::{
    puzzle::{Board, Cell},
    search::Node,
};

/// A cell, with the state that matters most there: the one taken, else one that waits, else the shallowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    pub cell: Cell,
    pub depth: u32,
    pub standing: Standing,
    /// How many states wait there.
    pub waiting: usize,
}

/// Empty with two marbles.
pub(super) fn wave(board: &Board, states: impl Iterator<Item = (Node, Standing)>) -> Vec<Reached> {
    if board.game().has_blue() {
        return Vec::new();
    }
    let rank = |it: &Reached| (it.standing != Standing::Taken, it.standing == Standing::Done, it.depth);
    let mut cells: Vec<Option<Reached>> = vec![None; board.size().area()];
    for (Node { state, depth, .. }, standing) in states {
        let new = Reached { cell: state.red, depth, standing, waiting: 0 };
        let there = cells[board.size().index(state.red)].get_or_insert(new);
        let waiting = there.waiting + usize::from(standing == Standing::Waiting);
        *there = Reached { waiting, ..std::cmp::min_by_key(*there, new, rank) };
    }
    cells.into_iter().flatten().collect()
}
