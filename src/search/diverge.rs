//! The first place where a search with mistakes parts from the right one.

use itertools::{EitherOrBoth, Itertools};

use super::{End, Interrupted, Mistakes, Pop, Search, Trial, Watch};

pub struct Divergence {
    /// `None` if the two searches are the same from start to end.
    pub fork: Option<Fork>,
    /// Both answers; `None` for a search that was stopped.
    pub right_answer: Option<i64>,
    pub wrong_answer: Option<i64>,
}

pub struct Fork {
    pub pop: usize,
    pub difference: Difference,
}

pub enum Difference {
    /// The pop takes another state.
    State { right: Pop, wrong: Pop },
    /// One of its tilts ends elsewhere, or gets another verdict.
    Tilt { pop: Pop, right: Trial, wrong: Trial },
    /// Blue falls in this pop's last tilt, and only the search with mistakes gives up.
    Aborts(Pop),
    /// After this pop, one search ends and the other goes on.
    Length { wrong_ends_first: bool },
}

pub fn diverge(wrong: &mut Search, watch: &mut dyn Watch) -> Result<Divergence, Interrupted> {
    let mut right = Search::new(wrong.board().clone(), wrong.settings().with_mistakes(Mistakes::NONE));
    right.finish(watch)?;
    wrong.finish(watch)?;
    let fork = find_fork(&right, wrong, watch)?;
    Ok(Divergence { fork, right_answer: right.answer(), wrong_answer: wrong.answer() })
}

fn find_fork(right: &Search, wrong: &Search, watch: &mut dyn Watch) -> Result<Option<Fork>, Interrupted> {
    let shared = right.pops().min(wrong.pops());
    for pop in 1..=shared {
        watch.glance(pop)?;
        if let Some(difference) = difference(right.replay(pop), wrong.replay(pop)) {
            return Ok(Some(Fork { pop, difference }));
        }
    }
    let difference = match wrong.end() {
        _ if right.pops() == wrong.pops() => return Ok(None),
        Some(End::Aborted) if wrong.pops() == shared => Difference::Aborts(wrong.replay(shared)),
        _ => Difference::Length { wrong_ends_first: wrong.pops() == shared },
    };
    Ok(Some(Fork { pop: shared, difference }))
}

fn difference(right: Pop, wrong: Pop) -> Option<Difference> {
    if right.taken != wrong.taken {
        return Some(Difference::State { right, wrong });
    }
    let result = |trial: &Trial| (trial.tilt.after(), trial.verdict);
    let differs = |pair: &EitherOrBoth<Trial>| pair.as_ref().both().is_none_or(|(a, b)| result(a) != result(b));
    let pair = right.trials.into_iter().zip_longest(wrong.trials.clone()).find(differs)?;
    Some(match pair.both() {
        Some((right, trial)) => Difference::Tilt { pop: wrong, right, wrong: trial },
        None => Difference::Aborts(wrong),
    })
}
