//! The outside world: arguments, the terminal, files, signals and child processes.

mod arguments;
mod check;
mod class;
mod completions;
mod console;
mod debug;
mod generate;
mod given;
mod language;
mod pages;
mod present;
mod repl;
mod solve;
mod startup;
mod system;
mod talk;
mod trace;
mod usage;

use std::{io, process::ExitCode};

use self::{
    arguments::{Arguments, SearchOptions, Subcommand},
    console::Console,
    system::System,
};
use crate::{
    program,
    puzzle::Game,
    search::{Interrupted, Settings},
    session::{self, Source},
    view::{
        Line, Screen,
        catalogue::{Dialect, say},
        screens,
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Status {
    Done = 0,
    /// It ran, and found a failure.
    Failed = 1,
    BadInput = 2,
    /// As shells report a program ended by Ctrl-C.
    Interrupted = 130,
}

pub fn main() -> ExitCode {
    if let Some(code) = program::sandbox::serve_if_asked() {
        return code;
    }
    let arguments = match startup::read_arguments() {
        Ok(arguments) => arguments,
        Err(status) => return ExitCode::from(status as u8),
    };
    let mut console = Console::new(arguments.color);
    let result = run(arguments, &mut console).and_then(|status| Ok(console.flush().map(|()| status)?));
    ExitCode::from(result.unwrap_or_else(|error| explain(&error, &mut console)) as u8)
}

fn run(arguments: Arguments, console: &mut Console) -> anyhow::Result<Status> {
    match arguments.subcommand {
        None => repl::run(arguments.repl, console),
        Some(Subcommand::Solve(arguments)) => solve::run(&arguments, console),
        Some(Subcommand::Trace(arguments)) => trace::run(&arguments, console),
        Some(Subcommand::Check(arguments)) => check::run(&arguments, console),
        Some(Subcommand::Debug(arguments)) => debug::run(&arguments, console),
        Some(Subcommand::Generate(arguments)) => generate::run(&arguments, console),
        Some(Subcommand::Present(arguments)) => present::run(&arguments, console),
        Some(Subcommand::Handout(arguments)) => pages::handout(&arguments, console),
        Some(Subcommand::Worksheet(arguments)) => pages::worksheet(&arguments, console),
        Some(Subcommand::Completions { shell }) => Ok(completions::run(shell, console)?),
    }
}

/// Finds a BOARD argument. `--game` wins over the game that a built-in puzzle brings.
fn open(name: &str, game: Option<Game>, system: &mut System) -> Result<Source, session::Error> {
    let source = session::open(name, game.unwrap_or_default(), system)?;
    Ok(Source { game: game.unwrap_or(source.game), ..source })
}

/// A mistake that cannot apply is no error, but whoever asked for it is told.
fn settings(options: &SearchOptions, game: Game, console: &mut Console) -> Result<Settings, session::Error> {
    let settings = options.settings(game)?;
    Dialect { is_a_recursion: settings.rules().recurses, ..Dialect::of(game) }.choose();
    for sentence in screens::idle(settings) {
        console.complain(Screen::of(sentence));
    }
    Ok(settings)
}

fn explain(error: &anyhow::Error, console: &mut Console) -> Status {
    if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
        return Status::Done;
    }
    console.complain(error.downcast_ref().map_or_else(|| screens::failure(in_words(error)), screens::error));
    if error.is::<Interrupted>() { Status::Interrupted } else { Status::BadInput }
}

fn in_words(error: &anyhow::Error) -> Line {
    if let Some(sentence) = error.downcast_ref::<Line>() {
        sentence.clone()
    } else if let Some(cause) = error.downcast_ref::<io::Error>() {
        say!("system-failure", cause)
    } else {
        Line::noted(&format!("{error:#}"))
    }
}
