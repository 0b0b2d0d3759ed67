//! Makes a failing board smaller for as long as the program fails on it in the same way.

use super::Attempt;
use crate::{
    puzzle::{Board, Cell, Game, Grid, Piece, Size},
    search::Problem,
};

/// Keeps the wait bearable for a program that is slow to start.
const MOST_RUNS: usize = 200;

/// `attempt` gives `None` for a board that is not worth a run.
pub async fn shrink<E>(
    mut failure: Attempt,
    attempt: &mut impl AsyncFnMut(Board) -> Result<Option<Attempt>, E>,
) -> Result<Attempt, E> {
    let mut runs = 0;
    'smaller: loop {
        for board in smaller_boards(&failure.board.clone()) {
            let Some(tried) = attempt(board).await? else { continue };
            runs += 1;
            if tried.fault == failure.fault {
                failure = tried;
                continue 'smaller;
            }
            if runs >= MOST_RUNS || tried.ends_the_check() {
                break;
            }
        }
        return Ok(failure);
    }
}

/// The board less a row or a column, then with one floor cell walled up: fewer places to roll to.
pub(super) fn smaller_boards(board: &Board) -> impl Iterator<Item = Board> {
    let (size, game) = (board.size(), board.game());
    let (rows, columns) = (size.rows(), size.columns());
    let keeping = move |smaller: Result<Size, _>, keep: &dyn Fn(Cell) -> bool| {
        // The judge's boards have room for two marbles.
        let smaller = if game.is_a_maze() { game } else { Game::Marbles }.fit(smaller.ok()?).ok()?;
        let pieces = size.cells().filter(|&cell| keep(cell)).map(|cell| board.grid()[cell]).collect();
        Board::new(Grid { size: smaller, pieces }, game).ok()
    };
    let less_a_row =
        (1..rows - 1).filter_map(move |row| keeping(Size::new(rows - 1, columns), &|it| usize::from(it.row()) != row));
    let less_a_column = (1..columns - 1)
        .filter_map(move |column| keeping(Size::new(rows, columns - 1), &|it| usize::from(it.column()) != column));
    let floor = board.inside().filter(|&cell| board.grid()[cell] == Piece::Floor);
    let all = less_a_row.chain(less_a_column).chain(floor.filter_map(|cell| board.with(Piece::Wall, cell).ok()));
    all.filter(move |it| !game.is_a_maze() || Problem::Maze.solve(it).number > 0)
}
