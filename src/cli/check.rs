//! `marbles check`.

use anyhow::bail;
use pollster::FutureExt;

use super::{
    Status,
    arguments::{CheckOptions, LearnerOptions},
    class::{self, Marking},
    console::Console,
    given::Given,
    open,
    system::System,
};
use crate::{
    judge::{self, Checked, debug::first_wrong_step},
    program::{CompileError, Runner, Solution, Submission, kill_orphans},
    puzzle::{Board, Game},
    view::{
        Line,
        catalogue::{Dialect, say},
        export::verdicts,
        marks::HandedIn,
        screens::report,
    },
};

pub fn run(arguments: &CheckOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (learner, game) = (&arguments.learner, arguments.learner.game.unwrap_or_default());
    Dialect::of(game).choose();
    let more = arguments.boards.as_deref().map(|name| judge_s_boards(name, game)).transpose()?.unwrap_or_default();
    let given = Given::of(learner)?;
    let runner = match &given {
        Given::One(submission) => submission.runner(learner.no_sandbox)?,
        Given::Class(_) => Runner::new(!learner.no_sandbox)?,
    };
    let checker = Checker { learner, game, more, wants_the_step: arguments.feedback.is_some(), runner };
    let marking = Marking { arguments, checker: &checker, console };
    match (given, checker.wants_the_step) {
        (Given::Class(paths), _) => marking.of_a_class(&paths),
        (Given::One(Submission::Source(project)), true) => marking.of_one(project),
        (Given::One(Submission::Command(_)), true) => bail!(say!("feedback-needs-sources")),
        (Given::One(submission), false) => {
            let only = checker.check(&submission, say!("progress-checking"))?;
            if arguments.csv || learner.json {
                console.complain(report::remarks(&only.remarks));
            }
            if arguments.csv {
                let name = submission.project().map(|it| class::author(&it.name)).unwrap_or_default();
                console.raw(&report::spreadsheet::csv([(&*name, &only)], game))?;
            } else if learner.json {
                console.raw(&(verdicts::json_of_one(&only, submission.project().is_some()) + "\n"))?;
            } else {
                console.report(report::handed_in(&only, &submission.call(game)))?;
            }
            Ok(if only.has_passed() { Status::Done } else { Status::Failed })
        }
    }
}

/// At the prompt.
pub fn report(
    submission: &Submission,
    learner: &LearnerOptions,
    game: Game,
    console: &mut Console,
) -> anyhow::Result<Option<Checked>> {
    let runner = submission.runner(learner.no_sandbox)?;
    let checker = Checker { learner, game, more: Vec::new(), wants_the_step: false, runner };
    let only = checker.check(submission, say!("progress-checking"))?;
    console.report(report::handed_in(&only, &submission.call(game)))?;
    Ok(only.checked.ok())
}

pub struct Checker<'a> {
    learner: &'a LearnerOptions,
    pub game: Game,
    /// The teacher's own boards.
    more: Vec<Board>,
    wants_the_step: bool,
    pub runner: Runner,
}

impl Checker<'_> {
    /// `label` stands before the progress.
    pub fn check(&self, submission: &Submission, label: Line) -> anyhow::Result<HandedIn> {
        let (problem, mut finding) = (submission.problem(self.learner.problem, self.game), None);
        let checked = match Solution::new(submission, self.learner.timeout, &self.runner, label)? {
            Err(CompileError(messages)) => Checked::NotCompiled(messages),
            Ok(mut solution) => {
                let mut report = judge::check(problem, self.game, &self.more, &mut solution).block_on()?;
                // In the sandbox no process can leave its group.
                report.left_children |= !self.runner.is_confining() && kill_orphans();
                if self.wants_the_step {
                    finding = first_wrong_step(&report, &mut solution).block_on()?;
                }
                Checked::Ran(report.into())
            }
        };
        let remarks = submission.remarks(self.learner.problem, self.game, checked.has_passed());
        Ok(HandedIn {
            file: submission.name(),
            path: submission.project().map(|it| it.main.path.clone()).unwrap_or_default(),
            language: submission.language(),
            problem: Some(problem),
            checked: Ok(checked),
            remarks,
            finding,
        })
    }
}

fn judge_s_boards(name: &str, game: Game) -> anyhow::Result<Vec<Board>> {
    let boards = open(name, Some(game), &mut System::new())?.all()?;
    boards.iter().try_for_each(refuse_if_too_large)?;
    Ok(boards.into_iter().map(Board::into_input).collect())
}

pub fn refuse_if_too_large(board: &Board) -> anyhow::Result<()> {
    let size = board.size();
    if !size.is_the_judge_s() {
        bail!(say!("larger-than-the-judge-s", size));
    }
    Ok(())
}
