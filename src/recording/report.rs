//! What a [watcher](../program/watchers/README.md) is asked for, and the lines that it reports.

use std::{collections::BTreeMap, rc::Rc};

use serde::Deserialize;
use serde_json::Value;

/// After this many events a watched run is ended.
pub const MOST_EVENTS: usize = 100_000;
/// Enough to see how a search begins.
pub const FIRST_EVENTS: usize = 3_000;

/// What a watcher is to report.
pub struct Focus {
    /// Of containers and functions. With none, all are watched.
    pub names: Vec<String>,
    pub most: usize,
    pub most_of_a_name: usize,
}

impl Focus {
    /// As a watcher finds it in its environment.
    pub fn variables(&self) -> BTreeMap<&'static str, String> {
        BTreeMap::from([
            ("MARBLES_NAMES", self.names.iter().map(|name| format!(" {name} ")).collect()),
            ("MARBLES_MOST", self.most.to_string()),
            ("MARBLES_MOST_OF_A_NAME", self.most_of_a_name.to_string()),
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

/// Something that the program did with any container or function.
pub struct Report<'a> {
    pub(super) kind: Operation,
    pub(super) name: &'a str,
    pub(super) line: usize,
    pub(super) column: usize,
    pub(super) container: i128,
    pub(super) slot: i128,
    pub(super) value: Rc<Value>,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub(super) enum Operation {
    Put,
    Write,
    Take,
    Read,
    Each,
    Call,
    Return,
}

/// The last line may have been cut short.
pub fn parse(lines: &str) -> Vec<Report<'_>> {
    let report = |text| {
        let (kind, name, line, column, container, slot, value) = serde_json::from_str(text).ok()?;
        Some(Report { kind, name, line, column, container, slot, value: Rc::new(value) })
    };
    lines.lines().filter_map(report).collect()
}
