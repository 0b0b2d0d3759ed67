//! The ways that people decide which marble moves first, and what each order gives.
//! The dot product is the one in [`first_to_move`].

use super::{Board, Direction, Marble, State, Tilt, first_to_move, stops};

/// Coordinate compare: one case for each direction. `None` is a tie.
pub fn by_coordinates(State { red, blue }: State, toward: Direction) -> Option<Marble> {
    let red_is_ahead = match toward {
        Direction::Up => red.row() < blue.row(),
        Direction::Down => red.row() > blue.row(),
        Direction::Left => red.column() < blue.column(),
        Direction::Right => red.column() > blue.column(),
    };
    let tie = red.along(toward) == blue.along(toward);
    (!tie).then_some(if red_is_ahead { Marble::Red } else { Marble::Blue })
}

/// The first half of push-back: each marble rolls as if the other were not there.
pub fn each_alone(board: &Board, state: State, toward: Direction) -> Tilt {
    let first = first_to_move(state, toward);
    Tilt { toward, first, red: board.roll(state.red, toward), blue: board.roll(state.blue, toward) }
}

/// The second half of push-back: on a shared floor cell, the one that rolled further steps back.
pub fn pushed_back(alone: Tilt) -> Option<Marble> {
    let shared = alone.red.to == alone.blue.to && !alone.red.fell();
    shared.then(|| if alone.red.distance() > alone.blue.distance() { Marble::Red } else { Marble::Blue })
}

/// Moves `first` while the other marble stands still, then moves the other.
pub fn one_by_one(board: &Board, state: State, toward: Direction, first: Marble) -> Tilt {
    let roll = |marble, other| stops::roll(board.grid(), state.cell(marble), toward, other);
    let early = roll(first, Some(state.cell(first.other())));
    let late = roll(first.other(), early.rest());
    Tilt { toward, first, red: late, blue: late }.with_roll(first, early)
}

/// Whether the marbles can get in each other's way, so that the two orders end differently.
pub fn order_matters(board: &Board, state: State, toward: Direction) -> bool {
    let ends = |first| one_by_one(board, state, toward, first).after();
    ends(Marble::Red) != ends(Marble::Blue)
}
