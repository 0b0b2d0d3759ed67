//! `marbles [BOARD]`: the REPL, from a terminal or from a script.

mod editor;
mod history;
pub mod paste;
mod piped;
mod progress;
mod tab;
mod turns;

use std::io::{self, IsTerminal};

use anyhow::bail;
use clap::CommandFactory;

pub use self::turns::{Debugged, Subject};
use self::{
    progress::ProgressFile,
    turns::{Flow, Repl},
};
use super::{
    arguments::{Arguments, ReplOptions, chosen_game},
    console::{Console, Status},
    system::System,
};
use crate::{
    judge::Language,
    named::nearest,
    program::signals,
    puzzle::{
        Game, library,
        read::{self, Hole},
    },
    search::Settings,
    session::{self, Audience, Error, Input, Loaded, Reply, Session, Source},
    view::{catalogue::say, screens},
};

pub fn run(arguments: ReplOptions, console: &mut Console) -> anyhow::Result<Status> {
    let (game, mut system) = (arguments.search.game, System::new());
    let first = library::first_of(chosen_game(game, arguments.search.problem)?);
    let source = arguments.board.as_ref().map(|name| open(name, game, &mut system)).transpose()?;
    let recording = source.as_ref().map(Source::recording).transpose()?.flatten();
    let board = source.filter(|_| recording.is_none());
    let loaded = board.map_or_else(|| Ok(Loaded::built_in(first)), |it| it.load(1, Hole::Optional))?;
    let settings = arguments.search.choose_settings(loaded.puzzle.board.game(), console)?;
    let settings = Settings { game: game.unwrap_or_default(), ..settings };
    let reads_input = arguments.execute.is_empty() || arguments.interactive;
    let at_terminal = reads_input && io::stdin().is_terminal();
    let greets = at_terminal && arguments.execute.is_empty();
    system.input_in_use = reads_input;
    if at_terminal {
        signals::catch(&[])?;
    }
    let remarks = screens::remarks_on(&loaded);
    let mut repl = start(loaded, settings, at_terminal, system, console);
    if let Some(recorded) = recording {
        let reply = repl.session.watch(recorded);
        repl.turns += 1;
        repl.show(&reply)?;
    } else if greets {
        repl.show(&repl.session.greet())?;
    } else {
        repl.console.complain(remarks);
    }
    let flow = repl.run_all(&mut Input::of(&arguments.execute.join("\n")))?;
    if flow == Flow::GoOn && at_terminal {
        editor::converse(&mut repl)?;
        return Ok(Status::Done);
    }
    if flow == Flow::GoOn && reads_input {
        piped::read(&mut repl)?;
        if repl.turns == 0 {
            repl.show(&repl.session.greet())?;
        }
    }
    Ok(if repl.has_failed { Status::Failed } else { Status::Done })
}

/// The REPL on a learner's search.
pub fn run_on(
    subject: Subject,
    settings: Settings,
    put_up: impl FnOnce(&mut Session) -> Reply,
    commands: &[String],
    at_terminal: bool,
    console: &mut Console,
) -> anyhow::Result<Status> {
    let mut system = System::new();
    system.input_in_use = at_terminal;
    signals::catch(&[])?;
    let mut repl = start(Loaded::built_in(library::FIRST), settings, at_terminal, system, console);
    repl.subject = Some(subject);
    repl.session = repl.session.with_a_program();
    let reply = put_up(&mut repl.session);
    repl.show(&reply)?;
    if repl.run_all(&mut Input::of(&commands.join("\n")))? == Flow::GoOn && at_terminal {
        editor::converse(&mut repl)?;
    }
    Ok(if repl.has_failed && !at_terminal { Status::Failed } else { Status::Done })
}

/// Progress is kept only for a person at a terminal: a script's transcript is the same on every run.
fn start(loaded: Loaded, settings: Settings, at_terminal: bool, system: System, console: &mut Console) -> Repl<'_> {
    console.fits_the_terminal &= at_terminal;
    let mut session =
        Session::new(loaded, settings, if at_terminal { Audience::AtATerminal } else { Audience::Nobody });
    let progress = at_terminal.then(ProgressFile::open).flatten();
    session.progress = progress.as_ref().map(|it| it.saved.clone()).unwrap_or_default();
    Repl { session, system, console, subject: None, copied: None, progress, turns: 0, has_failed: false }
}

/// A mistyped subcommand arrives here as a board's name.
fn open(name: &str, game: Option<Game>, system: &mut System) -> anyhow::Result<Source> {
    let command = Arguments::command();
    match (system.open(name, game), nearest(name, command.get_subcommands().map(|it| it.get_name()))) {
        (Err(Error::NoSuchSource { .. }), Some(near)) => {
            bail!(say!("mistyped-subcommand", name, near))
        }
        (Err(Error::NoSuchSource { near: None, .. }), None) if session::command::is_known(name) => {
            bail!(say!("command-as-board", name))
        }
        (Ok(source), _) if Language::of_file(name).is_some() && !read::has_board(&source.text) => {
            bail!(say!("source-as-board", name))
        }
        (source, _) => Ok(source?),
    }
}
