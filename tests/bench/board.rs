//! Large boards with scattered walls. The hole is walled in, so a search must visit every state.

use std::fmt;

const WALL_PERCENT: u64 = 20;

pub struct Scatter {
    pub side: usize,
    pub seed: u64,
}

/// The cells of a square board, row after row.
pub struct Grid {
    pub side: usize,
    pub cells: Vec<u8>,
}

impl Scatter {
    pub fn grid(self) -> Grid {
        let Self { side, mut seed } = self;
        let at = |row: usize, column: usize| row * side + column;
        let mut cells = vec![b'#'; side * side];
        for (row, column) in itertools::iproduct!(1..side - 1, 1..side - 1) {
            // Knuth's MMIX generator.
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            if (seed >> 33) % 100 >= WALL_PERCENT {
                cells[at(row, column)] = b'.';
            }
        }
        let middle = side / 2;
        cells[at(1, 1)] = b'O';
        cells[at(1, 2)] = b'#';
        cells[at(2, 1)] = b'#';
        cells[at(middle, middle)] = b'R';
        cells[at(middle - 1, middle - 1)] = b'B';
        Grid { side, cells }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{0} {0}", self.side)?;
        self.cells.chunks(self.side).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
