//! A learner's search, made of what the program was seen to do and of nothing else.

mod frames;
pub mod moves;
mod record;

use std::{iter::successors, ops::Index};

use itertools::Itertools;

use crate::{
    puzzle::{Board, Cell, Direction, Path, State},
    search::{Node, NodeId, QueueEnd},
};

/// One thing that the program did with a state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub act: Act,
    /// `None` for numbers that are no cell of the board, such as -1.
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
    /// Of its source. A printed state has none.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Put,
    Take,
    Call,
    Return,
}

impl Sighting {
    pub fn state(self) -> Option<State> {
        Some(State { red: self.red?, blue: self.blue? })
    }
}

/// How much of a search was seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Puts and takes. The end is the one that every take was from, if there is one.
    Queue(Option<QueueEnd>),
    Calls,
    /// Takes alone, so no state has a parent or a depth.
    Takes,
}

#[derive(Clone)]
pub struct TheirSearch {
    pub board: Board,
    pub form: Form,
    /// In the order of their numbers: as they were put, called, or else taken.
    pub held: Vec<Held>,
    /// One for each pop. A call counts as a pop.
    pub takes: Vec<Take>,
    /// It took this state while others waited, and had not put it. That is why the form is [`Form::Takes`].
    pub never_put: Option<State>,
}

#[derive(Clone, Copy, Debug)]
pub struct Held {
    pub node: Node,
    /// The state after whose take it was put, or within whose call it was called.
    pub parent: Option<NodeId>,
    /// The one tilt of its parent that it stands for, if that is settled.
    pub toward: Option<Direction>,
    /// No tilt of its parent gives it.
    pub is_wrong: bool,
    /// Of the put or the call.
    pub line: Option<usize>,
    /// How many pops had begun before it.
    pub after: usize,
    pub taken_by: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub id: NodeId,
    pub line: Option<usize>,
}

impl Index<NodeId> for TheirSearch {
    type Output = Held;

    fn index(&self, id: NodeId) -> &Held {
        &self.held[id.index()]
    }
}

impl TheirSearch {
    pub fn has_a_tree(&self) -> bool {
        self.form != Form::Takes
    }

    /// One that no tilt of its parent gives.
    pub fn has_a_wrong_state(&self) -> bool {
        self.held.iter().any(|it| it.is_wrong)
    }

    /// `None` for pop 0.
    pub fn taken_in(&self, pop: usize) -> Option<&Held> {
        Some(&self[self.takes.get(pop.checked_sub(1)?)?.id])
    }

    /// In the order of the pops.
    pub fn taken(&self) -> impl DoubleEndedIterator<Item = &Held> + Clone {
        self.takes.iter().map(|take| &self[take.id])
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = &Held> + Clone {
        self.held[id.index()..].iter().filter(move |it| it.parent == Some(id))
    }

    /// This state, its parent, and so on. In a recursion these are the open calls.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = &Held> {
        successors(Some(&self[id]), |it| Some(&self[it.parent?]))
    }

    /// The tilts that lead here from the start, if each was seen, is settled and is right.
    pub fn path(&self, id: NodeId) -> Option<Path> {
        let mut way = self.ancestry(id).collect_vec();
        way.pop().filter(|root| root.node.state == self.board.start() && (self.has_a_tree() || root.after == 0))?;
        way.iter().rev().map(|it| it.toward.filter(|_| !it.is_wrong)).collect::<Option<_>>().map(Path)
    }
}
