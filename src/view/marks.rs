//! What `check` made of the programs handed in, for its table, its exports and its pages.

use super::text::Line;
use crate::{
    judge::{Checked, Language, Report, debug::Finding},
    search::{Mistakes, Problem},
};

pub struct Student {
    pub name: String,
    /// At least one.
    pub rows: Vec<HandedIn>,
    /// From the student's archives.
    pub left_out: Vec<String>,
}

impl Student {
    /// The others may be drafts.
    pub fn has_passed(&self) -> bool {
        self.rows.iter().any(HandedIn::has_passed)
    }
}

/// One program, or something that stands in place of one.
pub struct HandedIn {
    pub file: String,
    pub language: Option<Language>,
    /// Or why it was not run.
    pub checked: Result<Checked, Line>,
    pub remarks: Vec<Remark>,
    /// Its first wrong step, if that was asked for and found.
    pub finding: Option<Finding>,
}

/// What the verdict cannot be understood without.
#[derive(Clone, PartialEq)]
pub enum Remark {
    ProblemOfThePath(Problem),
    /// Outside a comment.
    NotUtf8 {
        name: String,
        line: usize,
    },
}

impl HandedIn {
    pub fn report(&self) -> Option<&Report> {
        if let Ok(Checked::Ran(report)) = &self.checked { Some(report) } else { None }
    }

    pub fn has_passed(&self) -> bool {
        self.checked.as_ref().is_ok_and(Checked::has_passed)
    }

    pub fn mistakes(&self) -> Mistakes {
        self.checked.as_ref().map_or(Mistakes::NONE, Checked::mistakes)
    }
}
