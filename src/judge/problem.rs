use std::fmt;

use crate::{
    named::{Category, Named},
    puzzle::{Board, Path},
    search::{Limit, Search, Settings},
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

/// What a solution prints for one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Ruling {
    pub number: i64,
    pub path: Option<Path>,
}

impl Problem {
    pub fn settings(self) -> Settings {
        Settings { limit: if self == Self::NoLimit { Limit::None } else { Limit::default() }, ..Settings::default() }
    }

    /// `None` for a search that was stopped.
    pub fn ruling(self, search: &Search) -> Option<Ruling> {
        let answer = search.answer()?;
        Some(match self {
            Self::CanWin => Ruling { number: (answer > 0).into(), path: None },
            Self::WithPath => Ruling { number: answer, path: search.winning_path() },
            Self::FewestTilts | Self::NoLimit => Ruling { number: answer, path: None },
        })
    }

    /// The right output for a board of the judge's size.
    pub(super) fn solve(self, board: &Board) -> Ruling {
        let search = Search::finished(board.clone(), self.settings());
        self.ruling(&search).expect("a 10x10 board has fewer states than the most allowed")
    }
}

impl fmt::Display for Ruling {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)?;
        self.path.iter().try_for_each(|path| write!(f, "\n{path}"))
    }
}
