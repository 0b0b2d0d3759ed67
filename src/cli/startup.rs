//! Reading the command line, which also says in which language to answer it.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::{
    Arg, ArgMatches, Args, ColorChoice, Command, CommandFactory, FromArgMatches, error::ErrorKind, parser::ValueSource,
};
use itertools::Itertools;

use super::{
    arguments::{Arguments, ReplOptions},
    console::{Console, Status},
    usage,
};
use crate::{
    locale::Locale,
    view::{Line, catalogue::say, screens},
};

/// Prints help or a usage error instead, if that is what the arguments call for.
pub fn read_arguments() -> Result<Arguments, Status> {
    let parse = || command().try_get_matches();
    let parsed = parse();
    let flag = match &parsed {
        Ok(matches) => matches.get_one("lang").copied(),
        Err(_) => typed_after("--lang").iter().rev().find_map(|it| Locale::from_code(it)),
    };
    let is_at_a_terminal = match parsed.as_ref().map(ArgMatches::subcommand_name) {
        // A page or a picture is always sent on, so only standard error shows that a person asked for it.
        Ok(Some("handout" | "worksheet" | "trace")) => io::stderr().is_terminal(),
        _ => io::stdout().is_terminal(),
    };
    choose_the_language(flag, is_at_a_terminal).map_err(refuse)?;
    // The first help or error was written before there was a language.
    let matches = parsed.or_else(|_| parse()).map_err(report)?;
    if let Some(sentence) = option_before_subcommand(&matches) {
        return Err(match Locale::current() {
            Locale::English => report(command().error(ErrorKind::ArgumentConflict, sentence)),
            Locale::Korean => refuse(sentence),
        });
    }
    Arguments::from_arg_matches(&matches).map_err(report)
}

/// `--lang`, then `MARBLES_LANG`, then the system's. One is chosen even when the variable is refused, for the refusal to
/// be written in.
fn choose_the_language(by_flag: Option<Locale>, is_at_a_terminal: bool) -> Result<(), Line> {
    let variable = env::var_os("MARBLES_LANG").filter(|it| by_flag.is_none() && !it.is_empty());
    let by_variable = variable.as_ref().and_then(|it| Locale::from_code(it.to_str()?));
    // A script's output must be the same on every machine, so it never follows the system.
    let of_the_system = || Locale::from_code(is_at_a_terminal.then(sys_locale::get_locale)??.split('-').next()?);
    by_flag.or(by_variable).or_else(of_the_system).unwrap_or_default().choose();
    match variable {
        Some(value) if by_variable.is_none() => Err(say!("not-a-language", value = value.display().to_string())),
        _ => Ok(()),
    }
}

fn command() -> Command {
    let command = Arguments::command().color(colour_asked_for());
    if Locale::current() == Locale::English { command } else { usage::reworded(command) }
}

/// Before a subcommand, the REPL's own options would be accepted and then ignored.
fn option_before_subcommand(matches: &ArgMatches) -> Option<Line> {
    let subcommand = matches.subcommand_name()?;
    let was_typed = |it: &&Arg| matches.value_source(it.get_id().as_str()) == Some(ValueSource::CommandLine);
    let options = ReplOptions::augment_args(Command::new(""));
    let option = options.get_arguments().find(was_typed)?.get_long().map_or("BOARD".into(), |long| format!("--{long}"));
    Some(say!("subcommand-comes-first", subcommand, option))
}

/// clap passes `--help` and `--version` as errors too.
fn report(error: clap::Error) -> Status {
    if error.use_stderr() && Locale::current() != Locale::English {
        usage::complain(&error, &mut Console::new(colour_asked_for()));
    } else {
        // If that fails there is nobody to tell.
        let _ = error.print();
    }
    if error.use_stderr() { Status::BadInput } else { Status::Done }
}

fn refuse(sentence: Line) -> Status {
    Console::new(colour_asked_for()).complain(screens::failure(sentence));
    Status::BadInput
}

fn colour_asked_for() -> ColorChoice {
    typed_after("--color").first().and_then(|it| it.parse().ok()).unwrap_or_default()
}

/// clap stops at `--help` or at an error, before it has read the flags that say how to print them.
fn typed_after(flag: &str) -> Vec<String> {
    let words = env::args_os().filter_map(|it| it.into_string().ok()).take_while(|it| it != "--").collect_vec();
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.tuple_windows().filter(|&(name, _)| name == flag).map(|(_, value)| value.into()).collect()
}
