//! What a [watcher](../program/watchers/README.md) is asked for, and the lines that it reports.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Name, Value};

/// After this many events a run that `debug` watches is ended.
pub const MOST_EVENTS: usize = 100_000;
/// Enough to see how a search begins.
pub const FIRST_EVENTS: usize = 3_000;
pub const MOST_POPS: usize = 200_000;
/// The pops of any sample input, line by line. Further lines would cost more than all else together.
const MOST_LINES: usize = 100_000;
const MOST_BYTES: usize = 64 << 20;

/// What a watcher is to report.
pub struct Focus {
    /// Of containers, functions and loops. With none, all are watched.
    pub names: Vec<Name>,
    /// Those loops and functions whose details are wanted.
    pub searches: Vec<Name>,
    pub most_events: usize,
    pub most_of_a_place: usize,
    pub most_steps: usize,
    pub most_lines: usize,
}

impl Focus {
    /// The first events of every place.
    pub fn survey(is_interpreted: bool) -> Self {
        // A second or two of work, which is more than a judge allows.
        let most_steps = if is_interpreted { 5_000_000 } else { 100_000_000 };
        Self {
            names: Vec::new(),
            searches: Vec::new(),
            most_events: 10 * MOST_POPS,
            most_of_a_place: 1_000,
            most_lines: MOST_LINES,
            most_steps,
        }
    }

    /// As a watcher finds it in its environment.
    pub fn variables(&self) -> BTreeMap<&'static str, String> {
        let spaced = |names: &[Name]| names.iter().map(|name| format!(" {name} ")).collect();
        BTreeMap::from([
            ("MARBLES_NAMES", spaced(&self.names)),
            ("MARBLES_SEARCHES", spaced(&self.searches)),
            ("MARBLES_MOST_OF_A_PLACE", self.most_of_a_place.to_string()),
            ("MARBLES_MOST_LINES", self.most_lines.to_string()),
            ("MARBLES_MOST_EVENTS", self.most_events.to_string()),
            ("MARBLES_MOST_BYTES", MOST_BYTES.to_string()),
            ("MARBLES_MOST_STEPS", self.most_steps.to_string()),
        ])
    }
}

#[derive(Clone, Debug)]
pub enum NotWatched {
    /// It is a command.
    NoSource,
    OtherLanguage,
    CopyDoesNotCompile,
    /// No container and no function behaved like a search.
    NoSearch,
    /// On some input, the watched run printed another answer than the plain one.
    AnswersDiffer,
}

/// Something that the program did with any container, function or loop.
#[derive(Deserialize)]
pub struct Report {
    pub(super) kind: Operation,
    pub(super) name: Name,
    pub(super) line: u32,
    pub(super) column: u32,
    pub(super) container: u64,
    pub(super) slot: Value,
    pub value: Value,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Operation {
    Put,
    Front,
    Heap,
    Write,
    Take,
    Read,
    Each,
    Call,
    Return,
    Enter,
    Leave,
    Stop,
    Crash,
    Table,
    Set,
    Turn,
    Line,
    Test,
    Values,
}

/// The last line may have been cut short.
pub fn parse(lines: &str) -> Vec<Report> {
    lines.lines().filter_map(|text| serde_json::from_str(text).ok()).collect()
}

/// Whether the watcher ended the program.
pub fn was_stopped(reports: &[Report]) -> bool {
    reports.last().is_some_and(|it| it.kind == Operation::Stop)
}
