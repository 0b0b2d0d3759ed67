//! Finding boards on which the program fails. It is not watched for this, as a wrong search can be very long.

use std::time::Duration;

use itertools::Itertools;

use super::{lab::Lab, shortest::shortest_wins};
use crate::{
    judge::{Attempt, Program, shrink::shrink, suite},
    puzzle::{Board, Game, Piece},
    search::Problem,
};

/// A run that takes longer is slow, and shrinking ends once the slow runs have taken [`PATIENCE`] together.
const SLOW: Duration = Duration::from_millis(600);
const PATIENCE: Duration = Duration::from_millis(1500);
/// With no visited set, each further tilt of a win makes the search four times as long.
const QUICK_WIN: usize = 6;
const QUICK_FIRST: usize = 22;
const MOST_IN_A_BATCH: usize = 8;

pub fn is_slow(attempt: &Attempt) -> bool {
    attempt.run.time > SLOW
}

/// The boards of the suite that have not been run yet.
pub struct BoardsLeft {
    /// The next one last.
    left: Vec<Board>,
    pub done: usize,
}

impl BoardsLeft {
    /// Small boards with a short win come first, then one on each side of the limit. After that the short wins
    /// take turns with the others.
    pub fn new(problem: Problem, game: Game) -> Self {
        let (quick, mut others): (Vec<_>, Vec<_>) =
            suite::boards(game).into_iter().partition(|it| (1..=QUICK_WIN).contains(&shortest_wins(it).len()));
        let near_the_limit = problem.limit().tilts().into_iter().flat_map(|it| [it as usize, it as usize + 1]);
        let take_out = |tilts| Some(others.remove(others.iter().position(|it| shortest_wins(it).len() == tilts)?));
        let near_the_limit = near_the_limit.filter_map(take_out).collect_vec();
        let (first, later) = quick.split_at(QUICK_FIRST.min(quick.len()));
        let in_order =
            first.iter().chain(&near_the_limit).chain(later.iter().interleave(&others)).cloned().collect_vec();
        Self { left: in_order.into_iter().rev().collect(), done: 0 }
    }

    /// Those of the first batch that has any. The first batches are small.
    pub async fn next_failures<P: Program>(&mut self, lab: &mut Lab<'_, P>) -> Result<Vec<Attempt>, P::Error> {
        while !self.left.is_empty() {
            let size = self.done.clamp(2, MOST_IN_A_BATCH);
            let batch = (0..size).map_while(|_| self.left.pop()).collect_vec();
            // With so short a win, only an endless run times out, and it need not be tried again alone.
            let attempts = lab.attempts(&batch, self.done + size > QUICK_FIRST).await?;
            self.done += attempts.len();
            let failures = attempts.into_iter().filter(|it| it.fault.is_some()).collect_vec();
            if !failures.is_empty() {
                return Ok(failures);
            }
        }
        Ok(Vec::new())
    }
}

/// This failure, and those on the way to the smallest like it. Smallest first.
pub async fn shrunk<P: Program>(lab: &mut Lab<'_, P>, first: Attempt) -> Result<Vec<Attempt>, P::Error> {
    let (mut all, mut waited) = (vec![first.clone()], if is_slow(&first) { first.run.time } else { Duration::ZERO });
    let (fault, tilts) = (first.fault, shortest_wins(&first.board).len());
    // It was right on the short wins, so this is about the win's length. Other boards need not be run.
    let is_about_the_limit = !lab.problem.limit().allows(tilts + 1);
    if !first.ends_the_check() {
        shrink(first, &mut async |board| {
            if waited > PATIENCE || (is_about_the_limit && shortest_wins(&board).len() != tilts) {
                return Ok(None);
            }
            let attempt = lab.attempt(&board).await?;
            waited += if is_slow(&attempt) { attempt.run.time } else { Duration::ZERO };
            all.extend((attempt.fault == fault).then(|| attempt.clone()));
            Ok(Some(attempt))
        })
        .await?;
    }
    all.sort_by_key(|it| {
        (it.board.size().area(), it.board.grid().pieces.iter().filter(|&&it| it == Piece::Floor).count())
    });
    Ok(all)
}
