//! The tilt: the one rule of the puzzle.

use super::{Board, Direction, Marble, Roll, State};

/// Each marble rolls as far as it can. If both reach one cell, the one ahead is there first, and the other
/// stops against it. A marble that has fallen is gone, and stops nothing.
#[inline(always)]
pub fn tilt(board: &Board, state: State, toward: Direction) -> Tilt {
    let first = first_to_move(state, toward);
    let mut red = board.roll(state.red, toward);
    let mut blue = board.roll(state.blue, toward);
    if red.to == blue.to && !red.fell() {
        match first {
            Marble::Red => blue = blue.against(red.to, toward),
            Marble::Blue => red = red.against(blue.to, toward),
        }
    }
    Tilt { toward, first, red, blue }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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

    /// The marbles that are in the game, in the order in which they move.
    pub fn marbles(self) -> impl Iterator<Item = Marble> + Clone {
        [self.first, self.first.other()].into_iter().filter(move |&it| it == Marble::Red || self.before().has_blue())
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
