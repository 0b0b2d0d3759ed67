//! One moment of a recursion.

use super::{Child, Extent, Tried};
use crate::{
    puzzle::Path,
    search::{Limit, NodeId},
};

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
