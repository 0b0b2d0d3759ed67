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

mod pages;

mod class;

mod own_tests;

mod submission;

mod check;

mod examine;

mod repl;

mod debug;

mod present;

use std::process::ExitCode;

use self::{
    arguments::Subcommand,
    console::{Console, Status},
};
use crate::program;

pub fn main() -> ExitCode {
    if let Some(code) = program::sandbox::serve_if_asked() {
        return code;
    }
    let mut console = Console::new(startup::colour_asked_for());
    let result = run(&mut console).and_then(|status| Ok(console.flush().map(|()| status)?));
    ExitCode::from(result.unwrap_or_else(|error| console.explain(&error)) as u8)
}

fn run(console: &mut Console) -> anyhow::Result<Status> {
    let arguments = startup::read_arguments(console)?;
    match arguments.subcommand {
        None => repl::run(arguments.repl, console),
        Some(Subcommand::Solve(arguments)) => solve::run(&arguments, console),
        Some(Subcommand::Trace(arguments)) => trace::run(&arguments, console),
        Some(Subcommand::Check(arguments)) => check::run(&arguments, console),
        Some(Subcommand::Debug(arguments)) => debug::debug(arguments, console),
        Some(Subcommand::Watch(arguments)) => debug::watch(arguments, console),
        Some(Subcommand::Generate(arguments)) => generate::run(&arguments, console),
        Some(Subcommand::Present(arguments)) => present::run(&arguments, console),
        Some(Subcommand::Handout(arguments)) => pages::handout(&arguments, console),
        Some(Subcommand::Worksheet(arguments)) => pages::worksheet(&arguments, console),
        Some(Subcommand::Completions { shell }) => Ok(completions::run(shell, console)?),
    }
}
