//! Looking back. A past pop is not stored: it is run again, on a memory that changes nothing.

use std::ops::ControlFlow::{self, Continue};

use super::{
    End, Key, Node, NodeId, Rules, Search, Store, Verdict,
    pop::{Memory, pop},
};
use crate::puzzle::{Direction, Order, State, Tilt};

#[derive(Clone, Debug)]
pub struct Pop {
    pub number: usize,
    pub taken: Node,
    /// Fewer than four if the search ended in the middle.
    pub tilts: Vec<TriedTilt>,
}

/// One tilt of a pop, and what the search made of it.
#[derive(Clone, Copy, Debug)]
pub struct TriedTilt {
    pub tilt: Tilt,
    pub verdict: Verdict,
    /// How many states had been queued when this tilt was tried.
    pub known: usize,
}

/// One thing that happens in a pop, after its take. In a recursion they need not all be of one state.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    Tilt(Node, TriedTilt),
    Return(Node),
}

impl Event {
    pub fn node(self) -> Node {
        let (Self::Tilt(node, _) | Self::Return(node)) = self;
        node
    }

    pub fn tried(self) -> Option<TriedTilt> {
        if let Self::Tilt(_, tried) = self { Some(tried) } else { None }
    }
}

impl TriedTilt {
    pub fn queued_as(&self) -> Option<NodeId> {
        self.verdict.goes_on().then(|| NodeId::at(self.known))
    }
}

impl Search {
    /// Of a pop that has already run.
    pub fn events(&self, number: usize) -> Vec<Event> {
        if self.rules.recurses {
            return self.events_after_call(number);
        }
        let Pop { taken, tilts, .. } = self.replay(number);
        tilts.into_iter().map(|tried| Event::Tilt(taken, tried)).collect()
    }

    /// A pop of a queue that has already run.
    pub fn replay(&self, number: usize) -> Pop {
        let (taken, seen) = (self.nodes().taken_by(number), self.storage.seen[number - 1]);
        let known = self.nodes().len_after(number - 1);
        Pop { number, taken, tilts: self.rerun(&self.rules, taken, known, |tilt| seen.has(tilt.toward)) }
    }

    /// What a search with other rules would make of one tilt, at the same point.
    pub fn retry(&self, pop: &Pop, tried: TriedTilt, rules: Rules) -> TriedTilt {
        let that_tilt_first = Rules { order: Order([tried.tilt.toward; 4]), ..rules };
        let was_visited = |tilt: Tilt| self.seen_as(tilt.after(), tried.known, pop.number, rules.key).is_some();
        self.rerun(&that_tilt_first, pop.taken, tried.known, was_visited)[0]
    }

    fn rerun(&self, rules: &Rules, taken: Node, known: usize, was_visited: impl Fn(Tilt) -> bool) -> Vec<TriedTilt> {
        let mut replay = Replay { search: self, taken, known, was_visited, tilts: Vec::with_capacity(4) };
        let _ = pop(&self.board, rules, &mut replay);
        replay.tilts
    }

    /// The visited set in the order marked, when the list was this long and this pop had taken its state.
    pub fn marked(&self, known: usize, pop: usize) -> impl ExactSizeIterator<Item = NodeId> + DoubleEndedIterator {
        let late = &self.storage.marked_late;
        let places = match self.rules.store {
            Some(Store::Set) => 0..known,
            Some(Store::List) => 1..known,
            Some(Store::Late) => 0..late.partition_point(|it| it.pop <= pop),
            None => 0..0,
        };
        places.map(|place| late.get(place).map_or(NodeId::at(place), |it| it.id))
    }

    /// The visited state that made this one count as seen, at such a time.
    pub fn seen_as(&self, state: State, known: usize, pop: usize, key: Key) -> Option<NodeId> {
        key.seen(state, |mark| match key {
            // A pair is marked only once, and most that are met again are recent.
            Key::Pair => self.marked(known, pop).rfind(|&id| self.nodes().get(id).state == state),
            _ => self.marked(known, pop).find(|&id| key.marks(self.nodes().get(id).state).contains(&mark)),
        })
    }

    /// How many entries a scan of the visited list compares for this tilt. The start is not in that list.
    pub fn scan_length(&self, tried: &TriedTilt, found: Option<NodeId>) -> usize {
        if tried.verdict.looked_up() { found.map_or(tried.known, NodeId::number) - 1 } else { 0 }
    }
}

struct Replay<'a, F> {
    search: &'a Search,
    taken: Node,
    known: usize,
    was_visited: F,
    tilts: Vec<TriedTilt>,
}

impl<F: Fn(Tilt) -> bool> Memory for Replay<'_, F> {
    fn take(&mut self) -> Node {
        self.taken
    }

    fn made_by(&self) -> Option<Direction> {
        self.search.nodes().direction(self.taken.id)
    }

    fn has_visited(&self, tilt: Tilt) -> bool {
        (self.was_visited)(tilt)
    }

    fn add(&mut self, _: State, _: u32) -> ControlFlow<End> {
        Continue(())
    }

    fn note(&mut self, tilt: Tilt, verdict: Verdict) {
        self.tilts.push(TriedTilt { tilt, verdict, known: self.known });
        self.known += usize::from(verdict == Verdict::Queued);
    }
}
