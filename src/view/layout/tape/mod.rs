//! The tape: every state in the order queued, with the queue as a window that slides along it.

mod winding;

use std::ops::{Range, RangeInclusive};

use itertools::Itertools;

pub use self::winding::lay_out;
use crate::view::{
    catalogue::say,
    drawn::{Card, Cards, Standing, Visited},
    text::Line,
};

/// A state's card, or a fold: states that are only counted. That stands where the first of them would.
pub struct Tile<'a> {
    pub slots: Range<usize>,
    /// `None` for a fold.
    pub card: Option<&'a Card>,
    pub first: usize,
    pub count: usize,
    pub depths: RangeInclusive<u32>,
    pub standing: Standing,
}

impl<'a> Tile<'a> {
    /// In the slot that it has while the whole tape fits.
    fn of(card @ &Card { node, standing, .. }: &'a Card) -> Self {
        let first = node.id.index();
        Self { slots: first..first + 1, card: Some(card), first, count: 1, depths: node.depth..=node.depth, standing }
    }

    /// What the pop did with it.
    pub fn event(&self) -> Line {
        match self.card {
            Some(state) if state.is_new => say!("tape-new"),
            Some(state) if state.standing == Standing::Taken => say!("tape-taken"),
            Some(state) if state.is_met_again => say!("tape-seen"),
            _ => Line::default(),
        }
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

pub fn slots_of(stretch: &[Tile]) -> Range<usize> {
    stretch[0].slots.start..stretch[stretch.len() - 1].slots.end
}

/// One brace, or one for each stretch of a stack.
pub fn queue(cards: &Cards, placed: &[Tile]) -> Braces {
    let waits = |it: &Tile| it.standing == Standing::Waiting;
    let stretches = placed.chunk_by(|a, b| waits(a) == waits(b)).filter(|it| waits(&it[0])).collect_vec();
    let all = cards.tape.queue_length();
    let brace = |(index, stretch): (usize, &&[Tile])| {
        let count = stretch.iter().map(|it| it.count).sum();
        let front = if index == 0 { say!("tape-front") } else { Line::default() };
        let back = if index + 1 == stretches.len() { say!("tape-back") } else { Line::default() };
        let words = if count < all { say!("tape-some-waiting", count, all) } else { say!("tape-waiting", count) };
        Brace { slots: slots_of(stretch), count, words, ends: [front, back] }
    };
    let braces = stretches.iter().enumerate().map(brace).collect();
    Braces { label: say!("tape-queue"), braces, otherwise: say!("tape-empty") }
}

/// `None` if the visited set is not known.
pub fn visited(cards: &Cards, placed: &[Tile]) -> Option<Braces> {
    let (states, marked) = (cards.tape.visited, &cards.tape.marked);
    let [first, end] = [marked.start, marked.end].map(|index| placed.partition_point(|it| it.first < index));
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
