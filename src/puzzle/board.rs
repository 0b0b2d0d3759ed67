use std::fmt;

use super::{Cell, Direction, Flaw, Grid, Piece, Roll, Size, State, Stop, stops};

/// A legal board: a closed border, one red and one blue marble, and one hole unless it is a sketch.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    grid: Grid,
    start: State,
    /// Without a hole, a corner, where no marble ever is. A roll then needs no second test.
    hole: Cell,
    /// Where a lone marble ends, for each cell and direction. A roll is then one look-up.
    stops: Vec<[Cell; 4]>,
}

#[derive(Debug)]
pub enum EditError {
    Outside { at: Cell, size: Size },
    Border(Cell),
    Taken { at: Cell, piece: Piece },
}

impl Board {
    pub fn new(grid: Grid) -> Result<Self, Flaw> {
        Some(Self::with_or_without_a_hole(grid)?).filter(|it| it.hole().is_some()).ok_or(Flaw::Missing(Piece::Hole))
    }

    pub fn with_or_without_a_hole(grid: Grid) -> Result<Self, Flaw> {
        grid.check_border()?;
        let (start, hole) = grid.singles()?;
        Ok(Self { stops: stops::table(&grid), grid, start, hole: hole.unwrap_or_default() })
    }

    /// No inner walls; the marbles at the top left and the hole at the bottom right.
    pub fn open(size: Size) -> Self {
        let inside: Vec<Cell> = size.inside().collect();
        let mut grid = Grid::open(size);
        grid[inside[0]] = Piece::Red;
        grid[inside[1]] = Piece::Blue;
        grid[inside[inside.len() - 1]] = Piece::Hole;
        Self::new(grid).expect("a size has room for the three pieces")
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn size(&self) -> Size {
        self.grid.size
    }

    pub fn start(&self) -> State {
        self.start
    }

    pub fn hole(&self) -> Option<Cell> {
        Some(self.hole).filter(|&it| it != Cell::default())
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.hole() == Some(cell)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.grid[cell] == Piece::Wall
    }

    /// Rolls one marble as if it were alone on the board. [`stops::roll`] does it a cell at a time.
    #[inline(always)]
    pub fn roll(&self, from: Cell, toward: Direction) -> Roll {
        let to = self.stops[self.size().index(from)][toward as usize];
        Roll { from, to, stop: if to == self.hole { Stop::Hole } else { Stop::Wall } }
    }

    pub fn rows(&self) -> Vec<String> {
        self.grid.rows().map(|row| row.iter().map(|piece| piece.symbol()).collect()).collect()
    }

    pub fn check_contains(&self, at: Cell) -> Result<(), EditError> {
        let size = self.size();
        if size.contains(at) { Ok(()) } else { Err(EditError::Outside { at, size }) }
    }

    /// This board with one cell changed. A marble or the hole moves there from where it was.
    pub fn with(&self, piece: Piece, at: Cell) -> Result<Self, EditError> {
        self.check_contains(at)?;
        let old = self.grid[at];
        if old != piece && old.is_single() {
            return Err(EditError::Taken { at, piece: old });
        }
        let mut grid = self.grid.clone();
        match piece {
            Piece::Red => grid[self.start.red] = Piece::Floor,
            Piece::Blue => grid[self.start.blue] = Piece::Floor,
            Piece::Hole if let Some(hole) = self.hole() => grid[hole] = Piece::Floor,
            Piece::Hole | Piece::Wall | Piece::Floor => {}
        }
        grid[at] = piece;
        Self::with_or_without_a_hole(grid).map_err(|_| EditError::Border(at))
    }

    /// A quarter turn clockwise, so that what happens when tilting left happens when tilting up.
    pub fn turned(&self) -> Self {
        let size = Size::new(self.size().columns(), self.size().rows()).expect("the same sides");
        let mut grid = Grid::open(size);
        self.size().cells().for_each(|cell| grid[self.size().turned(cell)] = self.grid[cell]);
        Self::with_or_without_a_hole(grid).expect("the same pieces")
    }

    /// With rows and columns swapped.
    pub fn mirrored(&self) -> Self {
        let mut grid = self.turned().grid;
        grid.pieces.chunks_mut(grid.size.columns()).for_each(<[Piece]>::reverse);
        Self::with_or_without_a_hole(grid).expect("the same pieces")
    }

    /// This board with the marbles somewhere else.
    pub fn starting_at(&self, start: State) -> Result<Self, Flaw> {
        let mut grid = self.grid.clone();
        grid[self.start.red] = Piece::Floor;
        grid[self.start.blue] = Piece::Floor;
        grid[start.red] = Piece::Red;
        grid[start.blue] = Piece::Blue;
        if self.hole().is_some() { Self::new(grid) } else { Self::with_or_without_a_hole(grid) }
    }
}

/// The judge's input format.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows(), self.size().columns())?;
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
