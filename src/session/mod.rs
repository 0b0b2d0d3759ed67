//! The REPL without its terminal: a [`Session`] turns what was typed into a [`Reply`].

mod answer;
pub mod command;
mod debugger;
mod dispatch;
mod error;
mod files;
mod guide;
mod hand;
mod input;
mod inspect;
mod journal;
pub mod lesson;
pub mod quiz;
mod reply;
mod travel;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Expects};
pub use debugger::{Breakpoint, Debugger};
pub use error::Error;
pub use files::{FileError, Host, Loaded, Origin, WriteFailure, open};
pub use guide::Waiting;
pub use input::{Entry, Input};
pub use inspect::{Advice, Dump};
pub use reply::{Reply, Saved};
pub use travel::Arrival;

use journal::Journal;

use crate::search::Settings;

pub struct Session {
    debugger: Debugger,
    journal: Journal,
    /// The text last pasted or piped in. `load - 2` takes its second board.
    pasted: Option<String>,
    lesson: Option<lesson::Lesson>,
    quiz: Option<quiz::Quiz>,
    /// What Enter repeats.
    last_travel: Option<String>,
}

impl Session {
    pub fn new(loaded: Loaded, settings: Settings) -> Self {
        let mut journal = Journal::default();
        journal.record_settings(settings);
        journal.record_board(&loaded);
        let pasted = loaded.pasted.clone();
        let debugger = Debugger::new(loaded, settings);
        Self { debugger, journal, pasted, lesson: None, quiz: None, last_travel: None }
    }

    pub fn debugger(&self) -> &Debugger {
        &self.debugger
    }

    /// The stepping command that Enter repeats.
    pub fn last_travel(&self) -> Option<&str> {
        self.last_travel.as_deref()
    }
}
