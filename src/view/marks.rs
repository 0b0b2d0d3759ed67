//! What `check` made of the programs handed in, for its table, its exports and its pages.

use std::path::PathBuf;

use super::text::Line;
use crate::{
    judge::{Checked, Language, Report, debug::Finding, own_tests::FailedTest},
    search::{Mistakes, Problem},
};

pub struct Class {
    pub students: Vec<Student>,
    /// How it was read.
    pub notes: Vec<Line>,
}

pub struct Student {
    pub name: String,
    /// At least one.
    pub rows: Vec<HandedIn>,
    /// On their files.
    pub notes: Vec<Line>,
}

impl Student {
    /// One that passes among others may be an example that was handed out.
    pub fn has_passed(&self) -> bool {
        self.rows.iter().all(HandedIn::has_passed)
    }
}

/// One program, or something that stands in place of one.
pub struct HandedIn {
    /// As it was handed in.
    pub file: String,
    /// Among its student's files, by its own name.
    pub path: PathBuf,
    pub language: Option<Language>,
    /// The one that it was held to.
    pub problem: Option<Problem>,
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
    /// It names a file outside what was handed in.
    ReachesOutside,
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

    pub fn failed_test(&self) -> Option<&FailedTest> {
        if let Ok(Checked::Tested(tested)) = &self.checked { tested.failure.as_ref() } else { None }
    }

    pub fn score(&self) -> Option<[usize; 2]> {
        self.checked.as_ref().ok()?.score()
    }

    pub fn has_passed(&self) -> bool {
        self.checked.as_ref().is_ok_and(Checked::has_passed)
    }

    pub fn mistakes(&self) -> Mistakes {
        self.checked.as_ref().map_or(Mistakes::NONE, Checked::mistakes)
    }
}
