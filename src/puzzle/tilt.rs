//! The tilt: the one rule of the puzzle.

use super::{Board, Direction, Marble, Roll, State};

/// The marble ahead rolls as far as it can. Then the other one rolls, and may stop against it.
#[inline(always)]
pub fn tilt(board: &Board, state: State, toward: Direction) -> Tilt {
    let first = first_to_move(state, toward);
    let (red, blue) = (board.roll(state.red, toward), board.roll(state.blue, toward));
    if red.to != blue.to {
        return Tilt { toward, first, red, blue }; // They never meet, so the order does not matter.
    }
    match first {
        Marble::Red => Tilt { toward, first, red, blue: follow(red, blue, toward) },
        Marble::Blue => Tilt { toward, first, blue, red: follow(blue, red, toward) },
    }
}

/// The second marble falls after the first, which does not plug the hole, or else stops against it.
fn follow(first: Roll, second: Roll, toward: Direction) -> Roll {
    if first.fell() { second } else { second.against(first.to, toward) }
}

/// The marble further along the tilt goes first, so that it never blocks the other by mistake.
/// On a tie they are in different lanes, and either order gives the same.
pub fn first_to_move(state: State, toward: Direction) -> Marble {
    if state.red.dot(toward) > state.blue.dot(toward) { Marble::Red } else { Marble::Blue }
}

/// Everything that happened in one tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tilt {
    pub toward: Direction,
    pub first: Marble,
    pub red: Roll,
    pub blue: Roll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

impl Tilt {
    /// Blue is looked at first: when both fall, the game is lost.
    pub fn outcome(self) -> Outcome {
        if self.blue.fell() {
            Outcome::Lost
        } else if self.red.fell() {
            Outcome::Won
        } else {
            Outcome::Playing
        }
    }

    pub fn before(self) -> State {
        State { red: self.red.from, blue: self.blue.from }
    }

    /// A fallen marble is given the hole's cell.
    pub fn after(self) -> State {
        State { red: self.red.to, blue: self.blue.to }
    }

    pub fn moved(self) -> bool {
        self.after() != self.before()
    }

    pub fn roll(self, marble: Marble) -> Roll {
        match marble {
            Marble::Red => self.red,
            Marble::Blue => self.blue,
        }
    }

    pub fn with_roll(self, marble: Marble, roll: Roll) -> Self {
        match marble {
            Marble::Red => Self { red: roll, ..self },
            Marble::Blue => Self { blue: roll, ..self },
        }
    }
}
