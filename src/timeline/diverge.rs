//! The first place where one search parts from another.

use rustc_hash::FxHashMap;

use super::{Moment, Timeline, Tried, engine::tried};
use crate::{
    puzzle::{Path, Tilt},
    search::{End, Event, Interrupt, Interrupted, Node, Search, Verdict},
};

pub struct Fork {
    /// Just after that pop, or in a recursion just after that tilt.
    pub moment: Moment,
    pub difference: Difference,
    /// `None` for a search that was stopped.
    pub right_answer: Option<i64>,
    pub wrong_answer: Option<i64>,
    /// Of a recursion that never unmarks. Its first difference mostly does no harm, and this one costs it the answer.
    pub hidden: Option<Shortcut>,
}

/// A tilt of a shortest win. It is dropped, as a longer way to its state came first.
pub struct Shortcut {
    pub from: Node,
    pub tilt: Tilt,
    pub short_way: Path,
    pub marked_by: Node,
    pub long_way: Path,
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
pub fn diverge(right: &Search, wrong: &Search, interrupt: &mut dyn Interrupt) -> Result<Option<Fork>, Interrupted> {
    let fork = |moment, difference| Fork {
        moment,
        difference,
        right_answer: right.answer(),
        wrong_answer: wrong.answer(),
        hidden: hidden(right, wrong),
    };
    let shared = right.pops().min(wrong.pops());
    for pop in 1..=shared {
        interrupt.poll_now_and_then(pop)?;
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

fn hidden(right: &Search, wrong: &Search) -> Option<Shortcut> {
    if !wrong.rules().recurses || wrong.rules().store.is_none() || right.answer() == wrong.answer() {
        return None;
    }
    let called: FxHashMap<_, _> = (1..=wrong.pops()).map(|pop| wrong.taken_by(pop)).map(|it| (it.state, it)).collect();
    right.winning_tilts()?.into_iter().find_map(|tilt| {
        let (from, marked_by) = (*called.get(&tilt.before())?, *called.get(&tilt.after())?);
        let is_dropped = wrong.tilts_of(from.id).any(|it| it.tilt == tilt && it.verdict == Verdict::Seen);
        (is_dropped && marked_by.depth > from.depth + 1).then(|| Shortcut {
            from,
            tilt,
            short_way: wrong.nodes().path(from.id).then(tilt.toward),
            marked_by,
            long_way: wrong.nodes().path(marked_by.id),
        })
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
