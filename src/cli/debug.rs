//! `marbles debug`.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    arguments::{DebugOptions, LearnerOptions, WatchOptions},
    console::{Console, Status},
    examine::examine,
    own_tests,
    repl::{self, Debugged, Subject},
    submission::{Inputs, Submission},
    watch,
};
use crate::{
    judge::Checked,
    puzzle::Game,
    session::Session,
    view::{catalogue::say, export::verdicts, screens::report},
};

pub fn run(arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    if let Some(folder) = &arguments.learner.tests {
        return on_tests(arguments, folder, console);
    }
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

/// With no rules to hold the search to, it is watched on the smallest test that fails.
fn on_tests(arguments: &DebugOptions, folder: &Path, console: &mut Console) -> anyhow::Result<Status> {
    let DebugOptions { learner, execute, trace, .. } = arguments;
    let (tests, submission) = (Inputs::Tests(own_tests::read(folder)?), Submission::read(learner, Game::default())?);
    let only = submission.check(&submission.machine()?, &tests, learner.json, say!("progress-checking"))?;
    let failure = if let Ok(Checked::Tested(tested)) = &only.checked { tested.failure.as_ref() } else { None };
    match (failure, &learner.sources[..], &only.checked) {
        _ if learner.json => console.raw(&(verdicts::json_of_one(&only, submission.project().is_some()) + "\n"))?,
        (Some(failure), [source], Ok(Checked::Tested(tested))) => {
            let screen = report::own_tests::tested(tested);
            if *trace {
                console.complain(screen)
            } else {
                console.report(screen).and_then(|()| console.raw("\n"))?
            }
            let (source, input, execute) = (source.clone(), Some(failure.test.path.clone()), execute.clone());
            let LearnerOptions { timeout, no_sandbox, .. } = *learner;
            let options = WatchOptions { source, input, execute, json: false, trace: *trace, timeout, no_sandbox };
            if watch::run(&options, console)? == Status::BadInput {
                return Ok(Status::BadInput);
            }
        }
        _ => console.report(report::handed_in(&only, &submission.call()))?,
    }
    Ok(if only.has_passed() { Status::Done } else { Status::Failed })
}
