//! A reading as a [`Timeline`]. No tilt and no visited set was seen, so its frames have none.

use std::cmp::Ordering;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Held, Reading};
use crate::{
    puzzle::Direction,
    recording::Form,
    search::{Condition, Interrupt, Interrupted, Node, QueueEnd, Test, Verdict},
    timeline::{
        CallStack, Edge, Ending, Extent, Frame, Known, Latest, Listed, Moment, OpenCall, Standing, Stretch, Taken,
        Tape, Timeline,
        frame::wave,
        story::{Birth, Fate, Life, Story, Subject},
    },
};

impl Reading {
    /// The states that it has held by a moment.
    fn held_at(&self, moment: Moment) -> &[Held] {
        let (history, pop) = (&self.history, moment.current_pop());
        &history.held[..history.held_before(pop) + moment.tilts.unwrap_or(history.put_in(pop).len())]
    }

    /// The innermost first. A queue has none.
    fn open_calls(&self, pop: usize) -> impl Iterator<Item = &Held> {
        let innermost = self.history.taken_in(pop).filter(|_| self.history.form == Form::Calls);
        innermost.into_iter().flat_map(|it| self.history.ancestry(it.node.id))
    }

    /// In a recursion, the calls that are open wait.
    fn tape(&self, moment: Moment) -> Tape {
        let pop = moment.current_pop();
        let open: FxHashSet<_> = self.open_calls(pop).map(|it| it.node.id).collect();
        let mut first_with = FxHashMap::default();
        let listed = |held @ &Held { node, parent, after, taken_by, .. }: &Held| Listed {
            node,
            cell: node.state.lone_cell().filter(|_| self.history.form != Form::Calls),
            edge: parent.map(|parent| Edge { parent, letter: self.as_a_child(held).toward.map(Direction::letter) }),
            standing: match taken_by.map_or(Ordering::Greater, |it| it.cmp(&pop)) {
                Ordering::Equal => Standing::Taken,
                Ordering::Less if !open.contains(&node.id) => Standing::Done,
                _ => Standing::Waiting,
            },
            is_new: pop > 0 && after == pop,
            is_met_again: false,
            marked_as: None,
            copy_of: Some(*first_with.entry(node.state).or_insert(node.id)).filter(|&it| it != node.id),
        };
        let states = self.held_at(moment).iter().map(listed).collect_vec();
        let run = |alike: &[Listed]| {
            let Listed { node, standing, .. } = alike[0];
            Stretch { indices: node.id.index()..node.id.index() + alike.len(), depth: node.depth, standing }
        };
        let runs = states.chunk_by(|a, b| (a.node.depth, a.standing) == (b.node.depth, b.standing)).map(run).collect();
        Tape { runs, states, visited: 0, marked: 0..0 }
    }

    fn stack(&self, pop: usize, extent: Extent) -> CallStack {
        let open_call = |held: &Held| {
            let made = self.history.children(held.node.id).take_while(|it| it.after < pop);
            OpenCall { call: self.as_a_child(held), tried: Vec::new(), made: made.map(|it| it.node.id).collect() }
        };
        let count_at = |pop| self.history.taken_in(pop).map_or(0, |it| it.node.depth as usize + 1);
        CallStack {
            open: self.open_calls(pop).take(CallStack::most_listed(extent)).map(open_call).collect(),
            count: count_at(pop),
            latest: Latest::Call {
                after_returns: count_at(pop.saturating_sub(1)) + usize::from(pop > 0) - count_at(pop),
            },
            best: None,
        }
    }
}

impl Timeline for Reading {
    fn pops(&self) -> usize {
        self.history.takes.len()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self.history[self.history.takes[pop - 1].id].node
    }

    fn part_after(&self, moment: Moment) -> Option<Moment> {
        (moment.pops < self.pops()).then(|| moment.next_of(self.history.put_in(moment.pops + 1).len()))
    }

    fn can_tell(&self, test: Test) -> bool {
        match test {
            Test::At(..) => true,
            Test::Depth(_) => self.history.has_a_tree(),
            Test::Queue(_) | Test::Verdict(Verdict::Queued) => matches!(self.history.form, Form::Queue(_)),
            Test::Verdict(_) => false,
        }
    }

    fn stops(&self, condition: &Condition, pop: usize) -> Vec<Moment> {
        let queue = || self.held_at(Moment::after(pop)).len() - pop;
        let holds = condition.0.iter().all(|&test| self.can_tell(test))
            && condition.holds(self.taken_by(pop), |_| !self.history.put_in(pop).is_empty(), queue);
        Vec::from_iter(holds.then_some(Moment::after(pop)))
    }

    fn frame(&self, moment: Moment, extent: Extent) -> Frame {
        let (history, pop, tape) = (&self.history, moment.current_pop(), self.tape(moment));
        let taken = history.taken_in(pop).map(|it| Taken {
            node: it.node,
            path: self.path(it.node.id),
            line: history.takes[pop - 1].line,
            tried: Vec::new(),
            untried: Vec::new(),
        });
        let children = match &taken {
            Some(it) if history.form == Form::Calls => history.children(it.node.id).collect_vec(),
            _ => history.put_in(pop).iter().take(moment.tilts.unwrap_or(usize::MAX)).collect(),
        };
        Frame {
            moment,
            taken,
            children: children.into_iter().map(|it| self.as_a_child(it)).collect(),
            stack: (history.form == Form::Calls).then(|| self.stack(pop, extent)),
            wave: wave(&self.board, tape.states.iter().map(|it| (it.node, it.standing))),
            tape,
            takes_from: if let Form::Queue(Some(end)) = history.form { end } else { QueueEnd::Front },
            store: None,
            known: if history.has_a_tree() { Known::Tree } else { Known::Takes { never_put: history.never_put } },
            end: None,
        }
    }

    fn story(&self, now: Moment, subject: Subject, _: &mut dyn Interrupt) -> Result<Story, Interrupted> {
        let (history, pop, so_far) = (&self.history, now.current_pop(), self.held_at(now));
        let (state, held) = subject.among(so_far, |it| it.node);
        let life = held.map(|held @ &Held { node, parent, after, taken_by, .. }| {
            let (parent, child) = (parent.map(|it| history[it].node), self.as_a_child(held));
            let birth = match (history.form, parent) {
                (Form::Calls, caller) => Birth::Called { caller, child },
                (Form::Queue(_), Some(parent)) => Birth::Put { pop: after, parent, child },
                (Form::Queue(_), None) => Birth::Start,
                (Form::Takes, _) => Birth::Unseen,
            };
            let fate = match taken_by.filter(|&it| it <= pop) {
                _ if self.open_calls(pop).any(|it| it.node == node) => Fate::Open,
                _ if history.form == Form::Calls => Fate::Returned,
                Some(pop) => Fate::TakenBy { pop },
                None => Fate::NotTaken,
            };
            let copies = so_far.iter().map(|it| it.node).filter(|it| it.state == state && *it != node);
            Life { node, birth, fate, copies: copies.map(|it| it.id).collect() }
        });
        Ok(Story { state, life, meetings: None })
    }

    /// Only the program's output tells how it ended.
    fn ending(&self) -> Option<Ending> {
        None
    }
}
