use super::{Limit, Settings};
use crate::{named::impl_named, puzzle::Game};

/// Baekjoon's four versions of the puzzle, and its maze.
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
    #[strum(to_string = "2178")]
    Maze,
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
        if matches!(self, Self::NoLimit | Self::Maze) { Limit::None } else { Limit::default() }
    }

    /// What a solution prints for a search's answer: the tilts in its win, or -1.
    pub fn prints(self, answer: i64) -> i64 {
        match self {
            Self::CanWin => (answer > 0).into(),
            _ if answer > 0 => answer + self.counts_the_start(),
            _ => answer,
        }
    }

    /// 1 if its answer counts cells, and 0 if moves.
    pub fn counts_the_start(self) -> i64 {
        (self == Self::Maze).into()
    }

    /// The game of the boards that a solution is given.
    pub fn game(self, chosen: Game) -> Game {
        if self == Self::Maze { Game::MAZE } else { chosen }
    }

    /// The longest side of the judge's boards.
    pub fn longest_side(self) -> usize {
        if self == Self::Maze { 100 } else { 10 }
    }

    pub fn no_win(self) -> i64 {
        self.prints(-1)
    }
}
