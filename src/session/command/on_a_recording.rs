//! Commands about a recording. Its states are any values, so `why` and `break` read other words there.

use std::fmt;

use itertools::Itertools;

use super::{
    Command, ParseError, Parsed,
    arguments::{Needed, Read, number, required},
    parse::find,
};

#[derive(Clone, Debug, PartialEq)]
pub enum OnARecording {
    /// The values of a state.
    Why(Vec<String>),
    Break(Stop),
    /// A name, and its indexes.
    Print(String, Vec<String>),
    Notes,
    Moves,
    Output,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Depth(usize),
    Queue(usize),
    Line(usize),
    State(Vec<String>),
}

/// As it is typed.
impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Depth(depth) => write!(f, "depth {depth}"),
            Self::Queue(length) => write!(f, "queue {length}"),
            Self::Line(line) => write!(f, "line {line}"),
            Self::State(values) => values.iter().format(",").fmt(f),
        }
    }
}

fn values(text: &str) -> Vec<String> {
    text.split(|it: char| it.is_whitespace() || "()[]{},'\"".contains(it))
        .filter(|it| !it.is_empty())
        .map_into()
        .collect()
}

/// `None` if the line means the same as on a board.
pub fn parse_on_a_recording(line: &str) -> Option<Result<Parsed, ParseError>> {
    let line = line.trim();
    let (word, rest) = line.split_at(line.find([' ', '\t', '(']).unwrap_or(line.len()));
    let (spec, rest) = (find(word).ok()?, rest.trim());
    let command = match spec.name {
        "why" => Ok(Command::OnARecording(OnARecording::Why(values(rest)))),
        "break" if !rest.is_empty() => stop(rest).map(|it| Command::OnARecording(OnARecording::Break(it))),
        "print" => print(rest),
        _ => return None,
    };
    let spelled_out = format!("{} {rest}", spec.name).trim_end().into();
    let parsed = command.map(|command| Parsed { command, spelled_out, replay: spec.replay, read_as: None });
    Some(parsed.map_err(|cause| ParseError::Arguments { spec, cause }))
}

fn stop(text: &str) -> Read<Stop> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match word.to_lowercase().as_str() {
        "depth" => Stop::Depth(number(rest.trim(), 0)?),
        "queue" => Stop::Queue(number(rest.trim(), 0)?),
        "line" => Stop::Line(number(rest.trim(), 1)?),
        _ => Stop::State(values(text)),
    })
}

pub(super) fn print(text: &str) -> Read {
    let mut words = values(text).into_iter();
    let name = words.next().unwrap_or_default();
    // `self.seen` is recorded as `seen`.
    let name = required(name.rsplit('.').next().unwrap_or_default(), Needed::Name)?;
    Ok(Command::OnARecording(OnARecording::Print(name.into(), words.collect())))
}
