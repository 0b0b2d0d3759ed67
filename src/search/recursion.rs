//! What a recursion keeps of its calls, and reading any moment of it back from that.
//!
//! Call N has state N. Pop N is all that happens from the start of call N to the start of the next.

use super::{End, Event, Limit, Node, NodeId, Search, TriedTilt, Verdict, pop::Memory, storage::Running};
use crate::puzzle::{Direction, Tilt};

#[derive(Default)]
pub(super) struct Recursion {
    calls: Vec<CallRecord>,
    /// Each is shorter than the one before.
    wins: Vec<Best>,
}

#[derive(Clone, Copy, Default)]
struct CallRecord {
    /// In the order of the tilts.
    verdicts: [Option<Verdict>; 4],
    /// The pop in which it returned; 0 while it is open.
    returned_in: u32,
}

/// A win, which was the best when it was found.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub from: Node,
    pub toward: Direction,
    pub pop: usize,
}

impl Best {
    /// From now on only a shorter win is of use.
    pub fn limit(self) -> Limit {
        Limit::Tilts(self.from.depth)
    }
}

impl Recursion {
    pub fn win(&self) -> Option<End> {
        self.wins.last().map(|best| End::Won { from: best.from.id, toward: best.toward })
    }
}

impl CallRecord {
    fn tried(self) -> usize {
        self.verdicts.iter().flatten().count()
    }
}

impl<'a> Running<'a> {
    pub fn enter(&mut self) -> Node {
        self.storage.recursion.calls.push(CallRecord::default());
        self.take()
    }

    pub fn untried(&self, call: NodeId) -> &'a [Direction] {
        &self.rules.order.0[self.storage.recursion.calls[call.index()].tried()..]
    }

    pub fn limit(&self) -> Limit {
        self.storage.recursion.wins.last().map_or(self.rules.limit, |best| best.limit())
    }

    pub fn note_in(&mut self, call: NodeId, tilt: Tilt, verdict: Verdict) {
        self.note(tilt, verdict);
        let (nodes, recursion) = (&mut self.storage.nodes, &mut self.storage.recursion);
        let record = &mut recursion.calls[call.index()];
        record.verdicts[record.tried()] = Some(verdict);
        match verdict {
            Verdict::Won => recursion.wins.push(Best { from: nodes.get(call), toward: tilt.toward, pop: nodes.pops() }),
            Verdict::Called => nodes.callers.push(call),
            _ => {}
        }
    }

    /// Gives the call that goes on.
    pub fn leave(&mut self, call: NodeId) -> Option<Node> {
        let nodes = &self.storage.nodes;
        self.storage.recursion.calls[call.index()].returned_in = nodes.pops() as u32;
        Some(nodes.get(nodes.parent(call)?))
    }
}

impl Search {
    pub fn wins(&self) -> &[Best] {
        &self.storage.recursion.wins
    }

    /// The pop in which a call returned, if the search has run that far.
    pub fn returned_in(&self, call: NodeId) -> Option<usize> {
        Some(self.storage.recursion.calls[call.index()].returned_in as usize).filter(|&pop| pop > 0)
    }

    /// Those that have run so far. A tilt's `known` is also the pop that it was tried in.
    pub fn tilts_of(&self, call: NodeId) -> impl Iterator<Item = TriedTilt> {
        let (state, verdicts) = (self.nodes().get(call).state, self.storage.recursion.calls[call.index()].verdicts);
        let tried = self.rules.order.0.into_iter().zip(verdicts.into_iter().flatten());
        tried.scan(None, move |before: &mut Option<TriedTilt>, (toward, verdict)| {
            let known = match *before {
                None => call.number(),
                Some(tried) => tried.queued_as().map_or(Some(tried.known), |callee| self.returned_in(callee))?,
            };
            Some(*before.insert(TriedTilt { tilt: self.rules.play.tilt(&self.board, state, toward), verdict, known }))
        })
    }

    pub(super) fn events_after_call(&self, pop: usize) -> Vec<Event> {
        let mut events = Vec::new();
        for call in self.nodes().ancestry(NodeId::at(pop - 1)).map(|id| self.nodes().get(id)) {
            events.extend(self.tilts_of(call.id).filter(|it| it.known == pop).map(|it| Event::Tilt(call, it)));
            if self.returned_in(call.id) != Some(pop) {
                break;
            }
            events.push(Event::Return(call));
        }
        events
    }
}
