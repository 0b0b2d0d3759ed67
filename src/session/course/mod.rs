//! The course as data: its chapters and programs, answers to questions, and how far a learner has got.

mod answer;
mod chapter;
mod markdown;
mod programs;
mod progress;
mod read_answer;

pub use answer::{Answer, Choice, Expects, HintReason, Mark, Tries};
pub use chapter::{Chapter, Exercise, Page, Passage, Task};
pub use programs::{Example, TutorialProgram, built_in_names};
pub use progress::{Bookmark, Progress};
pub use read_answer::gives_up;
