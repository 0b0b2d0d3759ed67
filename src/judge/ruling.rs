use std::fmt;

use crate::{
    puzzle::{Board, Path},
    search::{Problem, Search},
};

/// What a solution prints for one board.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgeOutput {
    pub number: i64,
    pub path: Option<Path>,
}

impl Problem {
    /// `None` for a search that was stopped.
    pub fn ruling(self, search: &Search) -> Option<JudgeOutput> {
        let path = if self == Self::WithPath { search.winning_path() } else { None };
        Some(JudgeOutput { number: self.prints(search.answer()?), path })
    }

    /// The right output for a board of the judge's size.
    pub fn solve(self, board: &Board) -> JudgeOutput {
        let search = Search::finished(board.clone(), self.settings());
        self.ruling(&search).expect("such a board has fewer states than the most allowed")
    }
}

impl JudgeOutput {
    pub fn on_one_line(&self) -> String {
        self.to_string().replace('\n', " ").trim_end().into()
    }
}

impl fmt::Display for JudgeOutput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)?;
        self.path.iter().try_for_each(|path| write!(f, "\n{path}"))
    }
}
