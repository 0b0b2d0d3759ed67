//! What each algorithm costs on one board.

use rustc_hash::FxHashMap;

use super::{Algorithm, Interrupted, Rules, Search, Settings, Store, Verdict, Watch};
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
    let Rules { store, key, .. } = search.rules();
    let (mut states, mut largest_queue, mut comparisons) = (1, 1, 0);
    // Finding a state's place in the list, for every tilt of a large search, needs its own index.
    let mut places = FxHashMap::default();
    for number in 1..=search.pops() {
        watch.glance(number)?;
        for trial in search.replay(number).trials {
            states += usize::from(trial.verdict == Verdict::Queued);
            comparisons += match store {
                None => 0,
                Some(Store::Set) => trial.verdict.looked_up().into(),
                Some(Store::List) => {
                    let state = trial.tilt.after();
                    let found = key.seen(state, |mark| places.get(&mark).copied());
                    if let Some(id) = trial.queued_as() {
                        key.mark(state, |mark| _ = places.entry(mark).or_insert(id));
                    }
                    search.scan_length(&trial, found) as u64
                }
            };
        }
        largest_queue = largest_queue.max(states - number);
    }
    Ok(Cost {
        algorithm: search.settings().algorithm,
        answer: search.answer(),
        pops: search.pops() as u64,
        largest_queue: largest_queue as u64,
        states: search.nodes().len() as u64,
        comparisons,
    })
}
