//! Looking back. A past pop is not stored: it is run again, on a memory that changes nothing.

use std::ops::{
    ControlFlow::{self, Continue},
    Range,
};

use super::{
    End, Key, Node, NodeId, Rules, Search, Store, Verdict,
    pop::{Memory, pop},
};
use crate::puzzle::{Direction, Order, Path, State, Tilt};

#[derive(Clone, Debug)]
pub struct Pop {
    pub number: usize,
    pub taken: Node,
    /// Fewer than four if the search ended in the middle.
    pub trials: Vec<Trial>,
}

/// One tilt of a pop, and what the search made of it.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub tilt: Tilt,
    pub verdict: Verdict,
    /// How many states had been queued when this tilt was tried.
    pub known: usize,
}

/// A pop, and where it leaves the search.
pub struct Tally {
    pub pop: Pop,
    pub path: Path,
    pub queue: usize,
    pub visited: usize,
}

impl Trial {
    pub fn queued_as(&self) -> Option<NodeId> {
        (self.verdict == Verdict::Queued).then(|| NodeId::at(self.known))
    }
}

impl Search {
    /// A pop that has already run.
    pub fn replay(&self, number: usize) -> Pop {
        let (taken, seen) = (self.nodes().taken_by(number), self.live.seen[number - 1]);
        let known = self.nodes().len_after(number - 1);
        Pop { number, taken, trials: self.rerun(&self.rules, taken, known, |tilt| seen.has(tilt.toward)) }
    }

    pub fn tally(&self, number: usize) -> Tally {
        let (pop, known) = (self.replay(number), self.nodes().len_after(number));
        Tally { path: self.nodes().path(pop.taken.id), pop, queue: known - number, visited: self.marked(known).len() }
    }

    /// What a search with other rules would make of one trial, at the same point.
    pub fn retry(&self, taken: Node, trial: Trial, rules: Rules) -> Trial {
        let that_tilt_first = Rules { order: Order([trial.tilt.toward; 4]), ..rules };
        let was_visited = |tilt: Tilt| self.seen_as(tilt.after(), trial.known, rules.key).is_some();
        self.rerun(&that_tilt_first, taken, trial.known, was_visited)[0]
    }

    fn rerun(&self, rules: &Rules, taken: Node, known: usize, was_visited: impl Fn(Tilt) -> bool) -> Vec<Trial> {
        let mut replay = Replay { search: self, taken, known, was_visited, trials: Vec::with_capacity(4) };
        let _ = pop(&self.board, rules, &mut replay);
        replay.trials
    }

    /// The indices of the states in the visited set, when the list was this long.
    pub fn marked(&self, known: usize) -> Range<usize> {
        match self.rules.store {
            Some(Store::Set) => 0..known,
            Some(Store::List) => 1..known,
            None => 0..0,
        }
    }

    /// The visited state that made this one count as seen, when the list was this long.
    pub fn seen_as(&self, state: State, known: usize, key: Key) -> Option<NodeId> {
        let marked = self.marked(known);
        key.seen(state, |mark| match key {
            // A pair is marked only once, and most that are met again are recent.
            Key::Pair => self.nodes().newest_with(state, marked.clone()),
            _ => self.nodes().range(marked.clone()).find(|node| mark.is_of(node.state)).map(|node| node.id),
        })
    }

    /// How many entries a scan of the visited list compares for this trial.
    pub fn scan_length(&self, trial: &Trial, found: Option<NodeId>) -> usize {
        match found {
            _ if !trial.verdict.looked_up() => 0,
            Some(id) => self.marked(id.number()).len(),
            None => self.marked(trial.known).len(),
        }
    }
}

struct Replay<'a, F> {
    search: &'a Search,
    taken: Node,
    known: usize,
    was_visited: F,
    trials: Vec<Trial>,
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
        self.trials.push(Trial { tilt, verdict, known: self.known });
        self.known += usize::from(verdict == Verdict::Queued);
    }
}
