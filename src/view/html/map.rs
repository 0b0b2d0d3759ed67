//! The search by depth, as a tree or as bars, and the grid of visited states.

use itertools::Itertools;
use maud::{Markup, html};

use super::{
    boards::Outlines,
    scrolling,
    text::{class, key},
    tree::{self, Drawing},
};
use crate::view::{
    blocks::Mapped,
    catalogue::say,
    drawn::{Card, Cards},
    layout::{
        bars::{Chart, LOOKS, by_depth},
        card::{self, card},
        grid::{Pair, PairGrid},
        tree::{Caps, Tree},
    },
    text::{Colour, Line, Tag},
};

/// A larger tree is no longer taken in at a glance, and bars say more.
pub const MOST_ROWS: usize = 40;
const MOST_DEPTHS: usize = 24;
/// On paper, a pop leaves room for a tree of this many.
const MOST_PRINTED_ROWS: usize = 10;
const MOST_ROWS_IN_A_BOX: usize = 14;
const MOST_BARS: usize = 16;
const LARGEST_GRID: usize = 48;

/// Trees if each has at most so many rows, and else bars.
pub fn map(searches: &[Mapped], most_rows: usize) -> Markup {
    let are_trees = searches.iter().all(|it| Tree::fits(&it.cards, most_rows, MOST_DEPTHS));
    let (last, dialect) = (searches.last().map(|it| &it.cards), searches[0].cards.dialect);
    let charts = by_depth(dialect, &searches.iter().map(|it| &*it.cards.tape).collect_vec(), MOST_BARS);
    html! {
        .maps { @for (search, chart) in searches.iter().zip(charts) { div {
            @if !search.title.is_empty() { h3 { (search.title) } }
            @if are_trees { (framed(tree::draw(Tree::of(search.cards.clone()), None, |state, _| card(state, 0)))) } @else { (self::charts(&[chart])) }
        } } }
        (key(if are_trees { card::key(dialect, last) } else { card::key_to(dialect, &LOOKS, |_| "\u{2003}", last) }))
    }
}

pub fn under_a_pop(cards: &Cards) -> Markup {
    let map = map(&[Mapped { title: Line::default(), cards: cards.clone() }], MOST_ROWS);
    if Tree::fits(cards, MOST_PRINTED_ROWS, MOST_DEPTHS) || !Tree::fits(cards, MOST_ROWS, MOST_DEPTHS) {
        return map;
    }
    html! { .on-a-screen { (map) } .on-paper { (charts(&by_depth(cards.dialect, &[&cards.tape], MOST_BARS))) } }
}

/// For a low box, in which a large tree could only be scrolled through.
pub fn beside_the_code(cards: &Cards) -> Markup {
    map(&[Mapped { title: Line::default(), cards: cards.clone() }], MOST_ROWS_IN_A_BOX)
}

pub fn whole_tree(cards: &Cards, outlines: &mut Outlines) -> Markup {
    let tree =
        Tree::of(cards.without_moves()).pruned(Caps { depths: MOST_DEPTHS, per_depth: MOST_ROWS, rows: MOST_ROWS });
    let label = |state: &Card, is_on_the_path| card(state, 0).and(Tag::Plain, if is_on_the_path { " *" } else { "" });
    html! {
        @if let Some(left_out) = tree.left_out() { p { (left_out) } }
        (key(card::key(cards.dialect, None)))
        (framed(tree::draw(tree, Some(outlines), label)))
    }
}

fn framed(Drawing { shapes, width, height }: Drawing) -> Markup {
    let label = say!("page-tree").to_string();
    scrolling(
        width,
        html! { svg viewBox={ "0 0 " (width) " " (height) } style={ "--height:" (height) "px" } role="group" aria-label=(label) { (shapes) } },
    )
}

pub fn charts(charts: &[Chart]) -> Markup {
    html! {
        .scrolls { table.bars { @for Chart { title, head, bars, most } in charts {
            @if !title.is_empty() { tr { th.title colspan="3" { (title) } } }
            @if !head.is_empty() { tr { @if bars.iter().any(|it| !it.name.is_empty()) { td {} } @for figure in head { th { (figure) } } td {} } }
            @for bar in bars { tr {
                @if !bar.name.is_empty() { td.name { (bar.name) } }
                @for figure in &bar.figures { td { (figure) } }
                td.bar {
                    div { @for it in bar.segments.iter().filter(|it| it.count > 0) {
                        i class=[class(it.tag)] style=(format!("width:{:.1}%", 100.0 * it.count as f64 / *most as f64)) {}
                    } }
                    (bar.remark)
                }
            } }
        } } }
    }
}

pub fn grid(grid: &PairGrid, hint: Line) -> Markup {
    let patch = grid.patch(LARGEST_GRID, LARGEST_GRID);
    let (states, column) = (grid.left_out(&patch), 9 * grid.card_width + 4);
    let heading = |marble, cell| html! { th { (Line::plain(Colour::letter(marble)).also(Line::plain(cell)).tagged(Tag::About(marble))) } };
    let table = html! {
        table.grid {
            tr { td {} @for &blue in &patch.blues { (heading(Colour::Blue, blue)) } }
            @for &red in &patch.reds { tr {
                (heading(Colour::Red, red))
                @for &blue in &patch.blues { td { (grid.entry(Pair { red, blue }, 0)) } }
            } }
        }
    };
    html! {
        (scrolling((patch.blues.len() + 1) * column, table))
        @if states > 0 { p { (say!("grid-left-out", states).also(hint)) } }
        (key(card::key(grid.dialect, None)))
    }
}
