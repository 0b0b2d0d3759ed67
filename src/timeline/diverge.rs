//! The first place where one search parts from another.

use rustc_hash::FxHashMap;

use super::{Moment, Timeline, Tried, engine::tried};
use crate::{
    puzzle::Direction,
    search::{End, Event, Interrupted, Node, Search, Verdict, Watch},
};

pub struct Fork {
    /// Just after that pop, or in a recursion just after that tilt.
    pub moment: Moment,
    pub difference: Difference,
    /// `None` for a search that was stopped.
    pub right_answer: Option<i64>,
    pub wrong_answer: Option<i64>,
    /// Of a recursion that never unmarks. Its first difference mostly does no harm, and this is the first that may.
    pub hidden: Option<Shortcut>,
}

/// A way to a state that is dropped, as a longer way came first.
#[derive(Clone, Copy)]
pub struct Shortcut {
    pub from: Node,
    pub toward: Direction,
    pub first: Node,
}

#[derive(Debug)]
pub enum Difference {
    /// The pop takes another state.
    State { right: Node, wrong: Node },
    /// One of its tilts ends elsewhere, or gets another verdict.
    Tilt { taken: Node, right: Tried, wrong: Tried },
    /// Blue falls in this pop's last tilt, and only the wrong search gives up.
    Aborts { taken: Node, lost: Tried },
    /// After this pop, one search ends and the other goes on.
    Length { wrong_ends_first: bool },
}

/// Both must have run to their ends. `None` if they are the same all the way.
pub fn diverge(right: &Search, wrong: &Search, watch: &mut dyn Watch) -> Result<Option<Fork>, Interrupted> {
    let hidden = wrong.rules().store.filter(|_| wrong.rules().recurses).and_then(|_| first_hidden(wrong));
    let fork = |moment, difference| Fork {
        moment,
        difference,
        right_answer: right.answer(),
        wrong_answer: wrong.answer(),
        hidden,
    };
    let shared = right.pops().min(wrong.pops());
    for pop in 1..=shared {
        watch.glance(pop)?;
        let (ours, theirs) = (right.taken_by(pop), wrong.taken_by(pop));
        if ours != theirs {
            return Ok(Some(fork(Moment::after(pop), Difference::State { right: ours, wrong: theirs })));
        }
        for (events, pair) in (1..).zip(right.events(pop).into_iter().zip(wrong.events(pop))) {
            if let (Event::Tilt(taken, a), Event::Tilt(_, b)) = pair
                && (a.tilt.after() != b.tilt.after() || a.verdict != b.verdict)
            {
                let moment = Moment { events: if wrong.rules().recurses { events } else { 0 }, ..Moment::after(pop) };
                let (right, wrong) = (tried(right, pop, &a), tried(wrong, pop, &b));
                return Ok(Some(fork(moment, Difference::Tilt { taken, right, wrong })));
            }
        }
    }
    let last = if wrong.pops() == shared { wrong.last_moment() } else { Moment::after(shared) };
    Ok(at_the_end(right, wrong, shared).map(|difference| fork(last, difference)))
}

fn first_hidden(search: &Search) -> Option<Shortcut> {
    let called: FxHashMap<_, _> =
        (1..=search.pops()).map(|pop| search.taken_by(pop)).map(|it| (it.state, it)).collect();
    (1..=search.pops()).flat_map(|pop| search.events(pop)).find_map(|event| {
        let (from, tilt) = (event.node(), event.trial().filter(|it| it.verdict == Verdict::Seen)?.tilt);
        let first = *called.get(&tilt.after())?;
        (first.depth > from.depth + 1).then_some(Shortcut { from, toward: tilt.toward, first })
    })
}

fn at_the_end(right: &Search, wrong: &Search, shared: usize) -> Option<Difference> {
    let wrong_ends_first = wrong.pops() < right.pops();
    if wrong.pops() == shared
        && wrong.end() == Some(End::Aborted)
        && let events @ [.., Event::Tilt(taken, lost)] = &wrong.events(shared)[..]
        && (wrong_ends_first || events.len() < right.events(shared).len())
    {
        return Some(Difference::Aborts { taken: *taken, lost: tried(wrong, shared, lost) });
    }
    (right.pops() != wrong.pops()).then_some(Difference::Length { wrong_ends_first })
}
