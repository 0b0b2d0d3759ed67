//! A program's recorded search, read as marbles on a board.

mod frames;
pub mod moves;

use itertools::Itertools;

use self::moves::{has_a_fall, is_in_play, may_go_on_from_the_hole, tilts};
use super::Child;
use crate::{
    puzzle::{Board, Cell, Direction, Path, State},
    recording::{self, History, Recording},
    search::NodeId,
};

pub type Held = recording::Held<State>;

/// Where a program has the marbles. `None` for numbers that are no cell of the board, such as -1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cells {
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
}

impl Cells {
    pub fn state(&self) -> Option<State> {
        Some(State { red: self.red?, blue: self.blue? })
    }
}

#[derive(Clone)]
pub struct Reading {
    pub board: Board,
    pub history: History<State>,
    /// One for each state held.
    children: Vec<Child>,
}

/// A maze search may put every neighbour, and test for a wall only when it takes one.
pub fn is_thrown_away(board: &Board, history: &History<State>, held: &Held) -> bool {
    let goes_on = |pop| {
        !history.put_in(pop).is_empty() || history.taken_in(pop + 1).is_some_and(|it| it.parent == Some(held.node.id))
    };
    let state = held.node.state;
    !state.has_blue() && board.is_wall(state.red) && held.parent.is_some() && !held.taken_by.is_some_and(goes_on)
}

impl Reading {
    pub fn new(board: &Board, recording: &Recording<Cells>) -> Self {
        let history = History::of(&recording.read(Cells::state));
        let twins = history.held.iter().counts_by(|it| (it.parent, it.node.state));
        // A state stands for a tilt only if just that tilt gives it, and no sibling is the same.
        let child = |&Held { node, parent, line, .. }: &Held| {
            let Some(before) = parent.map(|it| history[it].node.state) else {
                return Child { line, ..Child::by(node, None) };
            };
            let givers = tilts(board, before).filter(|it| it.after() == node.state).collect_vec();
            let is_over = has_a_fall(board, before) && !may_go_on_from_the_hole(board);
            let can_be_judged = !has_a_fall(board, node.state)
                && !is_thrown_away(board, &history, &history[node.id])
                && (is_in_play(board, before) || is_over);
            let toward = match (&givers[..], twins[&(parent, node.state)]) {
                ([only], 1) if only.moved() => Some(only.toward),
                _ => None,
            };
            let is_unmoved = node.state == before;
            Child { node, toward, is_wrong: can_be_judged && givers.is_empty() && !is_unmoved, is_unmoved, line }
        };
        Self { board: board.clone(), children: history.held.iter().map(child).collect(), history }
    }

    pub fn as_a_child(&self, held: &Held) -> Child {
        self.children[held.node.id.index()]
    }

    /// Further runs have shown which tilt a wrong state stands for.
    pub fn settle(&mut self, id: NodeId, toward: Direction) {
        self.children[id.index()].toward = self.history[id].parent.map(|_| toward);
    }

    /// Those that no tilt of their parent gives.
    pub fn wrong_states(&self) -> impl Iterator<Item = &Held> {
        self.history.held.iter().filter(|it| self.as_a_child(it).is_wrong)
    }

    pub fn has_a_wrong_state(&self) -> bool {
        self.wrong_states().next().is_some()
    }

    /// The tilts that lead here from the start, if each was seen, is settled and is right.
    pub fn path(&self, id: NodeId) -> Option<Path> {
        let mut way = self.history.ancestry(id).collect_vec();
        way.pop().filter(|it| it.node.state == self.board.start() && (self.history.has_a_tree() || it.after == 0))?;
        let tilts = way.iter().rev().map(|it| self.as_a_child(it)).map(|it| it.toward.filter(|_| !it.is_wrong));
        tilts.collect::<Option<_>>().map(Path)
    }
}
