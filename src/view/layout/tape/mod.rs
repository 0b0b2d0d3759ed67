//! The tape: every state in the order queued, with the queue as a window that slides along it.

mod winding;

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

pub use self::winding::lay_out;
use crate::{
    node::NodeId,
    view::{
        catalogue::say,
        drawn::{Card, Cards, Standing, Visited},
        text::Line,
    },
};

pub struct Placed<'a> {
    pub slots: Range<usize>,
    pub entry: Tile<'a>,
}

pub enum Tile<'a> {
    Card(&'a Card),
    Fold(Fold),
}

/// States that are only counted. It stands where the first of them would.
pub struct Fold {
    pub first: usize,
    pub count: usize,
    pub depths: RangeInclusive<u32>,
    pub standing: Standing,
}

impl Tile<'_> {
    pub fn index(&self) -> usize {
        match self {
            Self::Card(state) => state.node.id.index(),
            Self::Fold(fold) => fold.first,
        }
    }

    pub fn depths(&self) -> RangeInclusive<u32> {
        match self {
            Self::Card(state) => state.node.depth..=state.node.depth,
            Self::Fold(fold) => fold.depths.clone(),
        }
    }

    pub fn standing(&self) -> Standing {
        match self {
            Self::Card(state) => state.standing,
            Self::Fold(fold) => fold.standing,
        }
    }

    /// What the pop did with it.
    pub fn event(&self) -> Line {
        match self {
            Self::Card(state) if state.is_new => say!("tape-new"),
            Self::Card(state) if state.standing == Standing::Taken => say!("tape-taken"),
            Self::Card(state) if state.is_met_again => say!("tape-seen"),
            _ => Line::default(),
        }
    }

    pub fn copy_of(&self) -> Option<NodeId> {
        if let Self::Card(state) = self { state.copy_of } else { None }
    }
}

/// It runs under some of the tiles, and counts their states.
pub struct Brace {
    pub slots: Range<usize>,
    pub count: usize,
    pub words: Line,
    /// For its two ends.
    pub ends: [Line; 2],
}

/// A row under the tape.
pub struct Braces {
    pub label: Line,
    pub braces: Vec<Brace>,
    /// What the row says if it has no brace.
    pub otherwise: Line,
}

pub fn slots_of(stretch: &[Placed]) -> Range<usize> {
    stretch[0].slots.start..stretch[stretch.len() - 1].slots.end
}

/// One brace, or one for each stretch of a stack.
pub fn queue(cards: &Cards, placed: &[Placed]) -> Braces {
    let waits = |it: &Placed| it.entry.standing() == Standing::Waiting;
    let stretches = placed.chunk_by(|a, b| waits(a) == waits(b)).filter(|it| waits(&it[0])).collect_vec();
    let all = cards.tape.queue_length();
    let brace = |(index, stretch): (usize, &&[Placed])| {
        let count = stretch.iter().map(|it| if let Tile::Fold(fold) = &it.entry { fold.count } else { 1 }).sum();
        let front = if index == 0 { say!("tape-front") } else { Line::default() };
        let back = if index + 1 == stretches.len() { say!("tape-back") } else { Line::default() };
        let words = if count < all { say!("tape-some-waiting", count, all) } else { say!("tape-waiting", count) };
        Brace { slots: slots_of(stretch), count, words, ends: [front, back] }
    };
    let braces = stretches.iter().enumerate().map(brace).collect();
    Braces { label: say!("tape-queue"), braces, otherwise: say!("tape-empty") }
}

/// `None` if the visited set is not known.
pub fn visited(cards: &Cards, placed: &[Placed]) -> Option<Braces> {
    let (states, marked) = (cards.tape.visited, &cards.tape.marked);
    let [first, end] = [marked.start, marked.end].map(|index| placed.partition_point(|it| it.entry.index() < index));
    let slots = slots_of(&placed[first.min(end.max(1) - 1)..end.max(1)]);
    let brace = Brace { slots, count: states, words: say!("states", states), ends: Default::default() };
    // Marked late, its states lie among their copies, and no brace can say which they are.
    let is_in_one_piece = states == marked.len();
    (cards.visited != Visited::Unknown).then(|| Braces {
        label: say!("tape-visited"),
        braces: (is_in_one_piece && states > 0).then_some(brace).into_iter().collect(),
        otherwise: match cards.visited {
            Visited::NotKept => say!("tape-no-visited"),
            _ if is_in_one_piece => say!("tape-empty"),
            _ => say!("states", states),
        },
    })
}
