//! What a reply can say about a learner's own search.

use std::rc::Rc;

use super::Arrival;
use crate::{
    judge::{debug::Finding, fix::Mending},
    puzzle::{Direction, State},
    search::NodeId,
    timeline::{Extent, Frame, learner::TheirSearch},
};

/// One moment of it, and what was asked about that.
pub struct Glimpse {
    pub finding: Rc<Finding>,
    pub frame: Frame,
    pub aspect: Aspect,
}

pub enum Aspect {
    Pop(Arrival),
    Queue,
    QueueBoards(Extent),
    Tree,
    Map,
    Source,
    Held(NodeId),
    /// The program has not held it so far.
    Unmet(State),
    Tilt(Direction),
}

impl Glimpse {
    pub fn search(&self) -> &TheirSearch {
        &self.finding.sample.search
    }

    pub fn pop(&self) -> usize {
        self.frame.moment.current_pop()
    }
}

/// Each gives more than the one before.
pub enum BugHint {
    Part,
    Lines(Mending),
    Change(Mending),
}
