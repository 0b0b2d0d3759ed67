//! `marbles [BOARD]`: the REPL, from a terminal or from a script.

mod editor;
mod history;
pub mod paste;
mod piped;
mod progress;
mod runner;
mod tab;

use std::io::{self, IsTerminal};

use anyhow::bail;
use clap::CommandFactory;
use signal_hook::consts::SIGINT;

use self::runner::{Echo, Flow, Runner};
use super::{
    Status,
    arguments::{Arguments, DebugOptions, ReplOptions},
    console::Console,
    program::source::is_a_source,
    settings,
    system::System,
};
use crate::{
    judge::debug::Finding,
    named::nearest,
    puzzle::{
        library,
        read::{self, Hole},
    },
    session::{self, Audience, Error, Input, Loaded, Session},
    view::{self, catalogue::say},
};

pub fn run(arguments: ReplOptions, console: &mut Console) -> anyhow::Result<Status> {
    let settings = settings(&arguments.search, console)?;
    let mut system = System::new();
    let loaded = match &arguments.board {
        Some(name) => load(name, &mut system)?,
        None => Loaded::built_in(library::FIRST),
    };
    let reads_input = arguments.execute.is_empty() || arguments.interactive;
    let at_terminal = reads_input && io::stdin().is_terminal();
    console.fits_the_terminal &= at_terminal;
    system.input_in_use = reads_input;
    if at_terminal {
        system.catch(&[SIGINT])?;
    }
    let greets = at_terminal && arguments.execute.is_empty();
    if let Some(note) = view::several_boards(&loaded).filter(|_| !greets) {
        console.complain(view::notice(note, console.room()));
    }

    let audience = if at_terminal { Audience::AtATerminal } else { Audience::Nobody };
    let mut runner = Runner::new(Session::new(loaded, settings, audience), system, console);
    if at_terminal {
        runner.keep_progress();
    }
    if greets {
        runner.greet()?;
    }
    let flow = runner.run_all(&mut Input::of(&arguments.execute.join("\n")), Echo::On)?;
    if flow == Flow::GoOn && at_terminal {
        editor::converse(&mut runner)?;
        return Ok(Status::Done);
    }
    if flow == Flow::GoOn && reads_input {
        piped::read(&mut runner)?;
        if runner.is_untouched() {
            runner.greet()?;
        }
    }
    Ok(if runner.has_failed() { Status::Failed } else { Status::Done })
}

/// The REPL on a learner's search.
pub fn run_on(finding: Finding, arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<()> {
    let (mut system, at_terminal) = (System::new(), arguments.execute.is_empty());
    system.input_in_use = at_terminal;
    system.catch(&[SIGINT])?;
    console.fits_the_terminal &= at_terminal;
    let audience = if at_terminal { Audience::AtATerminal } else { Audience::Nobody };
    let session = Session::new(Loaded::built_in(library::FIRST), finding.problem.settings(), audience);
    let mut runner = Runner::new(session, system, console);
    if at_terminal {
        runner.keep_progress();
    }
    runner.examine(finding, arguments)?;
    if runner.run_all(&mut Input::of(&arguments.execute.join("\n")), Echo::On)? == Flow::GoOn && at_terminal {
        editor::converse(&mut runner)?;
    }
    Ok(())
}

/// A mistyped subcommand arrives here as a board's name.
fn load(name: &str, system: &mut System) -> anyhow::Result<Loaded> {
    let command = Arguments::command();
    match (session::open(name, system), nearest(name, command.get_subcommands().map(|it| it.get_name()))) {
        (Err(Error::NoSuchSource { .. }), Some(near)) => {
            bail!(say!("mistyped-subcommand", name, near))
        }
        (Err(Error::NoSuchSource { near: None, .. }), None) if session::command::is_known(name) => {
            bail!(say!("command-as-board", name))
        }
        (Ok(source), _) if is_a_source(&name.into()) && !read::has_board(&source.text) => {
            bail!(say!("source-as-board", name))
        }
        (source, _) => Ok(source?.load(1, Hole::Optional)?),
    }
}
