//! `check` from start to end: run the suite, shrink a failure, name the mistake.

use itertools::Itertools;

use super::{
    Attempt, Diagnosis, Exit, JudgeOutput, Printed, Program, Run,
    agreement::confirmed,
    diagnose::diagnose,
    own_file::{OwnFile, redirect},
    shrink::shrink,
    suite,
};
use crate::{
    puzzle::{Board, Game, Tilt},
    search::{Mistakes, Problem, Search},
};

pub enum Checked {
    /// With the compiler's messages.
    NotCompiled(Printed),
    Ran(Box<Report>),
}

impl Checked {
    /// Those that are named.
    pub fn mistakes(&self) -> Mistakes {
        match self {
            Self::Ran(report) if let Diagnosis::Match(found) = report.diagnosis => found.mistakes,
            _ => Mistakes::NONE,
        }
    }

    pub fn has_passed(&self) -> bool {
        matches!(self, Self::Ran(report) if report.failure.is_none() && report.own_file.is_none())
    }
}

pub struct Report {
    pub game: Game,
    pub problem: Problem,
    /// Boards of the suite that were run, and those on which the program was right.
    pub boards: usize,
    pub agreed: usize,
    /// The smallest failure found.
    pub failure: Option<Attempt>,
    /// On the failing board, however long it is.
    pub shortest_win: Option<Vec<Tilt>>,
    /// What another run on the failing board gave, if that was something else.
    pub other_answer: Option<JudgeOutput>,
    /// A time-out or endless output, after the failure.
    pub stopped_by: Option<Attempt>,
    pub diagnosis: Diagnosis,
    /// The rest of the report is of runs that had the board in that file.
    pub own_file: Option<OwnFile>,
    pub never_read_input: bool,
    pub left_children: bool,
}

/// `more` are boards to run after the suite.
pub async fn check<P: Program>(
    problem: Problem,
    game: Game,
    more: &[Board],
    program: &mut P,
) -> Result<Report, P::Error> {
    let own_file = redirect(problem, game, program).await?;
    let boards = [&suite::boards(game), more].concat();
    let runs = program.run_patiently(&boards).await?;
    let mut attempts =
        boards.into_iter().zip(runs).map(|(board, run)| Attempt::judge(problem, board, run)).collect_vec();
    let (boards, agreed) = (attempts.len(), attempts.iter().filter(|attempt| attempt.fault.is_none()).count());

    // The suite is sorted by size, so the first failure is the best place to start from.
    let mut failure = attempts.iter().find(|attempt| attempt.fault.is_some()).cloned();
    let (mut stopped_by, mut other_answer, mut diagnosis) = (None, None, Diagnosis::None);
    if let Some(first) = failure.take_if(|it| !it.ends_the_check()) {
        stopped_by = attempts.pop_if(|last| last.ends_the_check());
        let smallest = shrink(first, &mut async |board: Board| {
            let run = program.run(&board).await?;
            attempts.push(Attempt::judge(problem, board, run));
            Ok(attempts.last().cloned())
        })
        .await?;
        diagnosis = confirmed(diagnose(problem, &attempts), problem, &attempts, program).await?;
        let shown = diagnosis.shown_by(problem, smallest, &attempts);
        other_answer = another_answer(problem, &shown, program).await?;
        failure = Some(shown);
    }
    let unlimited = |failure: &Attempt| Search::finished(failure.board.clone(), Problem::NoLimit.settings());
    Ok(Report {
        shortest_win: failure.as_ref().and_then(|failure| unlimited(failure).winning_tilts()),
        game,
        problem,
        boards,
        agreed,
        failure,
        other_answer,
        stopped_by,
        diagnosis,
        never_read_input: own_file.is_none() && never_read_input(attempts.iter().map(|it| &it.run)),
        own_file,
        left_children: attempts.iter().any(|attempt| attempt.run.left_children),
    })
}

/// Not every way of reading leaves a trace, so its output must not have depended on the board either. One that did
/// not end well may just not have got so far.
pub(super) fn never_read_input<'a>(mut runs: impl Iterator<Item = &'a Run> + Clone) -> bool {
    runs.clone().all(|run| !run.read_its_input && run.exit == Exit::Clean)
        && runs.by_ref().map(|run| run.output.lines().next_back()).all_equal()
}

async fn another_answer<P: Program>(
    problem: Problem,
    failure: &Attempt,
    program: &mut P,
) -> Result<Option<JudgeOutput>, P::Error> {
    const RUNS: usize = 4;
    let Some(first) = &failure.got else { return Ok(None) };
    for _ in 0..RUNS {
        let again = Attempt::judge(problem, failure.board.clone(), program.run(&failure.board).await?);
        if let Some(other) = again.got.filter(|it| it.number != first.number) {
            return Ok(Some(other));
        }
    }
    Ok(None)
}
