//! Our own search as a [`Timeline`].

mod tape;

use super::{Ending, Extent, Frame, Moment, Reason, Scan, Taken, Timeline, Tried};
use crate::search::{Key, LossRule, Node, NodeId, Pop, Search, Store, Test, Trial, Verdict};

impl Timeline for Search {
    fn pops(&self) -> usize {
        self.pops()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self.nodes().taken_by(pop)
    }

    fn holds(&self, test: Test, pop: usize) -> bool {
        let gives = |verdict| self.replay(pop).trials.iter().any(|it| it.verdict == verdict);
        test.holds(self.taken_by(pop), gives, || self.nodes().len_after(pop) - pop)
    }

    fn pop(&self, number: usize) -> Pop {
        self.replay(number)
    }

    fn frame(&self, moment: Moment, extent: Extent) -> Frame {
        let (rules, number) = (self.rules(), moment.current_pop());
        let taken = (number > 0).then(|| taken(self, self.replay(number), moment.tilts));
        let tried = taken.as_ref().map_or(&[][..], |taken| &taken.tried);
        Frame {
            moment,
            tape: tape::tape(self, known_at(self, moment), number, tried, extent),
            taken,
            takes_from: rules.take,
            store: rules.store,
            theirs: None,
            end: self.end().filter(|_| moment == Moment::after(self.pops())),
        }
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { end: self.end()?, pops: self.pops(), win: self.winning_tilts() })
    }
}

fn known_at(search: &Search, moment: Moment) -> usize {
    match moment.tilts {
        Some(tried) => search.replay(moment.pops + 1).trials[tried].known,
        None => search.nodes().len_after(moment.pops),
    }
}

fn taken(search: &Search, pop: Pop, tilts: Option<usize>) -> Taken {
    let trials = &pop.trials[..tilts.unwrap_or(pop.trials.len())];
    Taken {
        node: pop.taken,
        path: search.nodes().path(pop.taken.id),
        tried: trials.iter().map(|trial| tried(search, trial)).collect(),
        untried: search.rules().order.0[trials.len()..].into(),
    }
}

fn tried(search: &Search, trial: &Trial) -> Tried {
    let reason = reason(search, trial);
    let scan = (search.rules().store == Some(Store::List) && trial.verdict.looked_up()).then(|| Scan {
        compared: search.scan_length(trial, reason.seen_as()),
        length: search.marked(trial.known).len(),
    });
    Tried { tilt: trial.tilt, reason, scan }
}

fn reason(search: &Search, &Trial { tilt, verdict, known }: &Trial) -> Reason {
    let rules = search.rules();
    match verdict {
        Verdict::Repeat => Reason::MadeThisState,
        Verdict::Won if tilt.blue.fell() => Reason::RedFell,
        Verdict::Won => Reason::OnlyRedFell,
        Verdict::Lost => Reason::BlueFell { ends_the_search: rules.loss == LossRule::WholeSearch },
        Verdict::Unmoved if tilt.moved() => Reason::RedStayed,
        Verdict::Unmoved => Reason::NothingMoved,
        Verdict::Seen => {
            let id = search.seen_as(tilt.after(), known, rules.key).expect("a state that is seen has been marked");
            match rules.key {
                Key::EachMarble => Reason::EachVisited(id),
                Key::Red if search.nodes().get(id).state != tilt.after() => Reason::RedVisited(id),
                Key::Red | Key::Pair => Reason::Visited(id),
            }
        }
        Verdict::TooDeep => Reason::NoTiltLeft,
        Verdict::Queued if rules.store.is_none() => Reason::Unchecked(NodeId::at(known)),
        Verdict::Queued => Reason::New(NodeId::at(known)),
    }
}
