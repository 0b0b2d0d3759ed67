//! Making sense of what a [watcher](../../program/watchers/README.md) reports: which events are the search, and where in
//! their values the marbles are.

mod events;
mod learn;

use std::collections::BTreeMap;

use itertools::Itertools;

use self::events::{Bundle, Place, Stream, StreamKind, parse};
use super::{Program, Run};
use crate::{
    puzzle::{Board, Cell},
    timeline::learner::{Act, Sighting},
};

/// After this many events a watched run is ended.
pub const MOST_EVENTS: usize = 100_000;
/// Enough to see how a search begins.
pub const MOST_IN_A_GLANCE: usize = 3_000;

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
    /// Nothing that it took or called had the start's numbers.
    NoSearch,
    /// On some board, the watched run printed another answer than the plain one.
    AnswersDiffer,
}

/// The order of a state's numbers: two for each marble.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    pub is_blue_first: bool,
    pub is_column_first: bool,
    pub counts_from_one: bool,
}

impl Numbering {
    /// `places` are those of red's row and column, then blue's.
    pub fn of(places: &[impl Ord], counts_from_one: bool) -> Self {
        let is_blue_first = places.get(2).is_some_and(|it| *it < places[0]);
        Self { is_blue_first, is_column_first: places[1] < places[0], counts_from_one }
    }

    /// What a program has for the board's start.
    pub fn start(board: &Board, counts_from_one: bool) -> Vec<i64> {
        board.start().numbers().into_iter().map(|it| i64::from(it) + i64::from(counts_from_one)).collect()
    }

    /// Red's and blue's. `None` for what stands for a fallen marble, such as -1 or (0,0).
    pub fn cells(self, board: &Board, numbers: &[Option<i64>]) -> [Option<Cell>; 2] {
        let from_zero = |number: Option<i64>| number?.checked_sub(self.counts_from_one.into())?.try_into().ok();
        let cell = |pair: &[Option<i64>]| {
            Some(Cell::new(from_zero(pair[0])?, from_zero(pair[1])?))
                .filter(|&it| board.size().contains(it) && it != Cell::NOWHERE)
        };
        [cell(numbers), numbers.get(2..4).map_or(Some(Cell::NOWHERE), cell)]
    }
}

/// How to find a program's search among its events.
#[derive(Clone, Debug)]
pub struct Reading {
    takes: Bundle,
    /// `None` for a recursion, and where the puts were not found.
    puts: Option<Bundle>,
    /// Of red's row and column, then blue's.
    places: Vec<Place>,
    pub numbering: Numbering,
}

impl Reading {
    pub fn has_puts(&self) -> bool {
        self.puts.is_some()
    }

    pub fn is_a_recursion(&self) -> bool {
        self.takes.streams[0].kind == StreamKind::Calls
    }

    /// What the source calls its queue, or its recursive function.
    pub fn names(&self) -> Vec<String> {
        let streams = self.takes.streams.iter().chain(self.puts.iter().flat_map(|it| &it.streams));
        streams.map(|Stream { name, .. }| name.clone()).unique().collect()
    }

    /// As [`Program::run_suite`]. Each run is ended after `most` events.
    pub async fn runs<P: Program>(&self, program: &mut P, boards: &[Board], most: usize) -> Result<Vec<Run>, P::Error> {
        // It was watched to learn this reading, so it can be.
        Ok(program.watch(boards, &Focus { names: self.names(), most, most_of_a_name: most }).await?.unwrap_or_default())
    }

    pub async fn run<P: Program>(&self, program: &mut P, board: &Board, most: usize) -> Result<Run, P::Error> {
        Ok(self.runs(program, std::slice::from_ref(board), most).await?.pop().unwrap_or_default())
    }

    pub fn sightings(&self, board: &Board, run: &Run) -> Vec<Sighting> {
        self.sightings_among(board, &parse(&run.events))
    }

    fn sightings_among(&self, board: &Board, events: &[events::Reported]) -> Vec<Sighting> {
        let records = self.puts.iter().chain([&self.takes]).map(|bundle| bundle.records(events));
        let mut open = Vec::new();
        let sighting = |record: events::Record| {
            let [red, blue] =
                self.numbering.cells(board, &self.places.iter().map(|it| record.number_at(it)).collect_vec());
            let sighting = Sighting { act: record.act, red, blue, line: Some(record.line) };
            match record.act {
                Act::Call => open.push(sighting),
                // A return is from the last call that is open.
                Act::Return => return open.pop().map(|call| Sighting { act: Act::Return, ..call }),
                Act::Put | Act::Take => {}
            }
            Some(sighting)
        };
        records.kmerge_by(|a, b| a.ends_at < b.ends_at).filter_map(sighting).collect()
    }
}
