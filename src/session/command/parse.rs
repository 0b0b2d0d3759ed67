use itertools::Itertools;

use super::{Afterwards, Command, Spec, TABLE, arguments::BadArguments};
use crate::{
    named::nearest,
    puzzle::{Direction, Path, read},
    session::gather::Pasted,
};

pub struct Parsed {
    pub command: Command,
    /// With the command's full name, as a saved script should have it.
    pub spelled_out: String,
    pub afterwards: Afterwards,
}

impl Parsed {
    pub fn paste(board: Pasted) -> Self {
        Self { spelled_out: board.to_string(), command: Command::Paste(board), afterwards: Afterwards::Saved }
    }
}

#[derive(Debug)]
pub enum ParseError {
    Unknown {
        word: String,
        near: Option<&'static str>,
    },
    /// A cell or a state, with no command.
    Numbers,
    Ambiguous {
        word: String,
        names: Vec<&'static str>,
    },
    Arguments {
        spec: &'static Spec,
        cause: BadArguments,
    },
}

pub fn parse(line: &str) -> Result<Parsed, ParseError> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let (spec, rest) = match find(word) {
        Ok(spec) if word.parse::<Path>().is_ok() => (spec, line),
        Ok(spec) => (spec, rest.trim()),
        Err(_) if read::has_board(line) => return Ok(Parsed::paste(line.into())),
        Err(_) if is_only_numbers(line) => return Err(ParseError::Numbers),
        Err(error) => return Err(error),
    };
    let command = (spec.parse)(rest).map_err(|cause| ParseError::Arguments { spec, cause })?;
    Ok(Parsed { command, spelled_out: format!("{} {rest}", spec.name).trim_end().into(), afterwards: spec.afterwards })
}

fn is_only_numbers(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit()) && line.chars().all(|it| it.is_ascii_digit() || "()[], ".contains(it))
}

/// Whether the line starts with a command.
pub fn is_known(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| !word.starts_with('#') && find(word).is_ok())
}

/// By its name, its short form, or the start of its name. A word of directions is a `tilt`.
pub(super) fn find(word: &str) -> Result<&'static Spec, ParseError> {
    const LONGEST_SHOWN: usize = 40;
    let word: String =
        if word.parse::<Path>().is_ok() { "tilt".into() } else { word.chars().take(LONGEST_SHOWN).collect() };
    let lower = word.to_lowercase();
    if let Some(spec) = TABLE.iter().find(|spec| spec.name == lower || spec.short.contains(&lower.as_str())) {
        return Ok(spec);
    }
    match TABLE.iter().filter(|spec| spec.name.starts_with(&lower)).collect_vec()[..] {
        [only] => Ok(only),
        [] => Err(ParseError::Unknown { near: nearest(&word, names()), word }),
        ref several => Err(ParseError::Ambiguous { word, names: several.iter().map(|spec| spec.name).collect() }),
    }
}

/// Every word that a line can start with, short forms aside.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|spec| spec.name).chain(Direction::ALL.map(Direction::name))
}
