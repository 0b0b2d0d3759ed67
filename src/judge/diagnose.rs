//! Names a program's mistakes, but only if they explain its output on every board that it was given.

use itertools::Itertools;

use super::{Attempt, attempt::is_as_good};
use crate::{
    named::Named,
    puzzle::Order,
    search::{Mistake, Mistakes, Problem, Search, Settings},
};

pub(super) const MOST_MISTAKES: usize = 3;

#[derive(Debug, PartialEq)]
pub enum Diagnosis {
    None,
    Match(Match),
    /// Several sets explain it equally well, so none is accused.
    Tie(Vec<Mistakes>),
    /// It is a right solution of another problem.
    OtherProblem(Problem),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub mistakes: Mistakes,
    pub order: Order,
}

pub fn diagnose(problem: Problem, attempts: &[Attempt]) -> Diagnosis {
    // Failures first: they rule out a wrong guess soonest.
    let attempts: Vec<_> = attempts.iter().sorted_by_key(|attempt| attempt.fault.is_none()).collect();
    let explains = |problem: Problem, Match { mistakes, order }| {
        let settings = Settings { mistakes, order: Some(order), ..problem.settings() };
        let game = settings.rules().game;
        attempts.iter().all(|Attempt { board, got, .. }| {
            let ours = || problem.ruling(&Search::finished(board.clone(), settings));
            got.as_ref().is_some_and(|got| ours().is_some_and(|ours| is_as_good(got, &ours, board, game)))
        })
    };
    for count in 1..=MOST_MISTAKES {
        let in_some_order =
            |mistakes| Order::all().map(|order| Match { mistakes, order }).find(|&it| explains(problem, it));
        match sets_of(count).filter_map(in_some_order).collect_vec()[..] {
            [] => {}
            [only] => return Diagnosis::Match(only),
            ref several => return Diagnosis::Tie(several.iter().map(|it| it.mistakes).collect()),
        }
    }
    let flawless = Match { mistakes: Mistakes::NONE, order: Order::UDLR };
    Problem::ALL
        .iter()
        .find(|&&other| explains(other, flawless))
        .map_or(Diagnosis::None, |&it| Diagnosis::OtherProblem(it))
}

/// Every way to switch on this many mistakes.
pub(super) fn sets_of(count: usize) -> impl Iterator<Item = Mistakes> {
    Mistake::ALL.iter().copied().combinations(count).filter_map(|set| Mistakes::NONE.with_all(set).ok())
}
