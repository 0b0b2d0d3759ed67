//! Every state that was ever queued, in one list that only grows.
//!
//! The queue is the part of the list that has not been taken yet, so the list as it was after any
//! earlier pop can be read off again.

use std::{iter::successors, ops::Range};

use super::{NodeId, QueueEnd};
use crate::puzzle::{Direction, Path, State};

pub type Node = crate::node::Node<State>;

pub struct Nodes {
    list: Vec<Stored>,
    pops: usize,
    stack: Option<Stack>,
    /// In a recursion, for each state after the start. A pop there may return before it calls.
    pub(super) callers: Vec<NodeId>,
}

#[derive(Clone, Copy)]
struct Stored {
    state: State,
    depth: u32,
    /// The pop that queued this state; 0 for the start. It leads to the parent.
    queued_by: u32,
}

/// A stack does not take the states in the order of the list, so its order is written down.
#[derive(Default)]
struct Stack {
    waiting: Vec<NodeId>,
    taken: Vec<NodeId>,
}

impl Nodes {
    /// Enough for most boards of the judge's size.
    pub(super) const USUAL_LENGTH: usize = 64;

    pub(super) fn new(start: State, take: QueueEnd) -> Self {
        let stack = (take == QueueEnd::Back).then(Stack::default);
        let mut nodes = Self { list: Vec::with_capacity(Self::USUAL_LENGTH), pops: 0, stack, callers: Vec::new() };
        nodes.push(start, 0);
        nodes
    }

    #[inline(always)]
    pub(super) fn push(&mut self, state: State, depth: u32) {
        if let Some(stack) = &mut self.stack {
            stack.waiting.push(NodeId::at(self.list.len()));
        }
        self.list.push(Stored { state, depth, queued_by: self.pops as u32 });
    }

    /// The state that the next pop will take.
    #[inline(always)]
    pub(super) fn next_out(&self) -> Option<Node> {
        match &self.stack {
            None => (self.pops < self.list.len()).then(|| self.get(NodeId::at(self.pops))),
            Some(stack) => stack.waiting.last().map(|&id| self.get(id)),
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self) -> Node {
        self.pops += 1;
        if let Some(stack) = &mut self.stack {
            stack.taken.extend(stack.waiting.pop());
        }
        self.taken_by(self.pops)
    }

    pub(super) fn len(&self) -> usize {
        self.list.len()
    }

    /// Pops that have begun.
    pub(super) fn pops(&self) -> usize {
        self.pops
    }

    pub fn get(&self, id: NodeId) -> Node {
        let Stored { state, depth, .. } = self.list[id.index()];
        Node { id, state, depth }
    }

    #[inline(always)]
    pub fn taken_by(&self, pop: usize) -> Node {
        self.get(self.stack.as_ref().map_or(NodeId::at(pop - 1), |stack| stack.taken[pop - 1]))
    }

    /// The pop that queued this state; 0 for the start.
    pub fn queued_by(&self, id: NodeId) -> usize {
        self.list[id.index()].queued_by as usize
    }

    /// How long the list was after this many pops.
    pub fn len_after(&self, pops: usize) -> usize {
        self.list.partition_point(|stored| stored.queued_by as usize <= pops)
    }

    /// The nodes at these indices of the list.
    pub fn range(&self, indices: Range<usize>) -> impl DoubleEndedIterator<Item = Node> + Clone {
        indices.map(|index| self.get(NodeId::at(index)))
    }

    /// Tells which states were in the queue, when the list was this long and so many pops had begun.
    pub fn waits(&self, known: usize, pops: usize) -> impl Fn(NodeId) -> bool + use<> {
        let on_the_stack = self.stack.as_ref().map(|stack| {
            let mut waits = vec![true; known];
            stack.taken[..pops].iter().for_each(|id| waits[id.index()] = false);
            waits
        });
        move |id| on_the_stack.as_ref().map_or(id.index() >= pops, |waits| waits[id.index()])
    }

    /// The index after the last state that is as deep as the one at `index`. Not for a stack, whose
    /// depths go up and down.
    pub fn end_of_depth(&self, index: usize) -> usize {
        self.list.partition_point(|stored| stored.depth <= self.list[index].depth)
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        let caller = self.callers.get(id.index().checked_sub(1)?).copied();
        Some(caller.unwrap_or_else(|| self.taken_by(self.queued_by(id)).id))
    }

    /// The tilt that made this state. It is not stored: the marbles moved that way from the parent.
    pub fn direction(&self, id: NodeId) -> Option<Direction> {
        let (from, to) = (self.get(self.parent(id)?).state, self.get(id).state);
        let progress = |state: State, toward| state.red.dot(toward) + state.blue.dot(toward);
        Direction::ALL.into_iter().find(|&toward| progress(to, toward) > progress(from, toward))
    }

    /// This state, its parent, and so on to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    pub fn path(&self, id: NodeId) -> Path {
        let mut directions: Vec<_> = self.ancestry(id).filter_map(|id| self.direction(id)).collect();
        directions.reverse();
        Path(directions)
    }
}
