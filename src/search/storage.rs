//! The queue and the visited set of a search that is running.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    End, Key, Limit, MaxStates, Node, NodeId, Rules, Store, Verdict, nodes::Nodes, pop::Memory, recursion::Recursion,
    visited::VisitedSet,
};
use crate::puzzle::{Board, Direction, State, Tilt};

pub(super) struct Storage {
    pub nodes: Nodes,
    /// For each pop. The visited set goes on growing, so this is all that a replay must be told.
    pub seen: Vec<SeenTilts>,
    /// Empty unless states are marked when they are taken.
    pub marked_late: Vec<LateMark>,
    /// Empty unless the search is one.
    pub recursion: Recursion,
    visited: VisitedSet,
    max_states: MaxStates,
    met_the_limit: bool,
}

pub(super) struct LateMark {
    pub id: NodeId,
    pub pop: usize,
}

/// The tilts of one pop that ended on a visited state: a bit for each direction.
#[derive(Clone, Copy, Default)]
pub(super) struct SeenTilts(u8);

impl SeenTilts {
    pub fn has(self, toward: Direction) -> bool {
        self.0 >> toward as u8 & 1 == 1
    }
}

impl Storage {
    pub fn new(board: &Board, rules: &Rules, max_states: MaxStates) -> Self {
        let mut storage = Self {
            nodes: Nodes::new(board.start(), rules.take),
            seen: Vec::with_capacity(Nodes::USUAL_LENGTH),
            marked_late: Vec::new(),
            recursion: Recursion::default(),
            visited: VisitedSet::new(board, rules.key),
            max_states,
            met_the_limit: false,
        };
        if rules.store == Some(Store::Set) {
            storage.mark(board.start(), rules.key);
        }
        storage
    }

    /// The search is over when there is no state left that may be taken.
    #[inline(always)]
    pub fn end_of_queue(&self, limit: Limit) -> Option<End> {
        match self.nodes.next_out() {
            None if self.met_the_limit => Some(End::CutShort),
            None => Some(End::RanDry),
            Some(next) => (limit == Limit::Tilts(next.depth)).then_some(End::CutShort),
        }
    }

    #[inline(always)]
    fn is_marked(&self, state: State, key: Key) -> bool {
        let [first, second] = key.marks(state);
        self.visited.contains(first) && (first == second || self.visited.contains(second))
    }

    #[inline(never)]
    fn mark_late(&mut self, taken: Node, key: Key) {
        if !self.is_marked(taken.state, key) {
            self.mark(taken.state, key);
            self.marked_late.push(LateMark { id: taken.id, pop: self.nodes.pops() });
        }
    }

    #[inline(always)]
    fn mark(&mut self, state: State, key: Key) {
        let [first, second] = key.marks(state);
        self.visited.insert(first);
        if first != second {
            self.visited.insert(second);
        }
    }
}

/// The storage of a search with its rules at hand, where the compiler can see them.
pub(super) struct Running<'a> {
    pub storage: &'a mut Storage,
    pub rules: &'a Rules,
}

impl Memory for Running<'_> {
    #[inline(always)]
    fn take(&mut self) -> Node {
        self.storage.seen.push(SeenTilts::default());
        let taken = self.storage.nodes.take();
        if self.rules.store == Some(Store::Late) {
            self.storage.mark_late(taken, self.rules.key);
        }
        taken
    }

    #[inline(always)]
    fn made_by(&self) -> Option<Direction> {
        self.storage.nodes.direction(self.storage.nodes.taken_by(self.storage.nodes.pops()).id)
    }

    #[inline(always)]
    fn has_visited(&self, tilt: Tilt) -> bool {
        self.storage.is_marked(tilt.after(), self.rules.key)
    }

    #[inline(always)]
    fn add(&mut self, state: State, depth: u32) -> ControlFlow<End> {
        if self.storage.nodes.len() == self.storage.max_states.0 {
            return Break(End::Stopped);
        }
        if matches!(self.rules.store, Some(Store::Set | Store::List)) {
            self.storage.mark(state, self.rules.key);
        }
        self.storage.nodes.push(state, depth);
        Continue(())
    }

    #[inline(always)]
    fn note(&mut self, tilt: Tilt, verdict: Verdict) {
        match (verdict, self.storage.seen.last_mut()) {
            (Verdict::Seen, Some(seen)) => seen.0 |= 1 << tilt.toward as u8,
            (Verdict::TooDeep, _) => self.storage.met_the_limit = true,
            _ => {}
        }
    }
}
