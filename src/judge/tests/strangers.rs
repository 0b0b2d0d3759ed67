//! Wrong solutions with bugs that are not in the catalogue. They share no code with the engine.

use std::collections::{HashSet, VecDeque};

use crate::puzzle::{
    Board, Direction,
    testing::{Marbles, oracle_tilt},
};

/// Red's row and column, then blue's, then the board's rows and columns.
type KeyOf = fn([usize; 4], usize, usize) -> usize;

#[derive(Clone, Copy)]
pub enum Bug {
    /// Two states can share a key in the visited set.
    Key(KeyOf),
    /// The loop that finds the marbles stops short.
    LooksAt(fn(usize, usize) -> [usize; 2]),
    /// A marble rolls at most this many cells.
    RollsAtMost(fn(usize, usize) -> usize),
    /// The marbles are kept in the grid, and blue, once fallen, is written over the hole.
    OverwritesTheHole,
    /// The queue is an array of this length.
    QueueOf(usize),
    NeverTilts(Direction),
}

pub const STRANGERS: [(&str, Bug); 18] = [
    ("key adds the cells", Bug::Key(|[a, b, c, d], _, m| a * m + b + c * m + d)),
    ("key multiplies the cells", Bug::Key(|[a, b, c, d], _, m| (a * m + b) * (c * m + d))),
    (
        "key forgets which is red",
        Bug::Key(|[a, b, c, d], _, _| (a * 10 + b).min(c * 10 + d) * 100 + (a * 10 + b).max(c * 10 + d)),
    ),
    ("key uses N for M", Bug::Key(|[a, b, c, d], n, _| (a * n + b) * 1000 + c * n + d)),
    ("key shifts red too little", Bug::Key(|[a, b, c, d], _, _| (a * 10 + b) * 10 + c * 10 + d)),
    ("key multiplies row by column", Bug::Key(|[a, b, c, d], _, _| a * b * 100 + c * d)),
    ("key lacks blue's column", Bug::Key(|[a, b, c, _], _, _| a * 100 + b * 10 + c)),
    ("key lacks red's row", Bug::Key(|[_, b, c, d], _, _| b * 100 + c * 10 + d)),
    ("key is one byte", Bug::Key(|[a, b, c, d], _, _| (a * 1000 + b * 100 + c * 10 + d) % 256)),
    ("looks at N columns", Bug::LooksAt(|n, _| [n, n])),
    ("looks at M rows", Bug::LooksAt(|_, m| [m, m])),
    ("looks at 8 rows", Bug::LooksAt(|_, m| [8, m])),
    ("looks at 8 columns", Bug::LooksAt(|n, _| [n, 8])),
    ("rolls at most 6", Bug::RollsAtMost(|_, _| 6)),
    ("rolls at most the shorter side", Bug::RollsAtMost(usize::min)),
    ("overwrites the hole", Bug::OverwritesTheHole),
    ("queue of 200", Bug::QueueOf(200)),
    ("never tilts left", Bug::NeverTilts(Direction::Left)),
];

impl Bug {
    /// Its output for problem 13460.
    pub fn answer(self, board: &Board) -> i64 {
        let (n, m) = (board.size().rows(), board.size().columns());
        let numbers = |at: Marbles| {
            let (red, blue) = (at.red.unwrap(), at.blue.unwrap());
            [red.row(), red.column(), blue.row(), blue.column()].map(usize::from)
        };
        let key = |at| match (self, numbers(at)) {
            (Self::Key(key), numbers) => key(numbers, n, m),
            (_, [a, b, c, d]) => ((a * 10 + b) * 10 + c) * 10 + d,
        };
        let start = Marbles::from(board.start());
        if let (Self::LooksAt(bounds), [a, b, c, d]) = (self, numbers(start))
            && (a.max(c) >= bounds(n, m)[0] || b.max(d) >= bounds(n, m)[1])
        {
            return -1;
        }
        let mut visited = HashSet::from([key(start)]);
        let mut queue = VecDeque::from([(start, 1)]);
        let mut has_a_hole = true;
        while let Some((from, tilts @ ..=10)) = queue.pop_front() {
            for toward in Direction::ALL.into_iter().rev() {
                let to = oracle_tilt(board, from, toward);
                let rolled = |from: Option<_>, to: Option<_>| {
                    let along = |cell: Option<crate::puzzle::Cell>| cell.or(board.hole()).unwrap().along(toward);
                    usize::from(along(from).abs_diff(along(to)))
                };
                match self {
                    Self::NeverTilts(never) if never == toward => {}
                    Self::RollsAtMost(most)
                        if rolled(from.red, to.red).max(rolled(from.blue, to.blue)) > most(n, m) => {}
                    Self::OverwritesTheHole if to.blue.is_none() && to.red.is_some() => has_a_hole = false,
                    _ if to.blue.is_none() => {}
                    _ if to.red.is_none() => return if has_a_hole { tilts } else { -1 },
                    Self::QueueOf(length) if visited.len() == length => {}
                    _ => queue.extend(visited.insert(key(to)).then_some((to, tilts + 1))),
                }
            }
        }
        -1
    }
}
