//! Our own search's list of states as a [`Tape`].

use std::iter::successors;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    puzzle::Direction,
    search::{Node, NodeId, QueueEnd, Search, Store},
    timeline::{Edge, Extent, Listed, Standing, Stretch, Taken, Tape},
};

/// A tape this short is listed whole, as its tree may fit a screen.
const SHORT: usize = 300;
/// Of a longer one, this many are listed around each place that a screen looks at.
const REACH: usize = 40;

/// The tape when it was `known` states long, in that pop.
pub(super) fn tape(
    search: &Search,
    known: usize,
    pop: usize,
    taken: Option<&Taken>,
    standing: impl Fn(NodeId) -> Standing,
    extent: Extent,
) -> Tape {
    let (nodes, rules) = (search.nodes(), search.rules());
    let runs = runs(search, known, pop, &standing);
    let met_again = taken.iter().flat_map(|it| &it.tried).filter_map(|it| it.reason.seen_as()).collect_vec();
    let visited = search.marked(known, pop).len();
    let is_late = rules.store == Some(Store::Late);
    let late: FxHashMap<_, _> = search.marked(known, pop).take(if is_late { visited } else { 0 }).zip(0..).collect();
    let marked = if is_late { 0..late.keys().max().map_or(0, |id| id.number()) } else { known - visited..known };
    let listed = |id: NodeId| Listed {
        node: nodes.get(id),
        cell: nodes.get(id).state.lone_cell().filter(|_| !rules.recurses),
        edge: nodes.parent(id).map(|parent| Edge { parent, letter: nodes.direction(id).map(Direction::letter) }),
        standing: standing(id),
        is_new: pop > 0 && !rules.recurses && nodes.queued_by(id) == pop,
        is_met_again: met_again.contains(&id),
        marked_as: if is_late { late.get(&id).copied() } else { id.index().checked_sub(marked.start) },
        copy_of: None,
    };
    let mut states = if extent == Extent::Whole || known <= SHORT {
        (0..known).map(NodeId::at).map(listed).collect_vec()
    } else {
        screenful(&runs, known, taken.map(|it| it.node.id))
            .chain(met_again.clone())
            .sorted()
            .dedup()
            .map(listed)
            .collect()
    };
    if rules.store.is_none() || is_late {
        mark_copies(&mut states, nodes.range(0..known));
    }
    Tape { runs, states, visited, marked }
}

fn runs(search: &Search, known: usize, pop: usize, standing: impl Fn(NodeId) -> Standing) -> Vec<Stretch> {
    let (nodes, rules) = (search.nodes(), search.rules());
    // A queue takes its states in order, so its runs are found without a look at each state.
    let end_of_run = |start: usize| match rules.take {
        QueueEnd::Front if !rules.recurses => {
            let cuts = [pop.saturating_sub(1), pop, nodes.end_of_depth(start)];
            cuts.into_iter().filter(|&cut| cut > start).fold(known, usize::min)
        }
        _ => start + 1,
    };
    let run_at = |start: usize| {
        let id = NodeId::at(start);
        (start < known).then(|| Stretch {
            indices: start..end_of_run(start),
            depth: nodes.get(id).depth,
            standing: standing(id),
        })
    };
    successors(run_at(0), |run| run_at(run.indices.end)).collect()
}

/// The start, both ends of the queue, and what lies near the state taken and near the tape's end.
fn screenful(runs: &[Stretch], known: usize, taken: Option<NodeId>) -> impl Iterator<Item = NodeId> {
    let queue = runs.iter().filter(|run| run.standing == Standing::Waiting).flat_map(|run| run.indices.clone());
    let near = |index: usize| index.saturating_sub(REACH)..known.min(index + REACH);
    let ends = queue.clone().take(REACH).chain(queue.rev().take(REACH));
    ends.chain(near(taken.map_or(0, NodeId::index))).chain(near(known)).map(NodeId::at).chain([NodeId::START])
}

fn mark_copies(listed: &mut [Listed], every_state: impl Iterator<Item = Node>) {
    let mut firsts: FxHashMap<_, Option<NodeId>> = listed.iter().map(|it| (it.node.state, None)).collect();
    for node in every_state {
        firsts.entry(node.state).and_modify(|first| _ = first.get_or_insert(node.id));
    }
    for it in listed {
        it.copy_of = firsts[&it.node.state].filter(|&first| first != it.node.id);
    }
}
