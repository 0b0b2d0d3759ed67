//! From sightings to a search: which put each take took, and which take each put followed.

use std::collections::{BTreeSet, VecDeque};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Act, Form, Held, Sighting, Take, TheirSearch,
    moves::{has_a_fall, is_in_play, may_go_on_from_the_hole, tilts},
};
use crate::{
    puzzle::{Board, State},
    search::{Node, NodeId, QueueEnd},
};

/// The sightings do not make a tree.
struct Broken {
    never_put: Option<State>,
}

impl TheirSearch {
    /// Unless `has_puts`, the sightings would not hold a put even if the program made one.
    pub fn new(board: &Board, sightings: &[Sighting], has_puts: bool) -> Self {
        let empty = |form| Self { board: board.clone(), form, held: Vec::new(), takes: Vec::new(), never_put: None };
        let as_a_queue = |end| empty(Form::Queue(end)).with_queue(sightings, end);
        let tree = if sightings.iter().any(|it| it.act == Act::Call) {
            empty(Form::Calls).with_calls(sightings)
        } else if has_puts {
            let at_an_end = as_a_queue(Some(QueueEnd::Front)).or_else(|_| as_a_queue(Some(QueueEnd::Back)));
            at_an_end.or_else(|_| as_a_queue(None))
        } else {
            Err(Broken { never_put: None })
        };
        match tree {
            Ok(tree) => tree.with_directions(),
            Err(Broken { never_put }) => Self { never_put, ..empty(Form::Takes).with_takes(sightings) },
        }
    }

    fn hold(&mut self, state: State, parent: Option<NodeId>, line: Option<usize>) -> NodeId {
        let id = NodeId::at(self.held.len());
        let node = Node { id, state, depth: parent.map_or(0, |it| self[it].node.depth + 1) };
        let after = self.takes.len();
        self.held.push(Held { node, parent, toward: None, is_wrong: false, line, after, taken_by: None });
        id
    }

    fn take(&mut self, id: NodeId, line: Option<usize>) {
        self.takes.push(Take { id, line });
        self.held[id.index()].taken_by = Some(self.takes.len());
    }

    fn with_takes(mut self, sightings: &[Sighting]) -> Self {
        for sighting in sightings.iter().filter(|it| matches!(it.act, Act::Take | Act::Call)) {
            if let Some(state) = sighting.state() {
                let id = self.hold(state, None, None);
                self.take(id, sighting.line);
            }
        }
        self
    }

    fn with_calls(mut self, sightings: &[Sighting]) -> Result<Self, Broken> {
        // `None` for a call whose state is not on the board.
        let mut open: Vec<Option<NodeId>> = Vec::new();
        for sighting in sightings {
            match (sighting.act, sighting.state(), open.last().copied()) {
                (Act::Return, ..) => _ = open.pop(),
                (_, None, _) => open.push(None),
                (_, Some(_), Some(None)) => return Err(Broken { never_put: None }),
                (_, Some(state), caller) => {
                    let id = self.hold(state, caller.flatten(), sighting.line);
                    self.take(id, sighting.line);
                    open.push(Some(id));
                }
            }
        }
        Ok(self)
    }

    /// Of several waiting copies of a state, the one nearest to `end` is taken.
    fn with_queue(mut self, sightings: &[Sighting], end: Option<QueueEnd>) -> Result<Self, Broken> {
        let (mut waiting, mut copies) = (BTreeSet::new(), FxHashMap::<State, VecDeque<NodeId>>::default());
        let mut took_what_is_off_the_board = false;
        for sighting in sightings {
            match (sighting.act, sighting.state()) {
                (Act::Put, None) => {}
                (_, None) => took_what_is_off_the_board = true,
                (Act::Put, Some(_)) if took_what_is_off_the_board => return Err(Broken { never_put: None }),
                (Act::Put, Some(state)) => {
                    let id = self.hold(state, self.takes.last().map(|it| it.id), sighting.line);
                    waiting.insert(id);
                    copies.entry(state).or_default().push_back(id);
                }
                // The queue was made with the start in it.
                (_, Some(state)) if self.held.is_empty() => {
                    let id = self.hold(state, None, None);
                    self.take(id, sighting.line);
                }
                (_, Some(state)) => {
                    let copies = copies.entry(state).or_default();
                    let (id, at_the_end) = match end {
                        Some(QueueEnd::Front) => (copies.pop_front(), waiting.first().copied()),
                        Some(QueueEnd::Back) => (copies.pop_back(), waiting.last().copied()),
                        None => (copies.pop_front(), None),
                    };
                    let id = id.filter(|&id| at_the_end.is_none_or(|it| it == id));
                    let is_telling = !waiting.is_empty() && state != self.board.start();
                    let id = id.ok_or(Broken { never_put: is_telling.then_some(state) })?;
                    waiting.remove(&id);
                    self.take(id, sighting.line);
                    took_what_is_off_the_board = false;
                }
            }
        }
        Ok(self)
    }

    /// A state stands for a tilt only if just that tilt gives it, and no sibling is the same.
    fn with_directions(mut self) -> Self {
        let twins = self.held.iter().counts_by(|it| (it.parent, it.node.state));
        for index in 0..self.held.len() {
            let Held { node: Node { state, .. }, parent: Some(parent), .. } = self.held[index] else { continue };
            let (board, before) = (&self.board, self[parent].node.state);
            let givers = tilts(board, before).filter(|it| it.after() == state).collect_vec();
            let is_over = has_a_fall(board, before) && !may_go_on_from_the_hole(board);
            let can_be_judged = !has_a_fall(board, state) && (is_in_play(board, before) || is_over);
            let held = &mut self.held[index];
            held.is_wrong = can_be_judged && givers.is_empty() && state != before;
            if let ([only], 1) = (&givers[..], twins[&(Some(parent), state)]) {
                held.toward = only.moved().then_some(only.toward);
            }
        }
        self
    }
}
