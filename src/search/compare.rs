//! What each algorithm costs on one board.

use rustc_hash::FxHashMap;

use super::{Algorithm, Event, Interrupt, Interrupted, Rules, Search, Settings, Store};
use crate::{named::Named, puzzle::Board};

#[derive(Debug, PartialEq)]
pub struct Compared {
    pub algorithm: Algorithm,
    /// `None` for one that cannot run, as there is no limit.
    pub cost: Option<Cost>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    /// `None` if the search was stopped; the other figures are then what it had reached.
    pub answer: Option<i64>,
    pub pops: u64,
    /// In a recursion, the most calls that were open.
    pub largest_queue: u64,
    /// A recursion keeps only those of its open calls, unless it has a visited set.
    pub states: u64,
    /// A set answers in one step. A list is compared entry by entry.
    pub comparisons: u64,
}

pub fn compare(board: &Board, settings: Settings, interrupt: &mut dyn Interrupt) -> Result<Vec<Compared>, Interrupted> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::ALL {
        let settings = Settings { algorithm, ..settings }.in_game(board.game()).ok();
        let cost = settings.map(|it| cost(Search::new(board.clone(), it), interrupt)).transpose()?;
        all.push(Compared { algorithm, cost });
    }
    Ok(all)
}

fn cost(mut search: Search, interrupt: &mut dyn Interrupt) -> Result<Cost, Interrupted> {
    search.finish(interrupt)?;
    let Rules { store, key, recurses, .. } = search.rules();
    let (mut states, mut largest_queue, mut comparisons) = (1, 1, 0);
    // Finding a state's place in the list, for every tilt of a large search, needs its own index.
    let mut places = FxHashMap::default();
    for number in 1..=search.pops() {
        interrupt.poll_now_and_then(number)?;
        for tried in search.events(number).into_iter().filter_map(Event::tried) {
            states += usize::from(tried.verdict.goes_on());
            comparisons += match store {
                None => 0,
                Some(Store::Set | Store::Late) => tried.verdict.looked_up().into(),
                Some(Store::List) => {
                    let state = tried.tilt.after();
                    let found = key.seen(state, |mark| places.get(&mark).copied());
                    if let Some(id) = tried.queued_as() {
                        for mark in key.marks(state) {
                            places.entry(mark).or_insert(id);
                        }
                    }
                    search.scan_length(&tried, found) as u64
                }
            };
        }
        let waiting = if recurses { search.nodes().taken_by(number).depth as usize + 1 } else { states - number };
        largest_queue = largest_queue.max(waiting);
    }
    Ok(Cost {
        answer: search.answer(),
        pops: search.pops() as u64,
        largest_queue: largest_queue as u64,
        states: if recurses && store.is_none() { largest_queue } else { search.nodes().len() } as u64,
        comparisons,
    })
}
