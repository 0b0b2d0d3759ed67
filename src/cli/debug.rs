//! `marbles debug`.

use std::io::{self, IsTerminal};

use super::{
    Status,
    arguments::DebugOptions,
    check::{call, is_a_class, program, refuse_if_too_large},
    console::Console,
    program::{Guard, Solution, source::CompileError},
    repl,
    system::System,
};
use crate::{
    judge::{
        self, Checked,
        debug::{Debugged, Finding},
    },
    puzzle::read::Hole,
    session,
    view::{catalogue::say, export::verdicts, screens::report},
};

pub fn run(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    let finding = match examine(arguments, console)? {
        Ok(finding) => finding,
        Err(status) => return Ok(status),
    };
    let status = if finding.has_passed() { Status::Done } else { Status::Failed };
    if arguments.learner.json {
        console.raw(&(verdicts::finding(&finding) + "\n"))?;
    } else if !arguments.execute.is_empty() || (io::stdin().is_terminal() && io::stdout().is_terminal()) {
        repl::run_on(finding, arguments, console)?;
    } else {
        console.report(report::debug::finding(&finding))?;
    }
    Ok(status)
}

/// Runs the program. If there is no search to show, it has said why.
pub fn examine(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Result<Finding, Status>> {
    let (learner, words) = (&arguments.learner, program(&arguments.learner));
    if is_a_class(&words) {
        anyhow::bail!(say!("one-source-only"));
    }
    let load = |name: &String| session::open(name, &mut System::new())?.load(1, Hole::Needed);
    let board = arguments.board.as_ref().map(load).transpose()?.map(|it| it.puzzle.board);
    board.iter().try_for_each(refuse_if_too_large)?;
    let (guard, call) = (Guard::new()?, call(&words));
    let debugged = match Solution::new(&words, learner.timeout, &guard, say!("progress-checking").to_string())? {
        Ok(mut solution) => judge::debug::debug(learner.problem, board, &mut solution)?,
        Err(CompileError(messages)) => {
            let checked = Checked::NotCompiled(messages);
            console.complain(report::checked(&checked, &call));
            return Ok(Err(Status::BadInput));
        }
    };
    Ok(match debugged {
        Debugged::Found(finding) => {
            if !learner.json {
                console.report(report::debug::preamble(&finding))?;
                console.raw("\n")?;
            }
            Ok(*finding)
        }
        Debugged::Silent(probe) => {
            console.complain(report::debug::silent(&probe, &call));
            Err(Status::BadInput)
        }
    })
}
