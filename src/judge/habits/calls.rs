//! The habits of a recursion that keeps a visited set.

use itertools::iproduct;
use rustc_hash::FxHashSet;

use crate::{
    puzzle::{Board, State},
    search::Rules,
};

#[derive(Clone, Copy, Debug)]
pub struct CallHabits {
    marks_the_start: bool,
    /// It marks a state before it finds that it is too deep.
    marks_what_it_cuts: bool,
    returns_on_a_win: bool,
    /// It still looks for wins that are up to this much longer than the best. `None` if the best cuts nothing.
    slack: Option<i64>,
}

struct Recursion<'a> {
    habits: CallHabits,
    board: &'a Board,
    rules: &'a Rules,
    visited: FxHashSet<State>,
    best: Option<i64>,
}

impl CallHabits {
    pub fn all() -> impl Iterator<Item = Self> {
        let either = [true, false];
        iproduct!(either, either, either, [None, Some(-1), Some(0), Some(1)]).map(
            |(marks_the_start, marks_what_it_cuts, returns_on_a_win, slack)| Self {
                marks_the_start,
                marks_what_it_cuts,
                returns_on_a_win,
                slack,
            },
        )
    }

    pub fn answer(self, board: &Board, rules: &Rules) -> i64 {
        let visited = self.marks_the_start.then(|| board.start()).into_iter().collect();
        let mut run = Recursion { habits: self, board, rules, visited, best: None };
        run.call(board.start(), 0);
        run.best.unwrap_or(-1)
    }
}

impl Recursion<'_> {
    fn call(&mut self, state: State, depth: i64) {
        let Self { habits, board, rules, .. } = *self;
        for tilt in rules.order.0.map(|toward| rules.play.tilt(board, state, toward)) {
            if rules.play.is_won(tilt) {
                self.best = self.best.into_iter().chain([depth + 1]).min();
                if habits.returns_on_a_win {
                    return;
                }
            } else if !tilt.blue.fell() && rules.has_moved(tilt) {
                let is_beaten = self.best.zip(habits.slack).is_some_and(|(best, slack)| depth + 2 > best + slack);
                let is_cut = is_beaten || !rules.limit.allows(depth as usize + 2);
                let is_new = (!is_cut || habits.marks_what_it_cuts) && self.visited.insert(tilt.after());
                if is_new && !is_cut {
                    self.call(tilt.after(), depth + 1);
                }
            }
        }
    }
}
