//! What is different about the moments of our own recursion.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::tried_by;
use crate::{
    search::{Condition, Event, Node, NodeId, Search, Test, Verdict},
    timeline::{Best, CallStack, Child, Extent, Latest, LimitChange, Moment, OpenCall},
};

pub(super) fn part_after(search: &Search, moment: Moment) -> Option<Moment> {
    if moment.pops > 0 && moment.events < search.events(moment.pops).len() {
        return Some(Moment { events: moment.events + 1, ..moment });
    }
    (moment.pops < search.pops()).then(|| Moment::after(moment.pops + 1))
}

/// A verdict stops at its tilt, and any other condition at the start of a call. The open calls count as the queue.
pub(super) fn stops(search: &Search, condition: &Condition, pop: usize) -> Vec<Moment> {
    let holds = |call: Node, verdict| condition.holds(call, |it| Some(it) == verdict, || call.depth as usize + 1);
    if !condition.0.iter().any(|it| matches!(it, Test::Verdict(_))) {
        return Vec::from_iter(holds(search.nodes().taken_by(pop), None).then_some(Moment::after(pop)));
    }
    let places = search.events(pop).into_iter().positions(|it| holds(it.node(), it.tried().map(|it| it.verdict)));
    places.map(|place| Moment { events: place + 1, ..Moment::after(pop) }).collect()
}

/// `None` before the first call, and once it has returned.
fn innermost(search: &Search, moment: Moment) -> Option<NodeId> {
    match moment.events.checked_sub(1).map(|index| search.events(moment.pops)[index]) {
        None => moment.pops.checked_sub(1).map(NodeId::at),
        Some(Event::Tilt(call, _)) => Some(call.id),
        Some(Event::Return(call)) => search.nodes().parent(call.id),
    }
}

/// When no call is open any more, the one that won.
pub(super) fn running(search: &Search, moment: Moment) -> Node {
    let id = innermost(search, moment).or(search.wins().last().map(|best| best.from.id));
    search.nodes().get(id.unwrap_or(NodeId::START))
}

fn open(search: &Search, moment: Moment) -> impl Iterator<Item = NodeId> {
    innermost(search, moment).into_iter().flat_map(|it| search.nodes().ancestry(it))
}

/// Before the first call, the start waits for it.
pub(super) fn is_open(search: &Search, moment: Moment) -> impl Fn(NodeId) -> bool + use<> {
    let open: FxHashSet<_> = open(search, moment).collect();
    move |id| moment.pops == 0 || open.contains(&id)
}

pub(super) fn stack(search: &Search, moment: Moment, extent: Extent) -> CallStack {
    let (nodes, pop) = (search.nodes(), moment.pops);
    let is_a_win = |it: &Event| it.tried().is_some_and(|it| it.verdict == Verdict::Won);
    let so_far = if pop > 0 { search.events_by(pop, moment) } else { Vec::new() };
    let wins = search.wins().partition_point(|it| it.pop < pop) + so_far.iter().filter(|it| is_a_win(it)).count();
    let wins = &search.wins()[..wins];
    let limit_after = |count: usize| wins[..count].last().map_or(search.rules().limit, |best| best.limit());

    let news = match so_far.last() {
        None if pop > 1 => search.events(pop - 1),
        last => Vec::from_iter(last.copied()),
    };
    let new_wins = news.iter().filter(|it| is_a_win(it)).count();
    let best = wins.last();
    let open_call = |id| OpenCall {
        call: Child::by(nodes.get(id), nodes.direction(id)),
        tried: tried_by(search, id, pop, &so_far),
        made: Vec::new(),
    };
    CallStack {
        open: open(search, moment).take(CallStack::most_listed(extent)).map(open_call).collect(),
        count: innermost(search, moment).map_or(0, |id| nodes.get(id).depth as usize + 1),
        latest: match so_far.last() {
            None => Latest::Call { after_returns: news.iter().filter(|it| it.tried().is_none()).count() },
            Some(Event::Tilt(..)) => Latest::Tilt,
            Some(Event::Return(call)) => Latest::Return(call.id),
        },
        best: Some(Best {
            path: best.map(|it| nodes.path(it.from.id).then(it.toward)),
            limit: limit_after(wins.len()),
            change: best.filter(|_| new_wins > 0).map(|it| LimitChange {
                by: it.from.id,
                from: limit_after(wins.len() - 1),
                earlier_wins: new_wins - 1,
            }),
        }),
    }
}
