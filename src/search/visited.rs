//! The answer to "have I been here?".

use rustc_hash::FxHashSet;

use crate::puzzle::{Board, Cell, State};

/// What the visited set remembers of a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Pair,
    Red,
    EachMarble,
}

impl Key {
    /// What a state leaves in the visited set: itself, perhaps with one marble left out. A single mark comes twice.
    #[inline(always)]
    pub fn marks(self, state: State) -> [State; 2] {
        match self {
            Self::Pair => [state; 2],
            Self::Red => [State::alone(state.red); 2],
            Self::EachMarble => [State::alone(state.red), State { red: Cell::NOWHERE, ..state }],
        }
    }

    /// A state is seen when `find` finds each of its marks. Gives the later of two finds.
    pub fn seen<T: Ord>(self, state: State, find: impl Fn(State) -> Option<T>) -> Option<T> {
        let [first, second] = self.marks(state);
        if first == second { find(first) } else { Some(find(first)?.max(find(second)?)) }
    }
}

/// One bit for each pair of cells is the quickest, but takes area² bits: 128 MiB at this area.
const LARGEST_AREA_FOR_BITS: usize = 1 << 15;

/// `visited-list` gets this quick store too. What its scans would cost is counted, not spent.
pub(super) enum VisitedSet {
    Bits(Bits),
    Hashed(FxHashSet<State>),
}

impl VisitedSet {
    pub fn new(board: &Board, key: Key) -> Self {
        if board.size().area() > LARGEST_AREA_FOR_BITS {
            Self::Hashed(FxHashSet::default())
        } else {
            Self::Bits(Bits::new(board, key))
        }
    }

    #[inline(always)]
    pub fn contains(&self, mark: State) -> bool {
        match self {
            Self::Bits(bits) => bits.contains(mark),
            Self::Hashed(marks) => marks.contains(&mark),
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, mark: State) {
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
    /// For 64 numbers of blue, a word for each number of red; then the same for the next 64.
    words: Vec<u64>,
    /// The largest number that a cell can get, plus one.
    most: usize,
}

impl Bits {
    fn new(board: &Board, key: Key) -> Self {
        /// The number 0, and the cell that stands for a marble left out.
        const SPARE_NUMBERS: usize = 2;
        let most = SPARE_NUMBERS + board.size().area();
        // With one marble, every state has the same number for blue: a small one.
        let words_per_red = if board.game().has_blue() { most.div_ceil(64) } else { 1 };
        let leaves_one_out = key != Key::Pair || !board.game().has_blue();
        let slots = if leaves_one_out { Cell::NOWHERE.slot() + 1 } else { board.size().slots() };
        Self { numbers: vec![0; slots], numbered: 0, words: vec![0; most * words_per_red], most }
    }

    #[inline(always)]
    fn contains(&self, state: State) -> bool {
        let number = |cell: Cell| usize::from(self.numbers[cell.slot()]);
        let (red, blue) = (number(state.red), number(state.blue));
        self.words[blue / 64 * self.most + red] >> (blue % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, state: State) {
        let (red, blue) = (self.number(state.red), self.number(state.blue));
        self.words[blue / 64 * self.most + red] |= 1 << (blue % 64);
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
