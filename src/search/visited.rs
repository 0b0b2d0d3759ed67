//! The answer to "have I been here?".

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Cell, Piece, State};

/// What the visited set remembers of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Pair,
    Red,
    EachMarble,
}

/// An entry of the visited set: a state, perhaps with one marble left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct VisitedEntry(State);

impl VisitedEntry {
    fn red_of(state: State) -> Self {
        Self(State { blue: Cell::NOWHERE, ..state })
    }

    fn blue_of(state: State) -> Self {
        Self(State { red: Cell::NOWHERE, ..state })
    }

    /// Whether this state leaves the mark.
    pub fn is_of(self, state: State) -> bool {
        [Self(state), Self::red_of(state), Self::blue_of(state)].contains(&self)
    }
}

impl Key {
    /// Hands `add` each mark that a state leaves.
    #[inline(always)]
    pub fn mark(self, state: State, mut add: impl FnMut(VisitedEntry)) {
        match self {
            Self::Pair => add(VisitedEntry(state)),
            Self::Red => add(VisitedEntry::red_of(state)),
            Self::EachMarble => {
                add(VisitedEntry::red_of(state));
                add(VisitedEntry::blue_of(state));
            }
        }
    }

    /// A state is seen when `find` finds each of its marks. Gives the later of two finds.
    #[inline(always)]
    pub fn seen<T: Ord>(self, state: State, find: impl Fn(VisitedEntry) -> Option<T>) -> Option<T> {
        match self {
            Self::Pair => find(VisitedEntry(state)),
            Self::Red => find(VisitedEntry::red_of(state)),
            Self::EachMarble => Some(find(VisitedEntry::red_of(state))?.max(find(VisitedEntry::blue_of(state))?)),
        }
    }
}

/// One bit for each pair of cells is the quickest, but takes area² bits: 128 MiB at this area.
const LARGEST_AREA_FOR_BITS: usize = 1 << 15;

/// `visited-list` gets this quick store too. What its scans would cost is counted, not spent.
pub(super) enum VisitedSet {
    Bits(Bits),
    Hashed(FxHashSet<VisitedEntry>),
}

impl VisitedSet {
    pub fn new(board: &Board) -> Self {
        if board.size().area() > LARGEST_AREA_FOR_BITS {
            Self::Hashed(FxHashSet::default())
        } else {
            Self::Bits(Bits::new(board))
        }
    }

    #[inline(always)]
    pub fn contains(&self, mark: VisitedEntry) -> bool {
        match self {
            Self::Bits(bits) => bits.contains(mark),
            Self::Hashed(marks) => marks.contains(&mark),
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, mark: VisitedEntry) {
        match self {
            Self::Bits(bits) => bits.insert(mark),
            Self::Hashed(marks) => _ = marks.insert(mark),
        }
    }
}

/// One bit for each pair of cells.
///
/// Marbles rest on only some of the cells, so cells get their numbers as they turn up. That keeps
/// the bits in use close together, and the system supplies only the pages that are touched.
pub(super) struct Bits {
    /// For each cell; 0 until a mark has a marble there.
    numbers: Vec<u16>,
    numbered: u16,
    words: Vec<u64>,
    words_per_row: usize,
}

impl Bits {
    fn new(board: &Board) -> Self {
        /// The number 0, and the cell that stands for a marble left out.
        const SPARE_NUMBERS: usize = 2;
        let most = SPARE_NUMBERS + board.grid().pieces.iter().filter(|&&piece| piece != Piece::Wall).count();
        // With one marble, every state has the same number for blue: a small one.
        let words_per_row = if board.game().has_blue() { most.div_ceil(64) } else { 1 };
        Self {
            numbers: vec![0; board.size().slots()],
            numbered: 0,
            words: vec![0; most * words_per_row],
            words_per_row,
        }
    }

    #[inline(always)]
    fn contains(&self, VisitedEntry(state): VisitedEntry) -> bool {
        let number = |cell: Cell| usize::from(self.numbers[cell.slot()]);
        let (red, blue) = (number(state.red), number(state.blue));
        self.words[red * self.words_per_row + blue / 64] >> (blue % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, VisitedEntry(state): VisitedEntry) {
        let (red, blue) = (self.number(state.red), self.number(state.blue));
        self.words[red * self.words_per_row + blue / 64] |= 1 << (blue % 64);
    }

    #[inline(always)]
    fn number(&mut self, cell: Cell) -> usize {
        let number = &mut self.numbers[cell.slot()];
        if *number == 0 {
            self.numbered += 1;
            *number = self.numbered;
        }
        usize::from(*number)
    }
}
