//! A learner's own search on screen, in place of ours.

use std::rc::Rc;

use super::Debugger;
use crate::{
    judge::debug::Finding,
    puzzle::Puzzle,
    search::{Interrupted, Watch},
    session::{error::Error, host::Origin, reply::Reply, source::Loaded},
    timeline::{Moment, Timeline, learner::TheirSearch},
};

pub(super) struct Theirs {
    pub finding: Rc<Finding>,
    pub search: TheirSearch,
}

impl Debugger {
    /// Opens the finding's board, at the pop that went wrong.
    pub fn examine(&mut self, finding: Finding) -> Reply {
        let loaded =
            Loaded { origin: Origin::Pasted, ..Loaded::made(Puzzle::untitled(finding.sample.board().clone())) };
        self.start_afresh(loaded, finding.problem.settings());
        let finding = Rc::new(finding);
        self.theirs = finding.timeline().map(|search| Theirs { finding: finding.clone(), search });
        self.back_to_the_step().unwrap_or(Reply::Found(finding))
    }

    pub fn is_on_theirs(&self) -> bool {
        self.theirs.is_some()
    }

    pub(super) fn timeline(&self) -> &dyn Timeline {
        self.theirs.as_ref().map_or(&self.search, |it| &it.search)
    }

    /// Says whether there is such a pop, after running our search that far.
    pub(super) fn reach(&mut self, pop: usize) -> bool {
        if self.is_on_theirs() { pop <= self.timeline().pops() } else { self.search.reach(pop) }
    }

    pub(super) fn run_to(&mut self, pop: usize, watch: &mut dyn Watch) -> Result<(), Interrupted> {
        if self.is_on_theirs() { Ok(()) } else { self.search.run_to(pop, watch) }
    }

    /// For what shows the inside of a search, which a program does not print.
    pub(super) fn check_is_ours(&self) -> Result<(), Error> {
        if self.is_on_theirs() { Err(Error::NotPrinted) } else { Ok(()) }
    }

    pub(super) fn back_to_the_step(&mut self) -> Option<Reply> {
        let finding = self.theirs.as_ref()?.finding.clone();
        self.go_to(Moment::after(if finding.has_passed() { 0 } else { finding.pop() }));
        Some(Reply::Found(finding))
    }
}
