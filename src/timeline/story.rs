//! One state's story: how it was reached, and each time that a tilt has led to it.

use super::Child;
use crate::{
    puzzle::{Path, State},
    search::{Node, NodeId, TriedTilt},
};

/// What `why` is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// Of a state that has been queued by then.
    Number(usize),
    State(State),
}

impl Subject {
    /// Its cells, and the first of the states so far that it means.
    pub(super) fn among<T>(self, so_far: &[T], node: fn(&T) -> Node) -> (State, Option<&T>) {
        match self {
            Self::Number(number) => (node(&so_far[number - 1]).state, so_far.get(number - 1)),
            Self::State(state) => (state, so_far.iter().find(|it| node(it).state == state)),
        }
    }
}

pub struct Story {
    pub state: State,
    /// `None` if it has not been queued.
    pub life: Option<Life>,
    /// Every other tilt that ended on it, if tilts are known.
    pub meetings: Option<Vec<Meeting>>,
}

pub struct Life {
    pub node: Node,
    pub birth: Birth,
    pub fate: Fate,
    /// The other states with its cells, where no meetings tell of them.
    pub copies: Vec<NodeId>,
}

pub enum Birth {
    Start,
    /// The one that queued it, and the path that ends with that.
    Tilt(Meeting, Path),
    Put {
        pop: usize,
        parent: Node,
        child: Child,
    },
    Called {
        caller: Option<Node>,
        child: Child,
    },
    Unseen,
}

#[derive(Clone, Copy)]
pub struct Meeting {
    pub pop: usize,
    pub from: Node,
    pub tried: TriedTilt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    TakenBy {
        pop: usize,
    },
    Waits {
        behind: usize,
    },
    NotTaken,
    /// These three are of a call.
    NotCalled,
    Open,
    Returned,
}
