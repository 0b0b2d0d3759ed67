//! clap's own words, which it has only in English, from the catalogue: the frame of `--help`, and usage errors.

use std::error::Error as _;

use clap::{
    Arg, ArgAction, Command,
    error::{ContextKind, ContextValue, Error, ErrorKind},
};
use itertools::Itertools;

use crate::view::{
    Line, Screen,
    catalogue::{say, written},
    screens,
};

pub fn reworded(mut command: Command) -> Command {
    // Only now does it have `--help`, `--version` and the subcommand `help`.
    command.build();
    reword(command)
}

fn reword(command: Command) -> Command {
    let style = *command.get_styles().get_usage();
    let usage = format!("{style}{}{style:#}", written!("heading-usage"));
    let command = if command.get_name() == "help" { command.about(written!("about-help")) } else { command };
    command
        .help_template(format!("{{about-with-newline}}\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"))
        .subcommand_help_heading(written!("heading-commands"))
        .mut_args(reword_argument)
        .mut_subcommands(reword)
}

fn reword_argument(argument: Arg) -> Arg {
    let mut help = vec![match argument.get_action() {
        ArgAction::Help => written!("option-help"),
        ArgAction::Version => written!("option-version"),
        _ => argument.get_help().map(ToString::to_string).unwrap_or_default(),
    }];
    let heading = match argument.get_help_heading() {
        Some(heading) => heading.into(),
        None if argument.is_positional() => written!("heading-arguments"),
        None => written!("heading-options"),
    };
    let mut argument = argument.help_heading(heading);
    if argument.get_action().takes_values() {
        let default = argument.get_default_values().first();
        help.extend(default.map(|it| written!("default-value", value = it.display().to_string())));
        let values = argument.get_possible_values().iter().map(|it| it.get_name()).join(", ");
        help.extend((!values.is_empty()).then(|| written!("possible-values", values)));
        argument = argument.hide_default_value(true).hide_possible_values(true);
    }
    argument.help(help.join(" ").trim().to_owned())
}

pub fn screen(error: &Error) -> Screen<'static> {
    let mut screen = screens::failure(refusal(error).also(advice(error)).also(tip(error)));
    if let Some(usage) = context(error, ContextKind::Usage) {
        let forms = usage.trim_start_matches("Usage:").trim_start();
        screen = screen.then(screens::usage(&format!("{} {forms}", written!("heading-usage"))));
    }
    screen.say(say!("usage-see-help"));
    screen
}

/// What clap cannot know.
pub fn tip(error: &Error) -> Option<Line> {
    let is_a_problem = context(error, ContextKind::InvalidArg)?.starts_with("--problem");
    (is_a_problem && error.kind() == ErrorKind::InvalidValue).then(|| say!("usage-other-problem"))
}

fn context(error: &Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string).filter(|it| !it.is_empty())
}

fn refusal(error: &Error) -> Line {
    let argument = context(error, ContextKind::InvalidArg).unwrap_or_default();
    let value = context(error, ContextKind::InvalidValue).unwrap_or_default();
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!("usage-no-value", argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => say!("usage-bad-value", argument, value),
        ErrorKind::TooManyValues => say!("usage-unwanted-value", argument, value),
        ErrorKind::UnknownArgument => say!("usage-unknown-argument", argument),
        ErrorKind::MissingRequiredArgument => say!("usage-missing-argument", argument),
        ErrorKind::InvalidSubcommand => {
            say!("usage-unknown-subcommand", name = context(error, ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        ErrorKind::ArgumentConflict => match context(error, ContextKind::PriorArg) {
            Some(other) if other == argument => say!("usage-repeated", argument),
            Some(other) => say!("usage-conflict", argument, other),
            None => say!("usage-unreadable"),
        },
        ErrorKind::InvalidUtf8 => say!("usage-not-text"),
        _ => say!("usage-unreadable"),
    }
}

fn advice(error: &Error) -> Line {
    let near = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    if let Some(cause) = error.source() {
        Line::noted(&cause.to_string())
    } else if let Some(names) = context(error, ContextKind::ValidValue) {
        say!("choose-from", names)
    } else if let Some(names) = near.into_iter().find_map(|kind| context(error, kind)) {
        // clap lists its suggestions with the nearest last.
        say!("did-you-mean", name = names.rsplit(", ").next().unwrap_or_default())
    } else {
        Line::default()
    }
}
