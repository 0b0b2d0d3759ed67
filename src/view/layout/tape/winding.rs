//! Which states stand on the tape, and in which of its slots.
//!
//! Each state near the front or the back of the queue has a home slot, where it stays from pop to
//! pop. A tape that is too long is wound on a page at a time, so that it stands still in between.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::Tile;
use crate::{
    node::{NodeId, QueueEnd},
    view::drawn::{Card, Cards, Standing},
};

/// Which states may share a fold. Those that wait never share one with those that are done.
#[derive(Clone, Copy, PartialEq)]
enum Sharing {
    WithinADepth,
    AllThatAreDone,
    AcrossDepths,
}

/// The most states that one pop queues, once the start is behind it.
const MOST_NEW: usize = 3;

/// A tape with no more slots, as on a phone, gives them to the queue before any state that is done.
const CRAMPED: usize = 7;

pub fn lay_out<'a>(cards: &'a Cards, slots: usize) -> Vec<Tile<'a>> {
    if cards.tape.length() <= slots {
        return cards.tape.states.iter().map(Tile::of).collect();
    }
    let plan = Planner { cards, slots, homes: homes(cards, slots) };
    let (mut shown, sharing) = plan.least();
    let mut placed = plan.place(&shown, sharing);
    let is_no_worse = |new: &[Tile], old: &[Tile]| {
        new.last().is_some_and(|last| last.slots.end <= slots) && plan.displaced(new) <= plan.displaced(old)
    };
    for index in plan.nice_to_show() {
        let has_a_neighbour = shown.contains(&(index + 1)) || shown.contains(&index.wrapping_sub(1));
        if has_a_neighbour && shown.insert(index) {
            match plan.place(&shown, sharing) {
                fuller if is_no_worse(&fuller, &placed) => placed = fuller,
                _ => _ = shown.remove(&index),
            }
        }
    }
    let finer = (sharing == Sharing::AllThatAreDone).then(|| plan.place(&shown, Sharing::WithinADepth));
    finer.filter(|finer| is_no_worse(finer, &placed)).unwrap_or(placed)
}

struct Planner<'a> {
    cards: &'a Cards<'a>,
    slots: usize,
    homes: BTreeMap<usize, usize>,
}

impl<'a> Planner<'a> {
    /// The states that must be shown: what the pop touched, and the ends of the queue. Only a very
    /// narrow tape does without some of them.
    fn least(&self) -> (BTreeSet<usize>, Sharing) {
        let tape = &self.cards.tape;
        let is_a_stack = self.cards.takes_from == QueueEnd::Back;
        let (front, back) = (tape.queue().next(), tape.queue().next_back());
        let waiting = tape.queue().take(if self.slots <= CRAMPED { self.slots } else { 0 });
        let touched = tape.states.iter().filter(|it| it.is_new).chain(waiting);
        let touched = touched.chain(tape.states.iter().filter(|it| it.is_met_again));
        // A fold cannot be partly in visited.
        let unmarked_start = tape.states.first().filter(|_| tape.marked.start > 0);
        let wanted = unmarked_start.into_iter().chain(tape.taken()).chain(touched);
        let wanted = wanted.chain(if is_a_stack { [back, front] } else { [front, back] }.into_iter().flatten());
        let wanted = wanted.map(|it| it.node.id.index()).unique().collect_vec();

        let sharings = [Sharing::AllThatAreDone, Sharing::AcrossDepths].into_iter().skip(is_a_stack.into());
        let choices = (0..=wanted.len()).rev().cartesian_product(sharings);
        let mut choices = choices.map(|(count, sharing)| (wanted[..count].iter().copied().collect(), sharing));
        let fitting = choices.find(|(shown, sharing)| self.tiles(shown, *sharing).len() <= self.slots);
        fitting.unwrap_or((BTreeSet::new(), Sharing::AcrossDepths))
    }

    /// Those with a home: first the ones that wait, from both ends of the queue inwards.
    fn nice_to_show(&self) -> impl Iterator<Item = usize> {
        let tape = &self.cards.tape;
        let at_home = tape.states.iter().filter(|it| self.homes.contains_key(&it.node.id.index()));
        let (waiting, done): (Vec<&Card>, Vec<&Card>) = at_home.partition(|it| it.standing == Standing::Waiting);
        let inwards = waiting.clone().into_iter().interleave(waiting.into_iter().rev());
        let order = match self.cards.takes_from {
            QueueEnd::Front => inwards.chain(done.into_iter().rev()).collect_vec(),
            QueueEnd::Back => inwards.chain(done).sorted_by_key(|it| it.node.id).rev().collect(),
        };
        order.into_iter().map(|it| it.node.id.index()).unique()
    }

    /// They have yet to be placed.
    fn tiles(&self, shown: &BTreeSet<usize>, sharing: Sharing) -> Vec<Tile<'a>> {
        let tape = &self.cards.tape;
        let mut folds = BTreeMap::new();
        let mut cards = shown.iter().peekable();
        for run in &tape.runs {
            let here = cards.peeking_take_while(|&&index| index < run.indices.end).count();
            let Some(first) = run.indices.clone().find(|index| here == 0 || !shown.contains(index)) else { continue };
            let (depth, standing) = (run.depth, run.standing);
            let by_depth = match sharing {
                Sharing::WithinADepth => true,
                Sharing::AllThatAreDone => standing == Standing::Waiting,
                Sharing::AcrossDepths => false,
            };
            let empty = Tile { slots: 0..0, card: None, first, count: 0, depths: depth..=depth, standing };
            let fold = folds.entry((standing, by_depth.then_some(depth))).or_insert(empty);
            fold.count += run.indices.len() - here;
            fold.depths = depth.min(*fold.depths.start())..=depth.max(*fold.depths.end());
        }
        let cards = shown.iter().filter_map(|&index| tape.get(NodeId::at(index))).map(Tile::of);
        cards.chain(folds.into_values()).sorted_by_key(|it| it.first).collect()
    }

    /// A card goes home, or as little to the right of it as those before it allow. Folds stretch over the rest.
    fn place(&self, shown: &BTreeSet<usize>, sharing: Sharing) -> Vec<Tile<'a>> {
        let mut tiles = self.tiles(shown, sharing);
        let mut rightmost = Vec::new();
        let mut free = 0;
        for tile in &tiles {
            let slot = self.home(tile).map(|home| home.max(free));
            rightmost.push(slot.unwrap_or(usize::MAX));
            free = slot.unwrap_or(free) + 1;
        }
        let mut next = self.slots;
        for slot in rightmost.iter_mut().rev() {
            next = next.saturating_sub(1).min(*slot);
            *slot = next;
        }
        let mut free = 0;
        for (tile, rightmost) in tiles.iter_mut().zip(rightmost) {
            let slot = rightmost.max(free);
            tile.slots = match tile.card {
                None => free..slot + 1,
                Some(_) if self.home(tile).is_some() => slot..slot + 1,
                Some(_) => free..free + 1,
            };
            free = tile.slots.end;
        }
        tiles
    }

    fn home(&self, tile: &Tile) -> Option<usize> {
        tile.card.and(self.homes.get(&tile.first).copied())
    }

    fn displaced(&self, placed: &[Tile]) -> usize {
        placed.iter().filter(|it| self.home(it).is_some_and(|home| home != it.slots.start)).count()
    }
}

/// The home slots, by the indices of their states: one page of the tape, or one for each end of a long queue.
fn homes(cards: &Cards, slots: usize) -> BTreeMap<usize, usize> {
    const NARROW: usize = 15;
    let length = cards.tape.length();
    // The first quarter is for what is done. The state taken crosses the second.
    let quarter = (slots / 4).max(1);
    let room = slots.saturating_sub(quarter).max(1);
    let wound_for_the_back = (length - room).next_multiple_of((room / 2).max(1));
    let wound_for_the_front = match cards.takes_from {
        QueueEnd::Front => cards.pop.saturating_sub(1) / quarter * quarter,
        QueueEnd::Back => usize::MAX,
    };
    // A page that would leave room at its left is not wound at all.
    let front = wound_for_the_back.min(wound_for_the_front).saturating_sub(quarter);
    // To stand still, the back of the queue needs empty slots to grow into. A narrow tape has none
    // to spare, so there the newest state is always in the last slot.
    let (back, slots_for_the_back) = if length <= front + quarter + room {
        (length, 0)
    } else if slots < NARROW {
        (length - MOST_NEW.min(slots), MOST_NEW.min(slots))
    } else {
        let before_this_pop = length - cards.tape.states.iter().filter(|it| it.is_new).count();
        ((before_this_pop - 1) / quarter * quarter, MOST_NEW + quarter)
    };
    let split = slots - slots_for_the_back;
    (front..).zip(0..split).chain((back..).zip(split..slots)).collect()
}
