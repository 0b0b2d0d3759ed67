//! Every state that a search has queued, in that order. The queue and the visited set are parts of it.

use std::{
    iter::successors,
    ops::{Index, Range},
};

use itertools::Itertools;

use crate::node::{Node, NodeId};

/// How many states a tape lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// Both ends of the queue, and what the pop touched: more than any screen has room for.
    Screenful,
    Whole,
}

#[derive(Clone, Debug)]
pub struct Tape<S> {
    /// These count every state, listed or not.
    pub runs: Vec<Stretch>,
    /// As many as were asked for, in the order of their numbers.
    pub states: Vec<Listed<S>>,
    /// How many are in the visited set.
    pub visited: usize,
    /// The indices from the first of those to the last. Where states are marked late, it also holds their copies.
    pub marked: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// An earlier pop took it, or its call has returned.
    Done,
    /// The current pop took it, or its call runs.
    Taken,
    /// In the queue, or for a call that it made.
    Waiting,
}

/// States that follow each other, and are alike.
#[derive(Clone, Debug)]
pub struct Stretch {
    pub indices: Range<usize>,
    pub depth: u32,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug)]
pub struct Listed<S> {
    pub node: Node<S>,
    /// Its row and column, if it goes by those and not by its number: a lone marble's state in a queue.
    pub cell: Option<[u8; 2]>,
    /// `None` for the start.
    pub edge: Option<Edge>,
    pub standing: Standing,
    /// The current pop queued it.
    pub is_new: bool,
    /// A tilt of the current pop was `seen` because of it.
    pub is_met_again: bool,
    /// Its place in the visited set, in the order marked.
    pub marked_as: Option<usize>,
    /// In a search that does not mark a state when it queues it: the first state with the same cells.
    pub copy_of: Option<NodeId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub parent: NodeId,
    /// That of the move, if it is known.
    pub letter: Option<char>,
}

impl<S> Listed<S> {
    /// As `why` takes it.
    pub fn name(&self) -> String {
        self.cell.map_or_else(|| self.node.id.to_string(), |[row, column]| format!("{row},{column}"))
    }

    pub fn map<T>(&self, change: impl Fn(&S) -> T) -> Listed<T> {
        let &Self { ref node, cell, edge, standing, is_new, is_met_again, marked_as, copy_of } = self;
        let node = Node { id: node.id, state: change(&node.state), depth: node.depth };
        Listed { node, cell, edge, standing, is_new, is_met_again, marked_as, copy_of }
    }
}

impl<S> Tape<S> {
    pub fn map<T>(&self, change: impl Fn(&S) -> T) -> Tape<T> {
        let states = self.states.iter().map(|it| it.map(&change)).collect();
        Tape { runs: self.runs.clone(), states, visited: self.visited, marked: self.marked.clone() }
    }

    pub fn length(&self) -> usize {
        self.runs.last().map_or(0, |run| run.indices.end)
    }

    pub fn is_whole(&self) -> bool {
        self.states.len() == self.length()
    }

    /// `None` for a state that is not listed.
    pub fn get(&self, id: NodeId) -> Option<&Listed<S>> {
        self.states.binary_search_by_key(&id, |it| it.node.id).ok().map(|place| &self.states[place])
    }

    pub fn taken(&self) -> Option<&Listed<S>> {
        self.states.iter().find(|it| it.standing == Standing::Taken)
    }

    /// Front first.
    pub fn queue(&self) -> impl DoubleEndedIterator<Item = &Listed<S>> + Clone {
        self.states.iter().filter(|it| it.standing == Standing::Waiting)
    }

    pub fn queue_length(&self) -> usize {
        self.runs.iter().filter(|run| run.standing == Standing::Waiting).map(|run| run.indices.len()).sum()
    }

    /// In the order marked.
    pub fn visited(&self) -> impl Iterator<Item = &Listed<S>> + Clone {
        self.states.iter().filter(|it| it.marked_as.is_some()).sorted_by_key(|it| it.marked_as)
    }

    pub fn deepest(&self) -> u32 {
        self.runs.iter().map(|run| run.depth).max().unwrap_or(0)
    }

    /// This state, its parent, and so on to the start. The tape must be whole.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| Some(self[id].edge?.parent))
    }
}

/// For a whole tape.
impl<S> Index<NodeId> for Tape<S> {
    type Output = Listed<S>;

    fn index(&self, id: NodeId) -> &Listed<S> {
        debug_assert!(self.is_whole());
        &self.states[id.index()]
    }
}
