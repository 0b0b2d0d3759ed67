//! The tape, as a grid with a column for each slot.

use std::ops::Range;

use itertools::Itertools;
use maud::{Markup, html};

use super::{scrolling, text::class, why};
use crate::view::{
    catalogue::say,
    drawn::{Card, Cards},
    layout::{
        card::{self, card, card_width, cell_width},
        tape::{self, Braces, Tile, lay_out, slots_of},
    },
    text::{Line, Look},
};

/// The size of the tape's type, in pixels. The style may set it larger, and all of these grow with it.
const TYPE: usize = 12;
/// The page on a laptop, the rows' labels, a letter of a card's number, and the gap between two slots.
const WIDEST: usize = 1080;
const MARGIN: usize = 54;
const LETTER: usize = 9;
const GAP: usize = 3;

/// `room` is in heights of its type. `folds` counts those of the page.
pub fn tape(cards: &Cards, room: Option<usize>, folds: &mut usize) -> Markup {
    let slot = LETTER * card_width(&cards.tape).max(cell_width(cards.ground.size()) + 1) + GAP;
    let placed = lay_out(cards, (room.map_or(WIDEST, |it| it * TYPE) - MARGIN) / (slot + GAP));
    let slots = slots_of(&placed).end;
    let each = |label: Line, draw: &dyn Fn(&Tile) -> Line| {
        let cells = placed.iter().map(|it| (at(&it.slots), draw(it))).filter(|(_, line)| !line.is_empty());
        html! { .row { b { (label) } @for (style, line) in cells { div style=(style) { (line) } } } }
    };
    let first_fold = std::mem::replace(folds, *folds + placed.len());
    let name = |index: usize| format!("fold-{}", first_fold + index);
    let picture = html! {
        .tape style=(format!("--slots:{slots};--slot:{slot}")) {
            (each(Line::default(), &|it| it.event()))
            .row { b { (say!("tape-depth")) } @for level in placed.chunk_by(|a, b| a.depths == b.depths) {
                .depth style=(at(&slots_of(level))) { span { (card::depths(&level[0].depths)) } }
            } }
            .row { b { (say!("tape-state")) } @for (index, tile) in placed.iter().enumerate() {
                @match tile.card {
                    Some(state) => .state.(look(state)) style=(at(&tile.slots)) data-run=(why(state)) { (lines_of(cards, state)) },
                    None => button.fold.(look_of_a(tile)) style=(at(&tile.slots)) popovertarget=(name(index)) {
                        "⋯" br; u { (say!("page-fold", count = tile.count)) }
                    },
                }
            } }
            @if placed.iter().any(|it| it.card.is_some_and(|it| it.copy_of.is_some())) {
                (each(say!("tape-copy-of"), &|it| it.card.and_then(|it| it.copy_of).map(Line::plain).unwrap_or_default()))
            }
            (braces("queue", tape::queue(cards, &placed)))
            @if let Some(visited) = tape::visited(cards, &placed) { (braces("visited", visited)) }
        }
    };
    html! {
        (scrolling(MARGIN + slots * (slot + GAP), picture))
        @for (index, it) in placed.iter().enumerate() {
            @if it.card.is_none() { (unfolded(it, &name(index), cards, &placed)) }
        }
    }
}

/// The grid's lines count from 1, and its first column has the labels.
fn at(slots: &Range<usize>) -> String {
    format!("grid-column:{}/{}", slots.start + 2, slots.end + 2)
}

fn look_of_a(fold: &Tile) -> &'static str {
    Look::from(fold.standing).into()
}

fn look(state: &Card) -> &'static str {
    class(card(state, 0).spans[0].tag).unwrap_or_default()
}

fn lines_of(cards: &Cards, state: &Card) -> Markup {
    let marbles = (cards.picture)(state.node.id).marbles;
    html! { b { (card(state, 0).to_string()) } small { @for (index, (colour, cell)) in marbles.iter().enumerate() { @if index > 0 { br; } (colour.letter()) " " (cell) } } }
}

/// A brace has as many of its words as it has room for.
fn braces(class: &str, Braces { label, braces, otherwise }: Braces) -> Markup {
    html! {
        .row.(class) {
            b { (label.to_string()) }
            @if braces.is_empty() { .nothing { span { (otherwise.to_string()) } } }
            @for brace in braces { .brace style=(at(&brace.slots)) {
                @let has_ends = brace.slots.len() >= 3 && brace.ends.iter().any(|it| !it.is_empty());
                @let has_words = brace.slots.len() >= if has_ends { 4 } else { 2 };
                @if has_ends { i { (brace.ends[0]) } }
                span { @if has_words { (brace.words) } @else { (say!("tape-count", count = brace.count.to_string())) } }
                @if has_ends { i { (brace.ends[1]) } }
            } }
        }
    }
}

/// What a fold opens to.
fn unfolded(fold: &Tile, name: &str, cards: &Cards, placed: &[Tile]) -> Markup {
    let is_on_the_tape = |state: &Card| placed.iter().any(|it| it.card.is_some_and(|it| it.node == state.node));
    let is_its_own =
        |it: &&Card| it.standing == fold.standing && fold.depths.contains(&it.node.depth) && !is_on_the_tape(it);
    let listed = cards.tape.states.iter().filter(is_its_own).collect_vec();
    html! {
        .unfolded #(name) popover {
            button popovertarget=(name) { (say!("page-close")) }
            p { (say!("page-folded", states = fold.count)) }
            ul.(look_of_a(fold)) { @for state in &listed { li data-run=(why(state)) { (lines_of(cards, state)) } } }
            @if listed.len() < fold.count { p { (say!("page-not-listed", count = fold.count - listed.len())) } }
        }
    }
}
