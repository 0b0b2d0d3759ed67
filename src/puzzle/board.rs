use std::fmt;

use super::{Cell, Direction, Game, Grid, GridError, MazeForm, Piece, Roll, Size, State, Stop};

/// It is off the board or on its border, where no marble ever is. A roll then needs no second test.
const NO_HOLE: Cell = Cell::new(u8::MAX, u8::MAX - 1);

/// A legal board for a game: a closed border unless it is a maze, the game's marbles, and one hole unless it is a sketch.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    game: Game,
    /// In a game with one marble it may still have blue, which is floor there.
    grid: Grid,
    start: State,
    hole: Cell,
    /// Where a lone marble ends, for each cell and direction. A roll is then one look-up.
    /// One more entry, at the end, keeps a marble that is not in the game where it is.
    stops: Vec<[Cell; 4]>,
}

#[derive(Debug)]
pub enum EditError {
    Outside { at: Cell, size: Size },
    Border(Cell),
    Taken { at: Cell, piece: Piece },
}

impl Board {
    pub fn new(grid: Grid, game: Game) -> Result<Self, GridError> {
        let board = Self::with_or_without_a_hole(grid, game)?;
        if board.hole == NO_HOLE { Err(GridError::Missing(Piece::Hole)) } else { Ok(board) }
    }

    pub fn with_or_without_a_hole(grid: Grid, game: Game) -> Result<Self, GridError> {
        if !game.is_a_maze() {
            grid.check_border()?;
        }
        let (start, hole) = grid.singles(game)?;
        Ok(Self { stops: game.moves(&grid), game, grid, start, hole: hole.unwrap_or(NO_HOLE) })
    }

    /// No inner walls; the marbles at the top left and the hole at the bottom right. The size must fit the game.
    pub fn open(size: Size, game: Game) -> Self {
        let inside: Vec<Cell> = size.cells().filter(|&it| game.uses(size, it)).collect();
        let mut grid = Grid::open(size, game);
        grid[inside[0]] = Piece::Red;
        grid[inside[1]] = if game.has_blue() { Piece::Blue } else { Piece::Floor };
        grid[inside[inside.len() - 1]] = Piece::Hole;
        Self::new(grid, game).expect("the size has room for the pieces")
    }

    /// `None` for want of blue or of room for it, and for a maze in any game but a walk.
    pub fn in_game(&self, game: Game) -> Option<Self> {
        if self.game.is_a_maze() {
            return (!game.rolls()).then(|| self.clone());
        }
        Self::with_or_without_a_hole(self.grid.clone(), game).ok()
    }

    /// As a learner's program is given it: with no marble that the game does not have.
    pub fn into_input(mut self) -> Self {
        if !self.game.has_blue() {
            self.grid.remove(Piece::Blue);
        }
        self
    }

    pub fn game(&self) -> Game {
        self.game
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
        Some(self.hole).filter(|&it| it != NO_HOLE)
    }

    pub fn is_hole(&self, cell: Cell) -> bool {
        self.hole() == Some(cell)
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.grid[cell] == Piece::Wall
    }

    /// Moves one marble as if it were alone on the board.
    #[inline(always)]
    pub fn roll(&self, from: Cell, toward: Direction) -> Roll {
        let to = self.stops[self.size().index(from).min(self.stops.len() - 1)][toward as usize];
        Roll { from, to, stop: if to == self.hole { Stop::Hole } else { Stop::Wall } }
    }

    /// The cells that are not on a border.
    pub fn inside(&self) -> impl Iterator<Item = Cell> + use<> {
        let (size, game) = (self.size(), self.game);
        size.cells().filter(move |&it| game.uses(size, it))
    }

    /// Only such a maze can be written in digits.
    pub fn goes_from_corner_to_corner(&self) -> bool {
        self.start.red == Cell::default() && self.hole == self.size().cell(self.size().area() - 1)
    }

    pub fn rows(&self) -> Vec<String> {
        let has_digits = self.goes_from_corner_to_corner();
        let symbol = |&piece: &Piece| match (self.game, piece) {
            (Game::Maze(form @ (MazeForm::Ones | MazeForm::Zeros)), _) if has_digits => {
                if (piece == Piece::Wall) == (form == MazeForm::Zeros) { '1' } else { '0' }
            }
            (Game::Maze(_), Piece::Red) => 'S',
            (Game::Maze(_), Piece::Hole) => 'G',
            (Game::Maze(_), Piece::Blue) => '.',
            _ => piece.symbol(),
        };
        self.grid.rows().map(|row| row.iter().map(symbol).collect()).collect()
    }

    /// As it can be given in place of a file's name.
    pub fn on_one_line(&self) -> String {
        if self.game.is_a_maze() { format!("[{}]", self.rows().join("][")) } else { self.rows().join(" ") }
    }

    pub fn check_contains(&self, at: Cell) -> Result<(), EditError> {
        let size = self.size();
        if size.contains(at) { Ok(()) } else { Err(EditError::Outside { at, size }) }
    }

    /// This board with one cell changed. A marble or the hole moves there from where it was.
    pub fn with(&self, piece: Piece, at: Cell) -> Result<Self, EditError> {
        self.check_contains(at)?;
        let old = self.grid[at];
        if old != piece && (self.is_hole(at) || self.start.cells().any(|it| it == at)) {
            return Err(EditError::Taken { at, piece: old });
        }
        let mut grid = self.grid.clone();
        if piece.is_single() {
            grid.remove(piece);
        }
        grid[at] = piece;
        Self::with_or_without_a_hole(grid, self.game).map_err(|_| EditError::Border(at))
    }

    /// A quarter turn clockwise, so that what happens when tilting left happens when tilting up.
    pub fn turned(&self) -> Self {
        let last_row = (self.size().rows() - 1) as u8;
        self.on_its_side(|cell| Cell::new(cell.column(), last_row - cell.row()))
    }

    /// With rows and columns swapped.
    pub fn mirrored(&self) -> Self {
        self.on_its_side(Cell::transposed)
    }

    fn on_its_side(&self, new_place: impl Fn(Cell) -> Cell) -> Self {
        let size = Size::new(self.size().columns(), self.size().rows()).expect("the same sides");
        let mut grid = Grid::open(size, self.game);
        self.size().cells().for_each(|cell| grid[new_place(cell)] = self.grid[cell]);
        Self::with_or_without_a_hole(grid, self.game).expect("the same pieces")
    }

    /// It keeps its top left corner. `None` if a marble or the hole would be cut off.
    pub fn resized(&self, size: Size) -> Option<Self> {
        let mut grid = Grid::open(self.game.fit(size).ok()?, self.game);
        for (cell, &piece) in self.size().cells().zip(&self.grid().pieces) {
            if self.game.uses(size, cell) && self.game.uses(self.size(), cell) {
                grid[cell] = piece;
            } else if piece.is_single() {
                return None;
            }
        }
        Self::with_or_without_a_hole(grid, self.game()).ok()
    }

    /// This board with the marbles somewhere else.
    pub fn starting_at(&self, start: State) -> Result<Self, GridError> {
        let mut grid = self.grid.clone();
        self.start.cells().for_each(|it| grid[it] = Piece::Floor);
        start.cells().zip([Piece::Red, Piece::Blue]).for_each(|(cell, marble)| grid[cell] = marble);
        if self.hole().is_some() { Self::new(grid, self.game) } else { Self::with_or_without_a_hole(grid, self.game) }
    }
}

/// The judge's input format.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.size().rows(), self.size().columns())?;
        self.rows().iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
