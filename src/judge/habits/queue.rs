//! The habits of a search with a queue.

use std::collections::VecDeque;

use itertools::iproduct;
use rustc_hash::FxHashSet;

use crate::{
    puzzle::{Board, State},
    search::{QueueEnd, Rules},
};

#[derive(Clone, Copy, Debug)]
pub struct QueueHabits {
    start: Start,
    marks: When,
    tests_the_win: When,
    limit: AtTheLimit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum When {
    Queueing,
    Taking,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    Marked,
    Unmarked,
    /// With no test for a tilt that moves nothing, such a tilt queues it again.
    UnmarkedAndQueuedAgain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum AtTheLimit {
    DoesNotQueue,
    /// It tries no tilt from a state at the limit.
    DoesNotTry,
    TakesAndSkips,
    TakesAndStops,
}

struct Queued {
    state: State,
    depth: u32,
    has_won: bool,
}

impl QueueHabits {
    pub fn all() -> impl Iterator<Item = Self> {
        let times = [When::Queueing, When::Taking];
        let starts = [Start::Marked, Start::Unmarked, Start::UnmarkedAndQueuedAgain];
        let limits =
            [AtTheLimit::DoesNotQueue, AtTheLimit::DoesNotTry, AtTheLimit::TakesAndSkips, AtTheLimit::TakesAndStops];
        let all = iproduct!(starts, times, times, limits).map(|(start, marks, tests_the_win, limit)| Self {
            start,
            marks,
            tests_the_win,
            limit,
        });
        all.filter(|it| it.marks == When::Queueing || it.start != Start::Marked)
    }

    pub fn answer(self, board: &Board, rules: &Rules) -> i64 {
        let mut visited = FxHashSet::default();
        let mut is_new = |state: State| {
            let is_new = !rules.key.marks(state).iter().all(|mark| visited.contains(mark));
            visited.extend(rules.key.marks(state));
            is_new
        };
        if self.start == Start::Marked {
            is_new(board.start());
        }
        let is_late = |tilts: u32| !rules.limit.allows(tilts as usize);
        let mut queue = VecDeque::from([Queued { state: board.start(), depth: 0, has_won: false }]);
        while let Some(Queued { state, depth, has_won }) =
            if rules.take == QueueEnd::Front { queue.pop_front() } else { queue.pop_back() }
        {
            // Tested on taking, a win comes one turn of the loop later, and so does the limit.
            match is_late(depth + u32::from(self.tests_the_win == When::Queueing)) {
                true if self.limit == AtTheLimit::TakesAndStops => break,
                true => continue,
                false if has_won => return depth.into(),
                false if self.limit == AtTheLimit::DoesNotTry && is_late(depth + 1) => continue,
                false if self.marks == When::Taking && !is_new(state) => continue,
                false => {}
            }
            for tilt in rules.order.0.map(|toward| rules.play.tilt(board, state, toward)) {
                let has_won = rules.play.is_won(tilt);
                let stands_still =
                    !rules.has_moved(tilt) && (tilt.moved() || self.start != Start::UnmarkedAndQueuedAgain);
                let is_too_deep = self.limit == AtTheLimit::DoesNotQueue && is_late(depth + 1 + u32::from(!has_won));
                if has_won && self.tests_the_win == When::Queueing {
                    return i64::from(depth) + 1;
                } else if !has_won && tilt.blue.fell() {
                    if rules.loss_ends_the_search {
                        return -1;
                    }
                } else if !stands_still && !is_too_deep && (self.marks == When::Taking || is_new(tilt.after())) {
                    queue.push_back(Queued { state: tilt.after(), depth: depth + 1, has_won });
                }
            }
        }
        -1
    }
}
