//! The answer to "have I been here?".

use rustc_hash::FxHashSet;

use super::{Algorithm, Mistake, Settings};
use crate::puzzle::{Board, Cell, Piece, Size, State};

/// One bit for each pair of cells is the quickest, but takes area² bits: 128 MiB at this area.
const LARGEST_AREA_FOR_BITS: usize = 1 << 15;

pub(super) enum Visited {
    Pairs(Pairs),
    Other(OtherStore),
}

/// Kept apart, so that the usual store stays small enough to be compiled into the pop.
pub(super) enum OtherStore {
    Hashed(FxHashSet<State>),
    RedOnly(FxHashSet<Cell>),
    Split { red: FxHashSet<Cell>, blue: FxHashSet<Cell> },
    Nothing,
}

impl Visited {
    /// `visited-list` gets the quick store too. What its scans would cost is counted, not spent.
    pub fn new(board: &Board, settings: &Settings) -> Self {
        let (area, cells) = (board.size().area(), FxHashSet::default);
        let mut visited = match settings.algorithm {
            Algorithm::NoVisited => Self::Other(OtherStore::Nothing),
            _ if settings.has(Mistake::RedOnlyVisited) => Self::Other(OtherStore::RedOnly(cells())),
            _ if settings.has(Mistake::SplitVisited) => Self::Other(OtherStore::Split { red: cells(), blue: cells() }),
            _ if area > LARGEST_AREA_FOR_BITS => Self::Other(OtherStore::Hashed(FxHashSet::default())),
            _ => Self::Pairs(Pairs::new(board)),
        };
        if settings.algorithm == Algorithm::Textbook {
            visited.insert(board.start());
        }
        visited
    }

    #[inline(always)]
    pub fn contains(&self, state: State) -> bool {
        match self {
            Self::Pairs(pairs) => pairs.contains(state),
            Self::Other(other) => other.contains(state),
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, state: State) {
        match self {
            Self::Pairs(pairs) => pairs.insert(state),
            Self::Other(other) => other.insert(state),
        }
    }
}

impl OtherStore {
    #[inline(never)]
    fn contains(&self, state: State) -> bool {
        match self {
            Self::Hashed(states) => states.contains(&state),
            Self::RedOnly(red) => red.contains(&state.red),
            Self::Split { red, blue } => red.contains(&state.red) && blue.contains(&state.blue),
            Self::Nothing => false,
        }
    }

    #[inline(never)]
    fn insert(&mut self, state: State) {
        match self {
            Self::Hashed(states) => _ = states.insert(state),
            Self::RedOnly(red) => _ = red.insert(state.red),
            Self::Split { red, blue } => _ = (red.insert(state.red), blue.insert(state.blue)),
            Self::Nothing => {}
        }
    }
}

/// One bit for each pair of cells.
///
/// Marbles rest on only some of the cells, so cells get their numbers as they turn up. That keeps
/// the bits in use close together, and the system supplies only the pages that are touched.
pub(super) struct Pairs {
    size: Size,
    /// For each cell; 0 until a state has a marble there.
    numbers: Vec<u16>,
    numbered: u16,
    bits: Vec<u64>,
    words_per_row: usize,
}

impl Pairs {
    fn new(board: &Board) -> Self {
        let size = board.size();
        let most = 1 + board.grid().pieces.iter().filter(|&&piece| piece != Piece::Wall).count();
        let words_per_row = most.div_ceil(64);
        Self { size, numbers: vec![0; size.area()], numbered: 0, bits: vec![0; most * words_per_row], words_per_row }
    }

    #[inline(always)]
    fn contains(&self, state: State) -> bool {
        let number = |cell| usize::from(self.numbers[self.size.index(cell)]);
        let (red, blue) = (number(state.red), number(state.blue));
        self.bits[red * self.words_per_row + blue / 64] >> (blue % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, state: State) {
        let (red, blue) = (self.number(state.red), self.number(state.blue));
        self.bits[red * self.words_per_row + blue / 64] |= 1 << (blue % 64);
    }

    #[inline(always)]
    fn number(&mut self, cell: Cell) -> usize {
        let number = &mut self.numbers[self.size.index(cell)];
        if *number == 0 {
            self.numbered += 1;
            *number = self.numbered;
        }
        usize::from(*number)
    }
}
