//! Learning a [`Reading`]: every way to read one run is tried, and the one that behaves most like a search is kept.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Focus, NotWatched, Numbering, Reading,
    events::{Bundle, Operation, Reported, Stream, StreamKind, parse},
};
use crate::{
    judge::{Program, suite},
    puzzle::{Board, Direction, Game, Marble, State},
    search::QueueEnd,
    timeline::learner::{Act, Form, Held, TheirSearch, moves::moves},
};

/// Its start is R(2,4) B(6,8): four numbers that differ from each other, from themselves plus one, from its size and
/// from a first count. Both marbles can roll in every direction, they never meet, and three tilts win.
const PROBE: &str = "10 10
##########
#.....####
#.#.R.####
#O#...####
##########
#######..#
#######.B#
#######..#
##########
##########
";
const MOST_OF_A_NAME: usize = 600;
/// Events that are only counted. Setting up visited takes many.
const MOST_ON_THE_PROBE: usize = 150_000;
/// Fewer than [`MOST_OF_A_NAME`] events can hold.
const TAKES_JUDGED: usize = 12;
/// Four numbers, and a count or two.
const MOST_ITEMS_TO_A_STATE: usize = 6;
const MOST_PARTS_TRIED: usize = 12;
const MOST_PLACINGS_TRIED: usize = 32;

/// How much a reading looks like a search. What comes first weighs most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Likeness {
    /// Of the states taken, those that a tilt of their parent gives.
    right_edges: usize,
    /// Those that are at least in the lanes of their parent.
    edges_in_lane: usize,
    /// Those taken that a tilt of an earlier one gives.
    states: usize,
    has_a_tree: bool,
    /// A list of visited states can get just the puts that the queue does.
    takes_where_it_puts: bool,
    never_taken: Reverse<usize>,
    removes: bool,
}

impl Reading {
    pub fn probe(game: Game) -> Board {
        suite::board_in(PROBE, game)
    }

    pub async fn learn<P: Program>(game: Game, program: &mut P) -> Result<Result<Self, NotWatched>, P::Error> {
        let (probe, focus) =
            (Self::probe(game), Focus { names: Vec::new(), most: MOST_ON_THE_PROBE, most_of_a_name: MOST_OF_A_NAME });
        Ok(program.watch(std::slice::from_ref(&probe), &focus).await?.and_then(|runs| {
            let events = runs.first().map(|run| parse(&run.events)).unwrap_or_default();
            let judged =
                readings(&probe, &events).into_iter().filter_map(|it| Some((it.likeness(&probe, &events)?, it)));
            judged.rev().max_by(|a, b| a.0.cmp(&b.0)).map(|(_, reading)| reading).ok_or(NotWatched::NoSearch)
        }))
    }

    /// `None` if it could be any list or function that happens to hold the start.
    fn likeness(&self, probe: &Board, events: &[Reported]) -> Option<Likeness> {
        let mut takes = 0;
        let sightings = self.sightings_among(probe, events).into_iter().take_while(|it| {
            takes += usize::from(matches!(it.act, Act::Take | Act::Call));
            takes <= TAKES_JUDGED
        });
        let search = TheirSearch::new(probe, &sightings.collect_vec(), self.has_puts());
        let is_given_earlier = |held: &&Held| {
            let mut earlier = search.taken().take(held.after).flat_map(|it| moves(probe, it.node.state));
            earlier.any(|tilt| tilt.after() == held.node.state)
        };
        let taken = search.taken().unique_by(|it| it.node.state).collect_vec();
        let edges = taken.iter().filter_map(|&it| Some((search[it.parent?].node.state, it)));
        let likeness = Likeness {
            right_edges: edges.clone().filter(|(_, it)| !it.is_wrong).count(),
            edges_in_lane: edges.filter(|&(before, it)| shares_lanes(before, it.node.state)).count(),
            states: taken.iter().copied().filter(is_given_earlier).count(),
            has_a_tree: search.has_a_tree(),
            takes_where_it_puts: self.takes_where_it_puts(events),
            never_taken: Reverse(search.held.len() - search.takes.len()),
            removes: self.takes.streams[0].kind == StreamKind::Removals,
        };
        let is_a_search = match self.takes.streams[0].kind {
            StreamKind::Calls => search.held.iter().any(|it| it.parent.is_some()),
            // A scan of visited soon looks at the start again.
            StreamKind::Looks { .. } => {
                likeness.edges_in_lane > 0
                    || (likeness.states > 2 && search.taken().take(4).map(|it| it.node.state).all_unique())
            }
            StreamKind::Removals | StreamKind::Puts => true,
        };
        // A level that is put all at once follows the last take, whichever takes it came from.
        let wrong = search.held.iter().filter(|it| it.is_wrong).collect_vec();
        let is_put_in_bulk = self.has_puts() && wrong.len() > 1 && wrong.iter().all(is_given_earlier);
        // Another list stands for the queue only if all that is put there is then taken in that order.
        let is_the_queue =
            !self.has_puts() || likeness.takes_where_it_puts || search.form == Form::Queue(Some(QueueEnd::Front));
        (is_a_search && is_the_queue && !is_put_in_bulk).then_some(likeness)
    }

    fn takes_where_it_puts(&self, events: &[Reported]) -> bool {
        let containers = |name: &str| {
            events.iter().filter(|it| it.name == name && it.container != 0).map(|it| it.container).collect_vec()
        };
        let (Some(puts), takes) = (self.puts.as_ref().map(|it| &it.streams[0].name), &self.takes.streams[0].name)
        else {
            return false;
        };
        let taken_from = containers(takes);
        puts == takes || containers(puts).iter().any(|it| taken_from.contains(it))
    }
}

fn shares_lanes(before: State, after: State) -> bool {
    let along = |toward| Marble::BOTH.iter().all(|&it| before.cell(it).lane(toward) == after.cell(it).lane(toward));
    along(Direction::Up) || along(Direction::Left)
}

/// Every reading in which the first state taken is the start.
fn readings(probe: &Board, events: &[Reported]) -> Vec<Reading> {
    let seen = events.iter().filter(|it| it.kind != Operation::Return).map(|it| (it.name, it.stream_kind())).unique();
    let (puts, takes): (Vec<_>, Vec<_>) =
        seen.map(|(name, kind)| Stream { name: name.into(), kind }).partition(|it| it.kind == StreamKind::Puts);
    let mut readings = Vec::new();
    for counts_from_one in [false, true] {
        let start = Numbering::start(probe, counts_from_one);
        let places_in = |bundle: &Bundle| {
            let records = bundle.records(events);
            let places =
                |&number| records.first().map(|first| first.places_where(&|it| it == number)).unwrap_or_default();
            start.iter().map(places).collect_vec()
        };
        let found_in = |bundle: &Bundle| places_in(bundle).iter().filter(|it| !it.is_empty()).count();
        for bundle in bundles(&takes, events, start.len(), found_in) {
            let placings = places_in(&bundle).into_iter().multi_cartesian_product().take(MOST_PLACINGS_TRIED);
            for (places, puts) in placings.cartesian_product(put_bundles(&bundle, &puts)) {
                let numbering = Numbering::of(&places, counts_from_one);
                readings.push(Reading { takes: bundle.clone(), puts, places, numbering });
            }
        }
    }
    readings
}

/// `found_in` says how many of the start's `count` numbers a bundle's first record has.
fn bundles(takes: &[Stream], events: &[Reported], count: usize, found_in: impl Fn(&Bundle) -> usize) -> Vec<Bundle> {
    let (mut bundles, mut parts) = (Vec::new(), Vec::new());
    for stream in takes {
        let in_a_row = |each| Bundle { streams: vec![stream.clone()], each };
        match found_in(&in_a_row(1)) {
            found if found == count => bundles.push(in_a_row(1)),
            _ if stream.kind == StreamKind::Calls => {}
            found => {
                let is_small =
                    in_a_row(1).records(events).first().is_some_and(|it| it.places_where(&|_| true).len() < count);
                bundles.extend((2..=MOST_ITEMS_TO_A_STATE).filter(|_| is_small).map(in_a_row));
                parts.extend((found > 0).then(|| stream.clone()));
            }
        }
    }
    // What is removed is likelier to be a queue than what is only looked at.
    parts.sort_by_key(|it| it.kind != StreamKind::Removals);
    parts.truncate(MOST_PARTS_TRIED);
    let side_by_side = [2, count].into_iter().dedup().flat_map(|count| parts.iter().cloned().combinations(count));
    let side_by_side = side_by_side.filter(|streams| streams.iter().map(|it| &it.name).all_unique());
    bundles.extend(side_by_side.map(|streams| Bundle { streams, each: 1 }));
    bundles.retain(|it| found_in(it) == count);
    bundles
}

/// Where the states that these take may have been put: under the same names, or in the list for the next level.
fn put_bundles(takes: &Bundle, puts: &[Stream]) -> Vec<Option<Bundle>> {
    if takes.streams[0].kind == StreamKind::Calls {
        return vec![None];
    }
    let own = takes.streams.iter().map(|it| Stream { name: it.name.clone(), kind: StreamKind::Puts }).collect_vec();
    let others = puts.iter().filter(|_| takes.streams.len() == 1).map(|it| vec![it.clone()]);
    let all = [own].into_iter().chain(others).unique().map(|streams| Some(Bundle { streams, each: takes.each }));
    [None].into_iter().chain(all).collect()
}
