use std::str::FromStr;

use derive_more::Display;

use super::Direction;

/// A place on a board, counted from 0 at the top left. Row and column share one number, so that
/// the search compares two cells in one step.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug, Display)]
#[debug("{self}")]
#[display("({},{})", self.row(), self.column())]
pub struct Cell(u16);

impl Cell {
    /// Where a marble is that is not in the game: off the board, or in the far corner of the largest one's border.
    pub const NOWHERE: Self = Self::new(u8::MAX, u8::MAX);

    pub const fn new(row: u8, column: u8) -> Self {
        Self((row as u16) << 8 | column as u16)
    }

    pub fn row(self) -> u8 {
        (self.0 >> 8) as u8
    }

    pub fn column(self) -> u8 {
        self.0 as u8
    }

    /// Its place in a table with [`Size::slots`](super::Size::slots) entries. Some go unused, but
    /// the search finds one with no arithmetic. That of [`Self::NOWHERE`] is the last that there can be.
    pub fn slot(self) -> usize {
        self.0.into()
    }

    /// Its neighbour, which may be off the board.
    pub fn step(self, toward: Direction) -> Self {
        let by = toward.vector();
        Self::new(self.row().wrapping_add_signed(by.rows), self.column().wrapping_add_signed(by.columns))
    }

    /// Position · direction: the further along the tilt, the larger.
    pub fn dot(self, toward: Direction) -> i32 {
        let by = toward.vector();
        i32::from(self.row()) * i32::from(by.rows) + i32::from(self.column()) * i32::from(by.columns)
    }

    /// With its row and its column swapped.
    pub fn transposed(self) -> Self {
        Self::new(self.column(), self.row())
    }

    /// The coordinate that this tilt changes.
    pub fn along(self, toward: Direction) -> u8 {
        if toward.is_vertical() { self.row() } else { self.column() }
    }

    /// The column or row that a marble here rolls in.
    pub fn lane(self, toward: Direction) -> u8 {
        if toward.is_vertical() { self.column() } else { self.row() }
    }
}

#[derive(Debug)]
pub struct NotACell(pub String);

/// Reads a cell as people type it: `2,1`, `(2, 1)` or `2 1`.
impl FromStr for Cell {
    type Err = NotACell;

    fn from_str(text: &str) -> Result<Self, NotACell> {
        let parts = text.split(|c: char| c.is_whitespace() || "()[],".contains(c));
        let numbers: Vec<_> = parts.filter(|part| !part.is_empty()).map(str::parse).collect();
        match numbers[..] {
            [Ok(row), Ok(column)] => Ok(Self::new(row, column)),
            _ => Err(NotACell(text.into())),
        }
    }
}
