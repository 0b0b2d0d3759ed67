use itertools::Itertools;

use super::{Advice, Afterwards, Command, Spec, TABLE, advice::advice, arguments::BadArguments, kin, korean_mode};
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
    /// `None` if the line was a command as it stood.
    pub read_as: Option<ReadAs>,
}

/// The command that a line was taken for. The screen says so.
#[derive(Clone, Debug, PartialEq)]
pub enum ReadAs {
    InOtherWords(String),
    InKoreanMode(String),
}

impl Parsed {
    pub fn paste(board: Pasted) -> Self {
        let spelled_out = board.to_string();
        Self { spelled_out, command: Command::Paste(board), afterwards: Afterwards::Saved, read_as: None }
    }
}

#[derive(Debug)]
pub enum ParseError {
    Unknown {
        word: String,
        near: Option<&'static str>,
    },
    /// It is no command, but what was wanted is plain enough.
    Advised {
        typed: String,
        advice: Advice,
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
    /// Anything longer is text that was pasted, and not worth a guess.
    const LONGEST_GUESSED: usize = 200;
    let line = line.trim();
    let error = match as_it_stands(line) {
        Err(error) if line.len() <= LONGEST_GUESSED => error,
        result => return result,
    };
    let in_korean_mode = korean_mode::readings(line);
    let guess = |lines: &[String], how: fn(String) -> ReadAs| {
        let parsed = lines.iter().filter(|line| !line.trim().is_empty()).find_map(|line| as_it_stands(line).ok())?;
        Some(Parsed { read_as: Some(how(parsed.spelled_out.clone())), ..parsed })
    };
    let advised = |typed: &str| Some(ParseError::Advised { advice: advice(typed)?, typed: typed.into() });
    if let Some(parsed) =
        guess(&kin::rewordings(line), ReadAs::InOtherWords).or_else(|| guess(&in_korean_mode, ReadAs::InKoreanMode))
    {
        return Ok(parsed);
    }
    match (advised(line), in_korean_mode.last()) {
        (Some(advised), _) => Err(advised),
        (None, None) => Err(error),
        // If the keys come close to a command, the error is about them.
        (None, Some(keys)) => match parse(keys) {
            Ok(parsed) => Ok(Parsed { read_as: Some(ReadAs::InKoreanMode(parsed.spelled_out.clone())), ..parsed }),
            Err(ParseError::Unknown { near: None, .. }) => Err(error),
            Err(_) if is_known(line) => Err(error),
            Err(about_the_keys) => Err(about_the_keys),
        },
    }
}

fn as_it_stands(line: &str) -> Result<Parsed, ParseError> {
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
    let spelled_out = format!("{} {rest}", spec.name).trim_end().into();
    Ok(Parsed { command, spelled_out, afterwards: spec.afterwards, read_as: None })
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
