//! Finding the queue, or the recursive function, among all that a watcher reports.

use itertools::Itertools;

use super::{
    Act, Event, Name, Recording, Value, Values,
    report::Report,
    streams::{Bundle, Stream, StreamKind, streams},
};

/// Four numbers, and a count or two.
const MOST_ITEMS_TO_A_STATE: usize = 6;
const MOST_PARTS_TRIED: usize = 12;

/// Where a program keeps its states.
#[derive(Clone, Debug)]
pub struct Queue {
    takes: Bundle,
    /// `None` for a recursion, and where the puts were not found.
    puts: Option<Bundle>,
}

impl Queue {
    /// Every one whose first state taken has all of these numbers, with that state.
    pub fn candidates(reports: &[Report], start: &[i64]) -> Vec<(Self, Values)> {
        let (puts, takes): (Vec<_>, Vec<_>) = streams(reports).into_iter().partition(|it| it.kind == StreamKind::Puts);
        let with_puts = |takes: Bundle| {
            let first = takes.first_state(reports);
            let all = put_bundles(&takes, &puts).into_iter();
            all.filter_map(move |puts| Some((Self { takes: takes.clone(), puts }, first.clone()?)))
        };
        take_bundles(&takes, reports, start).into_iter().flat_map(with_puts).collect()
    }

    pub fn taken_by(&self) -> StreamKind {
        self.takes.streams[0].kind
    }

    /// What the source calls it.
    pub fn names(&self) -> Vec<Name> {
        let streams = self.takes.streams.iter().chain(self.puts.iter().flat_map(|it| &it.streams));
        streams.map(|it| it.name.clone()).unique().collect()
    }

    /// Whether its puts and its takes are of one container, under whatever names.
    pub fn takes_where_it_puts(&self, reports: &[Report]) -> bool {
        let containers = |name: &Name| {
            reports.iter().filter(|it| it.name == *name && it.container != 0).map(|it| it.container).collect_vec()
        };
        let Some(puts) = &self.puts else { return false };
        let (puts, takes) = (&puts.streams[0].name, &self.takes.streams[0].name);
        let taken_from = containers(takes);
        puts == takes || containers(puts).iter().any(|it| taken_from.contains(it))
    }

    pub fn record(&self, reports: &[Report]) -> Recording {
        let events = self.puts.iter().chain([&self.takes]).map(|bundle| bundle.events(reports));
        let mut open = Vec::new();
        let with_its_state = |(_, event): (usize, Event<Values>)| match event.act {
            // A return is from the last call that is open.
            Act::Return => open.pop().map(|call| Event { act: Act::Return, ..call }),
            act => {
                open.extend((act == Act::Call).then(|| event.clone()));
                Some(event)
            }
        };
        let events = events.kmerge_by(|a, b| a.0 < b.0).filter_map(with_its_state).collect();
        Recording { events, has_puts: self.puts.is_some() }
    }
}

/// Those whose first state has all of the start's numbers.
fn take_bundles(takes: &[Stream], reports: &[Report], start: &[i64]) -> Vec<Bundle> {
    let numbers = |bundle: &Bundle| {
        bundle.first_state(reports).map_or(Vec::new(), |it| it.flat().iter().filter_map(Value::int).collect())
    };
    let found_in = |bundle: &Bundle| {
        let held = numbers(bundle).into_iter().counts();
        start
            .iter()
            .counts()
            .into_iter()
            .map(|(it, wanted)| held.get(it).map_or(0, |&it| wanted.min(it)))
            .sum::<usize>()
    };
    let (mut bundles, mut parts) = (Vec::new(), Vec::new());
    for stream in takes {
        let in_a_row = |each| Bundle { streams: vec![stream.clone()], each };
        match found_in(&in_a_row(1)) {
            found if found == start.len() => bundles.push(in_a_row(1)),
            _ if stream.kind == StreamKind::Calls => {}
            found => {
                let is_small = numbers(&in_a_row(1)).len() < start.len();
                bundles.extend((2..=MOST_ITEMS_TO_A_STATE).filter(|_| is_small).map(in_a_row));
                parts.extend((found > 0).then(|| stream.clone()));
            }
        }
    }
    // What is removed is likelier to be a queue than what is only looked at.
    parts.sort_by_key(|it| it.kind != StreamKind::Removals);
    parts.truncate(MOST_PARTS_TRIED);
    let side_by_side = [2, start.len()].into_iter().dedup().flat_map(|count| parts.iter().cloned().combinations(count));
    let side_by_side = side_by_side.filter(|streams| streams.iter().map(|it| &it.name).all_unique());
    bundles.extend(side_by_side.map(|streams| Bundle { streams, each: 1 }));
    bundles.retain(|it| found_in(it) == start.len());
    bundles
}

/// Where the states that these take may have been put: under the same names, or in the list for the next level.
fn put_bundles(takes: &Bundle, puts: &[Stream]) -> Vec<Option<Bundle>> {
    if takes.streams[0].kind == StreamKind::Calls {
        return vec![None];
    }
    let own = takes.streams.iter().map(Stream::puts).collect_vec();
    let others = puts.iter().filter(|_| takes.streams.len() == 1).map(|it| vec![it.clone()]);
    let all = [own].into_iter().chain(others).unique().map(|streams| Some(Bundle { streams, each: takes.each }));
    [None].into_iter().chain(all).collect()
}
