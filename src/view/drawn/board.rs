//! A grid of cells, and what lies on it.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::view::text::{Colour, Line};

/// It is written as it is typed: "2,1".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("{row},{column}")]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

#[derive(Clone, Copy, derive_more::Display)]
#[display("{rows}x{columns}")]
pub struct Size {
    pub rows: usize,
    pub columns: usize,
}

impl Size {
    pub fn longer_side(self) -> usize {
        self.rows.max(self.columns)
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).cartesian_product(0..self.columns).map(|(row, column)| Cell { row, column })
    }
}

/// What stays the same from one picture to the next.
pub trait Ground {
    fn size(&self) -> Size;

    fn is_wall(&self, cell: Cell) -> bool;

    fn hole(&self) -> Option<Cell>;

    /// Only a maze has one, and a maze has no border.
    fn start(&self) -> Option<Cell>;

    fn has_a_border(&self) -> bool {
        self.start().is_none()
    }

    fn is_hole(&self, cell: Cell) -> bool {
        self.hole() == Some(cell)
    }
}

/// What is drawn on a ground.
#[derive(Clone)]
pub struct Picture {
    /// One on the hole's cell has fallen.
    pub marbles: Vec<(Colour, Cell)>,
    /// In the order in which they were made.
    pub trails: Vec<Trail>,
    /// Each takes the place of all else on its cell.
    pub labels: BTreeMap<Cell, Line>,
    /// The same in words.
    pub words: Line,
}

impl Picture {
    /// The cell that two marbles share, if they do.
    pub fn overlap(&self) -> Option<Cell> {
        self.marbles.iter().map(|it| it.1).duplicates().next()
    }
}

/// A straight one. That of a marble that stayed has no length.
#[derive(Clone, Copy)]
pub struct Trail {
    pub colour: Colour,
    pub from: Cell,
    pub to: Cell,
    pub arrow: char,
}

impl Trail {
    /// Those that the marble has left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (first, last) = (self.from.min(self.to), self.from.max(self.to));
        let cells = (first.row..=last.row).cartesian_product(first.column..=last.column);
        cells.map(|(row, column)| Cell { row, column }).filter(move |&it| it != self.to)
    }
}
