use super::{Limit, Settings};
use crate::{
    named::{Category, Named},
    puzzle::Game,
};

/// Baekjoon's four versions of the puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Problem {
    CanWin,
    #[default]
    FewestTilts,
    WithPath,
    NoLimit,
}

impl Named for Problem {
    const CATEGORY: Category = Category::Problem;
    const ALL: &'static [Self] = &[Self::CanWin, Self::FewestTilts, Self::WithPath, Self::NoLimit];

    fn name(self) -> &'static str {
        match self {
            Self::CanWin => "13459",
            Self::FewestTilts => "13460",
            Self::WithPath => "15644",
            Self::NoLimit => "15653",
        }
    }
}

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
