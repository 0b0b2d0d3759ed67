//! The same search with the pathfinding crate, which also keeps parents. Its tilt is a table
//! look-up like ours, so the two differ only in the search. It leaves out the hole, which no marble
//! can reach on these boards.

use pathfinding::prelude::bfs;

use crate::board::Grid;

/// Cells are places in [`Grid::cells`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    red: u16,
    blue: u16,
}

struct Direction {
    step: i16,
    /// Where a marble alone would stop, from each cell.
    stops: Vec<u16>,
}

impl Direction {
    fn new(grid: &Grid, step: i16) -> Self {
        let is_open = |cell: u16| grid.cells[usize::from(cell)] != b'#';
        let stop = |mut cell: u16| {
            while is_open(cell) && is_open(cell.wrapping_add_signed(step)) {
                cell = cell.wrapping_add_signed(step);
            }
            cell
        };
        Self { step, stops: (0..grid.cells.len() as u16).map(stop).collect() }
    }

    fn tilt(&self, from: State) -> State {
        let mut to = State { red: self.stops[usize::from(from.red)], blue: self.stops[usize::from(from.blue)] };
        if to.red == to.blue {
            let behind =
                if from.red.abs_diff(to.red) > from.blue.abs_diff(to.blue) { &mut to.red } else { &mut to.blue };
            *behind = behind.wrapping_add_signed(-self.step);
        }
        to
    }
}

pub fn count_states(grid: &Grid) -> usize {
    let side = grid.side as i16;
    let directions = [-side, side, -1, 1].map(|step| Direction::new(grid, step));
    let find = |symbol| grid.cells.iter().position(|&it| it == symbol).unwrap() as u16;
    let mut pops = 0;
    let pop = |&state: &State| {
        pops += 1;
        directions.each_ref().map(|it| it.tilt(state))
    };
    assert!(bfs(&State { red: find(b'R'), blue: find(b'B') }, pop, |_| false).is_none());
    pops
}
