use itertools::Itertools;

use super::{
    Advice, Command, Pasted, Replay, Spec, TABLE,
    advice::advice,
    arguments::{BadArguments, Read},
    rewording,
};
use crate::{
    named::nearest,
    puzzle::{Direction, Path, read},
    session::korean_mode,
};

pub struct Parsed {
    pub command: Command,
    /// With the command's full name, as a saved script should have it.
    pub spelled_out: String,
    pub replay: Replay,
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
    /// `command` is what was read from `rest`, the text after the name.
    pub(super) fn of(spec: &'static Spec, rest: &str, command: Read) -> Result<Self, ParseError> {
        let command = command.map_err(|cause| ParseError::Arguments { spec, cause })?;
        let spelled_out = format!("{} {rest}", spec.name).trim_end().into();
        Ok(Self { command, spelled_out, replay: spec.replay, read_as: None })
    }

    fn read(self, how: fn(String) -> ReadAs) -> Self {
        Self { read_as: Some(how(self.spelled_out.clone())), ..self }
    }

    pub fn paste(board: Pasted) -> Self {
        let spelled_out = board.text.trim_end().into();
        Self { spelled_out, command: Command::Paste(board), replay: Replay::Saved, read_as: None }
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
    if let Some(parsed) = rewording::reworded(line) {
        return Ok(parsed.read(ReadAs::InOtherWords));
    }
    let in_korean_mode = korean_mode::readings(line);
    if let Some(parsed) = in_korean_mode.iter().find_map(|it| as_it_stands(it).ok()) {
        return Ok(parsed.read(ReadAs::InKoreanMode));
    }
    match (guess(line), in_korean_mode.last()) {
        (Some(advice), _) => Err(ParseError::Advised { typed: line.into(), advice }),
        (None, None) => Err(error),
        // If the keys come close to a command, the error is about them.
        (None, Some(keys)) => match parse(keys) {
            Ok(parsed) => Ok(parsed.read(ReadAs::InKoreanMode)),
            Err(ParseError::Unknown { near: None, .. }) => Err(error),
            Err(_) if is_known(line) => Err(error),
            Err(about_the_keys) => Err(about_the_keys),
        },
    }
}

/// What to offer for a line that is no command: what its words come to, else advice, else the one command among them.
fn guess(line: &str) -> Option<Advice> {
    let offer = |gist: &str| {
        let has_a_name = names().any(|name| gist.split(' ').next() == Some(name));
        Some(as_it_stands(gist).ok().filter(|_| has_a_name && !is_known(line))?.spelled_out)
    };
    let words = rewording::telling_words(line);
    let the_only_one = || words.iter().filter_map(|word| offer(&rewording::gist(word))).exactly_one().ok();
    offer(&rewording::gist(line)).map(Advice::Try).or_else(|| advice(line)).or_else(|| the_only_one().map(Advice::Try))
}

pub(super) fn as_it_stands(line: &str) -> Result<Parsed, ParseError> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match find(word) {
        Ok(spec) => {
            let rest = if word.parse::<Path>().is_ok() { line } else { rest.trim() };
            Parsed::of(spec, rest, (spec.parse)(rest))
        }
        Err(_) if read::has_board(line) => Ok(Parsed::paste(line.into())),
        Err(_) if is_only_numbers(line) => Err(ParseError::Numbers),
        Err(error) => Err(error),
    }
}

fn is_only_numbers(line: &str) -> bool {
    line.contains(|it: char| it.is_ascii_digit()) && line.chars().all(|it| it.is_ascii_digit() || "()[], ".contains(it))
}

/// Whether the line starts with a command.
pub fn is_known(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| !word.starts_with('#') && find(word).is_ok())
}

/// Whether the word is a command's name in full. `R`, which is also a marble, is not.
pub fn is_a_name(word: &str) -> bool {
    names().chain(TABLE.iter().flat_map(|spec| spec.short).copied()).any(|it| it == word && it.len() > 1)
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
    // Whoever types `move` wants to tilt.
    match TABLE.iter().filter(|spec| spec.name.starts_with(&lower) && spec.name != "moves").collect_vec()[..] {
        [only] => Ok(only),
        [] => Err(ParseError::Unknown { near: nearest(&word, names()), word }),
        ref several => Err(ParseError::Ambiguous { word, names: several.iter().map(|spec| spec.name).collect() }),
    }
}

/// Every word that a line can start with, short forms aside.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    TABLE.iter().map(|spec| spec.name).chain(Direction::ALL.map(Direction::name))
}
