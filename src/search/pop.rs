//! The pop: the heart of breadth-first search. Its comments are the lines that `list` prints.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{End, Node, Rules, Verdict};
use crate::puzzle::{Board, Direction, State, Tilt};

/// Takes one state from the queue and tries each tilt from it. It breaks if that ends the search.
#[inline(always)]
pub(super) fn pop(board: &Board, rules: &Rules, memory: &mut impl Memory) -> ControlFlow<End> {
    let Node { id, state, depth } = memory.take(); // state = take the front of the queue
    for toward in rules.order.0 {
        let tilt = rules.play.tilt(board, state, toward); // next = tilt(state, direction)
        let verdict = if rules.skips_repeats && memory.made_by() == Some(toward) {
            Verdict::Repeat // only `no-visited` has this line
        } else if rules.play.is_won(tilt) {
            Verdict::Won // if red fell and blue did not: return depth + 1
        } else if tilt.blue.fell() {
            Verdict::Lost // if blue fell: continue
        } else if !rules.has_moved(tilt) {
            Verdict::Unmoved // if next == state: continue
        } else if memory.has_visited(tilt) {
            Verdict::Seen // if next is in visited: continue
        } else if rules.is_too_deep(depth + 1) {
            Verdict::TooDeep // if depth + 1 == 10: continue
        } else {
            memory.add(tilt.after(), depth + 1)?;
            Verdict::Queued // add next to visited and to the back of the queue
        };
        memory.note(tilt, verdict);
        if let Some(end) = rules.end_after(verdict, id, toward) {
            return Break(end);
        }
    }
    Continue(())
}

/// The queue and the visited set. A running search changes them, and a replay only reads them.
pub(super) trait Memory {
    fn take(&mut self) -> Node;

    /// The tilt that made the state taken.
    fn made_by(&self) -> Option<Direction>;

    /// Whether the state that this tilt ends on is in the visited set.
    fn has_visited(&self, tilt: Tilt) -> bool;

    /// Marks a state and queues it. It breaks if there is no room for one more.
    fn add(&mut self, state: State, depth: u32) -> ControlFlow<End>;

    fn note(&mut self, tilt: Tilt, verdict: Verdict);
}
