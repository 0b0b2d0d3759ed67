//! For tests: boards from one line, seeded random boards, and an oracle that shares no logic with
//! the product.

use proptest::{prelude::*, test_runner::RngSeed};

use super::{Board, Cell, Direction, Game, Grid, Piece, Size, State};

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(13460),
        failure_persistence: None,
        max_global_rejects: cases,
        max_shrink_iters: 100,
        ..ProptestConfig::default()
    }
}

/// Rows with spaces between them.
pub fn board(rows: &str) -> Board {
    let size = Size::new(rows.split(' ').count(), rows.find(' ').unwrap()).unwrap();
    Board::new(Grid { size, pieces: rows.chars().filter_map(Piece::from_char).collect() }, Game::Marbles).unwrap()
}

pub fn built_in(name: &str) -> Board {
    super::library::find(name).unwrap().puzzle().board
}

pub fn any_board() -> impl Strategy<Value = Board> {
    boards_from(3)
}

/// Boards of the judge's size, with sides of at least `side`.
pub fn boards_from(side: usize) -> impl Strategy<Value = Board> {
    let size = (side..=10, side..=10).prop_filter_map("room for the pieces", |(rows, columns)| {
        Game::Marbles.fit(Size::new(rows, columns).ok()?).ok()
    });
    let cells = size.prop_flat_map(|size| {
        (Just(size), Just(Board::open(size, Game::Marbles).inside().collect::<Vec<_>>()).prop_shuffle(), 0..40usize)
    });
    cells.prop_map(|(size, cells, percent)| {
        let walls = std::iter::repeat_n(Piece::Wall, cells.len() * percent / 100);
        let mut grid = Grid::open(size, Game::Marbles);
        cells.into_iter().zip(Piece::SINGLE.into_iter().chain(walls)).for_each(|(cell, piece)| grid[cell] = piece);
        Board::new(grid, Game::Marbles).unwrap()
    })
}

/// Where the marbles are; `None` for one that fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Marbles {
    pub red: Option<Cell>,
    pub blue: Option<Cell>,
}

impl From<State> for Marbles {
    fn from(state: State) -> Self {
        Self { red: Some(state.red), blue: Some(state.blue) }
    }
}

/// Nudges each marble a cell at a time until neither can move, so it needs no rule about who is first.
pub fn oracle_tilt(board: &Board, mut marbles: Marbles, toward: Direction) -> Marbles {
    let nudge = |at: Option<Cell>, other: Option<Cell>| {
        let (row, column) = (at?.row(), at?.column());
        let next = match toward {
            Direction::Up => Cell::new(row - 1, column),
            Direction::Down => Cell::new(row + 1, column),
            Direction::Left => Cell::new(row, column - 1),
            Direction::Right => Cell::new(row, column + 1),
        };
        match board.grid()[next] {
            Piece::Hole => None,
            Piece::Wall => at,
            _ if Some(next) == other => at,
            _ => Some(next),
        }
    };
    loop {
        let red = nudge(marbles.red, marbles.blue);
        let next = Marbles { red, blue: nudge(marbles.blue, red) };
        if std::mem::replace(&mut marbles, next) == next {
            return next;
        }
    }
}

/// The fewest tilts with no limit, by the pathfinding crate's search.
pub fn oracle_answer(board: &Board) -> Option<usize> {
    let tilts = |&from: &Marbles| {
        Direction::ALL.map(|it| oracle_tilt(board, from, it)).into_iter().filter(|it| it.blue.is_some())
    };
    pathfinding::prelude::bfs(&board.start().into(), tilts, |it| it.red.is_none()).map(|path| path.len() - 1)
}
