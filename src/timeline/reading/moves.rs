//! What the rules make of a state that a program held, which may be no legal one.

use crate::puzzle::{self, Board, Direction, Outcome, State, Tilt};

/// A state that is not in play has none.
pub fn tilts(board: &Board, state: State) -> impl Iterator<Item = Tilt> {
    let directions = Direction::ALL.into_iter().filter(move |_| is_in_play(board, state));
    directions.map(move |toward| puzzle::tilt(board, state, toward))
}

/// The tilts after which the game goes on.
pub fn moves(board: &Board, state: State) -> impl Iterator<Item = Tilt> {
    tilts(board, state).filter(|tilt| tilt.outcome() == Outcome::Playing)
}

/// With one marble, a program may fill the whole board with depths and read the hole's at the end.
pub fn may_go_on_from_the_hole(board: &Board) -> bool {
    !board.game().has_blue()
}

pub fn winning_tilt(board: &Board, state: State) -> Option<Tilt> {
    tilts(board, state).find(|tilt| tilt.outcome() == Outcome::Won)
}

pub fn has_a_fall(board: &Board, state: State) -> bool {
    state.cells().any(|it| board.is_hole(it))
}

pub fn is_in_play(board: &Board, state: State) -> bool {
    state.red != state.blue && !state.cells().any(|it| board.is_wall(it) || board.is_hole(it))
}
