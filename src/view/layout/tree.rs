//! The search tree, with a column for each depth. A state's first child is in its row, and each other starts a new one.

use std::iter::from_fn;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{
    puzzle::Tilt,
    search::{NodeId, Verdict},
    timeline::{Listed, Tape, Tried},
    view::{
        catalogue::say,
        text::{Line, Look, Tag},
        words,
    },
};

#[derive(Clone)]
pub struct Tree<'a> {
    pub tape: &'a Tape,
    /// Those that are shown, by parent.
    states: Vec<&'a Listed>,
    /// The tilts of the state taken. One that won or was `seen` is a dead end of the tree.
    tried: &'a [Tried],
    /// From the start to the state taken.
    path: Vec<NodeId>,
}

/// How much of a tree a picture has room for.
pub struct Caps {
    pub depths: usize,
    pub per_depth: usize,
    pub rows: usize,
}

#[derive(Clone, Copy)]
pub struct Branch<'a> {
    pub row: usize,
    pub column: usize,
    pub tip: Tip<'a>,
    /// It leads to the state taken, is that one, or is its win.
    pub is_on_the_path: bool,
    /// `None` for the start.
    pub twig: Option<Twig>,
}

#[derive(Clone, Copy)]
pub enum Tip<'a> {
    State(&'a Listed),
    Seen(NodeId),
    /// A win that is deeper than the picture goes hangs from the last state shown of its path.
    Won {
        tilt: Tilt,
        depth: usize,
    },
}

/// How a branch leaves its parent.
#[derive(Clone, Copy)]
pub struct Twig {
    pub parent: NodeId,
    pub parent_row: usize,
    letter: Option<char>,
    pub is_first: bool,
    pub is_last: bool,
}

impl Twig {
    /// That of its direction, if that is settled.
    pub fn letter(self) -> char {
        self.letter.unwrap_or('?')
    }
}

impl Tip<'_> {
    /// What a dead end says.
    pub fn verdict(self) -> Option<Line> {
        match self {
            Self::State(_) => None,
            Self::Seen(id) => Some(say!("map-seen", id).tagged(Tag::Card(Look::Seen))),
            Self::Won { .. } => Some(words::verdict(Verdict::Won)),
        }
    }
}

impl<'a> Tree<'a> {
    /// The tape must be whole.
    pub fn of(tape: &'a Tape, tried: &'a [Tried]) -> Self {
        let mut path = tape.taken().into_iter().flat_map(|it| tape.ancestry(it.node.id)).collect_vec();
        path.reverse();
        Self { tape, states: tape.states.iter().sorted_by_key(|it| parent(it)).collect(), tried, path }
    }

    /// The path to the state taken, and then the earliest states that there is room for.
    pub fn pruned(mut self, caps: Caps) -> Self {
        let path = &self.path[..self.path.len().min(caps.depths)];
        let mut shown: FxHashSet<NodeId> = path.iter().copied().chain([NodeId::START]).collect();
        let mut parents: FxHashSet<NodeId> = path.iter().rev().skip(1).copied().collect();
        let mut in_depth = (0..caps.depths).map(|depth| usize::from(depth < path.len())).collect_vec();
        let mut rows = 1;
        for state in &self.tape.states {
            let Some(parent) = parent(state).filter(|it| shown.contains(it)) else { continue };
            let Some(count) = in_depth.get_mut(state.node.depth as usize) else { continue };
            let new_rows = usize::from(parents.contains(&parent));
            if *count < caps.per_depth && rows + new_rows <= caps.rows && shown.insert(state.node.id) {
                parents.insert(parent);
                *count += 1;
                rows += new_rows;
            }
        }
        self.states.retain(|it| shown.contains(&it.node.id));
        self
    }

    pub fn has_a_win(&self) -> bool {
        self.tried.iter().any(|it| it.reason.verdict() == Verdict::Won)
    }

    pub fn left_out(&self) -> Option<Line> {
        let (states, shown) = (self.tape.length(), self.states.len());
        (shown < states).then(|| say!("summary-left-out", left_out = states - shown, states))
    }

    /// Row by row, and in a row from left to right.
    pub fn branches(self) -> impl Iterator<Item = Branch<'a>> {
        // A learner's program may set out several times.
        let roots = self.states.iter().take_while(|it| it.edge.is_none()).collect_vec().into_iter().rev();
        let root = |&it: &&'a Listed| Branch {
            row: 0,
            column: 0,
            tip: Tip::State(it),
            is_on_the_path: self.path.first() == Some(&it.node.id),
            twig: None,
        };
        let (mut to_come, mut rows) = (roots.map(root).collect_vec(), 0);
        from_fn(move || {
            let next = to_come.pop()?;
            rows += usize::from(next.twig.is_none_or(|it| !it.is_first));
            let row = rows - 1;
            let branch = Branch { row, ..next };
            to_come.extend(self.children(branch).into_iter().rev());
            Some(branch)
        })
    }

    fn children(&self, Branch { row, column, tip, is_on_the_path, .. }: Branch<'a>) -> Vec<Branch<'a>> {
        let Tip::State(Listed { node, .. }) = tip else { return Vec::new() };
        let first = self.states.partition_point(|it| parent(it) < Some(node.id));
        let states = self.states[first..].iter().take_while(|it| parent(it) == Some(node.id));
        let mut tips = states.filter_map(|&it| Some((it.edge?.letter, Tip::State(it)))).collect_vec();
        let goes_on = |tip: &Tip| match tip {
            Tip::State(child) => self.path.get(column + 1) == Some(&child.node.id),
            Tip::Seen(_) => false,
            Tip::Won { .. } => true,
        };
        if is_on_the_path && !tips.iter().any(|(_, tip)| goes_on(tip)) {
            tips.extend(self.tried.iter().filter_map(|it| Some((Some(it.tilt.toward.letter()), self.dead_end(it)?))));
            tips.sort_by_key(|&(letter, _)| self.tried.iter().position(|it| Some(it.tilt.toward.letter()) == letter));
        }
        let branch = |(index, &(letter, tip)): (usize, &(Option<char>, Tip<'a>))| {
            let (is_first, is_last) = (index == 0, index + 1 == tips.len());
            let twig = Some(Twig { parent: node.id, parent_row: row, letter, is_first, is_last });
            Branch { row, column: column + 1, tip, is_on_the_path: goes_on(&tip), twig }
        };
        tips.iter().enumerate().map(branch).collect()
    }

    fn dead_end(&self, &Tried { tilt, reason, .. }: &Tried) -> Option<Tip<'a>> {
        let won = (reason.verdict() == Verdict::Won).then_some(Tip::Won { tilt, depth: self.path.len() });
        reason.seen_as().map(Tip::Seen).or(won)
    }
}

fn parent(state: &Listed) -> Option<NodeId> {
    Some(state.edge?.parent)
}
