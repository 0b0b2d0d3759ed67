//! A learner's search as a [`Timeline`], from nothing but the states that it took.
//!
//! A state that was queued and never taken was never printed, so it is not here. Nor is visited.

pub mod flaw;
pub mod links;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::links::{Link, Links, is_legal};
use super::{Edge, Ending, Extent, Frame, Listed, Moment, Reason, Standing, Stretch, Taken, Tape, Timeline, Tried};
use crate::{
    puzzle::{self, Board, Direction, Marble, Outcome, Path, Roll, State, Stop, Tilt},
    search::{Node, NodeId, Pop, QueueEnd, Store, Trial},
};

pub struct TheirSearch {
    board: Board,
    /// In the order of their numbers.
    entries: Vec<Take>,
    /// The state of each pop.
    order: Vec<NodeId>,
    first_with: FxHashMap<State, NodeId>,
}

struct Take {
    node: Node,
    edge: Option<Edge>,
    is_wrong: bool,
    /// The pop that takes it.
    pop: usize,
    /// The indices of the states that it leads to.
    children: std::ops::Range<usize>,
}

impl TheirSearch {
    /// There must be a state, and a link for each.
    pub fn new(board: Board, taken: &[State], links: &Links) -> Self {
        let mut children = (0..taken.len()).filter_map(|it| Some((links.all[it]?.parent, it))).into_group_map();
        let entry = |index: usize, id, depth, edge| {
            let is_wrong = links.all[index].is_some_and(|it| it.is_wrong);
            Take { node: Node { id, state: taken[index], depth }, edge, is_wrong, pop: index + 1, children: 0..0 }
        };
        let (mut entries, mut order) = (vec![entry(0, NodeId::START, 0, None)], vec![NodeId::START; taken.len()]);
        for index in 0..taken.len() {
            let (parent, first) = (entries[order[index].index()].node, entries.len());
            let mut own = children.remove(&index).unwrap_or_default();
            // What goes deep is drawn as a stack, which takes the newest first.
            if !links.is_breadth_first {
                own.reverse();
            }
            for child in own {
                order[child] = NodeId::at(entries.len());
                let edge = links.all[child].map(|Link { toward, .. }| Edge { parent: parent.id, toward });
                entries.push(entry(child, order[child], parent.depth + 1, edge));
            }
            entries[parent.id.index()].children = first..entries.len();
        }
        let first_with = entries.iter().rev().map(|it| (it.node.state, it.node.id)).collect();
        Self { board, entries, order, first_with }
    }

    fn entry_of(&self, pop: usize) -> &Take {
        &self.entries[self.order[pop - 1].index()]
    }

    pub fn path(&self, pop: usize) -> Path {
        let edges = std::iter::successors(self.entry_of(pop).edge, |edge| self.entries[edge.parent.index()].edge);
        Path(edges.map(|edge| edge.toward).collect_vec().into_iter().rev().collect())
    }

    /// First the tilts that lead on, then the others as the rules have them.
    fn tried(&self, pop: usize) -> Vec<Tried> {
        let Take { node, children, .. } = self.entry_of(pop);
        let onward = self.entries[children.clone()].iter().filter_map(|child| {
            let (toward, Node { id, state, .. }) = (child.edge?.toward, child.node);
            let roll = |marble| Roll { from: node.state.cell(marble), to: state.cell(marble), stop: Stop::Wall };
            let theirs = Tilt {
                toward,
                first: puzzle::first_to_move(node.state, toward),
                red: roll(Marble::Red),
                blue: roll(Marble::Blue),
            };
            Some(if child.is_wrong {
                (theirs, Reason::Impossible(id))
            } else {
                (puzzle::tilt(&self.board, node.state, toward), Reason::TakenLater(id))
            })
        });
        let onward = onward.collect_vec();
        let others = Direction::ALL
            .into_iter()
            .filter(|&it| is_legal(&self.board, node.state) && onward.iter().all(|(tilt, _)| tilt.toward != it));
        let others = others
            .map(|toward| puzzle::tilt(&self.board, node.state, toward))
            .map(|tilt| (tilt, self.dead_end(tilt, children.end)));
        onward.iter().copied().chain(others).map(|(tilt, reason)| Tried { tilt, reason, scan: None }).collect()
    }

    fn dead_end(&self, tilt: Tilt, known: usize) -> Reason {
        match (tilt.outcome(), self.first_with.get(&tilt.after())) {
            (Outcome::Won, _) => Reason::OnlyRedFell,
            (Outcome::Lost, _) => Reason::BlueFell { ends_the_search: false },
            _ if !tilt.moved() => Reason::NothingMoved,
            (_, Some(&id)) if id.index() < known => Reason::Visited(id),
            _ => Reason::NotTaken,
        }
    }

    fn tape(&self, pop: usize, tried: &[Tried]) -> Tape {
        let before = if pop == 0 { 1 } else { self.entry_of(pop).children.start };
        let known = before + tried.iter().filter_map(|it| it.reason.queued_as()).count();
        let listed = |entry: &Take| Listed {
            node: entry.node,
            edge: entry.edge,
            standing: match entry.pop.cmp(&pop) {
                std::cmp::Ordering::Less => Standing::Done,
                std::cmp::Ordering::Equal => Standing::Taken,
                std::cmp::Ordering::Greater => Standing::Waiting,
            },
            is_new: entry.node.id.index() >= before,
            is_met_again: tried.iter().any(|it| it.reason.seen_as() == Some(entry.node.id)),
            copy_of: Some(self.first_with[&entry.node.state]).filter(|&it| it != entry.node.id),
        };
        let states = self.entries[..known].iter().map(listed).collect_vec();
        let run = |alike: &[Listed]| {
            let Listed { node, standing, .. } = alike[0];
            Stretch { indices: node.id.index()..node.id.index() + alike.len(), depth: node.depth, standing }
        };
        let runs = states.chunk_by(|a, b| (a.node.depth, a.standing) == (b.node.depth, b.standing)).map(run).collect();
        Tape { runs, states, marked: 0..known }
    }
}

impl Timeline for TheirSearch {
    fn pops(&self) -> usize {
        self.order.len()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self.entry_of(pop).node
    }

    fn known_after(&self, pop: usize) -> usize {
        self.entry_of(pop).children.end
    }

    fn pop(&self, number: usize) -> Pop {
        let Take { node, children, .. } = self.entry_of(number);
        let trial = |(index, Tried { tilt, reason, .. })| Trial {
            tilt,
            verdict: Reason::verdict(reason),
            known: children.end.min(children.start + index),
        };
        Pop { number, taken: *node, trials: self.tried(number).into_iter().enumerate().map(trial).collect() }
    }

    fn frame(&self, moment: Moment, _: Extent) -> Frame {
        let pop = moment.current_pop();
        let taken = (pop > 0).then(|| {
            let mut tried = self.tried(pop);
            let untried =
                tried.split_off(moment.tilts.unwrap_or(tried.len())).iter().map(|it| it.tilt.toward).collect();
            Taken { node: self.entry_of(pop).node, path: self.path(pop), tried, untried }
        });
        Frame {
            moment,
            tape: self.tape(pop, taken.as_ref().map_or(&[], |it| &it.tried)),
            taken,
            takes_from: if self.order.is_sorted() { QueueEnd::Front } else { QueueEnd::Back },
            store: Some(Store::Set),
            is_inferred: true,
            end: None,
        }
    }

    /// Only the program's output tells how it ended.
    fn ending(&self) -> Option<Ending> {
        None
    }
}
