//! One moment of our own recursion.

use super::Tried;
use crate::{
    puzzle::{Direction, Path},
    search::{Limit, Node, NodeId},
};

#[derive(Clone, Debug)]
pub struct CallStack {
    /// The innermost first, and as many as were asked for.
    pub open: Vec<OpenCall>,
    pub count: usize,
    pub latest: Latest,
    pub best: Option<Path>,
    pub limit: Limit,
    /// If that is what just happened, or else happened on the way to this call.
    pub lowering: Option<Lowering>,
}

#[derive(Clone, Debug)]
pub struct OpenCall {
    pub node: Node,
    /// The tilt that made it; `None` for the first.
    pub toward: Option<Direction>,
    /// Unless it is the innermost, it is in the last of them.
    pub tried: Vec<Tried>,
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
pub struct Lowering {
    pub by: NodeId,
    pub from: Limit,
    /// How many came just before it, with no call between.
    pub earlier_wins: usize,
}
