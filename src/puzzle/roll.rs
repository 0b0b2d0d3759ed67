use super::{Cell, Direction};

/// What one marble did in one tilt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    pub from: Cell,
    /// The hole's cell, if the marble fell.
    pub to: Cell,
    pub stop: Stop,
}

/// What ended a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Wall,
    OtherMarble,
    Hole,
}

impl Roll {
    pub fn fell(self) -> bool {
        self.stop == Stop::Hole
    }

    pub fn moved(self) -> bool {
        self.from != self.to
    }

    /// Where the marble rests, if it is still on the board.
    pub fn rest(self) -> Option<Cell> {
        (!self.fell()).then_some(self.to)
    }

    pub fn distance(self) -> u8 {
        self.from.row().abs_diff(self.to.row()) + self.from.column().abs_diff(self.to.column())
    }

    /// This roll, ended one cell before the other marble.
    pub fn against(self, other: Cell, toward: Direction) -> Self {
        Self { to: other.step(toward.opposite()), stop: Stop::OtherMarble, ..self }
    }
}
