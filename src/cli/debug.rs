//! `marbles debug`.

use std::io::{self, IsTerminal};

use anyhow::bail;
use pollster::FutureExt;

use super::{
    Status, arguments::DebugOptions, check::refuse_if_too_large, class, console::Console, given::Given, open, repl,
    system::System,
};
use crate::{
    judge::{
        Program,
        debug::{Errand, Finding, debug},
        fix::{Mending, mend},
    },
    program::{CompileError, Solution, Submission},
    puzzle::{Board, library, read::Hole},
    view::{
        Screen,
        catalogue::{Dialect, say},
        export::verdicts,
        screens::report,
    },
};

pub fn run(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    let Some(finding) = examine(arguments, console)? else { return Ok(Status::BadInput) };
    let mut has_failed = finding.failure().is_some();
    if arguments.trace {
        verdicts::sightings(&finding).try_for_each(|line| console.raw(&(line + "\n")))?;
        has_failed = false;
    } else if arguments.learner.json {
        console.raw(&(verdicts::finding(&finding, arguments.fix) + "\n"))?;
    } else if !arguments.execute.is_empty() || (io::stdin().is_terminal() && io::stdout().is_terminal()) {
        has_failed |= repl::run_on(finding, arguments, console)? == Status::Failed;
    } else {
        console.report(report::debug::finding(&finding))?;
    }
    Ok(if has_failed { Status::Failed } else { Status::Done })
}

/// As its files now are.
pub fn submission(arguments: &DebugOptions) -> anyhow::Result<Submission> {
    match Given::of(&arguments.learner)? {
        Given::One(submission) => Ok(submission),
        Given::Class(paths) => class::only_program(&paths),
    }
}

/// Runs the program. If there is no search to show, it has said why.
pub fn examine(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Option<Finding>> {
    let (learner, submission) = (&arguments.learner, submission(arguments)?);
    let load = |name: &String| open(name, learner.game, &mut System::new())?.load(1, Hole::Needed);
    let board = arguments.board.as_ref().map(load).transpose()?.map(|it| it.puzzle.board.into_input());
    board.iter().try_for_each(refuse_if_too_large)?;
    let game = board.as_ref().map(Board::game).or(learner.game).unwrap_or_default();
    Dialect::of(game).choose();
    let first = library::first_of(game).puzzle().board;
    let errand = match &board {
        _ if arguments.trace => Errand::Trace(board.as_ref().unwrap_or(&first)),
        Some(board) => Errand::LookAt(board),
        None => Errand::FindAFailure,
    };
    let (runner, call) = (submission.runner(learner.no_sandbox)?, submission.call(game));
    let debugged = match Solution::new(&submission, learner.timeout, &runner, say!("progress-checking"))? {
        Ok(mut solution) => debug(submission.problem(learner.problem, game), game, errand, &mut solution)
            .block_on()?
            .map_err(|unseen| report::debug::unseen(&unseen, &call)),
        Err(CompileError(messages)) => {
            let mut screen = Screen::default();
            report::not_compiled(&mut screen, &messages);
            Err(screen)
        }
    };
    drop(runner);
    let is_right = debugged.as_ref().is_ok_and(Finding::is_right);
    console.complain(report::remarks(&submission.remarks(learner.problem, game, is_right)));
    let Ok(mut finding) = debugged.map_err(|why| console.complain(why)) else { return Ok(None) };
    if arguments.fix && !finding.is_right() {
        finding.mending = Some(look_for_a_fix(&finding, arguments)?);
    }
    if !learner.json && !arguments.trace {
        console.report(report::debug::preamble(&finding))?;
        console.raw("\n")?;
    }
    Ok(Some(finding))
}

pub fn look_for_a_fix(finding: &Finding, arguments: &DebugOptions) -> anyhow::Result<Mending> {
    let Some(debugged) = &finding.text else { return Ok(Mending::NoSource) };
    let submission = submission(arguments)?;
    let runner = submission.runner(arguments.learner.no_sandbox)?;
    match Solution::new(&submission, arguments.learner.timeout, &runner, say!("progress-fixing"))? {
        Ok(mut solution) if solution.text().is_some_and(|it| it.text == debugged.text) => {
            mend(finding, &mut solution).block_on()
        }
        _ => bail!(say!("source-has-changed")),
    }
}
