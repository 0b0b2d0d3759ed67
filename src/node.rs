//! What every search has, ours or a program's, whatever its states are.

use std::num::NonZeroU32;

/// A state's number: from 1, in the order in which states are queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const START: Self = Self(NonZeroU32::MIN);

    pub fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }

    pub fn number(self) -> usize {
        self.0.get() as usize
    }

    pub fn index(self) -> usize {
        self.number() - 1
    }
}

/// A state with its place in a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Node<S> {
    pub id: NodeId,
    pub state: S,
    pub depth: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueEnd {
    Front,
    Back,
}
