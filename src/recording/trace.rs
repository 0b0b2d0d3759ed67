//! A recording as it is stored: one event a line. `docs/command-line.md` describes the format.

use std::{ops::Not, rc::Rc};

use serde::{Deserialize, Serialize};

use super::{Flat, Name, Value};

pub const FORMAT: u64 = 1;
/// In a queue's name, between the list that is taken from and the one that is put into.
pub const AND_THE_NEXT_LEVEL: &str = " + ";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The loop or the recursion at this line begins. Without queues it is a recursion.
    Search {
        line: u32,
        queues: Rc<[Name]>,
    },
    /// The innermost search ends.
    Done,
    /// `shared` has the depths at which all rows are one object.
    Table {
        table: Name,
        line: u32,
        shared: Rc<[usize]>,
        contents: Value,
    },
    Put {
        state: Flat,
        line: u32,
        queue: Name,
        #[serde(default, skip_serializing_if = "Side::is_back")]
        side: Side,
        /// How many the queue held before.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        behind: Option<u32>,
    },
    Take {
        state: Flat,
        line: u32,
        queue: Name,
    },
    /// The queue is emptied within a search.
    Clear {
        queue: Name,
    },
    Call {
        state: Flat,
        line: u32,
        function: Name,
    },
    Return,
    Write {
        table: Name,
        at: Flat,
        value: Value,
        line: u32,
        /// The table is a list, to which `at` is added, or from which it is removed.
        #[serde(default, skip_serializing_if = "Not::not")]
        listed: bool,
    },
    /// The loop that takes begins its body.
    Turn,
    Line {
        line: u32,
        function: Name,
    },
    /// `part` is the last operand that ran, if there are several.
    Test {
        line: u32,
        outcome: bool,
        part: Name,
    },
    /// Names and values in turn.
    Values {
        function: Name,
        values: Flat,
    },
}

impl Event {
    /// Those that directly follow the beginning of a search tell how it found things.
    pub(super) fn may_open_a_search(&self) -> bool {
        matches!(self, Self::Table { .. } | Self::Call { .. } | Self::Values { .. })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, derive_more::IsVariant)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Back,
    Front,
    Heap,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Start {
    pub name: String,
    pub language: String,
    pub source: String,
    pub input: String,
}

impl Start {
    /// Or C++.
    pub fn is_c(&self) -> bool {
        self.language.starts_with('C')
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct End {
    pub output: String,
    #[serde(default)]
    pub errors: String,
    pub fault: Option<Fault>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fault {
    pub kind: FaultKind,
    pub line: Option<usize>,
    pub words: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FaultKind {
    Crash,
    Timeout,
}

/// The first line and the last.
#[derive(Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Cover {
    Start {
        format: u64,
        #[serde(flatten)]
        start: Start,
    },
    End {
        #[serde(flatten)]
        end: End,
        #[serde(default)]
        cut: bool,
    },
}

pub struct Trace {
    pub start: Start,
    pub events: Vec<Event>,
    pub end: End,
    /// The program went on after the last event.
    pub is_cut: bool,
}

/// Why a recording cannot be read, and at which of its lines.
#[derive(Debug)]
pub struct Damage {
    pub line: usize,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub enum Cause {
    NoEvent,
    NewerFormat,
    NoEnd,
    OutsideASearch,
    NoPop,
}

impl Trace {
    pub fn is_one(text: &str) -> bool {
        text.trim_start().starts_with('{')
            && text.trim_start().lines().next().is_some_and(|it| it.contains("\"event\""))
    }

    pub fn read(text: &str) -> Result<Self, Damage> {
        let mut lines = (1..).zip(text.lines()).filter(|(_, text)| !text.trim().is_empty()).peekable();
        let (mut line, first) = lines.next().unwrap_or((1, ""));
        let format = serde_json::from_str::<serde_json::Value>(first).ok().and_then(|it| it["format"].as_u64());
        let start = match serde_json::from_str(first) {
            _ if format > Some(FORMAT) => return Err(Damage { line, cause: Cause::NewerFormat }),
            Ok(Cover::Start { start, .. }) => start,
            _ => return Err(Damage { line, cause: Cause::NoEvent }),
        };
        let (mut events, mut open) = (Vec::new(), 0);
        while let Some((number, text)) = lines.next() {
            line = number;
            let event = match (serde_json::from_str(text), lines.peek()) {
                (Ok(event), _) => event,
                (_, None) if let Ok(Cover::End { end, cut }) = serde_json::from_str(text) => {
                    return Ok(Self { start, events, end, is_cut: cut });
                }
                (_, None) => break,
                _ => return Err(Damage { line, cause: Cause::NoEvent }),
            };
            match event {
                Event::Search { .. } => open += 1,
                Event::Done | Event::Take { .. } | Event::Call { .. } if open == 0 => {
                    return Err(Damage { line, cause: Cause::OutsideASearch });
                }
                Event::Done => open -= 1,
                _ => {}
            }
            events.push(event);
        }
        Err(Damage { line, cause: Cause::NoEnd })
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        fn line(event: &impl Serialize) -> String {
            serde_json::to_string(event).expect("an event is plain data")
        }
        let start = line(&Cover::Start { format: FORMAT, start: self.start.clone() });
        let end = line(&Cover::End { end: self.end.clone(), cut: self.is_cut });
        [start].into_iter().chain(self.events.iter().map(line)).chain([end])
    }
}
