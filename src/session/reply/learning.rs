//! What a reply can say about a lesson or a quiz.

use crate::{
    search::Mistake,
    session::{
        course::{Answer, Bookmark, Expects, HintReason, Mark, Page, TutorialProgram},
        quiz::Question,
    },
    timeline::Frame,
};

/// What the mode on top wants from the learner.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting {
    /// Enter, for the next screen.
    ToGoOn,
    Command(String),
    Answer(Expects),
    /// Tilts by hand, until red falls.
    AWin,
    /// A `check` of this program.
    ACheck(TutorialProgram),
    /// The learner is trying things of their own in the middle of this lesson.
    Wandering(usize),
    /// `next`, for the rest of a paused script.
    ToResume,
}

/// A page to show.
pub struct LessonPage {
    pub at: Bookmark,
    pub title: String,
    pub pages: usize,
    pub page: Page,
    /// The question that this page answers.
    pub answers: Option<Answered>,
    pub nudge: Option<HintReason>,
}

#[derive(Clone, Copy)]
pub enum Answered {
    /// It has no mark if the learner has come straight to the answer.
    Question {
        mark: Option<Mark>,
        key: Answer,
    },
    /// The learner's program was good enough, and fails on so many boards.
    Checked {
        failures: usize,
    },
    NotChecked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub right: usize,
    pub after_a_hint: usize,
    pub wrong: usize,
    pub skipped: usize,
}

pub struct Asked {
    pub question: Question,
    pub number: usize,
    /// `None` for a learner who is the search.
    pub total: Option<usize>,
    pub nudge: Option<HintReason>,
    /// A mistake that gives the learner's first answer.
    pub thinks_like: Option<Mistake>,
    /// It follows a right answer at once, with no screen between.
    pub follows_a_right_answer: bool,
    pub frame: Frame,
}

pub struct Feedback {
    pub question: Question,
    pub mark: Mark,
    pub key: Answer,
    pub order_matters: bool,
    /// A mistake that gives the learner's wrong answer.
    pub thinks_like: Option<Mistake>,
    /// Just after what was asked about.
    pub frame: Frame,
}

impl Score {
    pub fn asked(self) -> usize {
        self.right + self.after_a_hint + self.wrong + self.skipped
    }
}
