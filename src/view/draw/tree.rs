//! The search as a tree, with a column for each depth.

use itertools::Itertools;

use super::card::{card, card_width, painted};
use crate::{
    puzzle::Direction,
    search::{NodeId, Verdict},
    timeline::{Frame, Listed, Standing, Tried},
    view::{
        Room,
        catalogue::say,
        text::{Line, Look, Tag},
        words,
    },
};

/// The line from a state to the next: `-+-U-`, or less when the tree is deep.
#[derive(Clone, Copy)]
struct Joint {
    before_the_fork: &'static str,
    around_the_letter: &'static str,
}

const JOINTS: [Joint; 3] = [
    Joint { before_the_fork: "-", around_the_letter: "-" },
    Joint { before_the_fork: "", around_the_letter: "-" },
    Joint { before_the_fork: "", around_the_letter: "" },
];

impl Joint {
    fn width(self) -> usize {
        self.before_the_fork.len() + self.fork('+', Direction::Up).width()
    }

    fn fork(self, fork: char, toward: Direction) -> Line {
        let dash = self.around_the_letter;
        Line::of(Tag::Faint, format_args!("{fork}{dash}")).and(Tag::Plain, toward.letter()).and(Tag::Faint, dash)
    }
}

/// `None` if it does not fit.
pub fn tree(frame: &Frame, room: Room) -> Option<Vec<Line>> {
    let tape = &frame.tape;
    let parents = tape.states.iter().filter_map(|it| Some(it.edge?.parent)).dedup().count();
    let ends = tape.length() - parents;
    if !tape.is_whole() || ends >= room.height || tape.deepest() as usize * card_width(tape) >= room.width {
        return None;
    }
    let choices = [true, false].into_iter().cartesian_product(JOINTS);
    let mut drawings = choices.map(|(has_dead_ends, joint)| Drawing { frame, has_dead_ends, joint }.draw());
    drawings.find(|lines| lines.len() <= room.height && lines.iter().all(|line| line.width() <= room.width))
}

struct Drawing<'a> {
    frame: &'a Frame,
    /// Whether it shows the tilts of this pop that were `seen`, or that won.
    has_dead_ends: bool,
    joint: Joint,
}

/// What a tilt leads to: a state and all that came of it, or a dead end.
struct Branch {
    toward: Direction,
    lines: Vec<Line>,
}

impl Drawing<'_> {
    fn draw(&self) -> Vec<Line> {
        let tape = &self.frame.tape;
        let (width, joint) = (card_width(tape), self.joint.width());
        let label = |depth: u32| match depth {
            0 => say!("map-depth-0"),
            _ => Line::of(Tag::Strong, depth).centred(width, ' '),
        };
        let heading = (0..=tape.deepest())
            .fold(Line::default(), |line, depth| line.padded(depth as usize * (width + joint)).then(label(depth)));
        [vec![heading.trimmed()], self.subtree(&tape[NodeId::START])].concat()
    }

    fn subtree(&self, state: &Listed) -> Vec<Line> {
        let width = card_width(&self.frame.tape);
        let branches = self.branches(state);
        let mut lines = Vec::new();
        let (lead, to_the_fork) = (self.joint.before_the_fork, width + self.joint.before_the_fork.len());
        for (index, branch) in branches.iter().enumerate() {
            let fork = self.joint.fork(if branches.len() == 1 { '-' } else { '+' }, branch.toward);
            let runs_on = Line::of(Tag::Faint, if index + 1 < branches.len() { "|" } else { "" });
            for (row, line) in branch.lines.iter().enumerate() {
                let start = match (index, row) {
                    (0, 0) => card(state, width).and(Tag::Faint, lead).then(fork.clone()),
                    (_, 0) => fork.clone().indented(to_the_fork),
                    _ => runs_on.clone().padded(fork.width()).indented(to_the_fork),
                };
                lines.push(start.then(line.clone()));
            }
        }
        if lines.is_empty() { vec![card(state, width)] } else { lines }
    }

    fn branches(&self, state: &Listed) -> Vec<Branch> {
        let tape = &self.frame.tape;
        if state.standing == Standing::Taken {
            let branch = |tried: &Tried| Some(Branch { toward: tried.tilt.toward, lines: self.outcome(tried)? });
            return self.frame.tried().iter().filter_map(branch).collect();
        }
        let child = |it: &Listed| {
            let edge = it.edge.filter(|edge| edge.parent == state.node.id)?;
            Some(Branch { toward: edge.toward, lines: self.subtree(it) })
        };
        tape.states.iter().filter_map(child).collect()
    }

    fn outcome(&self, Tried { reason, .. }: &Tried) -> Option<Vec<Line>> {
        if let Some(id) = reason.queued_as() {
            return Some(self.subtree(&self.frame.tape[id]));
        }
        let dead_end = match reason.seen_as() {
            Some(id) => painted(say!("map-seen", id), Look::Seen, 0),
            None if reason.verdict() == Verdict::Won => words::verdict(Verdict::Won),
            None => return None,
        };
        self.has_dead_ends.then(|| vec![Line::of(Tag::Faint, '>').also(dead_end)])
    }
}
