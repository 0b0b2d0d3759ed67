//! The REPL without its terminal: a [`Session`] turns what was typed into a [`Reply`].

mod answer;
pub mod command;
mod conversation;
mod debugger;
mod dispatch;
mod error;
mod examine;
mod files;
mod gather;
mod hand;
mod input;
mod inspect;
mod journal;
pub mod lesson;
mod meaning;
mod modes;
pub mod quiz;
mod reply;
mod script;
mod show;
pub mod talk;
mod travel;
mod why;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Choice, Expects, Mark, Nudge};
pub use conversation::Turn;
pub use debugger::{Breakpoint, Debugger};
pub use error::Error;
pub use files::{FileError, Forbidden, Host, Loaded, Origin, Source, WriteFailure, open};
pub use gather::RowsSoFar;
pub use input::{Entry, Input};
pub use inspect::{Dump, Map, Remedy, Visited};
pub use modes::Waiting;
pub use reply::{Reply, Saved};
pub use script::ScriptLine;
pub use show::Show;
pub use travel::Arrival;
pub use why::{Swap, Told};

use self::{command::ReadAs, journal::Journal, modes::Modes};

use crate::search::Settings;

pub struct Session {
    debugger: Debugger,
    journal: Journal,
    /// The text last pasted or piped in. `load - 2` takes its second board.
    pasted: Option<String>,
    audience: Audience,
    modes: Modes,
    /// In the lessons. Whoever runs the session may keep it for the next.
    pub progress: lesson::Progress,
    /// Whether the entry that ran last came from a script.
    is_in_a_script: bool,
    /// What Enter repeats, and whether that was the last thing typed.
    last_travel: Option<String>,
    just_stepped: bool,
    /// What the entry that ran last was taken for, if it was no command as it stood.
    read_as: Option<ReadAs>,
    has_ended_a_lesson: bool,
    /// Whether it was opened by `marbles debug`.
    has_a_program: bool,
}

/// Whether anyone is there to press Enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    AtATerminal,
    Nobody,
}

impl Session {
    pub fn new(loaded: Loaded, settings: Settings, audience: Audience) -> Self {
        let mut journal = Journal::default();
        journal.record_settings(settings);
        journal.record_board(&loaded);
        let pasted = loaded.pasted.clone();
        let debugger = Debugger::new(loaded, settings);
        Self {
            debugger,
            journal,
            pasted,
            audience,
            modes: Modes::default(),
            progress: lesson::Progress::default(),
            is_in_a_script: false,
            last_travel: None,
            just_stepped: false,
            read_as: None,
            has_ended_a_lesson: false,
            has_a_program: false,
        }
    }

    pub fn debugger(&self) -> &Debugger {
        &self.debugger
    }

    pub fn read_as(&self) -> Option<&ReadAs> {
        self.read_as.as_ref()
    }
}
