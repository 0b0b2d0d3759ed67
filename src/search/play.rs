//! The game as a program plays it: the real one, or one with a mistake in its tilt or in its win.

use crate::puzzle::{self, Board, Direction, Marble, Outcome, State, Tilt, ordering};

/// The rules that tilting by hand follows too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub tilt: TiltRule,
    /// It looks at red alone.
    pub wins_when_both_fall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum TiltRule {
    Real,
    EachAlone,
    RedFirst,
    PluggedHole,
}

impl Play {
    pub const REAL: Self = Self { tilt: TiltRule::Real, wins_when_both_fall: false };

    #[inline(always)]
    pub fn tilt(self, board: &Board, state: State, toward: Direction) -> Tilt {
        match self.tilt {
            TiltRule::Real => puzzle::tilt(board, state, toward),
            TiltRule::EachAlone => ordering::each_alone(board, state, toward),
            TiltRule::RedFirst => ordering::one_by_one(board, state, toward, Marble::Red),
            TiltRule::PluggedHole => plug_the_hole(puzzle::tilt(board, state, toward)),
        }
    }

    pub fn is_won(self, tilt: Tilt) -> bool {
        tilt.red.fell() && (!tilt.blue.fell() || self.wins_when_both_fall)
    }

    pub fn outcome(self, tilt: Tilt) -> Outcome {
        if self.is_won(tilt) { Outcome::Won } else { tilt.outcome() }
    }

    /// The tilts of a path from `start`, up to the first that ends the game.
    pub fn along<'a>(self, board: &'a Board, start: State, path: &'a [Direction]) -> impl Iterator<Item = Tilt> + 'a {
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
