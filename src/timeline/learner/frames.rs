//! A learner's search as a [`Timeline`]. No tilt and no visited set was seen, so its frames have none.

use std::cmp::Ordering;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Form, Held, TheirSearch};
use crate::{
    puzzle::Path,
    search::{Condition, Node, QueueEnd, Test, Verdict},
    timeline::{Edge, Ending, Extent, Frame, Listed, Moment, Standing, Stretch, Taken, Tape, Timeline, wave::wave},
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

    fn part_after(&self, moment: Moment) -> Option<Moment> {
        (moment.pops < self.pops()).then(|| moment.next_of(self.put_in(moment.pops + 1).len()))
    }

    fn stops(&self, condition: &Condition, pop: usize) -> Vec<Moment> {
        let queue = || self.held_at(Moment::after(pop)).len() - pop;
        let holds = condition.0.iter().all(|&test| self.can_tell(test))
            && condition.holds(self.taken_by(pop), |_| !self.put_in(pop).is_empty(), queue);
        Vec::from_iter(holds.then_some(Moment::after(pop)))
    }

    fn frame(&self, moment: Moment, _: Extent) -> Frame {
        let taken = |it: &Held| Taken { node: it.node, path: Path::default(), tried: Vec::new(), untried: Vec::new() };
        let tape = self.tape(moment);
        Frame {
            moment,
            taken: self.taken_in(moment.current_pop()).map(taken),
            stack: None,
            wave: wave(&self.board, tape.states.iter().map(|it| (it.node, it.standing))),
            tape,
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
