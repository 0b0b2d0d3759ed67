//! The call: the heart of backtracking. Its comments are the lines that `list` prints.
//!
//! A debugger must be able to stop in the middle, so the open calls are data, and not Rust's own.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{
    End, Node, Rules, Verdict,
    pop::Memory,
    storage::{Running, Storage},
};
use crate::puzzle::Board;

/// Starts a call, and runs until the next one is made. It breaks if the search ends first.
pub(super) fn call(board: &Board, rules: Rules, storage: &mut Storage) -> ControlFlow<End> {
    let mut memory = Running { storage, rules: &rules };
    let mut running = Some(memory.enter()); // def search(state, depth):
    while let Some(Node { id, state, depth }) = running {
        for &toward in memory.untried(id) {
            let tilt = rules.play.tilt(board, state, toward); // next = tilt(state, direction)
            let verdict = if rules.play.is_won(tilt) {
                Verdict::Won // if red fell and blue did not:
            } else if tilt.blue.fell() {
                Verdict::Lost // if blue fell: continue
            } else if !rules.has_moved(tilt) {
                Verdict::Unmoved // if next == state: continue
            } else if memory.has_visited(tilt) {
                Verdict::Seen // only the mistake has this line
            } else if !memory.limit().allows(depth as usize + 2) {
                Verdict::TooDeep // if depth + 1 >= limit: continue
            } else {
                memory.add(tilt.after(), depth + 1)?;
                Verdict::Called // search(next, depth + 1)
            };
            memory.note_in(id, tilt, verdict);
            match verdict {
                Verdict::Won => break, // best = depth + 1; limit = depth; return
                Verdict::Lost if rules.loss_ends_the_search => return Break(End::Aborted),
                Verdict::Called => return Continue(()),
                _ => {}
            }
        }
        running = memory.leave(id);
    }
    memory.storage.recursion.win().map_or(Continue(()), Break)
}
