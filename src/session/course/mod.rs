//! The course as data: its chapters and programs, answers to questions, and how far a learner has got.

mod answer;
mod markdown;
mod programs;
mod progress;
mod read_answer;

pub use answer::{Answer, Choice, Expects, HintReason, Mark, Tries};
pub use programs::{Example, TutorialProgram, built_in_names};
pub use progress::{Bookmark, Progress};
pub use read_answer::gives_up;

/// A chapter of the tutorial, as pages. Each page is one screen.
pub struct Chapter {
    pub number: usize,
    pub title: String,
    pub pages: Vec<Page>,
    /// The one that the learner copies, and works on.
    pub program: Option<TutorialProgram>,
}

#[derive(Clone, Debug)]
pub struct Page {
    pub blocks: Vec<Passage>,
    /// They run when the page is opened. The screen of the last is the page's [`Passage::Picture`].
    pub commands: Vec<String>,
    pub task: Task,
}

/// Text is marked up as the catalogue's sentences are. The Markdown marks the marbles, with `<red>` and `<blue>`.
#[derive(Clone, Debug, PartialEq)]
pub enum Passage {
    Heading(String),
    Paragraph(String),
    Item(String),
    Code(String),
    /// A change to a program: its lines start with `-` or `+`.
    Diff(String),
    /// A command for the shell, not for the REPL, and what it prints.
    Shell(String),
    Picture,
}

/// What the learner does to get to the next page.
#[derive(Clone, Debug)]
pub enum Task {
    Read,
    /// The command whose screen is on the next page.
    Type(String),
    /// A command that has screens of its own: a quiz, or the copying of a file.
    Goal(String),
    Answer(Exercise),
    /// Tilt by hand until red falls.
    Win {
        hint: String,
    },
    /// Edit the chapter's program until `check` finds at most so many boards that it fails on.
    Program {
        failures: usize,
        hint: String,
    },
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub expects: Expects,
    pub key: Answer,
    pub hint: String,
}
