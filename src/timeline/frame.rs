//! One moment of a search.

use super::{Extent, Standing, Tape};
use crate::{
    puzzle::{Board, Cell, Direction, Path, State, Tilt},
    search::{End, Limit, Node, NodeId, QueueEnd, Store, Verdict},
};

/// A point in a search's life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Pops finished, or calls begun.
    pub pops: usize,
    /// If the next pop has taken its state: how many of its tilts have been tried.
    pub tilts: Option<usize>,
    /// In a recursion: the tilts and returns since the last call began.
    pub events: usize,
}

impl Moment {
    pub fn after(pops: usize) -> Self {
        Self { pops, tilts: None, events: 0 }
    }

    /// When this many of a pop's `parts` are over.
    pub fn within(pop: usize, done: usize, parts: usize) -> Self {
        if done < parts { Self { pops: pop - 1, tilts: Some(done), events: 0 } } else { Self::after(pop) }
    }

    /// The next one in the pop that follows, which has so many parts.
    pub(super) fn next_of(self, parts: usize) -> Self {
        Self::within(self.pops + 1, self.tilts.map_or(0, |done| done + 1), parts)
    }

    /// The pop that is under way, or else the last one finished. 0 at the start.
    pub fn current_pop(self) -> usize {
        self.pops + usize::from(self.tilts.is_some())
    }
}

/// Of our own search it holds nothing that comes later than its moment, so no screen can give that away.
#[derive(Clone, Debug)]
pub struct Frame {
    pub moment: Moment,
    /// `None` before the first pop. In a recursion it is the call that runs, and at the end the one that won.
    pub taken: Option<Taken>,
    /// What the pop has put, where its tilts are not known. Of a call, these are all the calls that it ever makes.
    pub children: Vec<Child>,
    pub tape: Tape,
    /// Of a recursion.
    pub stack: Option<CallStack>,
    /// With one marble: every cell that a state has been on.
    pub wave: Vec<Reached>,
    pub takes_from: QueueEnd,
    /// `None` for a search that keeps no visited set.
    pub store: Option<Store>,
    pub known: Known,
    pub end: Option<End>,
}

/// How much of a search there is to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Known {
    Everything,
    /// Where each state came from, but no tilt, no verdict and no visited set.
    Tree,
    /// Only the states taken. That may be because it took one that it had not put.
    Takes {
        never_put: Option<State>,
    },
}

/// A state, and how it follows from its parent.
#[derive(Clone, Copy, Debug)]
pub struct Child {
    pub node: Node,
    /// The one tilt that it stands for, if that is settled.
    pub toward: Option<Direction>,
    /// By the rules, no tilt of its parent gives it.
    pub is_wrong: bool,
    /// It has its parent's cells.
    pub is_unmoved: bool,
    /// Of the source that put or called it.
    pub line: Option<usize>,
}

impl Child {
    pub fn by(node: Node, toward: Option<Direction>) -> Self {
        Self { node, toward, is_wrong: false, is_unmoved: false, line: None }
    }
}

/// The state that the current pop took, and what has come of it.
#[derive(Clone, Debug)]
pub struct Taken {
    pub node: Node,
    /// `None` if no tilts are known to lead there.
    pub path: Option<Path>,
    /// Of the source that took it.
    pub line: Option<usize>,
    pub tried: Vec<Tried>,
    pub untried: Vec<Direction>,
}

#[derive(Clone, Copy, Debug)]
pub struct Tried {
    pub tilt: Tilt,
    pub reason: Reason,
    /// What the look into visited cost, if that is a list.
    pub scan: Option<Scan>,
}

/// Why a tilt got its verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    MadeThisState,
    OnlyRedFell,
    /// Blue fell too, and was not looked at.
    RedFell,
    BlueFell {
        ends_the_search: bool,
    },
    NothingMoved,
    /// Blue moved, and was not looked at.
    RedStayed,
    Visited(NodeId),
    /// That state has red on the same cell, and blue elsewhere.
    RedVisited(NodeId),
    /// Each marble has been on its cell, the later of them first in that state.
    EachVisited(NodeId),
    NoTiltLeft,
    New(NodeId),
    /// There is no visited set to look in.
    Unchecked(NodeId),
    Called(NodeId),
}

#[derive(Clone, Copy, Debug)]
pub struct Scan {
    pub compared: usize,
    pub length: usize,
}

impl Frame {
    pub fn is_a_recursion(&self) -> bool {
        self.stack.is_some()
    }

    /// None before the first pop.
    pub fn tried(&self) -> &[Tried] {
        self.taken.as_ref().map_or(&[], |taken| &taken.tried)
    }
}

impl Reason {
    pub fn verdict(self) -> Verdict {
        match self {
            Self::MadeThisState => Verdict::Repeat,
            Self::OnlyRedFell | Self::RedFell => Verdict::Won,
            Self::BlueFell { .. } => Verdict::Lost,
            Self::NothingMoved | Self::RedStayed => Verdict::Unmoved,
            Self::Visited(_) | Self::RedVisited(_) | Self::EachVisited(_) => Verdict::Seen,
            Self::NoTiltLeft => Verdict::TooDeep,
            Self::New(_) | Self::Unchecked(_) => Verdict::Queued,
            Self::Called(_) => Verdict::Called,
        }
    }

    pub fn seen_as(self) -> Option<NodeId> {
        match self {
            Self::Visited(id) | Self::RedVisited(id) | Self::EachVisited(id) => Some(id),
            _ => None,
        }
    }

    pub fn queued_as(self) -> Option<NodeId> {
        match self {
            Self::New(id) | Self::Unchecked(id) | Self::Called(id) => Some(id),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct CallStack {
    /// The innermost first, and as many as were asked for.
    pub open: Vec<OpenCall>,
    pub count: usize,
    pub latest: Latest,
    /// `None` if it is not known.
    pub best: Option<Best>,
}

impl CallStack {
    pub(super) fn most_listed(extent: Extent) -> usize {
        const MORE_THAN_A_SCREEN: usize = 60;
        if extent == Extent::Whole { usize::MAX } else { MORE_THAN_A_SCREEN }
    }
}

/// The best win so far, and the limit that it has left.
#[derive(Clone, Debug)]
pub struct Best {
    pub path: Option<Path>,
    pub limit: Limit,
    /// If that is what just happened, or else happened on the way to this call.
    pub change: Option<LimitChange>,
}

#[derive(Clone, Debug)]
pub struct OpenCall {
    pub call: Child,
    /// Unless it is the innermost, it is in the last of them.
    pub tried: Vec<Tried>,
    /// The calls that it has made so far, where its tilts are not known.
    pub made: Vec<NodeId>,
}

/// What just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Latest {
    Call { after_returns: usize },
    Tilt,
    Return(NodeId),
}

/// A win, and the limit before it.
#[derive(Clone, Copy, Debug)]
pub struct LimitChange {
    pub by: NodeId,
    pub from: Limit,
    /// How many came just before it, with no call between.
    pub earlier_wins: usize,
}

/// A cell, with the state that matters most there: the one taken, else one that waits, else the shallowest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reached {
    pub cell: Cell,
    pub depth: u32,
    pub standing: Standing,
    /// How many states wait there.
    pub waiting: usize,
}

/// With one marble a state is a cell, so the whole search fits on the board. Empty with two.
pub(super) fn wave(board: &Board, states: impl Iterator<Item = (Node, Standing)>) -> Vec<Reached> {
    if board.game().has_blue() {
        return Vec::new();
    }
    let rank = |it: &Reached| (it.standing != Standing::Taken, it.standing == Standing::Done, it.depth);
    let mut cells: Vec<Option<Reached>> = vec![None; board.size().area()];
    for (Node { state, depth, .. }, standing) in states {
        let new = Reached { cell: state.red, depth, standing, waiting: 0 };
        let there = cells[board.size().index(state.red)].get_or_insert(new);
        let waiting = there.waiting + usize::from(standing == Standing::Waiting);
        *there = Reached { waiting, ..std::cmp::min_by_key(*there, new, rank) };
    }
    cells.into_iter().flatten().collect()
}
