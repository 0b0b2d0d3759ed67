//! Every state that a search has queued, each with the way to it.

use std::{iter::successors, ops::Index};

use crate::{
    puzzle::{Direction, Path},
    search::{Node, NodeId},
};

pub struct Tree {
    /// In the order of their numbers.
    pub branches: Vec<Branch>,
    pub taken_last: Option<NodeId>,
}

#[derive(Clone, Copy)]
pub struct Branch {
    pub node: Node,
    /// `None` for the start.
    pub edge: Option<Edge>,
    pub is_waiting: bool,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub parent: NodeId,
    pub toward: Direction,
}

impl Tree {
    /// This state, its parent, and so on to the start.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| Some(self[id].edge?.parent))
    }

    pub fn path(&self, id: NodeId) -> Path {
        let mut directions: Vec<_> = self.ancestry(id).filter_map(|id| Some(self[id].edge?.toward)).collect();
        directions.reverse();
        Path(directions)
    }
}

impl Index<NodeId> for Tree {
    type Output = Branch;

    fn index(&self, id: NodeId) -> &Branch {
        &self.branches[id.index()]
    }
}
