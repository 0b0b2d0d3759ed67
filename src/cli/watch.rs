//! `marbles watch`.

use std::io::{self, IsTerminal};

use super::{
    arguments::WatchOptions,
    console::{Console, Status},
    repl::{self, Subject},
    watching::Watch,
};
use crate::{session::Session, view::export::watch::summary};

pub fn run(arguments: &WatchOptions, console: &mut Console) -> anyhow::Result<Status> {
    let watch = Watch::new(arguments)?;
    let Some(watched) = watch.run(console)? else { return Ok(Status::BadInput) };
    let mut has_failed = watched.end.fault.is_some();
    if arguments.trace {
        watched.trace().try_for_each(|line| console.raw(&(line + "\n")))?;
    } else if arguments.json {
        console.raw(&(summary(&watched) + "\n"))?;
    } else {
        let has_keys = io::stdin().is_terminal() || arguments.input.as_deref() == Some("-");
        let at_terminal = arguments.execute.is_empty() && has_keys && io::stdout().is_terminal();
        let put_up = |session: &mut Session| session.watch(watched.into());
        has_failed |= repl::run_on(
            Subject::Watched(&watch),
            Default::default(),
            put_up,
            &arguments.execute,
            at_terminal,
            console,
        )? == Status::Failed;
    }
    Ok(if has_failed { Status::Failed } else { Status::Done })
}
