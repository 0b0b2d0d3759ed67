//! The graph as in a textbook: circles and arrows. With one marble, each state stands where its cell is.

use itertools::Itertools;
use maud::{Markup, html};

use super::{scrolling, text::class, why};
use crate::view::{
    blocks::Placing,
    catalogue::say,
    drawn::{Cell, Graph, Ground, Link, Picture, Target},
    layout::card::{self, card},
};

/// In pixels.
const RADIUS: f64 = 21.0;
const PITCH: Point = (170.0, 96.0);
const PITCH_OF_CELLS: Point = (76.0, 76.0);

/// Across, and down.
pub type Point = (f64, f64);

pub fn graph(board: &dyn Ground, graph: &Graph<Picture>, placing: Placing) -> Markup {
    let has_a_win = graph.links.iter().any(|it| it.to == Target::Won);
    let points = points(board, graph, placing, has_a_win);
    let (right, bottom) = points.iter().fold((0.0, 0.0), |most, it| (it.0.max(most.0), it.1.max(most.1)));
    let [width, height] = [right, bottom].map(|it| (it + PITCH.1) as usize);
    // With one marble, places say what cells and directions would.
    let has_words = placing == Placing::ByDepth;
    let node = |at: Point, class: Option<&str>, name: String, cells: String, command: Option<String>| {
        html! { g class=[class] data-run=[command] transform=(format!("translate({:.0} {:.0})", at.0, at.1)) {
            circle r=(RADIUS) {} text y="5" textLength=[(name.len() > 4).then_some(2.0 * RADIUS - 4.0)] lengthAdjust="spacingAndGlyphs" { (name) } @if has_words { text.cells y=(RADIUS + 14.0) { (cells) } }
        } }
    };
    let picture = html! {
        svg viewBox={ "0 0 " (width) " " (height) } role="group" aria-label=(say!("page-graph").to_string()) { g.tree.graph {
            @for link in &graph.links { (arrow(link, points[link.from], points[link.to.place().unwrap_or(points.len() - 1)], has_words)) }
            @for (state, &at) in graph.states.iter().zip(&points) {
                @let card = card(state, 0);
                (node(at, class(card.spans[0].tag), card.to_string(), state.node.state.words.to_string(), Some(why(state))))
            }
            @if has_a_win { (node(points[points.len() - 1], Some("good"), card::won().to_string(), String::new(), None)) }
        } }
    };
    html! {
        (scrolling(width, picture))
        @if !has_words { p { (say!("graph-lattice-key")) } }
        @if graph.states.len() < graph.count { p { (say!("graph-left-out", shown = graph.states.len(), states = graph.count)) } }
    }
}

/// One for each state, and a last one for the win. With two marbles, there is a column for each depth.
fn points(board: &dyn Ground, graph: &Graph<Picture>, placing: Placing, has_a_win: bool) -> Vec<Point> {
    let at = |pitch: Point, column: f64, row: f64| (pitch.0 * (column + 0.6), pitch.1 * (row + 0.6));
    if placing == Placing::ByDepth {
        let depths = graph.states.iter().map(|it| it.node.depth);
        let depths = depths.clone().chain(depths.max().filter(|_| has_a_win).map(|it| it + 1)).collect_vec();
        let counts = depths.iter().counts();
        let most = counts.values().copied().max().unwrap_or(0);
        let point = |(index, depth): (usize, &u32)| {
            let above = depths[..index].iter().filter(|&it| it == depth).count();
            at(PITCH, (*depth).into(), above as f64 + (most - counts[depth]) as f64 / 2.0)
        };
        return depths.iter().enumerate().map(point).collect();
    }
    let hole = board.hole().filter(|_| has_a_win);
    let cells = graph.states.iter().map(|it| it.node.state.marbles[0].1).chain(hole).collect_vec();
    let rank = |part: fn(Cell) -> usize, cell| {
        cells.iter().map(|&it| part(it)).filter(|&it| it < part(cell)).unique().count() as f64
    };
    cells.iter().map(|&it| at(PITCH_OF_CELLS, rank(|it| it.column, it), rank(|it| it.row, it))).collect()
}

/// One that is not in the tree bends to its right, clear of the way back and of the states between.
fn arrow(link: &Link, from: Point, to: Point, has_a_letter: bool) -> Markup {
    const HEAD: f64 = 9.0;
    let (class, bend) = if let Target::Known(_) = link.to { ("edge again", 0.2) } else { ("edge", 0.0) };
    let (control, label) = (beside(from, to, bend), beside(from, to, bend / 2.0));
    let [line, head] = curve([toward(from, control, RADIUS), control, toward(to, control, RADIUS)], HEAD);
    html! {
        path class=(class) d=(line) {}
        path class={ (class) " head" } d=(head) {}
        @if has_a_letter { text.letter x=(label.0.round()) y=(label.1.round() + 4.0) { (link.letter) } }
    }
}

/// The paths of a curve that is drawn toward `control`, and of an arrow's head that is so long.
pub fn curve([from, control, tip]: [Point; 3], head: f64) -> [String; 2] {
    let base = toward(tip, control, head);
    let (x, y) = ((tip.1 - base.1) / 2.0, (base.0 - tip.0) / 2.0);
    let [from, control, end] = [from, control, base].map(|(x, y)| format!("{x:.0} {y:.0}"));
    let corners = [tip, (base.0 + x, base.1 + y), (base.0 - x, base.1 - y)].map(|(x, y)| format!("{x:.1} {y:.1}"));
    [format!("M{from}Q{control} {end}"), format!("M{}z", corners.join(" "))]
}

pub fn toward(from: Point, to: Point, length: f64) -> Point {
    let share = length / (to.0 - from.0).hypot(to.1 - from.1).max(1.0);
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

/// To the right of the way's middle, by this share of its length.
pub fn beside(from: Point, to: Point, share: f64) -> Point {
    ((from.0 + to.0) / 2.0 - share * (to.1 - from.1), (from.1 + to.1) / 2.0 + share * (to.0 - from.0))
}
