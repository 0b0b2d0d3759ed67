//! From events to a search: which put each take took, and which take each put followed.

use std::{
    collections::{BTreeSet, VecDeque},
    hash::Hash,
    iter::successors,
    ops::Index,
};

use rustc_hash::FxHashMap;

use super::{Act, Event, Recording};
use crate::node::{Node, NodeId, QueueEnd};

/// How much of a search was seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// Puts and takes. The end is the one that every take was from, if there is one.
    Queue(Option<QueueEnd>),
    Calls,
    /// Takes alone, so no state has a parent or a depth.
    Takes,
}

#[derive(Clone)]
pub struct History<S> {
    pub form: Form,
    /// In the order of their numbers: as they were put, called, or else taken.
    pub held: Vec<Held<S>>,
    /// One for each pop. A call counts as a pop.
    pub takes: Vec<Take>,
    /// It took this state while others waited, and had not put it. That is why the form is [`Form::Takes`].
    pub never_put: Option<S>,
}

#[derive(Clone, Copy, Debug)]
pub struct Held<S> {
    pub node: Node<S>,
    /// The state after whose take it was put, or within whose call it was called.
    pub parent: Option<NodeId>,
    /// Of the put or the call.
    pub line: Option<usize>,
    /// How many pops had begun before it.
    pub after: usize,
    pub taken_by: Option<usize>,
}

#[derive(Clone, Copy, Debug)]
pub struct Take {
    pub id: NodeId,
    pub line: Option<usize>,
}

/// The events do not make a tree.
struct NoTree<S> {
    never_put: Option<S>,
}

impl<S: Clone + Eq + Hash> History<S> {
    /// It leaves out each state that is `None`.
    pub fn of(Recording { events, has_puts }: &Recording<Option<S>>) -> Self {
        let empty = |form| Self { form, held: Vec::new(), takes: Vec::new(), never_put: None };
        let as_a_queue = |end| empty(Form::Queue(end)).with_queue(events, end);
        let tree = if events.iter().any(|it| it.act == Act::Call) {
            empty(Form::Calls).with_calls(events)
        } else if *has_puts {
            let at_an_end = as_a_queue(Some(QueueEnd::Front)).or_else(|_| as_a_queue(Some(QueueEnd::Back)));
            at_an_end.or_else(|_| as_a_queue(None))
        } else {
            Err(NoTree { never_put: None })
        };
        tree.unwrap_or_else(|NoTree { never_put }| Self { never_put, ..empty(Form::Takes).with_takes(events) })
    }

    fn hold(&mut self, state: &S, parent: Option<NodeId>, line: Option<usize>) -> NodeId {
        let id = NodeId::at(self.held.len());
        let node = Node { id, state: state.clone(), depth: parent.map_or(0, |it| self[it].node.depth + 1) };
        self.held.push(Held { node, parent, line, after: self.takes.len(), taken_by: None });
        id
    }

    fn take(&mut self, id: NodeId, line: Option<usize>) {
        self.takes.push(Take { id, line });
        self.held[id.index()].taken_by = Some(self.takes.len());
    }

    fn with_takes(mut self, events: &[Event<Option<S>>]) -> Self {
        for event in events.iter().filter(|it| matches!(it.act, Act::Take | Act::Call)) {
            if let Some(state) = &event.state {
                let id = self.hold(state, None, None);
                self.take(id, event.line);
            }
        }
        self
    }

    fn with_calls(mut self, events: &[Event<Option<S>>]) -> Result<Self, NoTree<S>> {
        // `None` for a call that is left out.
        let mut open: Vec<Option<NodeId>> = Vec::new();
        for event in events {
            match (event.act, &event.state, open.last().copied()) {
                (Act::Return, ..) => _ = open.pop(),
                (_, None, _) => open.push(None),
                (_, Some(_), Some(None)) => return Err(NoTree { never_put: None }),
                (_, Some(state), caller) => {
                    let id = self.hold(state, caller.flatten(), event.line);
                    self.take(id, event.line);
                    open.push(Some(id));
                }
            }
        }
        Ok(self)
    }

    /// Of several waiting copies of a state, the one nearest to `end` is taken.
    fn with_queue(mut self, events: &[Event<Option<S>>], end: Option<QueueEnd>) -> Result<Self, NoTree<S>> {
        let (mut waiting, mut copies) = (BTreeSet::new(), FxHashMap::<&S, VecDeque<NodeId>>::default());
        let mut took_one_that_is_left_out = false;
        for event in events {
            match (event.act, &event.state) {
                (Act::Put, None) => {}
                (_, None) => took_one_that_is_left_out = true,
                (Act::Put, Some(_)) if took_one_that_is_left_out => return Err(NoTree { never_put: None }),
                (Act::Put, Some(state)) => {
                    let id = self.hold(state, self.takes.last().map(|it| it.id), event.line);
                    waiting.insert(id);
                    copies.entry(state).or_default().push_back(id);
                }
                // The queue was made with the start in it.
                (_, Some(state)) if self.held.is_empty() => {
                    let id = self.hold(state, None, None);
                    self.take(id, event.line);
                }
                (_, Some(state)) => {
                    let copies = copies.entry(state).or_default();
                    let (id, at_the_end) = match end {
                        Some(QueueEnd::Front) => (copies.pop_front(), waiting.first().copied()),
                        Some(QueueEnd::Back) => (copies.pop_back(), waiting.last().copied()),
                        None => (copies.pop_front(), None),
                    };
                    let id = id.filter(|&id| at_the_end.is_none_or(|it| it == id));
                    let is_telling = !waiting.is_empty() && *state != self[NodeId::START].node.state;
                    let id = id.ok_or_else(|| NoTree { never_put: is_telling.then(|| state.clone()) })?;
                    waiting.remove(&id);
                    self.take(id, event.line);
                    took_one_that_is_left_out = false;
                }
            }
        }
        Ok(self)
    }
}

impl<S> Index<NodeId> for History<S> {
    type Output = Held<S>;

    fn index(&self, id: NodeId) -> &Held<S> {
        &self.held[id.index()]
    }
}

impl<S> History<S> {
    pub fn has_a_tree(&self) -> bool {
        self.form != Form::Takes
    }

    /// `None` for pop 0.
    pub fn taken_in(&self, pop: usize) -> Option<&Held<S>> {
        Some(&self[self.takes.get(pop.checked_sub(1)?)?.id])
    }

    /// In the order of the pops.
    pub fn taken(&self) -> impl DoubleEndedIterator<Item = &Held<S>> + Clone {
        self.takes.iter().map(|take| &self[take.id])
    }

    pub fn held_before(&self, pop: usize) -> usize {
        self.held.partition_point(|it| it.after < pop)
    }

    /// The states put during a pop, in order.
    pub fn put_in(&self, pop: usize) -> &[Held<S>] {
        let puts = &self.held[self.held_before(pop)..self.held_before(pop + 1)];
        if matches!(self.form, Form::Queue(_)) { puts } else { &[] }
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = &Held<S>> + Clone {
        self.held[id.index()..].iter().filter(move |it| it.parent == Some(id))
    }

    /// This state, its parent, and so on. In a recursion these are the open calls.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = &Held<S>> {
        successors(Some(&self[id]), |it| Some(&self[it.parent?]))
    }
}
