//! Random boards. Only ChaCha's raw stream and whole numbers are used, so that a seed gives the
//! same boards on every machine and with every later version of the crates.

use chacha20::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::puzzle::{Board, Cell, Game, Grid, Piece, Size};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    fn inner_cell(&mut self, size: Size) -> Cell {
        Cell::new(1 + self.below(size.rows() - 2) as u8, 1 + self.below(size.columns() - 2) as u8)
    }

    /// From 5% to 35% of the inside is wall.
    pub fn board(&mut self, size: Size, game: Game) -> Board {
        let percent = 5 + self.below(31);
        // A maze goes from corner to corner.
        let mut grid = if game.is_a_maze() { Board::open(size, game).grid().clone() } else { Grid::open(size, game) };
        for cell in size.cells() {
            if grid[cell] == Piece::Floor && self.below(100) < percent {
                grid[cell] = Piece::Wall;
            }
        }
        for piece in Piece::SINGLE.into_iter().filter(|&it| !game.is_a_maze() && (it != Piece::Blue || game.has_blue()))
        {
            let mut cell = self.inner_cell(size);
            while grid[cell].is_single() {
                cell = self.inner_cell(size);
            }
            grid[cell] = piece;
        }
        Board::new(grid, game).expect("each piece was put on a free inner cell")
    }

    /// The board with one wall added or removed, or with two cells swapped.
    pub fn neighbour(&mut self, board: &Board) -> Board {
        let size = board.size();
        let mut grid = board.grid().clone();
        let is_a_maze = board.game().is_a_maze();
        let cell = if is_a_maze { size.cell(1 + self.below(size.area() - 2)) } else { self.inner_cell(size) };
        match grid[cell] {
            Piece::Wall if is_a_maze || self.below(4) > 0 => grid[cell] = Piece::Floor,
            Piece::Floor if is_a_maze || self.below(4) > 0 => grid[cell] = Piece::Wall,
            _ => grid.pieces.swap(size.index(cell), size.index(self.inner_cell(size))),
        }
        Board::new(grid, board.game()).expect("the border and the pieces are kept")
    }
}
