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
const PITCH: Point = Point { x: 170.0, y: 96.0 };
const PITCH_OF_CELLS: Point = Point { x: 76.0, y: 76.0 };

#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

impl Point {
    fn toward(self, other: Self, length: f64) -> Self {
        let share = length / (other.x - self.x).hypot(other.y - self.y).max(1.0);
        Self { x: self.x + share * (other.x - self.x), y: self.y + share * (other.y - self.y) }
    }
}

pub fn graph(board: &dyn Ground, graph: &Graph<Picture>, placing: Placing) -> Markup {
    let has_a_win = graph.links.iter().any(|it| it.to == Target::Won);
    let points = points(board, graph, placing, has_a_win);
    let [width, height] = [|it: &Point| it.x, |it: &Point| it.y]
        .map(|part| (points.iter().map(part).fold(0.0, f64::max) + PITCH.y) as usize);
    // With one marble, places say what cells and directions would.
    let has_words = placing == Placing::ByDepth;
    let node = |at: Point, class: Option<&str>, name: String, cells: String, command: Option<String>| {
        html! { g class=[class] data-run=[command] transform=(format!("translate({:.0} {:.0})", at.x, at.y)) {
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
    let at = |pitch: Point, column: f64, row: f64| Point { x: pitch.x * (column + 0.6), y: pitch.y * (row + 0.6) };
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
    let cells = graph
        .states
        .iter()
        .map(|it| it.node.state.marbles[0].1)
        .chain(board.hole().filter(|_| has_a_win))
        .collect_vec();
    let rank = |part: fn(Cell) -> usize, cell| {
        cells.iter().map(|&it| part(it)).filter(|&it| it < part(cell)).unique().count() as f64
    };
    cells.iter().map(|&it| at(PITCH_OF_CELLS, rank(|it| it.column, it), rank(|it| it.row, it))).collect()
}

/// One that is not in the tree bends to its right, clear of the way back and of the states between.
fn arrow(link: &Link, from: Point, to: Point, has_a_letter: bool) -> Markup {
    const HEAD: f64 = 9.0;
    let (class, bend) = if let Target::Known(_) = link.to { ("edge again", 0.2) } else { ("edge", 0.0) };
    let off = |bend: f64| Point {
        x: (from.x + to.x) / 2.0 - bend * (to.y - from.y),
        y: (from.y + to.y) / 2.0 + bend * (to.x - from.x),
    };
    let (control, label) = (off(bend), off(bend / 2.0));
    let [start, base, tip] =
        [from.toward(control, RADIUS), to.toward(control, RADIUS + HEAD), to.toward(control, RADIUS)];
    let (x, y) = ((tip.y - base.y) / 2.0, (base.x - tip.x) / 2.0);
    html! {
        path class=(class) d=(format!("M{:.0} {:.0}Q{:.0} {:.0} {:.0} {:.0}", start.x, start.y, control.x, control.y, base.x, base.y)) {}
        path class={ (class) " head" } d=(format!("M{:.1} {:.1}L{:.1} {:.1} {:.1} {:.1}z", tip.x, tip.y, base.x + x, base.y + y, base.x - x, base.y - y)) {}
        @if has_a_letter { text.letter x=(label.x.round()) y=(label.y.round() + 4.0) { (link.letter) } }
    }
}
