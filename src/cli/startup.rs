//! Reading the command line, which also says in which language to answer it.

use std::{
    env,
    io::{self, IsTerminal},
};

use clap::{
    Arg, ArgMatches, Args, ColorChoice, Command, CommandFactory, FromArgMatches,
    error::{ContextKind, ContextValue, ErrorKind},
    parser::ValueSource,
};
use itertools::Itertools;

use super::{
    arguments::{Arguments, ReplOptions},
    console::Console,
    usage,
};
use crate::{
    locale::Locale,
    view::{Line, catalogue::say},
};

/// Help, and a usage error in English, are clap's to print, and it then ends the process.
pub fn read_arguments(console: &mut Console) -> anyhow::Result<Arguments> {
    let parsed = command().try_get_matches();
    choose_the_language(match parsed.as_ref().map(ArgMatches::subcommand_name) {
        // A page or a picture is always sent on, so only standard error shows that a person asked for it.
        Ok(Some("handout" | "worksheet" | "trace")) => io::stderr().is_terminal(),
        _ => console.is_a_terminal,
    })?;
    let is_english = Locale::current() == Locale::English;
    // The first help or error was written before there was a language.
    let matches = match parsed.or_else(|_| command().try_get_matches()) {
        Ok(matches) => matches,
        Err(mut error) if is_english || !error.use_stderr() => {
            let tip = usage::tip(&error).map(|it| ContextValue::StyledStrs(vec![it.to_string().into()]));
            tip.map(|it| error.insert(ContextKind::Suggested, it));
            error.exit()
        }
        Err(error) => return Err(console.refuse(usage::screen(&error))),
    };
    match option_before_subcommand(&matches) {
        Some(sentence) if is_english => command().error(ErrorKind::ArgumentConflict, sentence).exit(),
        Some(sentence) => Err(sentence.into()),
        None => Ok(Arguments::from_arg_matches(&matches)?),
    }
}

/// `--lang`, then `MARBLES_LANG`, then the system's. One is chosen even when the variable is refused, for the refusal to
/// be written in.
fn choose_the_language(is_at_a_terminal: bool) -> Result<(), Line> {
    let by_flag = typed_after("--lang").iter().rev().find_map(|it| Locale::from_code(it));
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

pub fn colour_asked_for() -> ColorChoice {
    typed_after("--color").last().and_then(|it| it.parse().ok()).unwrap_or_default()
}

/// clap stops at `--help` or at an error, before it has read the flags that say how to print them.
fn typed_after(flag: &str) -> Vec<String> {
    let words = env::args_os().filter_map(|it| it.into_string().ok()).take_while(|it| it != "--").collect_vec();
    let parts = words.iter().flat_map(|word| word.splitn(2, '='));
    parts.tuple_windows().filter(|&(name, _)| name == flag).map(|(_, value)| value.into()).collect()
}
