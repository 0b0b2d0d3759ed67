//! A search as plain data. This is all that screens, pictures and `diverge` know of one.

pub mod diverge;
mod engine;
mod frame;
pub mod graph;
pub mod lost;
pub mod reading;
pub mod story;
pub mod tape;

#[cfg(test)]
mod tests;

pub use engine::past::graph;
pub use frame::{
    Best, CallStack, Child, Frame, Known, Latest, LimitChange, Moment, OpenCall, Reached, Reason, Scan, Taken, Tried,
};
pub use tape::{Edge, Extent, Standing, Stretch};

use self::story::{Story, Subject};
use crate::{
    puzzle::{Path, State, Tilt},
    search::{Condition, End, Interrupt, Interrupted, Node, Test},
};

pub type Tape = tape::Tape<State>;
pub type Listed = tape::Listed<State>;

/// The pops of a search, which can be looked at in any order. They need not obey the puzzle's rules.
pub trait Timeline {
    /// Pops finished so far.
    fn pops(&self) -> usize;

    fn taken_by(&self, pop: usize) -> Node;

    /// The next place where `substep` stops, among the pops so far.
    fn part_after(&self, moment: Moment) -> Option<Moment>;

    /// Of the pops so far.
    fn last_moment(&self) -> Moment {
        Moment::after(self.pops())
    }

    /// Whether what is known of this search could ever make the test hold.
    fn can_tell(&self, test: Test) -> bool;

    /// Where in a pop a breakpoint stops, in order. With a queue, that is only ever after it.
    fn stops(&self, condition: &Condition, pop: usize) -> Vec<Moment>;

    fn frame(&self, moment: Moment, extent: Extent) -> Frame;

    /// Up to a moment. Nothing later is given away.
    fn story(&self, now: Moment, subject: Subject, interrupt: &mut dyn Interrupt) -> Result<Story, Interrupted>;

    /// `None` until the last pop has run.
    fn ending(&self) -> Option<Ending>;
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub end: End,
    pub pops: usize,
    /// The tilts of the win, if one was found.
    pub win: Option<Vec<Tilt>>,
}

impl Ending {
    /// The tilts in the win, or -1. A search that was stopped has no answer.
    pub fn answer(&self) -> Option<i64> {
        (self.end != End::Stopped).then(|| self.win.as_ref().map_or(-1, |tilts| tilts.len() as i64))
    }

    pub fn path(&self) -> Option<Path> {
        self.win.as_deref().map(Path::of)
    }
}
