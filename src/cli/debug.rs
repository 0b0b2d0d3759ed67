//! `marbles debug`.

use std::io::{self, IsTerminal};

use super::{
    arguments::DebugOptions,
    console::{Console, Status},
    examine::examine,
    repl::{self, Debugged, Subject},
};
use crate::{
    session::Session,
    view::{export::verdicts, screens::report},
};

pub fn run(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    let finding = match examine(arguments, console)? {
        Ok(finding) => finding,
        Err(status) => return Ok(status),
    };
    let mut has_failed = finding.failure().is_some();
    if arguments.trace {
        verdicts::events(&finding).try_for_each(|line| console.raw(&(line + "\n")))?;
        has_failed = false;
    } else if arguments.learner.json {
        console.raw(&(verdicts::finding(&finding, arguments.fix) + "\n"))?;
    } else if !arguments.execute.is_empty() || (io::stdin().is_terminal() && io::stdout().is_terminal()) {
        let subject = Subject::Debugged(Debugged { arguments, game: finding.sample.board().game() });
        let settings = finding.problem.settings();
        let (commands, put_up) = (&arguments.execute, |session: &mut Session| session.examine(finding));
        has_failed |=
            repl::run_on(subject, settings, put_up, commands, commands.is_empty(), console)? == Status::Failed;
    } else {
        console.report(report::debug::finding(&finding))?;
    }
    Ok(if has_failed { Status::Failed } else { Status::Done })
}
