//! The outside world: arguments, the terminal, files, signals and child processes.
//!
//! Each module uses only those listed before it.

mod console;

mod system;

mod arguments;

mod usage;

mod startup;

mod completions;

mod generate;

mod solve;

mod trace;

mod talk;

mod pages;

mod class;

mod own_tests;

mod submission;

mod marking;

mod check;

mod examine;

mod watching;

mod repl;

mod watch;

mod debug;

mod present;

use std::process::ExitCode;

use self::{
    arguments::{Arguments, Subcommand},
    console::{Console, Status},
};
use crate::program;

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
    ExitCode::from(result.unwrap_or_else(|error| console.explain(&error)) as u8)
}

fn run(arguments: Arguments, console: &mut Console) -> anyhow::Result<Status> {
    match arguments.subcommand {
        None => repl::run(arguments.repl, console),
        Some(Subcommand::Solve(arguments)) => solve::run(&arguments, console),
        Some(Subcommand::Trace(arguments)) => trace::run(&arguments, console),
        Some(Subcommand::Check(arguments)) => check::run(&arguments, console),
        Some(Subcommand::Debug(arguments)) => debug::run(&arguments, console),
        Some(Subcommand::Watch(arguments)) => watch::run(&arguments, console),
        Some(Subcommand::Generate(arguments)) => generate::run(&arguments, console),
        Some(Subcommand::Present(arguments)) => present::run(&arguments, console),
        Some(Subcommand::Handout(arguments)) => pages::handout(&arguments, console),
        Some(Subcommand::Worksheet(arguments)) => pages::worksheet(&arguments, console),
        Some(Subcommand::Completions { shell }) => Ok(completions::run(shell, console)?),
    }
}
