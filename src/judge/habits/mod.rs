//! Choices in writing the search that are no bug. They change no right answer, but they do change
//! which wrong answers a mistake gives, so a mistake is looked for under each of them.

mod calls;
mod queue;

use self::{calls::CallHabits, queue::QueueHabits};
use crate::{
    puzzle::Board,
    search::{Mistake, Mistakes, Rule, Rules},
};

#[derive(Clone, Copy, Debug)]
pub enum Habits {
    Queue(QueueHabits),
    Calls(CallHabits),
}

impl Habits {
    /// They matter to mistakes that lose or reorder states. Three mistakes under any habits would take seconds to rule out.
    pub fn that_matter_to(mistakes: Mistakes) -> Vec<Self> {
        if mistakes.iter().count() > 2 {
            Vec::new()
        } else if mistakes.iter().any(Mistake::needs_a_recursion) {
            CallHabits::all().map(Self::Calls).collect()
        } else if mistakes.iter().any(|it| matches!(it.rule(), Rule::Key(_) | Rule::Take(_) | Rule::Loss)) {
            QueueHabits::all().map(Self::Queue).collect()
        } else {
            Vec::new()
        }
    }

    /// The tilts in the win that such a program finds, or -1.
    pub fn answer(self, board: &Board, rules: &Rules) -> i64 {
        match self {
            Self::Queue(habits) => habits.answer(board, rules),
            Self::Calls(habits) => habits.answer(board, rules),
        }
    }
}
