//! A search as it was at one moment.

use super::{End, Node, NodeId, Pop, QueueEnd, Search, Trial, Verdict};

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
    pub fn seen_by(&self, trial: &Trial) -> Option<NodeId> {
        (trial.verdict == Verdict::Seen).then(|| self.seen_as(trial.tilt.after(), trial.known, self.rules.key))?
    }

    pub fn at(&self, moment: Moment) -> Snapshot<'_> {
        let known = match moment.tilts {
            Some(tried) => self.replay(moment.pops + 1).trials[tried].known,
            None => self.nodes().len_after(moment.pops),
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
        self.search.nodes().get(id)
    }

    /// The state taken last.
    pub fn current(self) -> Option<NodeId> {
        let pop = self.moment.current_pop();
        (pop > 0).then(|| self.search.nodes().taken_by(pop).id)
    }

    pub fn queue_len(self) -> usize {
        self.known - self.moment.current_pop()
    }

    /// Oldest first.
    pub fn queue(self) -> impl DoubleEndedIterator<Item = NodeId> + Clone + use<'a> {
        self.search.nodes().waiting(self.known, self.moment.current_pop()).map(|node| node.id)
    }

    /// The state that the next pop takes.
    pub fn next_out(self) -> Option<NodeId> {
        if self.search.rules.take == QueueEnd::Back { self.queue().next_back() } else { self.queue().next() }
    }

    /// In the order marked.
    pub fn visited(self) -> impl ExactSizeIterator<Item = NodeId> + Clone + use<> {
        self.search.marked(self.known).map(NodeId::at)
    }

    /// Whether the current pop queued this state.
    pub fn is_new(self, id: NodeId) -> bool {
        id != NodeId::START && self.search.nodes().queued_by(id) == self.moment.current_pop()
    }

    /// How the search ended, if it had by then.
    pub fn end(self) -> Option<End> {
        self.search.end().filter(|_| self.moment == Moment::after(self.search.pops()))
    }
}
