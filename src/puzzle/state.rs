use std::fmt;

use itertools::Itertools;

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Marble {
    Red,
    Blue,
}

impl Marble {
    pub const BOTH: [Self; 2] = [Self::Red, Self::Blue];

    pub fn other(self) -> Self {
        match self {
            Self::Red => Self::Blue,
            Self::Blue => Self::Red,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn letter(self) -> char {
        match self {
            Self::Red => 'R',
            Self::Blue => 'B',
        }
    }
}

/// Where both marbles are. Walls and the hole never move, so this is all that a search must keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub red: Cell,
    /// [`Cell::NOWHERE`] in a game with one marble, so that the search is the same in every game.
    pub blue: Cell,
}

impl State {
    pub fn alone(red: Cell) -> Self {
        Self { red, blue: Cell::NOWHERE }
    }

    pub fn has_blue(self) -> bool {
        self.blue != Cell::NOWHERE
    }

    /// Those that are in the game.
    pub fn marbles(self) -> impl Iterator<Item = Marble> + Clone {
        Marble::BOTH.into_iter().filter(move |&it| it == Marble::Red || self.has_blue())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.marbles().map(move |it| self.cell(it))
    }

    /// Red's row and column, and then blue's.
    pub fn numbers(self) -> Vec<u8> {
        self.cells().flat_map(|it| [it.row(), it.column()]).collect()
    }

    /// Red's row and column, if there is no blue.
    pub fn lone_cell(self) -> Option<[u8; 2]> {
        (!self.has_blue()).then(|| [self.red.row(), self.red.column()])
    }

    /// With rows and columns swapped.
    pub fn transposed(self) -> Self {
        Self { red: self.red.transposed(), blue: self.blue.transposed() }
    }

    pub fn cell(self, marble: Marble) -> Cell {
        match marble {
            Marble::Red => self.red,
            Marble::Blue => self.blue,
        }
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.marbles().format_with(" ", |it, write| write(&format_args!("{}{}", it.letter(), self.cell(it)))).fmt(f)
    }
}
