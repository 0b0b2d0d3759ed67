//! The answer to "have I been here?".

use rustc_hash::FxHashSet;

use super::{Algorithm, Mistake, Settings};
use crate::puzzle::{Board, Size, State};

/// One bit for each pair of cells is the quickest, but takes area² bits: 128 MiB at this area.
const LARGEST_AREA_FOR_BITS: usize = 1 << 15;

pub(super) struct Visited {
    size: Size,
    store: Store,
}

enum Store {
    Pairs(Bits),
    Hashed(FxHashSet<State>),
    RedOnly(Bits),
    Split { red: Bits, blue: Bits },
    Nothing,
}

impl Visited {
    /// `visited-list` gets the quick store too. What its scans would cost is counted, not spent.
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let area = board.size().area();
        let store = match settings.algorithm {
            Algorithm::NoVisited => Store::Nothing,
            _ if settings.has(Mistake::RedOnlyVisited) => Store::RedOnly(Bits::new(area)),
            _ if settings.has(Mistake::SplitVisited) => Store::Split { red: Bits::new(area), blue: Bits::new(area) },
            _ if area <= LARGEST_AREA_FOR_BITS => Store::Pairs(Bits::new(area * area)),
            _ => Store::Hashed(FxHashSet::default()),
        };
        let mut visited = Self { size: board.size(), store };
        if settings.algorithm == Algorithm::Textbook {
            visited.insert(board.start());
        }
        visited
    }

    #[inline]
    pub fn contains(&self, state: State) -> bool {
        let (red_cell, blue_cell) = (self.size.index(state.red), self.size.index(state.blue));
        match &self.store {
            Store::Pairs(pairs) => pairs.get(red_cell * self.size.area() + blue_cell),
            Store::Hashed(states) => states.contains(&state),
            Store::RedOnly(red) => red.get(red_cell),
            Store::Split { red, blue } => red.get(red_cell) && blue.get(blue_cell),
            Store::Nothing => false,
        }
    }

    #[inline]
    pub fn insert(&mut self, state: State) {
        let (red_cell, blue_cell) = (self.size.index(state.red), self.size.index(state.blue));
        match &mut self.store {
            Store::Pairs(pairs) => pairs.set(red_cell * self.size.area() + blue_cell),
            Store::Hashed(states) => _ = states.insert(state),
            Store::RedOnly(red) => red.set(red_cell),
            Store::Split { red, blue } => {
                red.set(red_cell);
                blue.set(blue_cell);
            }
            Store::Nothing => {}
        }
    }
}

/// Asked for as zeroed memory, so the system supplies only the pages that are touched.
struct Bits(Vec<u64>);

impl Bits {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    fn get(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn set(&mut self, bit: usize) {
        self.0[bit / 64] |= 1 << (bit % 64);
    }
}
