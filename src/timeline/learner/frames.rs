//! A learner's search as a [`Timeline`]. No tilt and no visited set was seen, so its frames have none.

use std::cmp::Ordering;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Form, Held, TheirSearch};
use crate::{
    puzzle::Path,
    search::{Node, Pop, QueueEnd, Test, Verdict},
    timeline::{Edge, Ending, Extent, Frame, Listed, Moment, Standing, Stretch, Taken, Tape, Timeline},
};

impl TheirSearch {
    /// The states put during a pop, in order.
    pub fn put_in(&self, pop: usize) -> &[Held] {
        let from = |pop| self.held.partition_point(|it| it.after < pop);
        if matches!(self.form, Form::Queue(_)) { &self.held[from(pop)..from(pop + 1)] } else { &[] }
    }

    /// The states that it has held by a moment.
    pub fn held_at(&self, moment: Moment) -> &[Held] {
        let pop = moment.current_pop();
        let puts = self.put_in(pop).len();
        &self.held[..self.held.partition_point(|it| it.after < pop) + moment.tilts.unwrap_or(puts)]
    }

    /// In a recursion, the calls that are open wait.
    fn tape(&self, moment: Moment) -> Tape {
        let pop = moment.current_pop();
        let innermost = self.taken_in(pop).filter(|_| self.form == Form::Calls);
        let open: FxHashSet<_> =
            innermost.iter().flat_map(|it| self.ancestry(it.node.id)).map(|it| it.node.id).collect();
        let mut first_with = FxHashMap::default();
        let listed = |&Held { node, parent, toward, after, taken_by, .. }: &Held| Listed {
            node,
            edge: parent.map(|parent| Edge { parent, toward }),
            standing: match taken_by.map_or(Ordering::Greater, |it| it.cmp(&pop)) {
                Ordering::Equal => Standing::Taken,
                Ordering::Less if !open.contains(&node.id) => Standing::Done,
                _ => Standing::Waiting,
            },
            is_new: pop > 0 && after == pop,
            is_met_again: false,
            copy_of: Some(*first_with.entry(node.state).or_insert(node.id)).filter(|&it| it != node.id),
        };
        let states = self.held_at(moment).iter().map(listed).collect_vec();
        let run = |alike: &[Listed]| {
            let Listed { node, standing, .. } = alike[0];
            Stretch { indices: node.id.index()..node.id.index() + alike.len(), depth: node.depth, standing }
        };
        let runs = states.chunk_by(|a, b| (a.node.depth, a.standing) == (b.node.depth, b.standing)).map(run).collect();
        Tape { runs, states, marked: 0..0 }
    }

    /// Whether what was seen could ever make this test hold.
    pub fn can_tell(&self, test: Test) -> bool {
        match test {
            Test::At(..) => true,
            Test::Depth(_) => self.has_a_tree(),
            Test::Queue(_) | Test::Verdict(Verdict::Queued) => matches!(self.form, Form::Queue(_)),
            Test::Verdict(_) => false,
        }
    }
}

impl Timeline for TheirSearch {
    fn pops(&self) -> usize {
        self.takes.len()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self[self.takes[pop - 1].id].node
    }

    fn pop(&self, number: usize) -> Pop {
        Pop { number, taken: self.taken_by(number), trials: Vec::new() }
    }

    fn parts(&self, pop: usize) -> usize {
        self.put_in(pop).len()
    }

    fn holds(&self, test: Test, pop: usize) -> bool {
        let queue = || self.held_at(Moment::after(pop)).len() - pop;
        self.can_tell(test) && test.holds(self.taken_by(pop), |_| self.parts(pop) > 0, queue)
    }

    fn frame(&self, moment: Moment, _: Extent) -> Frame {
        let taken = |it: &Held| Taken { node: it.node, path: Path::default(), tried: Vec::new(), untried: Vec::new() };
        Frame {
            moment,
            taken: self.taken_in(moment.current_pop()).map(taken),
            tape: self.tape(moment),
            takes_from: if let Form::Queue(Some(end)) = self.form { end } else { QueueEnd::Front },
            store: None,
            theirs: Some(self.form),
            end: None,
        }
    }

    /// Only the program's output tells how it ended.
    fn ending(&self) -> Option<Ending> {
        None
    }
}
