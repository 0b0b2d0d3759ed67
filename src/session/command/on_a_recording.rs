//! Commands about a recording. Its states are any values, so `why` and `break` read other words there.

use itertools::Itertools;

use super::{
    Command, ParseError, Parsed,
    arguments::{BadArguments, Needed, Read, conditions, number, required},
    parse::find,
};
use crate::session::course::Example;

/// A screen of a recording.
#[derive(Clone, Debug, PartialEq)]
pub enum Showing {
    Opened,
    /// It has just been opened, and its answer is not given away.
    Example(&'static Example),
    Pop,
    /// At the breakpoint of this number.
    Stopped(usize, Stop),
    /// It was asked to go past the last pop.
    End,
    Queue,
    Tables,
    Picture,
    Graph,
    Tree,
    Source,
    /// The source around this line.
    Line(usize),
    /// A name that was seen, and its indexes.
    Print(String, Vec<String>),
    /// The values of a state. With none, it is the one taken.
    Why(Vec<String>),
    Notes,
    Moves,
    Output,
    Breakpoints(Vec<(usize, Stop)>),
    Dump,
}

/// The condition of a breakpoint. It is shown as it is typed.
#[derive(Clone, Debug, PartialEq, derive_more::Display)]
pub enum Stop {
    #[display("depth {_0}")]
    Depth(usize),
    #[display("queue {_0}")]
    Queue(usize),
    #[display("line {_0}")]
    Line(usize),
    #[display("{}", _0.join(","))]
    State(Vec<String>),
    #[display("{}", _0.iter().join(" and "))]
    All(Vec<Stop>),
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
        "why" => Ok(Command::Show(Showing::Why(values(rest.strip_suffix(" all").unwrap_or(rest))))),
        "break" if !rest.is_empty() => {
            conditions(rest).iter().map(|it| stop(it)).try_collect().map(Stop::All).map(Command::BreakInARecording)
        }
        "print" => print(rest),
        _ => return None,
    };
    Some(Parsed::of(spec, rest, command))
}

fn stop(text: &str) -> Read<Stop> {
    let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
    Ok(match word.to_lowercase().as_str() {
        "depth" => Stop::Depth(number(rest.trim(), 0)?),
        "queue" => Stop::Queue(number(rest.trim(), 0)?),
        "line" => Stop::Line(number(rest.trim(), 1)?),
        _ if values(text).is_empty() => return Err(BadArguments::Missing(Needed::Condition)),
        _ => Stop::State(values(text)),
    })
}

pub(super) fn print(text: &str) -> Read {
    let mut words = values(text).into_iter();
    let name = words.next().unwrap_or_default();
    // `self.seen` is recorded as `seen`.
    let name = required(name.rsplit('.').next().unwrap_or_default(), Needed::Name)?;
    Ok(Command::Show(Showing::Print(name.into(), words.collect())))
}
