//! What a tap on a word does. Every page has these attributes, and only the REPL's page acts on them.

use itertools::Itertools;

use crate::{
    named::Named,
    search::Mistake,
    session::{
        command,
        course::{Choice, built_in_names},
    },
};

/// What the screens write where the reader is to fill something in.
const BLANKS: [&str; 7] = ["N", "NAME", "FILE", "BOARD", "DIRECTION", "COMMAND", "CELL"];

/// The letters that answer a lesson's question.
pub fn choices() -> impl Iterator<Item = char> {
    Choice::ALL.into_iter().map(|it| it.0)
}

/// At most one of the two.
#[derive(Debug, Default, PartialEq)]
pub struct Tap {
    pub runs: Option<String>,
    /// The start of a command, for the reader to finish.
    pub types: Option<String>,
}

impl Tap {
    /// `text` is marked as something to type. It may be a piece of a program, or a command for a shell.
    pub fn on(text: &str) -> Self {
        let runs = |line: String| Self { runs: Some(line), types: None };
        let text = text.trim();
        let is_a_blank = |word: &str| word.starts_with('[') || BLANKS.contains(&word);
        let is_whole = |line: &str| command::parse(line).is_ok_and(|it| it.read_as.is_none());
        match text.split(' ').next().unwrap_or_default() {
            _ if built_in_names().any(|it| it == text) => runs(format!("load {text}")),
            _ if Mistake::names().any(|it| it == text) => runs(format!("mistakes {text}")),
            first if !command::is_a_name(first) || first == "quit" => Self::default(),
            _ if !text.split(' ').any(is_a_blank) && text.split(';').all(is_whole) => runs(text.into()),
            _ => Self { runs: None, types: Some(text.split(' ').take_while(|it| !is_a_blank(it)).join(" ") + " ") },
        }
    }
}
