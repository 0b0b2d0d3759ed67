//! What a visited set that forgets one marble, or keeps the two apart, throws away.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Frame, Tape, engine::past::each_tilt};
use crate::{
    puzzle::State,
    search::{Interrupt, Interrupted, Key, Node, NodeId, Search, Verdict},
};

/// States that were called `seen`, up to this frame, though they are not in visited. The frame must be whole.
pub fn lost(search: &Search, frame: &Frame, interrupt: &mut dyn Interrupt) -> Result<Vec<State>, Interrupted> {
    let mut known: FxHashSet<State> = frame.tape.visited().map(|it| it.node.state).collect();
    let mut lost = Vec::new();
    each_tilt(search, frame.moment, interrupt, |it| {
        if it.tried.verdict == Verdict::Seen && known.insert(it.tried.tilt.after()) {
            lost.push(it.tried.tilt.after());
        }
    })?;
    Ok(lost)
}

/// A state that a poorer key would take for one that it has seen.
#[derive(Clone, Copy)]
pub struct Collision {
    pub node: Node,
    pub with: NodeId,
}

/// The first of them. Up to there the poorer search is the same, so it does lose that state.
pub fn first_collision(tape: &Tape, key: Key) -> Option<Collision> {
    let mut marks = FxHashMap::default();
    tape.visited().map(|it| it.node).find_map(|node| {
        let with = key.seen(node.state, |mark| marks.get(&mark).copied());
        for mark in key.marks(node.state) {
            marks.entry(mark).or_insert(node.id);
        }
        Some(Collision { node, with: with? })
    })
}
