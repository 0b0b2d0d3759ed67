//! `marbles debug` and `marbles watch`: a program's search, at the prompt or as JSON.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use super::{
    arguments::{DebugOptions, LearnerOptions, WatchOptions},
    console::{Console, Status},
    examine::{Watch, examine},
    own_tests,
    repl::{self, Debugged, Repl},
    submission::{Inputs, Submission},
};
use crate::{
    judge::Checked,
    puzzle::Game,
    view::{
        export::{verdicts, watch::summary},
        screens::report,
    },
};

pub fn debug(arguments: DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    if let Some(folder) = &arguments.learner.tests {
        return on_tests(&arguments, folder, console);
    }
    let Some(finding) = examine(&arguments, console)? else { return Ok(Status::Done) };
    let mut has_failed = finding.failure().is_some() && !arguments.trace;
    let commands = arguments.execute.clone();
    if arguments.trace {
        verdicts::events(&finding).try_for_each(|line| console.raw(&(line + "\n")))?;
    } else if arguments.learner.json {
        console.raw(&(verdicts::finding(&finding, arguments.fix) + "\n"))?;
    } else if !commands.is_empty() || (io::stdin().is_terminal() && console.is_a_terminal) {
        let mut repl = Repl::with_a_program(finding.problem.settings(), commands.is_empty(), console)?;
        repl.debugged = Some(Debugged { arguments, game: finding.sample.board().game() });
        let reply = repl.session.examine(finding);
        repl.show(&reply)?;
        has_failed |= repl::converse(repl, &commands)? == Status::Failed;
    } else {
        console.report(report::debug::finding(&finding))?;
    }
    Ok(Status::failed_if(has_failed))
}

/// With no rules to hold the search to, it is watched on the smallest test that fails.
fn on_tests(arguments: &DebugOptions, folder: &Path, console: &mut Console) -> anyhow::Result<Status> {
    let DebugOptions { learner, execute, trace, .. } = arguments;
    let (tests, submission) = (Inputs::Tests(own_tests::read(folder)?), Submission::read(learner, Game::default())?);
    let only = submission.check_alone(&tests, learner.json)?;
    match (only.failed_test().filter(|_| !learner.json), &learner.sources[..], &only.checked) {
        (Some(failure), [source], Ok(Checked::Tested(tested))) => {
            let screen = report::own_tests::tested(tested);
            if *trace {
                console.complain(screen)
            } else {
                console.report(screen).and_then(|()| console.raw("\n"))?
            }
            let (source, input, execute) = (source.clone(), Some(failure.test.path.clone()), execute.clone());
            let LearnerOptions { timeout, no_sandbox, .. } = *learner;
            watch(WatchOptions { source, input, execute, json: false, trace: *trace, timeout, no_sandbox }, console)?;
        }
        _ => submission.report(&only, console)?,
    }
    Ok(Status::failed_if(!only.has_passed()))
}

pub fn watch(arguments: WatchOptions, console: &mut Console) -> anyhow::Result<Status> {
    let watch = Watch::new(arguments.clone())?;
    let watched = watch.run(console)?;
    let mut has_failed = watched.end.fault.is_some();
    if arguments.trace {
        watched.trace().try_for_each(|line| console.raw(&(line + "\n")))?;
    } else if arguments.json {
        console.raw(&(summary(&watched) + "\n"))?;
    } else {
        let has_keys = io::stdin().is_terminal() || arguments.input.as_deref() == Some("-");
        let at_terminal = arguments.execute.is_empty() && has_keys && console.is_a_terminal;
        let mut repl = Repl::with_a_program(Default::default(), at_terminal, console)?;
        repl.watch = Some(watch);
        let reply = repl.session.watch(watched.into());
        repl.show(&reply)?;
        has_failed |= repl::converse(repl, &arguments.execute)? == Status::Failed;
    }
    Ok(Status::failed_if(has_failed))
}
