//! `check` from start to end: run the suite, shrink a failure, name the mistake.

use itertools::Itertools;

use super::{
    Attempt, Diagnosis, Exit, Fault, JudgeOutput, Printed, Program, Run,
    debug::{extra_line, judge_kindly, record},
    diagnose::diagnose,
    own_file::{OwnFile, redirect},
    own_tests::Tested,
    shrink::shrink,
    suite,
};
use crate::{
    puzzle::{Board, Game, Size, Tilt},
    recording::notes::{Fact, Note},
    search::{Mistakes, Problem, Search},
};

pub enum Checked {
    /// With the compiler's messages.
    NotCompiled(Printed),
    Ran(Box<Report>),
    Tested(Box<Tested>),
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
        match self {
            Self::NotCompiled(_) => false,
            Self::Ran(report) => report.failure.is_none() && report.own_file.is_none(),
            Self::Tested(tested) => tested.failure.is_none(),
        }
    }

    /// On how many inputs it was right, and of how many.
    pub fn score(&self) -> Option<[usize; 2]> {
        match self {
            Self::NotCompiled(_) => None,
            Self::Ran(report) => Some([report.agreed, report.boards]),
            Self::Tested(tested) => Some([tested.agreed, tested.tests]),
        }
    }

    pub fn notes(&self) -> &[Note] {
        match self {
            Self::NotCompiled(_) => &[],
            Self::Ran(report) => report.marks_late.as_slice(),
            Self::Tested(it) => it.failure.as_ref().and_then(|it| it.watched.as_ref()).map_or(&[], |it| &it.notes),
        }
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
    /// A line that it prints besides its answer. The rest of the report is then of the answers alone.
    pub prints_more: Option<String>,
    /// Of a maze search that passes or runs away, on an open room.
    pub marks_late: Option<Note>,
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
    let judged = |judge: fn(Problem, Board, Run) -> Attempt| {
        boards.iter().zip(&runs).map(|(board, run)| judge(problem, board.clone(), run.clone())).collect_vec()
    };
    let prints_more = hides_a_fault(problem, &judged(Attempt::judge), &judged(judge_kindly));
    let judge = if prints_more.is_some() { judge_kindly } else { Attempt::judge };
    let mut attempts = judged(judge);
    let (boards, agreed) = (attempts.len(), attempts.iter().filter(|attempt| attempt.fault.is_none()).count());

    // The suite is sorted by size, so the first failure is the best place to start from.
    let mut failure = attempts.iter().find(|attempt| attempt.fault.is_some()).cloned();
    let (mut stopped_by, mut other_answer, mut diagnosis) = (None, None, Diagnosis::None);
    if let Some(first) = failure.take_if(|it| !it.ends_the_check()) {
        stopped_by = attempts.pop_if(|last| last.ends_the_check());
        let smallest = shrink(first, &mut async |board: Board| {
            let run = program.run(&board).await?;
            attempts.push(judge(problem, board, run));
            Ok(attempts.last().cloned())
        })
        .await?;
        diagnosis = diagnose(problem, &attempts, program).await?;
        let shown = diagnosis.shown_by(problem, smallest, &attempts);
        other_answer = another_answer(problem, &shown, program).await?;
        failure = Some(shown);
    }
    let unlimited = |failure: &Attempt| Search::finished(failure.board.clone(), Problem::NoLimit.settings());
    let has_no_wrong_answer = failure.as_ref().is_none_or(Attempt::ends_the_check);
    let marks_late = if has_no_wrong_answer && !game.has_blue() { marks_late(game, program).await? } else { None };
    Ok(Report {
        prints_more,
        marks_late,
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

/// The first stray line, if the answers among such lines are right on some boards and wrong on others.
fn hides_a_fault(problem: Problem, strictly: &[Attempt], kindly: &[Attempt]) -> Option<String> {
    let stray = strictly.iter().find(|it| it.fault == Some(Fault::ExtraOutput))?;
    // Then the numbers that follow were never meant as answers.
    let answers_first =
        strictly.iter().all(|it| it.run.output.lines().next() == it.expected.to_string().lines().next());
    let is_mixed = !kindly.iter().map(|it| it.fault.is_none()).all_equal();
    extra_line(problem, &stray.board, &stray.run).filter(|_| is_mixed && !answers_first)
}

/// The suite's walled boards are too small for that to run out of time, but a real maze is not.
async fn marks_late<P: Program>(game: Game, program: &mut P) -> Result<Option<Note>, P::Error> {
    let side = if game.is_a_maze() { 6 } else { 8 };
    let room = Board::open(Size::new(side, side).expect("it is small"), game);
    let notes =
        record(program, &[], &room, &room, &Run::default(), false).await?.map(|it| it.0.notes).unwrap_or_default();
    Ok(notes.into_iter().find(|it| matches!(it.fact, Fact::MarkedLate { .. })))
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
        let again = judge_kindly(problem, failure.board.clone(), program.run(&failure.board).await?);
        if let Some(other) = again.got.filter(|it| it.number != first.number) {
            return Ok(Some(other));
        }
    }
    Ok(None)
}
