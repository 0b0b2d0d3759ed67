//! Our own search as a [`Timeline`].

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{Branch, Edge, Ending, Excerpt, Extent, Frame, Listed, Moment, Reason, Scan, Taken, Timeline, Tree, Tried};
use crate::search::{Key, LossRule, Node, NodeId, Pop, Search, Store, Trial, Verdict};

/// States listed from each end of a long list.
const SCREENFUL: usize = 600;

impl Timeline for Search {
    fn pops(&self) -> usize {
        self.pops()
    }

    fn pop(&self, number: usize) -> Pop {
        self.replay(number)
    }

    fn frame(&self, moment: Moment, extent: Extent) -> Frame {
        let (nodes, rules, known) = (self.nodes(), self.rules(), known_at(self, moment));
        let number = moment.current_pop();
        let taken = (number > 0).then(|| taken(self, self.replay(number), moment.tilts));
        let met_again = taken.iter().flat_map(|it| &it.tried).filter_map(|it| it.reason.seen_as()).collect_vec();
        let listed = |node: Node| Listed {
            node,
            is_new: number > 0 && nodes.queued_by(node.id) == number,
            is_met_again: false,
            has_copies: false,
        };

        let waiting = nodes.waiting(known, number);
        let mut queue = ends(waiting.clone(), known - number, extent).into_iter().map(listed).collect_vec();
        if rules.store.is_none() {
            mark_copies(&mut queue, waiting);
        }
        let marked = self.marked(known);
        let mut visited = ends(nodes.range(marked.clone()), marked.len(), extent);
        for &id in &met_again {
            if let Err(place) = visited.binary_search_by_key(&id, |node| node.id) {
                visited.insert(place, nodes.get(id));
            }
        }
        let visited =
            visited.into_iter().map(|node| Listed { is_met_again: met_again.contains(&node.id), ..listed(node) });

        Frame {
            moment,
            taken,
            known,
            queue: Excerpt { length: known - number, states: queue },
            takes_from: rules.take,
            visited: Excerpt { length: marked.len(), states: visited.collect() },
            store: rules.store,
            end: self.end().filter(|_| moment == Moment::after(self.pops())),
        }
    }

    fn tree(&self, moment: Moment) -> Tree {
        let (nodes, pops, known) = (self.nodes(), moment.current_pop(), known_at(self, moment));
        let edge = |id| Some(Edge { parent: nodes.parent(id)?, toward: nodes.direction(id)? });
        let branch = |node: Node| Branch { node, edge: edge(node.id), is_waiting: false };
        let mut branches = nodes.range(0..known).map(branch).collect_vec();
        for node in nodes.waiting(known, pops) {
            branches[node.id.index()].is_waiting = true;
        }
        Tree { branches, taken_last: (pops > 0).then(|| nodes.taken_by(pops).id) }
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

fn ends(list: impl DoubleEndedIterator<Item = Node> + Clone, length: usize, extent: Extent) -> Vec<Node> {
    if extent == Extent::Whole || length <= 2 * SCREENFUL {
        return list.collect();
    }
    let back = list.clone().rev().take(SCREENFUL).collect_vec();
    list.take(SCREENFUL).chain(back.into_iter().rev()).collect()
}

fn mark_copies(listed: &mut [Listed], whole_queue: impl Iterator<Item = Node>) {
    let mut counts: FxHashMap<_, usize> = listed.iter().map(|it| (it.node.state, 0)).collect();
    for node in whole_queue {
        counts.entry(node.state).and_modify(|count| *count += 1);
    }
    for it in listed {
        it.has_copies = counts[&it.node.state] > 1;
    }
}
