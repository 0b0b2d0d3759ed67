//! What a reply can say about the search.

use crate::{
    puzzle::State,
    search::{Condition, Mistake, Node},
    timeline::{Extent, Frame, story::Story},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    pub number: usize,
    pub condition: Condition,
}

/// Why a move ended where it did.
#[derive(Clone, Debug, PartialEq)]
pub enum Arrival {
    AsAsked,
    Breakpoint(Breakpoint),
    /// It was asked to go past the last pop.
    End,
    Interrupted,
}

pub struct Dump {
    pub frame: Frame,
    /// `None` until the search has ended.
    pub answer: Option<i64>,
}

pub struct Map {
    pub frame: Frame,
    /// If a mistake is on: the search without it, at the same moment or else at its end.
    pub right: Option<Frame>,
}

pub struct Visited {
    pub frame: Frame,
    /// `None` unless a mistake changes what visited remembers.
    pub lost: Option<Vec<State>>,
}

/// How to see a mistake at work, when it changes nothing on this board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoForkAdvice {
    LoadItsPuzzle(Mistake),
    /// With these settings it would not change the answer on its own puzzle either.
    UseDefaults(Mistake),
}

pub struct WhyReply {
    pub story: Story,
    pub extent: Extent,
    pub swap: Option<Swap>,
    /// The fifth number of a state that a program printed.
    pub count: Option<usize>,
    /// The search is over, so a state that it has not met will never be.
    pub has_ended: bool,
}

/// Many programs print a cell as (x,y), with the column first.
#[derive(Clone, Copy)]
pub enum Swap {
    /// The story is of the state with rows and columns swapped, as this one cannot be on the board.
    Made { typed: State },
    /// The state has not been met, but swapped it is this one.
    WouldGive(Node),
}
