//! Reports that belong together. One state may be spread over several of them.

use itertools::Itertools;

use super::{
    Act, Event, Name, Values,
    report::{Operation, Report},
};

/// The reports of one name that could be its puts, or its takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stream {
    pub name: Name,
    pub kind: StreamKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StreamKind {
    Puts,
    Removals,
    /// A program may look into its queue for other reasons too, so these are the looks of one place.
    Looks {
        line: u32,
        column: u32,
    },
    Calls,
}

impl Report {
    pub(super) fn stream_kind(&self) -> Option<StreamKind> {
        Some(match self.kind {
            Operation::Put | Operation::Front | Operation::Heap | Operation::Write => StreamKind::Puts,
            Operation::Take => StreamKind::Removals,
            Operation::Read | Operation::Each => StreamKind::Looks { line: self.line, column: self.column },
            Operation::Call | Operation::Return => StreamKind::Calls,
            _ => return None,
        })
    }
}

/// In the order in which they begin.
pub(super) fn streams(reports: &[Report]) -> Vec<Stream> {
    let seen = reports.iter().filter_map(|it| Some((&it.name, it.stream_kind()?)));
    seen.unique().map(|(name, kind)| Stream { name: name.clone(), kind }).collect()
}

/// A report of a stream. One that is written in several steps has the first one's line and the last one's value.
#[derive(Clone, Copy)]
struct Item<'a> {
    index: usize,
    line: u32,
    report: &'a Report,
}

impl Stream {
    pub fn alone(self) -> Bundle {
        Bundle { streams: vec![self], each: 1 }
    }

    /// Those that add to the same container.
    pub fn puts(&self) -> Self {
        Self { name: self.name.clone(), kind: StreamKind::Puts }
    }

    fn items<'a>(&self, reports: &'a [Report]) -> Vec<Item<'a>> {
        let (mut items, mut has_removed, mut has_read) = (Vec::<Item>::new(), false, None);
        for (index, report) in reports.iter().enumerate().filter(|(_, it)| it.name == self.name) {
            if report.stream_kind() != Some(self.kind) {
                let is_at_the_last = items.last().is_some_and(|it| it.report.slot == report.slot);
                has_removed |= report.kind == Operation::Take || (report.kind == Operation::Write && is_at_the_last);
                // An item that has been read is finished, and the next search may write its slot again.
                has_read = (report.kind == Operation::Read).then_some(&report.slot).or(has_read);
                continue;
            }
            let is_at_that_slot =
                |last: &&mut Item| (last.report.container, &last.report.slot) == (report.container, &report.slot);
            match (report.kind, items.last_mut().filter(is_at_that_slot)) {
                (Operation::Write, Some(last)) if has_read != Some(&report.slot) => {
                    (last.index, last.report) = (index, report)
                }
                (Operation::Read, Some(last)) if last.report.value == report.value && !has_removed => {}
                _ => items.push(Item { index, line: report.line, report }),
            }
            (has_removed, has_read) = (false, None);
        }
        items
    }
}

/// The streams that together hold the states: queues side by side, or one with `each` items to a state.
#[derive(Clone, Debug)]
pub(super) struct Bundle {
    pub streams: Vec<Stream>,
    pub each: usize,
}

impl Bundle {
    /// Each with the index of its last report.
    pub fn events(&self, reports: &[Report]) -> impl Iterator<Item = (usize, Event<Values>)> {
        let streams = self.streams.iter().map(|it| it.items(reports)).collect_vec();
        let count = streams.iter().map(|items| items.len() / self.each).min().unwrap_or(0);
        (0..count).filter_map(move |number| {
            let items = streams.iter().flat_map(|items| &items[number * self.each..][..self.each]);
            let (first, last) = items.clone().minmax_by_key(|it| it.index).into_option()?;
            let act = match first.report.kind {
                Operation::Take | Operation::Read | Operation::Each => Act::Take,
                Operation::Call => Act::Call,
                Operation::Return => Act::Return,
                _ => Act::Put,
            };
            let state = Values(items.map(|it| it.report.value.clone()).collect());
            Some((last.index, Event { act, state, line: Some(first.line as usize) }))
        })
    }

    pub fn first_state(&self, reports: &[Report]) -> Option<Values> {
        self.events(reports).next().map(|(_, event)| event.state)
    }
}
