//! Every state that was ever queued, in one list that only grows.
//!
//! The queue is the part of the list that has not been taken yet, so the list as it was after any
//! earlier pop can be read off again. That is all that going back needs.

use std::{
    fmt,
    iter::successors,
    num::NonZeroU32,
    ops::{Index, Range},
};

use crate::puzzle::{Board, Direction, Path, Size, State};

/// A state's number: from 1, in the order in which states are queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const START: Self = Self(NonZeroU32::MIN);

    pub fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn number(self) -> usize {
        self.0.get() as usize
    }

    pub fn index(self) -> usize {
        self.number() - 1
    }
}

impl fmt::Display for NodeId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub state: State,
    pub depth: u32,
    /// The pop that queued this state; 0 for the start. It leads to the parent.
    queued_by: u32,
    /// The node before this one that has red on the same cell. These chains find a state's number.
    same_red: Option<NodeId>,
}

impl Node {
    pub fn queued_by(&self) -> usize {
        self.queued_by as usize
    }
}

pub struct Nodes {
    list: Vec<Node>,
    pops: usize,
    size: Size,
    /// For each cell, the newest node that has red there.
    newest_with_red: Vec<Option<NodeId>>,
    stack: Option<Stack>,
}

/// A stack does not take the states in the order of the list, so its order is written down.
struct Stack {
    waiting: Vec<NodeId>,
    taken: Vec<NodeId>,
}

impl Nodes {
    pub(super) fn new(board: &Board, as_stack: bool) -> Self {
        let size = board.size();
        let mut nodes = Self {
            list: Vec::with_capacity(60),
            pops: 0,
            size,
            newest_with_red: vec![None; size.area()],
            stack: as_stack.then(|| Stack { waiting: Vec::new(), taken: Vec::new() }),
        };
        nodes.push_back(board.start(), 0);
        nodes
    }

    #[inline(always)]
    pub(super) fn push_back(&mut self, state: State, depth: u32) {
        let id = NodeId::at(self.list.len());
        let same_red = self.newest_with_red[self.size.index(state.red)].replace(id);
        self.list.push(Node { state, depth, queued_by: self.pops as u32, same_red });
        if let Some(stack) = &mut self.stack {
            stack.waiting.push(id);
        }
    }

    /// The state that the next pop will take.
    pub(super) fn front(&self) -> Option<NodeId> {
        match &self.stack {
            None => (self.pops < self.list.len()).then(|| NodeId::at(self.pops)),
            Some(stack) => stack.waiting.last().copied(),
        }
    }

    #[inline(always)]
    pub(super) fn pop_front(&mut self) -> NodeId {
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

    pub fn taken_by(&self, pop: usize) -> NodeId {
        self.stack.as_ref().map_or(NodeId::at(pop - 1), |stack| stack.taken[pop - 1])
    }

    /// The pop that took this state, if one of the first `pops` did.
    pub fn pop_of(&self, id: NodeId, pops: usize) -> Option<usize> {
        match &self.stack {
            None => (id.number() <= pops).then(|| id.number()),
            Some(stack) => stack.taken[..pops].iter().position(|&it| it == id).map(|index| index + 1),
        }
    }

    /// How long the list was after this many pops.
    pub fn len_after(&self, pops: usize) -> usize {
        self.list.partition_point(|node| node.queued_by() <= pops)
    }

    /// The indices of the states that this pop queued.
    pub fn queued_by(&self, pop: usize) -> Range<usize> {
        let from = self.len_after(pop - 1);
        from..from + self.list[from..].iter().take_while(|node| node.queued_by() == pop).count()
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        (id != NodeId::START).then(|| self.taken_by(self[id].queued_by()))
    }

    /// This node, its parent, and so on to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    /// The tilt that made this state. It is not stored: the marbles moved that way from the parent.
    pub fn direction(&self, id: NodeId) -> Option<Direction> {
        let (from, to) = (self[self.parent(id)?].state, self[id].state);
        let progress = |state: State, toward| state.red.dot(toward) + state.blue.dot(toward);
        Direction::ALL.into_iter().find(|&toward| progress(to, toward) > progress(from, toward))
    }

    pub fn path(&self, id: NodeId) -> Path {
        let mut directions: Vec<_> = self.ancestry(id).filter_map(|id| self.direction(id)).collect();
        directions.reverse();
        Path(directions)
    }

    /// The nodes that have red on the same cell as this state, newest first.
    pub fn sharing_red(&self, state: State) -> impl Iterator<Item = NodeId> {
        successors(self.newest_with_red[self.size.index(state.red)], |&id| self[id].same_red)
    }

    /// The nodes that hold this state, newest first.
    pub fn holding(&self, state: State) -> impl Iterator<Item = NodeId> {
        self.sharing_red(state).filter(move |&id| self[id].state == state)
    }
}

impl Index<NodeId> for Nodes {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.list[id.index()]
    }
}
