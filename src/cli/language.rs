//! Choosing the language: `--lang`, then `MARBLES_LANG`, then, at a terminal, the system's.

use std::{
    env,
    io::{self, IsTerminal},
};

use crate::{
    locale::Locale,
    view::{Line, catalogue::say},
};

/// What a command prints is meant for.
#[derive(Clone, Copy)]
pub enum Output {
    Screen,
    /// A page or a picture. It is always sent on, so only standard error shows that a person asked for it.
    File,
}

/// A language is chosen even when `MARBLES_LANG` is refused, for the refusal to be written in.
pub fn choose(by_flag: Option<Locale>, output: Output) -> Result<(), Line> {
    let variable = env::var_os("MARBLES_LANG").filter(|it| by_flag.is_none() && !it.is_empty());
    let by_variable = variable.as_ref().and_then(|it| Locale::from_code(it.to_str()?));
    by_flag.or(by_variable).or_else(|| of_the_system(output)).unwrap_or_default().choose();
    match variable {
        Some(value) if by_variable.is_none() => Err(say!("not-a-language", value = value.display().to_string())),
        _ => Ok(()),
    }
}

/// A script's output must be the same on every machine, so it never follows the system.
fn of_the_system(output: Output) -> Option<Locale> {
    let is_at_a_terminal = match output {
        Output::Screen => io::stdout().is_terminal(),
        Output::File => io::stderr().is_terminal(),
    };
    let tag = is_at_a_terminal.then(sys_locale::get_locale)??;
    Locale::from_code(tag.split('-').next()?)
}
