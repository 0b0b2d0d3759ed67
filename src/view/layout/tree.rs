//! The search tree, with a column for each depth. A state's first child is in its row, and each other starts a new one.

use std::iter::from_fn;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::card;
use crate::{
    node::NodeId,
    view::{
        catalogue::say,
        drawn::{Card, Cards, DeadEnd, Move},
        text::{Line, Look, Tag},
    },
};

pub struct Tree<'a> {
    pub cards: Cards<'a>,
    /// Those that are shown, by parent.
    states: Vec<NodeId>,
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
pub struct Branch {
    pub row: usize,
    pub column: usize,
    pub tip: Tip,
    /// It leads to the state taken, is that one, or is its win.
    pub is_on_the_path: bool,
    /// `None` for the start.
    pub fork: Option<Fork>,
}

#[derive(Clone, Copy)]
pub enum Tip {
    State(Card),
    Seen(Card),
    /// A win that is deeper than the picture goes hangs from the last state shown of its path.
    Won {
        depth: usize,
    },
}

/// How a branch leaves its parent.
#[derive(Clone, Copy)]
pub struct Fork {
    pub parent: NodeId,
    pub parent_row: usize,
    /// That of its direction, or `?` if that is not settled.
    pub letter: char,
    pub is_first: bool,
    pub is_last: bool,
}

impl Tip {
    /// What a dead end says.
    pub fn verdict(self) -> Option<Line> {
        match self {
            Self::State(_) => None,
            Self::Seen(state) => Some(say!("map-seen", id = state.name()).tagged(Tag::Card(Look::Seen))),
            Self::Won { .. } => Some(card::won()),
        }
    }
}

impl<'a> Tree<'a> {
    /// The tape must be whole. A move that won or was `seen` is a dead end of the tree.
    pub fn of(cards: Cards<'a>) -> Self {
        let tape = &cards.tape;
        let mut path = tape.taken().into_iter().flat_map(|it| tape.ancestry(it.node.id)).collect_vec();
        path.reverse();
        let states = tape.states.iter().sorted_by_key(|it| parent(it)).map(|it| it.node.id).collect();
        Self { cards, states, path }
    }

    /// The path to the state taken, and then the earliest states that there is room for.
    pub fn pruned(mut self, caps: Caps) -> Self {
        let path = &self.path[..self.path.len().min(caps.depths)];
        let mut shown: FxHashSet<NodeId> = path.iter().copied().chain([NodeId::START]).collect();
        let mut parents: FxHashSet<NodeId> = path.iter().rev().skip(1).copied().collect();
        let mut in_depth = (0..caps.depths).map(|depth| usize::from(depth < path.len())).collect_vec();
        let mut rows = 1;
        for state in &self.cards.tape.states {
            let Some(parent) = parent(state).filter(|it| shown.contains(it)) else { continue };
            let Some(count) = in_depth.get_mut(state.node.depth as usize) else { continue };
            let new_rows = usize::from(parents.contains(&parent));
            if *count < caps.per_depth && rows + new_rows <= caps.rows && shown.insert(state.node.id) {
                parents.insert(parent);
                *count += 1;
                rows += new_rows;
            }
        }
        self.states.retain(|it| shown.contains(it));
        self
    }

    pub fn left_out(&self) -> Option<Line> {
        let (states, shown) = (self.cards.tape.length(), self.states.len());
        (shown < states).then(|| say!("summary-left-out", left_out = states - shown, states))
    }

    /// A program may set out several times.
    pub fn roots(&self) -> Vec<Branch> {
        let root = |it: Card| {
            let is_on_the_path = self.path.first() == Some(&it.node.id);
            Branch { row: 0, column: 0, tip: Tip::State(it), is_on_the_path, fork: None }
        };
        self.states_under(None).map(root).collect()
    }

    /// Row by row, and in a row from left to right.
    pub fn branches(self) -> impl Iterator<Item = Branch> {
        let (mut to_come, mut rows) = (self.roots().into_iter().rev().collect_vec(), 0);
        from_fn(move || {
            let next = to_come.pop()?;
            rows += usize::from(next.fork.is_none_or(|it| !it.is_first));
            let branch = Branch { row: rows - 1, ..next };
            to_come.extend(self.children(branch).into_iter().rev());
            Some(branch)
        })
    }

    /// Whether the tape is whole, and its tree has no more rows and columns than these.
    pub fn fits(cards: &Cards, rows: usize, columns: usize) -> bool {
        cards.tape.is_whole() && Tree::of(cards.clone()).branches().all(|it| it.row < rows && it.column < columns)
    }

    fn states_under(&self, id: Option<NodeId>) -> impl Iterator<Item = Card> {
        let first = self.states.partition_point(|&it| parent(&self.cards.tape[it]) < id);
        self.states[first..].iter().map(|&it| self.cards.tape[it]).take_while(move |it| parent(it) == id)
    }

    pub fn children(&self, Branch { row, column, tip, is_on_the_path, .. }: Branch) -> Vec<Branch> {
        let Tip::State(Card { node, .. }) = tip else { return Vec::new() };
        let (states, moves) = (self.states_under(Some(node.id)), &self.cards.moves);
        let mut tips = states.filter_map(|it| Some((it.edge?.letter, Tip::State(it)))).collect_vec();
        let goes_on = |tip: &Tip| match tip {
            Tip::State(child) => self.path.get(column + 1) == Some(&child.node.id),
            Tip::Seen(_) => false,
            Tip::Won { .. } => true,
        };
        if is_on_the_path && !tips.iter().any(|(_, tip)| goes_on(tip)) {
            tips.extend(moves.iter().filter_map(|it| self.dead_end(it)));
            tips.sort_by_key(|&(letter, _)| moves.iter().position(|it| Some(it.letter) == letter));
        }
        let branch = |(index, &(letter, tip)): (usize, &(Option<char>, Tip))| {
            let (is_first, is_last) = (index == 0, index + 1 == tips.len());
            let fork =
                Some(Fork { parent: node.id, parent_row: row, letter: letter.unwrap_or('?'), is_first, is_last });
            Branch { row, column: column + 1, tip, is_on_the_path: goes_on(&tip), fork }
        };
        tips.iter().enumerate().map(branch).collect()
    }

    fn dead_end(&self, Move { letter, dead_end }: &Move) -> Option<(Option<char>, Tip)> {
        let tip = match *dead_end.as_ref()? {
            DeadEnd::Seen(id) => Tip::Seen(self.cards.tape[id]),
            DeadEnd::Won(_) => Tip::Won { depth: self.path.len() },
        };
        Some((Some(*letter), tip))
    }
}

fn parent(state: &Card) -> Option<NodeId> {
    Some(state.edge?.parent)
}
