//! Looking back. Nothing is recorded for this: a past pop is worked out again from the list of nodes.

use std::ops::Range;

use itertools::Either;

use super::{Algorithm, End, Mistake, Mistakes, Node, NodeId, Search, Verdict};
use crate::puzzle::{Direction, Marble, State, Tilt};

/// A point in a search's life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Moment {
    /// Pops finished.
    pub pops: usize,
    /// If the next pop has taken its state: how many of its tilts have been tried.
    pub tilts: Option<usize>,
}

impl Moment {
    pub fn after(pops: usize) -> Self {
        Self { pops, tilts: None }
    }

    /// The pop that is under way, or else the last one finished. 0 at the start.
    pub fn current_pop(self) -> usize {
        self.pops + usize::from(self.tilts.is_some())
    }
}

#[derive(Clone, Debug)]
pub struct Pop {
    pub number: usize,
    pub id: NodeId,
    pub node: Node,
    /// Fewer than four if the search ended in the middle.
    pub trials: Vec<Trial>,
}

/// One tilt of a pop, and what the search made of it.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub tilt: Tilt,
    pub verdict: Verdict,
    /// The length of the list of nodes when this tilt was tried.
    pub known: usize,
}

impl Trial {
    pub fn queued_as(&self) -> Option<NodeId> {
        (self.verdict == Verdict::Queued).then(|| NodeId::at(self.known))
    }
}

impl Pop {
    /// The moment at which this many of the pop's tilts have been tried.
    pub fn moment(&self, tilts: usize) -> Moment {
        if tilts < self.trials.len() {
            Moment { pops: self.number - 1, tilts: Some(tilts) }
        } else {
            Moment::after(self.number)
        }
    }
}

impl Search {
    /// A pop that has already run.
    pub fn replay(&self, number: usize) -> Pop {
        let id = self.queue.taken_by(number);
        let (node, mistakes) = (self.queue[id], self.settings.mistakes);
        let mut children = self.queue.queued_by(number);
        let mut trials = Vec::with_capacity(4);
        for toward in self.settings.order().0 {
            let tilt = self.tilt(node.state, toward);
            let verdict = self.verdict(id, node.depth, tilt, mistakes, |next| self.was_seen(next, &children));
            trials.push(Trial { tilt, verdict, known: children.start });
            match verdict {
                Verdict::Queued => children.start += 1,
                Verdict::Won => break,
                Verdict::Lost if mistakes.has(Mistake::BlueAborts) => break,
                _ => {}
            }
        }
        Pop { number, id, node, trials }
    }

    /// Whether a state was in the visited set when its pop still had `children` to queue.
    fn was_seen(&self, state: State, children: &Range<usize>) -> bool {
        let queued_now = children.clone().next().is_some_and(|it| self.queue[NodeId::at(it)].state == state);
        if queued_now || !self.visited.contains(state) {
            return false;
        }
        // It is marked by now. If it was not then, it was too deep, and only a stack comes back up.
        let may_be_marked_later = self.met_the_limit && self.settings.has(Mistake::Stack);
        !may_be_marked_later || self.marked_as(state, children.start, self.settings.mistakes).is_some()
    }

    /// The indices of the states in the visited set, when the list was this long.
    pub fn marked(&self, known: usize) -> Range<usize> {
        match self.settings.algorithm {
            Algorithm::Textbook => 0..known,
            Algorithm::VisitedList => 1..known,
            Algorithm::NoVisited => 0..0,
        }
    }

    /// The entry of the visited set that made a state count as seen, when the list was this long.
    pub fn marked_as(&self, state: State, known: usize, mistakes: Mistakes) -> Option<NodeId> {
        let marked = self.marked(known);
        let first_with = |marble: Marble| {
            marked.clone().map(NodeId::at).find(|&id| self.queue[id].state.cell(marble) == state.cell(marble))
        };
        if mistakes.has(Mistake::RedOnlyVisited) {
            first_with(Marble::Red)
        } else if mistakes.has(Mistake::SplitVisited) {
            Some(first_with(Marble::Red)?.max(first_with(Marble::Blue)?))
        } else {
            self.queue.holding(state).find(|id| marked.contains(&id.index()))
        }
    }

    /// The entry that gave a trial its `seen`.
    pub fn seen_as(&self, trial: &Trial) -> Option<NodeId> {
        let seen = trial.verdict == Verdict::Seen;
        seen.then(|| self.marked_as(trial.tilt.after(), trial.known, self.settings.mistakes))?
    }

    /// How many entries a scan of the visited list compares for this trial.
    pub fn scan_length(&self, trial: &Trial, found: Option<NodeId>) -> usize {
        match found {
            _ if !trial.verdict.looked_up() => 0,
            Some(id) => self.marked(id.number()).len(),
            None => self.marked(trial.known).len(),
        }
    }

    /// The trial that a program with other mistakes would make at the same point.
    pub fn retry(&self, pop: &Pop, trial: &Trial, mistakes: Mistakes) -> Trial {
        let tilt = mistakes.tilt(&self.board, pop.node.state, trial.tilt.toward);
        let seen = |next| self.marked_as(next, trial.known, mistakes).is_some();
        Trial { tilt, verdict: self.verdict(pop.id, pop.node.depth, tilt, mistakes, seen), ..*trial }
    }

    /// A tilt by this search's rules, mistakes and all.
    pub fn tilt(&self, state: State, toward: Direction) -> Tilt {
        self.settings.mistakes.tilt(&self.board, state, toward)
    }

    pub fn at(&self, moment: Moment) -> Snapshot<'_> {
        let known = match moment.tilts {
            Some(tried) => self.replay(moment.pops + 1).trials[tried].known,
            None => self.queue.len_after(moment.pops),
        };
        Snapshot { search: self, moment, known }
    }
}

/// The queue and the visited set as they were at one moment.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub search: &'a Search,
    pub moment: Moment,
    /// How many states had been queued.
    pub known: usize,
}

impl<'a> Snapshot<'a> {
    pub fn node(self, id: NodeId) -> Node {
        self.search.queue[id]
    }

    /// The state taken last.
    pub fn current(self) -> Option<NodeId> {
        let pop = self.moment.current_pop();
        (pop > 0).then(|| self.search.queue.taken_by(pop))
    }

    pub fn queue_len(self) -> usize {
        self.known - self.moment.current_pop()
    }

    /// Oldest first.
    pub fn queue(self) -> impl DoubleEndedIterator<Item = NodeId> + Clone + use<> {
        let pops = self.moment.current_pop();
        if !self.search.settings.has(Mistake::Stack) {
            return Either::Left((pops..self.known).map(NodeId::at));
        }
        let mut waiting = vec![true; self.known];
        (1..=pops).for_each(|pop| waiting[self.search.queue.taken_by(pop).index()] = false);
        Either::Right((0..self.known).filter(move |&index| waiting[index]).map(NodeId::at))
    }

    /// The state that the next pop takes.
    pub fn next_out(self) -> Option<NodeId> {
        if self.search.settings.has(Mistake::Stack) { self.queue().next_back() } else { self.queue().next() }
    }

    /// In the order marked.
    pub fn visited(self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        self.search.marked(self.known).map(NodeId::at)
    }

    /// Whether the current pop queued this state.
    pub fn is_new(self, id: NodeId) -> bool {
        id != NodeId::START && self.node(id).queued_by() == self.moment.current_pop()
    }

    /// How the search ended, if it had by then.
    pub fn end(self) -> Option<End> {
        self.search.end.filter(|_| self.moment == Moment::after(self.search.pops()))
    }
}
