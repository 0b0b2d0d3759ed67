//! `marbles [BOARD]`: the REPL, from a terminal or from a script.

mod editor;
mod kept;
pub mod paste;
mod piped;
mod tab;
mod turns;

use std::io::{self, IsTerminal};

use anyhow::bail;
use clap::CommandFactory;

pub use self::turns::{Debugged, Repl};
use super::{
    arguments::{Arguments, ReplOptions, chosen_game},
    console::{Console, Status},
    system::System,
};
use crate::{
    judge::Language,
    named::nearest,
    puzzle::{
        Game, library,
        read::{self, Hole},
    },
    search::Settings,
    session::{self, Error, Input, Loaded, Source},
    view::{catalogue::say, screens},
};

pub fn run(arguments: ReplOptions, console: &mut Console) -> anyhow::Result<Status> {
    let game = arguments.search.game;
    let first = library::first_of(chosen_game(game, arguments.search.problem)?);
    let source = arguments.board.as_ref().map(|name| open(name, game)).transpose()?;
    let recording = source.as_ref().map(Source::recording).transpose()?.flatten();
    let board = source.filter(|_| recording.is_none());
    let loaded = board.map_or_else(|| Ok(Loaded::built_in(first)), |it| it.load(1, Hole::Optional))?;
    let settings = arguments.search.choose_settings(loaded.puzzle.board.game(), console)?;
    let settings = Settings { game: game.unwrap_or_default(), ..settings };
    let reads_input = arguments.execute.is_empty() || arguments.interactive;
    let at_terminal = reads_input && io::stdin().is_terminal();
    let remarks = screens::remarks_on(&loaded);
    let mut repl = Repl::new(loaded, settings, at_terminal, console)?;
    repl.system.input_in_use = reads_input;
    if let Some(recorded) = recording {
        let reply = repl.session.watch(recorded);
        repl.turns += 1;
        repl.show(&reply)?;
    } else if at_terminal && arguments.execute.is_empty() {
        repl.show(&repl.session.greet())?;
    } else {
        repl.console.complain(remarks);
    }
    converse(repl, &arguments.execute)
}

/// Runs the commands of `-e`, and then those of the terminal or of standard input, if that is theirs.
pub fn converse(mut repl: Repl, commands: &[String]) -> anyhow::Result<Status> {
    repl.run_all(&mut Input::of(&commands.join("\n")))?;
    if !repl.has_quit && repl.is_at_a_terminal {
        editor::converse(&mut repl)?;
        return Ok(Status::Done);
    }
    if !repl.has_quit && repl.system.input_in_use {
        piped::read(&mut repl)?;
        if repl.turns == 0 {
            repl.show(&repl.session.greet())?;
        }
    }
    Ok(Status::failed_if(repl.has_failed))
}

/// A mistyped subcommand arrives here as a board's name.
fn open(name: &str, game: Option<Game>) -> anyhow::Result<Source> {
    let command = Arguments::command();
    match (System::new().open(name, game), nearest(name, command.get_subcommands().map(|it| it.get_name()))) {
        (Err(Error::NoSuchSource { .. }), Some(near)) => bail!(say!("mistyped-subcommand", name, near)),
        (Err(Error::NoSuchSource { near: None, .. }), None) if session::command::is_known(name) => {
            bail!(say!("command-as-board", name))
        }
        (Ok(source), _) if Language::of_file(name).is_some() && !read::has_board(&source.text) => {
            bail!(say!("source-as-board", name))
        }
        (source, _) => Ok(source?),
    }
}
