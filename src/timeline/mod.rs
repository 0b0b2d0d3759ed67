//! A search as plain data. This is all that screens, pictures and `diverge` know of one.

pub mod diverge;
mod engine;
mod frame;
pub mod learner;
pub mod lost;
pub mod story;
mod tape;

#[cfg(test)]
mod tests;

pub use frame::{Frame, Moment, Reason, Scan, Taken, Tried};
pub use tape::{Edge, Listed, Standing, Stretch, Tape};

use crate::{
    puzzle::{Path, Tilt},
    search::{End, Node, Pop, Test},
};

/// The pops of a search, which can be looked at in any order. They need not obey the puzzle's rules.
pub trait Timeline {
    /// Pops finished so far.
    fn pops(&self) -> usize;

    fn taken_by(&self, pop: usize) -> Node;

    /// Only what happened in one pop. It is cheap enough to ask of every pop in turn.
    fn pop(&self, number: usize) -> Pop;

    /// How many times `substep` stops in a pop after its take.
    fn parts(&self, pop: usize) -> usize {
        self.pop(pop).trials.len()
    }

    fn holds(&self, test: Test, pop: usize) -> bool;

    fn frame(&self, moment: Moment, extent: Extent) -> Frame;

    /// `None` until the last pop has run.
    fn ending(&self) -> Option<Ending>;
}

/// How many states a frame lists.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extent {
    /// Both ends of the queue, and what the pop touched: more than any screen has room for.
    Screenful,
    Whole,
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
