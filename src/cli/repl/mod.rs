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

use self::{
    progress::ProgressFile,
    runner::{Debugged, Flow, Runner},
};
use super::{
    Status,
    arguments::{Arguments, DebugOptions, ReplOptions},
    console::Console,
    open, settings,
    system::System,
};
use crate::{
    judge::{Language, debug::Finding},
    named::nearest,
    puzzle::{
        Game, library,
        read::{self, Hole},
    },
    search::Settings,
    session::{self, Audience, Error, Input, Loaded, Session},
    view::{catalogue::say, screens},
};

pub fn run(arguments: ReplOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (game, mut system) = (arguments.search.game, System::new());
    let first = library::first_of(game.unwrap_or_default());
    let loaded =
        arguments.board.as_ref().map_or_else(|| Ok(Loaded::built_in(first)), |name| load(name, game, &mut system))?;
    let settings = settings(&arguments.search, loaded.puzzle.board.game(), console)?;
    let settings = Settings { game: game.unwrap_or_default(), ..settings };
    let reads_input = arguments.execute.is_empty() || arguments.interactive;
    let at_terminal = reads_input && io::stdin().is_terminal();
    let greets = at_terminal && arguments.execute.is_empty();
    system.input_in_use = reads_input;
    if at_terminal {
        system.catch(&[SIGINT])?;
    }
    console.fits_the_terminal &= at_terminal;
    if !greets {
        console.complain(screens::remarks_on(&loaded));
    }
    let mut runner = runner(loaded, settings, at_terminal, system, console);
    if greets {
        runner.show(&runner.session.greet())?;
    }
    let flow = runner.run_all(&mut Input::of(&arguments.execute.join("\n")))?;
    if flow == Flow::GoOn && at_terminal {
        editor::converse(&mut runner)?;
        return Ok(Status::Done);
    }
    if flow == Flow::GoOn && reads_input {
        piped::read(&mut runner)?;
        if runner.turns == 0 {
            runner.show(&runner.session.greet())?;
        }
    }
    Ok(if runner.has_failed { Status::Failed } else { Status::Done })
}

/// The REPL on a learner's search.
pub fn run_on(finding: Finding, arguments: &DebugOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (mut system, at_terminal) = (System::new(), arguments.execute.is_empty());
    system.input_in_use = at_terminal;
    system.catch(&[SIGINT])?;
    console.fits_the_terminal &= at_terminal;
    let mut runner = runner(Loaded::built_in(library::FIRST), finding.problem.settings(), at_terminal, system, console);
    runner.debugged = Some(Debugged { arguments, game: finding.sample.board().game() });
    runner.session = runner.session.with_a_program();
    let reply = runner.session.examine(finding);
    runner.show(&reply)?;
    if runner.run_all(&mut Input::of(&arguments.execute.join("\n")))? == Flow::GoOn && at_terminal {
        editor::converse(&mut runner)?;
    }
    Ok(if runner.has_failed && !at_terminal { Status::Failed } else { Status::Done })
}

/// Progress is kept only for a person at a terminal: a script's transcript is the same on every run.
fn runner(loaded: Loaded, settings: Settings, at_terminal: bool, system: System, console: &mut Console) -> Runner<'_> {
    let mut session =
        Session::new(loaded, settings, if at_terminal { Audience::AtATerminal } else { Audience::Nobody });
    let progress = at_terminal.then(ProgressFile::open).flatten();
    session.progress = progress.as_ref().map(ProgressFile::progress).unwrap_or_default();
    Runner { session, system, console, debugged: None, progress, turns: 0, has_failed: false }
}

/// A mistyped subcommand arrives here as a board's name.
fn load(name: &str, game: Option<Game>, system: &mut System) -> anyhow::Result<Loaded> {
    let command = Arguments::command();
    match (open(name, game, system), nearest(name, command.get_subcommands().map(|it| it.get_name()))) {
        (Err(Error::NoSuchSource { .. }), Some(near)) => {
            bail!(say!("mistyped-subcommand", name, near))
        }
        (Err(Error::NoSuchSource { near: None, .. }), None) if session::command::is_known(name) => {
            bail!(say!("command-as-board", name))
        }
        (Ok(source), _) if Language::of_file(name).is_some() && !read::has_board(&source.text) => {
            bail!(say!("source-as-board", name))
        }
        (source, _) => Ok(source?.load(1, Hole::Optional)?),
    }
}
