//! A watcher's events, and the records that they make up. One state may be spread over several events.

use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;

use crate::timeline::learner::Act;

#[derive(Deserialize)]
pub struct Reported<'a> {
    pub kind: Operation,
    pub name: &'a str,
    line: usize,
    column: usize,
    pub container: i128,
    slot: i128,
    pub value: Value,
}

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Put,
    Write,
    Take,
    Read,
    Each,
    Call,
    Return,
}

/// The last line may have been cut short.
pub fn parse(events: &str) -> Vec<Reported<'_>> {
    events.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// The events of one name that could be its puts, or its takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stream {
    pub name: String,
    pub kind: StreamKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StreamKind {
    Puts,
    Removals,
    /// A program may look into its queue for other reasons too, so these are the looks of one place.
    Looks {
        line: usize,
        column: usize,
    },
    Calls,
}

impl Reported<'_> {
    pub fn stream_kind(&self) -> StreamKind {
        match self.kind {
            Operation::Put | Operation::Write => StreamKind::Puts,
            Operation::Take => StreamKind::Removals,
            Operation::Read | Operation::Each => StreamKind::Looks { line: self.line, column: self.column },
            Operation::Call | Operation::Return => StreamKind::Calls,
        }
    }
}

/// An event of a stream. One that is written in several steps has the first one's line and the last one's value.
#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    line: usize,
    event: &'a Reported<'a>,
}

impl Stream {
    fn items<'a>(&self, events: &'a [Reported]) -> Vec<Item<'a>> {
        let (mut items, mut has_removed) = (Vec::<Item>::new(), false);
        for (index, event) in events.iter().enumerate().filter(|(_, it)| it.name == self.name) {
            if event.stream_kind() != self.kind {
                has_removed |= event.kind == Operation::Take;
                continue;
            }
            let is_at_that_slot =
                |last: &&mut Item| (last.event.container, last.event.slot) == (event.container, event.slot);
            match (event.kind, items.last_mut().filter(is_at_that_slot)) {
                (Operation::Write, Some(last)) => (last.index, last.event) = (index, event),
                (Operation::Read, Some(last)) if last.event.value == event.value && !has_removed => {}
                _ => items.push(Item { index, line: event.line, event }),
            }
            has_removed = false;
        }
        items
    }
}

/// The streams that together hold the states: queues side by side, or one with `each` items to a state.
#[derive(Clone, Debug)]
pub struct Bundle {
    pub streams: Vec<Stream>,
    pub each: usize,
}

pub struct Record<'a> {
    pub act: Act,
    pub line: usize,
    /// The index of its last event.
    pub ends_at: usize,
    values: Vec<&'a Value>,
}

/// Which of a record's values, and then which part of it at each level.
pub type Place = Vec<usize>;

impl Bundle {
    pub fn records<'a>(&self, events: &'a [Reported]) -> Vec<Record<'a>> {
        let streams = self.streams.iter().map(|it| it.items(events)).collect_vec();
        let count = streams.iter().map(|items| items.len() / self.each).min().unwrap_or(0);
        let record = |number: usize| {
            let items = streams.iter().flat_map(|items| &items[number * self.each..][..self.each]);
            let (first, last) = items.clone().minmax_by_key(|it| it.index).into_option()?;
            let act = match first.event.kind {
                Operation::Put | Operation::Write => Act::Put,
                Operation::Take | Operation::Read | Operation::Each => Act::Take,
                Operation::Call => Act::Call,
                Operation::Return => Act::Return,
            };
            Some(Record {
                act,
                line: first.line,
                ends_at: last.index,
                values: items.map(|it| &it.event.value).collect(),
            })
        };
        (0..count).filter_map(record).collect()
    }
}

impl Record<'_> {
    pub fn number_at(&self, place: &Place) -> Option<i64> {
        place[1..].iter().try_fold(*self.values.get(place[0])?, |value, &part| value.get(part))?.as_i64()
    }

    /// Of the numbers that are wanted.
    pub fn places_where(&self, is_wanted: &dyn Fn(i64) -> bool) -> Vec<Place> {
        places_among(self.values.iter().copied(), is_wanted)
    }
}

fn places_among<'a>(values: impl Iterator<Item = &'a Value>, is_wanted: &dyn Fn(i64) -> bool) -> Vec<Place> {
    let places = |(index, value): (usize, &Value)| match value {
        Value::Array(parts) => {
            places_among(parts.iter(), is_wanted).into_iter().map(|it| [vec![index], it].concat()).collect()
        }
        _ => Vec::from_iter(value.as_i64().is_some_and(is_wanted).then(|| vec![index])),
    };
    values.enumerate().flat_map(places).collect()
}
