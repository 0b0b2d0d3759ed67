use super::{Limit, Settings};
use crate::{named::impl_named, puzzle::Game};

/// Baekjoon's four versions of the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Problem {
    #[strum(to_string = "13459")]
    CanWin,
    #[default]
    #[strum(to_string = "13460")]
    FewestTilts,
    #[strum(to_string = "15644")]
    WithPath,
    #[strum(to_string = "15653")]
    NoLimit,
}

impl_named!(Problem);

impl Problem {
    /// The games with one marble have no limit.
    pub fn usual_in(game: Game) -> Self {
        if game.has_blue() { Self::default() } else { Self::NoLimit }
    }

    pub fn settings(self) -> Settings {
        Settings { problem: self, limit: Some(self.limit()), ..Settings::default() }
    }

    pub fn limit(self) -> Limit {
        if self == Self::NoLimit { Limit::None } else { Limit::default() }
    }

    /// What a solution prints for a search's answer: the tilts in its win, or -1.
    pub fn prints(self, answer: i64) -> i64 {
        if self == Self::CanWin { (answer > 0).into() } else { answer }
    }

    pub fn no_win(self) -> i64 {
        self.prints(-1)
    }
}
