//! What is drawn in each cell, before anyone has checked that it makes a legal board.

use std::{
    ops::{Index, IndexMut},
    str::FromStr,
};

use derive_more::Display;

use super::{Cell, Game, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Piece {
    Wall,
    Floor,
    Hole,
    Red,
    Blue,
}

impl Piece {
    pub const ALL: [Self; 5] = [Self::Wall, Self::Floor, Self::Hole, Self::Red, Self::Blue];
    /// The pieces that a board has exactly one of.
    pub const SINGLE: [Self; 3] = [Self::Red, Self::Blue, Self::Hole];

    pub fn from_byte(byte: u8) -> Option<Self> {
        // A table, because a `match` guesses wrong at every other cell of a large file.
        const PIECES: [Option<Piece>; 256] = {
            let mut table = [None; 256];
            table[b'#' as usize] = Some(Piece::Wall);
            table[b'.' as usize] = Some(Piece::Floor);
            [table[b'O' as usize], table[b'o' as usize], table[b'0' as usize]] = [Some(Piece::Hole); 3];
            [table[b'R' as usize], table[b'r' as usize]] = [Some(Piece::Red); 2];
            [table[b'B' as usize], table[b'b' as usize]] = [Some(Piece::Blue); 2];
            table
        };
        PIECES[usize::from(byte)]
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        u8::try_from(symbol).ok().and_then(Self::from_byte)
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Wall => '#',
            Self::Floor => '.',
            Self::Hole => 'O',
            Self::Red => 'R',
            Self::Blue => 'B',
        }
    }

    /// As `put` takes it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_single(self) -> bool {
        !matches!(self, Self::Wall | Self::Floor)
    }
}

/// The rows and columns of a board. [`Game::fit`] says whether they are enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("{rows}x{columns}")]
pub struct Size {
    rows: usize,
    columns: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SizeError {
    TooLarge { side: usize },
    TooSmall { rows: usize, columns: usize, pieces: usize },
    NoMaze { rows: usize, columns: usize },
    Unreadable(String),
}

impl Size {
    pub const MAX_SIDE: usize = 256;

    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        let side = rows.max(columns);
        if side > Self::MAX_SIDE { Err(SizeError::TooLarge { side }) } else { Ok(Self { rows, columns }) }
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn longer_side(self) -> usize {
        self.rows().max(self.columns())
    }

    pub fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Cells are numbered row by row, from 0.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row()) * self.columns + usize::from(cell.column())
    }

    pub fn slots(self) -> usize {
        self.cell(self.area() - 1).slot() + 1
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell::new((index / self.columns) as u8, (index % self.columns) as u8)
    }

    pub fn contains(self, cell: Cell) -> bool {
        usize::from(cell.row()) < self.rows && usize::from(cell.column()) < self.columns
    }

    pub fn is_inside(self, cell: Cell) -> bool {
        (1..self.rows - 1).contains(&cell.row().into()) && (1..self.columns - 1).contains(&cell.column().into())
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Cell::new(row as u8, column as u8)))
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let parts = text.split(['x', 'X', ',', ' ']).filter(|part| !part.is_empty());
        match parts.map(str::parse).collect::<Vec<_>>()[..] {
            [Ok(rows), Ok(columns)] => Self::new(rows, columns),
            _ => Err(SizeError::Unreadable(text.into())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    /// Row by row.
    pub pieces: Vec<Piece>,
}

/// Why a grid is not a legal board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GridError {
    OpenBorder(Cell),
    Second { piece: Piece, at: Cell, first: Cell },
    Missing(Piece),
}

impl Grid {
    /// Bare floor, inside the border if the game has one.
    pub fn open(size: Size, game: Game) -> Self {
        let piece = |cell| if game.uses(size, cell) { Piece::Floor } else { Piece::Wall };
        Self { size, pieces: size.cells().map(piece).collect() }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Piece]> {
        self.pieces.chunks(self.size.columns)
    }

    /// Leaves floor in its place.
    pub fn remove(&mut self, piece: Piece) {
        self.pieces.iter_mut().filter(|it| **it == piece).for_each(|it| *it = Piece::Floor);
    }

    pub(super) fn check_border(&self) -> Result<(), GridError> {
        let Size { rows, columns } = self.size;
        for (row, pieces) in self.rows().enumerate() {
            let is_open = |&column: &usize| pieces[column] != Piece::Wall;
            let is_all_border = row == 0 || row == rows - 1;
            let open =
                if is_all_border { (0..columns).find(is_open) } else { [0, columns - 1].into_iter().find(is_open) };
            if let Some(column) = open {
                return Err(GridError::OpenBorder(Cell::new(row as u8, column as u8)));
            }
        }
        Ok(())
    }

    /// Where the marbles are, and the hole.
    pub(super) fn singles(&self, game: Game) -> Result<(State, Option<Cell>), GridError> {
        let (mut red, mut blue, mut hole) = (None, None, None);
        for (index, &piece) in self.pieces.iter().enumerate().filter(|(_, piece)| piece.is_single()) {
            let at = self.size.cell(index);
            let found = match piece {
                Piece::Red => &mut red,
                Piece::Blue => &mut blue,
                _ => &mut hole,
            };
            if let Some(first) = found.replace(at) {
                return Err(GridError::Second { piece, at, first });
            }
        }
        let need = |found: Option<Cell>, piece| found.ok_or(GridError::Missing(piece));
        let red = need(red, Piece::Red)?;
        Ok((if game.has_blue() { State { red, blue: need(blue, Piece::Blue)? } } else { State::alone(red) }, hole))
    }
}

impl Index<Cell> for Grid {
    type Output = Piece;

    fn index(&self, cell: Cell) -> &Piece {
        &self.pieces[self.size.index(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Piece {
        &mut self.pieces[self.size.index(cell)]
    }
}
