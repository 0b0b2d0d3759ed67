//! Makes a failing board smaller for as long as the program fails on it in the same way.

use super::Attempt;
use crate::puzzle::{Board, Cell, Grid, Piece, Size};

/// Keeps the wait bearable for a program that is slow to start.
const MOST_RUNS: usize = 200;

/// `attempt` gives `None` for a board that is not worth a run.
pub async fn shrink<E>(
    mut failure: Attempt,
    attempt: &mut impl AsyncFnMut(Board) -> Result<Option<Attempt>, E>,
) -> Result<Attempt, E> {
    let mut runs = 0;
    'smaller: loop {
        for board in smaller_boards(&failure.board) {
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
pub(super) fn smaller_boards(board: &Board) -> Vec<Board> {
    let size = board.size();
    let (rows, columns) = (size.rows(), size.columns());
    let keeping = |smaller: Result<Size, _>, keep: &dyn Fn(Cell) -> bool| {
        let pieces = size.cells().filter(|&cell| keep(cell)).map(|cell| board.grid()[cell]).collect();
        Board::new(Grid { size: smaller.ok()?, pieces }, board.game()).ok()
    };
    let less_a_row =
        (1..rows - 1).filter_map(|row| keeping(Size::new(rows - 1, columns), &|it| usize::from(it.row()) != row));
    let less_a_column = (1..columns - 1)
        .filter_map(|column| keeping(Size::new(rows, columns - 1), &|it| usize::from(it.column()) != column));
    let floor = size.inside().filter(|&cell| board.grid()[cell] == Piece::Floor);
    less_a_row.chain(less_a_column).chain(floor.filter_map(|cell| board.with(Piece::Wall, cell).ok())).collect()
}
