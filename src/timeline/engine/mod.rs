//! Our own search as a [`Timeline`].

mod calls;
pub mod past;
mod tape;

use super::{
    Ending, Extent, Frame, Known, Moment, Reason, Scan, Standing, Taken, Timeline, Tried,
    frame::wave,
    story::{Story, Subject},
};
use crate::{
    puzzle::Path,
    search::{Condition, Event, Interrupt, Interrupted, Key, Node, NodeId, Search, Store, Test, TriedTilt, Verdict},
};

impl Timeline for Search {
    fn pops(&self) -> usize {
        self.pops()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self.nodes().taken_by(pop)
    }

    fn part_after(&self, moment: Moment) -> Option<Moment> {
        if self.rules().recurses {
            return calls::part_after(self, moment);
        }
        (moment.pops < self.pops()).then(|| moment.next_of(self.replay(moment.pops + 1).tilts.len()))
    }

    fn last_moment(&self) -> Moment {
        let pops = self.pops();
        Moment {
            events: if self.rules().recurses && pops > 0 { self.events(pops).len() } else { 0 },
            ..Moment::after(pops)
        }
    }

    fn can_tell(&self, _: Test) -> bool {
        true
    }

    fn stops(&self, condition: &Condition, pop: usize) -> Vec<Moment> {
        if self.rules().recurses {
            return calls::stops(self, condition, pop);
        }
        let gives = |verdict| self.replay(pop).tilts.iter().any(|it| it.verdict == verdict);
        let holds = condition.holds(self.taken_by(pop), gives, || self.nodes().len_after(pop) - pop);
        Vec::from_iter(holds.then_some(Moment::after(pop)))
    }

    fn frame(&self, moment: Moment, extent: Extent) -> Frame {
        let (rules, pop) = (self.rules(), moment.current_pop());
        let known = match moment.tilts {
            _ if rules.recurses => pop.max(1),
            Some(tried) => self.replay(pop).tilts[tried].known,
            None => self.nodes().len_after(pop),
        };
        let taken = self.node_at(moment).map(|node| taken(self, node, moment));
        let waits: Box<dyn Fn(NodeId) -> bool> = if rules.recurses {
            Box::new(calls::is_open(self, moment))
        } else {
            Box::new(self.nodes().waits(known, pop))
        };
        let standing = |id: NodeId| match id {
            _ if rules.recurses && !waits(id) => Standing::Done,
            _ if taken.as_ref().is_some_and(|it| it.node.id == id) => Standing::Taken,
            _ if waits(id) => Standing::Waiting,
            _ => Standing::Done,
        };
        Frame {
            moment,
            tape: tape::tape(self, known, pop, taken.as_ref(), standing, extent),
            stack: rules.recurses.then(|| calls::stack(self, moment, extent)),
            wave: wave(self.board(), self.nodes().range(0..known).map(|it| (it, standing(it.id)))),
            taken,
            takes_from: rules.take,
            store: rules.store,
            children: Vec::new(),
            known: Known::Everything,
            end: self.end().filter(|_| moment.pops == self.pops() && moment == self.last_moment()),
        }
    }

    fn story(&self, now: Moment, subject: Subject, interrupt: &mut dyn Interrupt) -> Result<Story, Interrupted> {
        past::story(self, now, subject, interrupt)
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { end: self.end()?, pops: self.pops(), win: self.winning_tilts() })
    }
}

impl Search {
    /// The events of a pop that have happened by a moment.
    pub fn events_by(&self, pop: usize, now: Moment) -> Vec<Event> {
        let mut events = self.events(pop);
        if pop == now.current_pop() {
            events.truncate(if self.rules().recurses { now.events } else { now.tilts.unwrap_or(events.len()) });
        }
        events
    }

    /// The path to the state that a moment is about.
    pub fn path_at(&self, moment: Moment) -> Path {
        self.node_at(moment).map(|it| self.nodes().path(it.id)).unwrap_or_default()
    }

    fn node_at(&self, moment: Moment) -> Option<Node> {
        match moment.current_pop() {
            0 => None,
            _ if self.rules().recurses => Some(calls::running(self, moment)),
            pop => Some(self.nodes().taken_by(pop)),
        }
    }
}

fn taken(search: &Search, node: Node, moment: Moment) -> Taken {
    let pop = moment.current_pop();
    let tried = tried_by(search, node.id, pop, &search.events_by(pop, moment));
    Taken {
        node,
        path: Some(search.nodes().path(node.id)),
        line: None,
        untried: search.rules().order.0[tried.len()..].into(),
        tried,
    }
}

/// The tilts of the state taken, or of a call, with those among the events of a pop so far.
fn tried_by(search: &Search, id: NodeId, pop: usize, so_far: &[Event]) -> Vec<Tried> {
    let earlier = search.rules().recurses.then(|| search.tilts_of(id).take_while(|it| it.known < pop));
    let in_this_pop = so_far.iter().filter(|it| it.node().id == id).filter_map(|it| it.tried());
    earlier.into_iter().flatten().chain(in_this_pop).map(|trial| tried(search, pop, &trial)).collect()
}

pub(super) fn tried(search: &Search, pop: usize, trial: &TriedTilt) -> Tried {
    let reason = reason(search, pop, trial);
    let scan = (search.rules().store == Some(Store::List) && trial.verdict.looked_up()).then(|| Scan {
        compared: search.scan_length(trial, reason.seen_as()),
        length: search.marked(trial.known, pop).len(),
    });
    Tried { tilt: trial.tilt, reason, scan }
}

fn reason(search: &Search, pop: usize, &TriedTilt { tilt, verdict, known }: &TriedTilt) -> Reason {
    let rules = search.rules();
    match verdict {
        Verdict::Repeat => Reason::MadeThisState,
        Verdict::Won if tilt.blue.fell() => Reason::RedFell,
        Verdict::Won => Reason::OnlyRedFell,
        Verdict::Lost => Reason::BlueFell { ends_the_search: rules.loss_ends_the_search },
        Verdict::Unmoved if tilt.moved() => Reason::RedStayed,
        Verdict::Unmoved => Reason::NothingMoved,
        Verdict::Seen => {
            let id = search.seen_as(tilt.after(), known, pop, rules.key).expect("a state that is seen has been marked");
            match rules.key {
                Key::EachMarble => Reason::EachVisited(id),
                Key::Red if search.nodes().get(id).state != tilt.after() => Reason::RedVisited(id),
                Key::Red | Key::Pair => Reason::Visited(id),
            }
        }
        Verdict::TooDeep => Reason::NoTiltLeft,
        Verdict::Queued if rules.store.is_none() => Reason::Unchecked(NodeId::at(known)),
        Verdict::Queued => Reason::New(NodeId::at(known)),
        Verdict::Called => Reason::Called(NodeId::at(known)),
    }
}
