//! Choices in writing the search that are no bug. They change no right answer, but they do change
//! which wrong answers a mistake gives, so a mistake is looked for under each of them.

use std::collections::VecDeque;

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::Attempt;
use crate::{
    puzzle::{Board, State},
    search::{QueueEnd, Rule, Rules, Settings},
};

/// Whether a program with these settings, and with some habits, prints the number of every attempt.
///
/// Habits matter to mistakes that lose or reorder states. Three mistakes under any habits would take seconds to rule out.
pub fn some_habits_explain(settings: Settings, attempts: &[&Attempt]) -> bool {
    let (mistakes, rules) = (settings.mistakes, settings.rules());
    let prints = |it: &Attempt, tilts| it.got.as_ref().is_some_and(|got| got.number == settings.problem.prints(tilts));
    if mistakes.iter().count() > 2 {
        false
    } else if rules.recurses {
        CallHabits::all().any(|habits| attempts.iter().all(|it| prints(it, habits.answer(&it.board, &rules))))
    } else {
        mistakes.iter().any(|it| matches!(it.rule(), Rule::Key(_) | Rule::Take(_) | Rule::Loss))
            && QueueHabits::all().any(|habits| attempts.iter().all(|it| prints(it, habits.answer(&it.board, &rules))))
    }
}

#[derive(Clone, Copy, Debug)]
struct QueueHabits {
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

impl QueueHabits {
    fn all() -> impl Iterator<Item = Self> {
        let times = [When::Queueing, When::Taking];
        let starts = [Start::Marked, Start::Unmarked, Start::UnmarkedAndQueuedAgain];
        let limits =
            [AtTheLimit::DoesNotQueue, AtTheLimit::DoesNotTry, AtTheLimit::TakesAndSkips, AtTheLimit::TakesAndStops];
        iproduct!(starts, times, times, limits)
            .map(|(start, marks, tests_the_win, limit)| Self { start, marks, tests_the_win, limit })
            .filter(|it| it.marks == When::Queueing || it.start != Start::Marked)
    }

    /// The tilts in the win that such a program finds, or -1.
    fn answer(self, board: &Board, rules: &Rules) -> i64 {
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
        let mut queue = VecDeque::from([(board.start(), 0, false)]);
        while let Some((state, depth, has_won)) =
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
                    queue.push_back((tilt.after(), depth + 1, has_won));
                }
            }
        }
        -1
    }
}

/// Of a recursion that keeps a visited set.
#[derive(Clone, Copy, Debug)]
struct CallHabits {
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
    fn all() -> impl Iterator<Item = Self> {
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

    fn answer(self, board: &Board, rules: &Rules) -> i64 {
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
