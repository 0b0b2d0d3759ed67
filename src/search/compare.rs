//! What each algorithm costs on one board.

use rustc_hash::FxHashMap;

use super::{Algorithm, Interrupted, Mistakes, NodeId, Search, Settings, Verdict, Watch};
use crate::{named::Named, puzzle::Board};

#[derive(Debug, PartialEq)]
pub struct Cost {
    pub algorithm: Algorithm,
    /// `None` if the search was stopped; the other figures are then what it had reached.
    pub answer: Option<i64>,
    pub pops: u64,
    pub largest_queue: u64,
    pub states: u64,
    /// A set answers in one step. A list is compared entry by entry.
    pub comparisons: u64,
}

pub fn compare(board: &Board, settings: Settings, watch: &mut dyn Watch) -> Result<Vec<Cost>, Interrupted> {
    let run = |&algorithm| cost(Search::new(board.clone(), Settings { algorithm, ..settings }), watch);
    Algorithm::ALL.iter().map(run).collect()
}

fn cost(mut search: Search, watch: &mut dyn Watch) -> Result<Cost, Interrupted> {
    search.finish(watch)?;
    let Settings { algorithm, mistakes, .. } = search.settings();
    let (mut states, mut largest_queue, mut comparisons) = (1, 1, 0);
    // Finding a state's place in the list, for every tilt of a large search, needs its own index.
    let mut places = FxHashMap::<_, NodeId>::default();
    for number in 1..=search.pops() {
        watch.glance(number)?;
        for trial in search.replay(number).trials {
            states += usize::from(trial.verdict == Verdict::Queued);
            comparisons += match algorithm {
                Algorithm::Textbook => trial.verdict.looked_up().into(),
                Algorithm::NoVisited => 0,
                Algorithm::VisitedList => {
                    let state = trial.tilt.after();
                    let by_pair = mistakes.among(Mistakes::VISITED).is_empty();
                    let found = if by_pair { places.get(&state).copied() } else { search.seen_as(&trial) };
                    places.extend(trial.queued_as().map(|id| (state, id)));
                    search.scan_length(&trial, found) as u64
                }
            };
        }
        largest_queue = largest_queue.max(states - number);
    }
    Ok(Cost {
        algorithm,
        answer: search.answer(),
        pops: search.pops() as u64,
        largest_queue: largest_queue as u64,
        states: search.nodes().len() as u64,
        comparisons,
    })
}
