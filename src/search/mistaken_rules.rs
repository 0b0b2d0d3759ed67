//! The game as a program with these mistakes plays it. With none, it is the real game.

use super::{Mistake, Mistakes};
use crate::puzzle::{self, Board, Direction, Marble, Outcome, State, Tilt, ordering};

impl Mistakes {
    #[inline(always)]
    pub fn tilt(self, board: &Board, state: State, toward: Direction) -> Tilt {
        if self.among(Self::TILT).is_empty() {
            puzzle::tilt(board, state, toward)
        } else if self.has(Mistake::Overlap) {
            ordering::each_alone(board, state, toward)
        } else if self.has(Mistake::RedFirst) {
            ordering::one_by_one(board, state, toward, Marble::Red)
        } else {
            plug_the_hole(puzzle::tilt(board, state, toward))
        }
    }

    pub fn outcome(self, tilt: Tilt) -> Outcome {
        if tilt.red.fell() && self.has(Mistake::BothFallWins) { Outcome::Won } else { tilt.outcome() }
    }

    /// The tilts of a path from `start`, up to the first that ends the game.
    pub fn play<'a>(self, board: &'a Board, start: State, path: &'a [Direction]) -> impl Iterator<Item = Tilt> + 'a {
        path.iter().scan(Some(start), move |state, &toward| {
            let tilt = self.tilt(board, (*state)?, toward);
            *state = (tilt.outcome() == Outcome::Playing).then(|| tilt.after());
            Some(tilt)
        })
    }
}

fn plug_the_hole(tilt: Tilt) -> Tilt {
    if !(tilt.red.fell() && tilt.blue.fell()) {
        return tilt;
    }
    let second = tilt.first.other();
    let roll = tilt.roll(second);
    tilt.with_roll(second, roll.against(roll.to, tilt.toward))
}
