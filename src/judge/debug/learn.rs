//! Learning a [`WatchedLayout`]: every way to read one run is tried, and the one that behaves most like a search is kept.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Numbering, WatchedLayout,
    watched::{survey, unpacked},
};
use crate::{
    judge::{Program, suite},
    puzzle::{Board, Direction, Game, Marble, State},
    recording::{
        Act, Form,
        queue::Queue,
        report::{Focus, NotWatched, Report},
        streams::StreamKind,
    },
    search::QueueEnd,
    timeline::reading::{Held, Reading, moves::moves},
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
const MOST_OF_A_PLACE: usize = 600;
/// It sets the steps allowed, and setting up visited takes many.
const EVENTS_ON_THE_PROBE: usize = 6_000;
/// What a row may count for, where a marble is one number.
const STRIDES: [i64; 6] = [10, 11, 12, 16, 20, 100];
/// Fewer than [`MOST_OF_A_PLACE`] events can hold.
const TAKES_JUDGED: usize = 12;
const MOST_PLACINGS_TRIED: usize = 32;

/// How much a layout looks like a search. What comes first weighs most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Score {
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

impl WatchedLayout {
    pub fn probe(game: Game) -> Board {
        if game.is_a_maze() { suite::probe_maze() } else { suite::board_in(PROBE, game) }
    }

    pub async fn learn<P: Program>(game: Game, program: &mut P) -> Result<Result<Self, NotWatched>, P::Error> {
        let probe = Self::probe(game);
        let focus = Focus { most_of_a_place: MOST_OF_A_PLACE, ..survey(program, EVENTS_ON_THE_PROBE) };
        Ok(program.watch(std::slice::from_ref(&probe), &focus).await?.and_then(|runs| {
            let best = |stride| {
                let reports = unpacked(&runs.first()?.events, stride);
                let all = layouts(&probe, &reports, stride).into_iter().rev();
                all.filter_map(|it| Some((it.score(&probe, &reports)?, it))).max_by(|a, b| a.0.cmp(&b.0))
            };
            // Any number can be taken apart, so such a layout must be seen to make a tilt.
            let packed = || STRIDES.into_iter().find_map(|it| best(Some(it)).filter(|it| it.0.states > 0));
            best(None).or_else(packed).map(|(_, layout)| layout).ok_or(NotWatched::NoSearch)
        }))
    }

    /// `None` if it could be any list or function that happens to hold the start.
    fn score(&self, probe: &Board, reports: &[Report]) -> Option<Score> {
        let (mut recording, mut takes) = (self.recording_among(probe, reports), 0);
        recording.events.retain(|it| {
            takes += usize::from(matches!(it.act, Act::Take | Act::Call));
            takes <= TAKES_JUDGED
        });
        let (reading, has_puts) = (Reading::new(probe, &recording), recording.has_puts);
        let search = &reading.history;
        let is_given_earlier = |held: &&Held| {
            let mut earlier = search.taken().take(held.after).flat_map(|it| moves(probe, it.node.state));
            earlier.any(|tilt| tilt.after() == held.node.state)
        };
        let taken = search.taken().unique_by(|it| it.node.state).collect_vec();
        let edges = taken.iter().filter_map(|&it| Some((search[it.parent?].node.state, it)));
        let score = Score {
            right_edges: edges.clone().filter(|(_, it)| !reading.as_a_child(it).is_wrong).count(),
            edges_in_lane: edges.filter(|&(before, it)| shares_lanes(before, it.node.state)).count(),
            states: taken.iter().copied().filter(is_given_earlier).count(),
            has_a_tree: search.has_a_tree(),
            takes_where_it_puts: self.queue.takes_where_it_puts(reports),
            never_taken: Reverse(search.held.len() - search.takes.len()),
            removes: self.queue.taken_by() == StreamKind::Removals,
        };
        let is_a_search = match self.queue.taken_by() {
            // One that only chooses the tilts has the start all along.
            StreamKind::Calls => taken.len() > 1 && search.held.iter().any(|it| it.parent.is_some()),
            // A scan of visited soon looks at the start again.
            StreamKind::Looks { .. } => {
                score.edges_in_lane > 0
                    || (score.states > 2 && search.taken().take(4).map(|it| it.node.state).all_unique())
            }
            StreamKind::Removals | StreamKind::Puts => true,
        };
        // A level that is put all at once follows the last take, whichever takes it came from.
        let wrong = reading.wrong_states().collect_vec();
        let is_put_in_bulk = has_puts && wrong.len() > 1 && wrong.iter().all(is_given_earlier);
        // Another list stands for the queue only if all that is put there is then taken in that order.
        let is_the_queue = !has_puts || score.takes_where_it_puts || search.form == Form::Queue(Some(QueueEnd::Front));
        (is_a_search && is_the_queue && !is_put_in_bulk).then_some(score)
    }
}

fn shares_lanes(before: State, after: State) -> bool {
    let along = |toward| Marble::BOTH.iter().all(|&it| before.cell(it).lane(toward) == after.cell(it).lane(toward));
    along(Direction::Up) || along(Direction::Left)
}

/// Every layout in which the first state taken is the start.
fn layouts(probe: &Board, reports: &[Report], stride: Option<i64>) -> Vec<WatchedLayout> {
    let mut layouts = Vec::new();
    for counts_from_one in [false, true] {
        let start = Numbering::start(probe, counts_from_one);
        for (queue, first) in Queue::candidates(reports, &start) {
            let places = start.iter().map(|&number| first.places_where(&|it| it == number));
            for places in places.multi_cartesian_product().filter(|it| it.iter().all_unique()).take(MOST_PLACINGS_TRIED)
            {
                let numbering = Numbering::of(&places, counts_from_one);
                layouts.push(WatchedLayout { queue: queue.clone(), places, numbering, stride });
            }
        }
    }
    layouts
}
