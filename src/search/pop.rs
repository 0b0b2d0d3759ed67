//! The pop: the heart of breadth-first search. `list` prints it as pseudo-code.

use super::{
    Limit, Mistake, Mistakes, Node, NodeId, Settings, Verdict, nodes::Nodes, shortcut::Directions, visited::Visited,
};
use crate::puzzle::{Board, Direction, Outcome, State, Tilt};

pub struct Search {
    pub(super) board: Board,
    pub(super) settings: Settings,
    pub(super) directions: Directions,
    /// Every state ever queued. Those not taken yet are the queue.
    pub(super) queue: Nodes,
    pub(super) visited: Visited,
    pub(super) met_the_limit: bool,
    pub(super) end: Option<End>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won {
        from: NodeId,
        toward: Direction,
    },
    /// Every state that can be reached was tried.
    RanDry,
    /// Some states were left untried because of the limit.
    CutShort,
    /// Blue fell, with the mistake `blue-aborts` on.
    Aborted,
    /// It would have held more than `max_states`. There is no answer, not even -1.
    Stopped,
}

impl Search {
    /// Takes the state at the front of the queue and tries each tilt from it.
    #[inline(always)]
    pub(super) fn pop(&mut self, mistakes: Mistakes) -> Option<End> {
        let id = self.queue.pop_front();
        let Node { state, depth, .. } = self.queue[id];
        for toward in self.directions_to_try(id) {
            let tilt = mistakes.tilt(&self.board, state, toward);
            match self.verdict(id, depth, tilt, mistakes, |next| self.visited.contains(next)) {
                Verdict::Won => return Some(End::Won { from: id, toward }),
                Verdict::Lost if mistakes.has(Mistake::BlueAborts) => return Some(End::Aborted),
                Verdict::Repeat | Verdict::Lost | Verdict::Unmoved | Verdict::Seen => {}
                Verdict::TooDeep => self.met_the_limit = true,
                Verdict::Queued if self.is_full() => return Some(End::Stopped),
                Verdict::Queued => {
                    self.visited.insert(tilt.after());
                    self.queue.push_back(tilt.after(), depth + 1);
                }
            }
        }
        self.end_of_queue()
    }

    /// The first verdict that applies to a tilt from state `id`.
    #[inline(always)]
    pub(super) fn verdict(
        &self,
        id: NodeId,
        depth: u32,
        tilt: Tilt,
        mistakes: Mistakes,
        seen: impl FnOnce(State) -> bool,
    ) -> Verdict {
        let keeps_visited = self.settings.algorithm.keeps_visited();
        match mistakes.outcome(tilt) {
            _ if !keeps_visited && self.queue.direction(id) == Some(tilt.toward) => Verdict::Repeat,
            Outcome::Won => Verdict::Won,
            Outcome::Lost => Verdict::Lost,
            _ if !tilt.moved() => Verdict::Unmoved,
            _ if mistakes.has(Mistake::RedMustMove) && !tilt.red.moved() => Verdict::Unmoved,
            _ if seen(tilt.after()) => Verdict::Seen,
            _ if keeps_visited && self.settings.limit.with(mistakes) == Limit::Tilts(depth + 1) => Verdict::TooDeep,
            _ => Verdict::Queued,
        }
    }

    /// The search is over when there is no state left that may be taken.
    pub(super) fn end_of_queue(&self) -> Option<End> {
        match self.queue.front() {
            None if self.met_the_limit => Some(End::CutShort),
            None => Some(End::RanDry),
            Some(next) if self.settings.applied_limit() == Limit::Tilts(self.queue[next].depth) => Some(End::CutShort),
            Some(_) => None,
        }
    }

    fn is_full(&self) -> bool {
        self.queue.len() == self.settings.max_states.0
    }
}
