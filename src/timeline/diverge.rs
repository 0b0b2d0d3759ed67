//! The first place where one search parts from another.

use super::{Extent, Moment, Timeline, Tried};
use crate::search::{End, Interrupted, Node, Trial, Watch};

pub struct Fork {
    pub pop: usize,
    pub difference: Difference,
    /// `None` for a search that was stopped.
    pub right_answer: Option<i64>,
    pub wrong_answer: Option<i64>,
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
pub fn diverge(right: &dyn Timeline, wrong: &dyn Timeline, watch: &mut dyn Watch) -> Result<Option<Fork>, Interrupted> {
    let answer = |timeline: &dyn Timeline| timeline.ending()?.answer();
    let fork = |pop, difference| Fork { pop, difference, right_answer: answer(right), wrong_answer: answer(wrong) };
    let shared = right.pops().min(wrong.pops());
    for pop in 1..=shared {
        watch.glance(pop)?;
        if let Some(difference) = in_pop(right, wrong, pop) {
            return Ok(Some(fork(pop, difference)));
        }
    }
    Ok(at_the_end(right, wrong, shared).map(|difference| fork(shared, difference)))
}

fn in_pop(right: &dyn Timeline, wrong: &dyn Timeline, number: usize) -> Option<Difference> {
    let (ours, theirs) = (right.pop(number), wrong.pop(number));
    if ours.taken != theirs.taken {
        return Some(Difference::State { right: ours.taken, wrong: theirs.taken });
    }
    let differ = |(a, b): (&Trial, &Trial)| a.tilt.after() != b.tilt.after() || a.verdict != b.verdict;
    let index = ours.trials.iter().zip(&theirs.trials).position(differ)?;
    Some(Difference::Tilt { taken: ours.taken, right: tried(right, number)[index], wrong: tried(wrong, number)[index] })
}

fn at_the_end(right: &dyn Timeline, wrong: &dyn Timeline, shared: usize) -> Option<Difference> {
    let wrong_ends_first = wrong.pops() < right.pops();
    if wrong.pops() == shared && wrong.ending()?.end == End::Aborted {
        let last = wrong.pop(shared);
        if wrong_ends_first || last.trials.len() < right.pop(shared).trials.len() {
            return Some(Difference::Aborts { taken: last.taken, lost: tried(wrong, shared).pop()? });
        }
    }
    (right.pops() != wrong.pops()).then_some(Difference::Length { wrong_ends_first })
}

fn tried(timeline: &dyn Timeline, pop: usize) -> Vec<Tried> {
    timeline.frame(Moment::after(pop), Extent::Screenful).tried().into()
}
