//! `check` from start to end: run the suite, shrink a failure, name the mistake.

use super::{Attempt, Diagnosis, Run, diagnose::diagnose, shrink::shrink, suite};
use crate::{
    puzzle::{Board, Tilt},
    search::{Problem, Search},
};

/// A learner's program.
pub trait Program {
    type Error;

    /// One run for each board, in order. The list ends after the first run that timed out or flooded.
    fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Self::Error>;

    fn run(&mut self, board: &Board) -> Result<Run, Self::Error>;
}

pub struct Report {
    pub problem: Problem,
    /// Boards of the suite that were run, and those on which the program was right.
    pub boards: usize,
    pub agreed: usize,
    /// The smallest failure found.
    pub failure: Option<Attempt>,
    /// On the failing board, however long it is.
    pub shortest_win: Option<Vec<Tilt>>,
    pub diagnosis: Diagnosis,
    pub never_read_input: bool,
    pub left_children: bool,
}

pub fn check<P: Program>(problem: Problem, program: &mut P) -> Result<Report, P::Error> {
    let boards = suite::boards();
    let runs = program.run_suite(&boards)?;
    let mut attempts: Vec<_> =
        boards.into_iter().zip(runs).map(|(board, run)| Attempt::judge(problem, board, run)).collect();
    let boards = attempts.len();
    let agreed = attempts.iter().filter(|attempt| attempt.fault.is_none()).count();

    // The suite is sorted by size, so the first failure is the best place to start from.
    let fatal = attempts.iter().find(|attempt| attempt.fault.is_some_and(|it| it.ends_the_check()));
    let failure = match (fatal, attempts.iter().find(|attempt| attempt.fault.is_some())) {
        (Some(fatal), _) => Some(fatal.clone()),
        (None, Some(first)) => Some(shrink(first.clone(), &mut |board: Board| {
            let run = program.run(&board)?;
            attempts.push(Attempt::judge(problem, board, run));
            Ok(attempts[attempts.len() - 1].clone())
        })?),
        (None, None) => None,
    };
    let unlimited = |failure: &Attempt| Search::finished(failure.board.clone(), Problem::NoLimit.settings());
    Ok(Report {
        shortest_win: failure.as_ref().and_then(|failure| unlimited(failure).winning_tilts()),
        problem,
        boards,
        agreed,
        diagnosis: if failure.is_some() { diagnose(problem, &attempts) } else { Diagnosis::None },
        failure,
        never_read_input: attempts.iter().all(|attempt| !attempt.run.read_its_input),
        left_children: attempts.iter().any(|attempt| attempt.run.left_children),
    })
}
