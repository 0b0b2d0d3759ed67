//! The directions that a pop has to try to move the search on. Leaving out the rest halves its work.
//!
//! After a tilt left, another left moves nothing, and a right gives what the parent's right gave.
//! So only the two at right angles can win or be queued. The other two get their verdicts when the
//! pop is shown. This rests on the real rules and on the parent being in the visited set, so it is
//! used only for `textbook` without mistakes.

use super::{Algorithm, NodeId, Search, Settings};
use crate::puzzle::Direction;

pub(super) struct Directions {
    all: [Direction; 4],
    /// The vertical pair and the horizontal pair, each in the search's order.
    pairs: Option<[[Direction; 2]; 2]>,
}

impl Directions {
    pub fn new(settings: &Settings) -> Self {
        let all = settings.order().0;
        let mut sorted = all;
        sorted.sort_by_key(|toward| !toward.is_vertical());
        let applies = settings.algorithm == Algorithm::Textbook && settings.mistakes.is_empty();
        Self { all, pairs: applies.then_some([[sorted[0], sorted[1]], [sorted[2], sorted[3]]]) }
    }
}

impl Search {
    #[inline(always)]
    pub(super) fn directions_to_try(&self, id: NodeId) -> impl Iterator<Item = Direction> + use<> {
        let (directions, count) = match (&self.directions.pairs, self.queue.parent(id)) {
            (Some(pairs), Some(parent)) => {
                let (from, to) = (self.queue[parent].state, self.queue[id].state);
                let was_vertical = (from.red.column() == to.red.column()) & (from.blue.column() == to.blue.column());
                let [first, second] = pairs[usize::from(was_vertical)];
                ([first, second, first, second], 2)
            }
            _ => (self.directions.all, 4),
        };
        (0..count).map(move |index| directions[index])
    }
}
