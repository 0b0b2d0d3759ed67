//! One moment of a program's search: the figure and the queues, and beside or under them the code and the variables.
//! A figure is SVG, and shrinks or grows to its room.

use std::iter::zip;

use itertools::{Itertools, iproduct};
use maud::{Markup, html};

use super::{
    graph::{Point, beside, curve, toward},
    text::{self, class},
};
use crate::view::{
    catalogue::say,
    drawn::{
        Cell, Code, Size,
        figure::{Figure, Grid, Network, NumberLine, Paint, Shape, Snapshot, Spot},
    },
    layout::figure::{
        code_in_view,
        grid::{GridPart, ruler, title},
        key, marked,
        network::{Forest, has_values, left_out, name, room_for_name},
        number_line::Numbers,
        queue, shortened, tag, value, variable,
    },
    text::{Line, Tag},
};

const MOST_LINES: usize = 12;
const MOST_VARIABLES: usize = 40;
/// In characters.
const LONGEST_QUEUE: usize = 70;
/// In pixels: the width of a character, and the height of a spot.
const LETTER: f64 = 9.5;
const HIGH: f64 = 36.0;
/// In characters, as at a terminal: beside the code, and alone.
const ROOM: Size = Size { rows: 16, columns: 56 };
const ROOM_ALONE: Size = Size { rows: 44, columns: 170 };
const LONGEST_TITLE: usize = 40;
/// With more, the nodes of each level are spread evenly, and not as a tree.
const MOST_LEAVES: usize = 9;

pub fn snapshot(Snapshot { figure, code, variables, when, queues }: Snapshot) -> Markup {
    html! { .snapshot {
        div {
            @if let Some(figure) = &figure { (self::figure(figure, code.is_none())) (text::key(key())) }
            @for it in &queues { p.states { @for (entry, command) in queue(it, LONGEST_QUEUE) { span data-run=[command] { (entry) } " " } } }
        }
        @if code.is_some() || !variables.is_empty() { div {
            @if let Some(code) = &code { (text::code(&Code(code_in_view(code, MOST_LINES)))) }
            p.states {
                @if let Some(when) = when { span.variable { (when) } " " }
                @for it in variables.iter().take(MOST_VARIABLES) { span.variable { (variable(it)) } " " }
                @if variables.len() > MOST_VARIABLES { (say!("figure-more", count = variables.len() - MOST_VARIABLES)) }
            }
        } }
    } }
}

fn figure(Figure { title, shape }: &Figure, is_alone: bool) -> Markup {
    let table = shortened(Line::plain(title), LONGEST_TITLE).to_string();
    match shape {
        Shape::Grid(it) => grid(&table, it, if is_alone { ROOM_ALONE } else { ROOM }),
        Shape::NumberLine(it) => number_line(&table, it, if is_alone { 8 } else { 3 }),
        Shape::Network(it) => network(&table, it),
    }
}

fn svg(title: Line, (width, height): Point, content: Markup) -> Markup {
    html! { .layer style=(format!("--wide:{width:.0};--high:{height:.0}")) {
        p { (title) }
        svg viewBox=(format!("0 0 {width:.0} {height:.0}")) role="group" aria-label=(title.to_string()) { g.tree { (content) } }
    } }
}

/// `round` is the radius of its corners.
fn spot(spot: &Spot, text: Line, (x, y): Point, width: f64, round: f64) -> Markup {
    let class = match spot.paint {
        Paint::Untouched => Some("untouched"),
        Paint::Wall => Some("walls"),
        paint => class(tag(paint)),
    };
    html! { g class=[class] data-run=[&spot.command] {
        rect x=((x - width / 2.0).round()) y=((y - HIGH / 2.0).round()) width=(width.round()) height=(HIGH) rx=(round) {}
        text x=(x.round()) y=(y.round()) { (text.to_string()) }
    } }
}

fn label(text: Line, (x, y): Point) -> Markup {
    let is_faint = text.spans.iter().all(|it| it.tag == Tag::Faint);
    html! { @if !text.is_empty() { text.label.faint[is_faint] x=(x.round()) y=(y.round()) { (text.to_string()) } } }
}

/// It has a head if it is one-way.
fn edge(class: &str, points: [Point; 3], has_a_head: bool) -> Markup {
    let [line, head] = curve(points, if has_a_head { 11.0 } else { 0.0 });
    html! { g class=(class) { path d=(line) {} @if has_a_head { path.head d=(head) {} } } }
}

fn grid(table: &str, grid: &Grid, room: Size) -> Markup {
    let part = GridPart::of(grid, room);
    let (wide, margin, top) = (part.cell as f64 * LETTER + 2.0, part.margin as f64 * LETTER, 20.0);
    let x = |column: usize| margin + ((column - part.columns.start) as f64 + 0.5) * wide;
    let y = |row: usize| top + ((row - part.rows.start) as f64 + 0.5) * (HIGH + 2.0);
    let size = (x(part.columns.end) - wide / 2.0 + 1.0, y(part.rows.end) - HIGH / 2.0);
    html! {
        .layers { @for layer in part.layers.clone() { (svg(shortened(title(grid, layer, table), LONGEST_TITLE), size, html! {
            @for column in part.columns.clone() { (label(ruler(column, grid.centre.1.column), (x(column), top / 2.0))) }
            @for row in part.rows.clone() { (label(ruler(row, grid.centre.1.row), (margin / 2.0 - 2.0, y(row)))) }
            @for (row, column) in iproduct!(part.rows.clone(), part.columns.clone()) {
                @let it = (grid.spot)(layer, Cell { row, column });
                (spot(&it, part.text(&it), (x(column), y(row)), wide - 2.0, 3.0))
            }
        })) } }
        @for note in &part.notes { p { (note) } }
    }
}

fn number_line(table: &str, line: &NumberLine, rows: usize) -> Markup {
    /// Over a row for its arcs, and a whole row with its values.
    const ARCS: f64 = 42.0;
    const ROW: f64 = ARCS + HIGH + 24.0;
    let Numbers { slots, per_row, pitch, from, to, note } = Numbers::of(line, ROOM.columns, rows);
    let wide = pitch as f64 * LETTER + 6.0;
    let top = |slot: usize| (((slot % per_row) as f64 + 0.5) * wide, (slot / per_row) as f64 * ROW + ARCS);
    let size = (slots.len().min(per_row) as f64 * wide, slots.len().div_ceil(per_row) as f64 * ROW);
    let title = if table.is_empty() { Line::default() } else { say!("figure-under-numbers", table) };
    svg(
        title.also(note),
        size,
        html! {
            @for (from, to) in iproduct!(from.map(top), to.into_iter().map(top)) {
                @let rise = if from.1 == to.1 { (30.0 + (to.0 - from.0).abs() / 4.0).min(2.0 * ARCS - 6.0) } else { 0.0 };
                // One to another row runs between the rows.
                @let [from, to] = [(from, to), (to, from)].map(|(it, other)| (it.0, if it.1 < other.1 { it.1 + ROW - ARCS } else { it.1 }));
                @let control = if rise > 0.0 { ((from.0 + to.0) / 2.0, from.1 - rise) } else { (to.0, from.1) };
                (edge("way jump", [from, control, to], true))
            }
            @for (index, slot) in slots.iter().enumerate() {
                @let (x, y) = top(index);
                @if let Some((number, it)) = slot {
                    (spot(it, marked(&number.to_string(), it.paint, pitch), (x, y + HIGH / 2.0), wide - 4.0, 8.0))
                    (label(value(it), (x, y + HIGH + 12.0)))
                } @else { (label(Line::of(Tag::Faint, "..."), (x, y + HIGH / 2.0))) }
            }
        },
    )
}

fn network(table: &str, network: &Network) -> Markup {
    /// The least between two levels, and from one row to the next.
    const GAP: f64 = 52.0;
    const ROW: f64 = HIGH + 26.0;
    const FITS_A_PHONE: f64 = 620.0;
    let (Network { nodes, edges, .. }, forest) = (network, Forest::of(network));
    let wide = nodes.iter().map(room_for_name).max().unwrap_or(0) as f64 * LETTER + 2.0;
    let is_a_tree = forest.leaves <= MOST_LEAVES;
    let rows = if is_a_tree { forest.leaves } else { forest.levels.iter().map(Vec::len).max().unwrap_or(0) } as f64;
    // A high picture is made wide too, or its edges would run together.
    let pitch = (wide + GAP).max((1.2 * rows * ROW).min(FITS_A_PHONE) / forest.levels.len().max(1) as f64);
    let point = |node: usize| {
        let (place, level) = (&forest.places[node], &forest.levels[forest.places[node].column]);
        let rank = level.iter().take_while(|&&it| it != node).count() as f64;
        let row = if is_a_tree { place.half_row as f64 / 2.0 + 0.5 } else { (rank + 0.5) * rows / level.len() as f64 };
        ((place.column as f64 + 0.5) * pitch, row * ROW)
    };
    let points = (0..nodes.len()).map(point).collect_vec();
    let cap = (wide - HIGH).max(0.0) / 2.0;
    let rim = |(x, y): Point, to: Point| toward((to.0.clamp(x - cap, x + cap), y), to, HIGH / 2.0 + 1.0);
    let title = if has_values(network) { say!("figure-under-nodes", table) } else { Line::of(Tag::Strong, table) };
    let controls = edges.iter().map(|it| around(&points, wide, it.from, it.to)).collect_vec();
    // There is room for the highest and the lowest bend.
    let bends = zip(edges, &controls).map(|(it, &control)| along([points[it.from], control, points[it.to]], 0.5).1);
    let (top, bottom) =
        bends.fold((0.0, rows * ROW + 10.0), |(top, bottom), y| ((y - 6.0).min(top), (y + 6.0).max(bottom)));
    svg(
        title.also(left_out(network.left_out)),
        (forest.levels.len() as f64 * pitch, bottom - top),
        html! { g transform=(format!("translate(0 {:.0})", top.abs())) {
            @for (it, &control) in zip(edges, &controls).sorted_by_key(|it| it.0.is_followed) {
                @let (from, to) = (points[it.from], points[it.to]);
                @let class = if it.is_followed { "way followed" } else { "way" };
                @if it.from == it.to { circle.way cx=((from.0 + wide / 2.0).round()) cy=((from.1 - HIGH / 3.0).round()) r="11" {} }
                @else { (edge(class, [rim(from, control), control, rim(to, control)], !it.is_two_way)) }
            }
            @for (node, &(x, y)) in nodes.iter().zip(&points) {
                (spot(&node.spot, name(node), (x, y), wide, HIGH / 2.0))
                (label(value(&node.spot), (x, y + HIGH / 2.0 + 11.0)))
            }
        } },
    )
}

/// The point toward which an edge bends, as little as it must to pass the other nodes, which are so `wide`.
fn around(nodes: &[Point], wide: f64, from: usize, to: usize) -> Point {
    const BENDS: [f64; 13] = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0, -4.0, 5.0, -5.0, 6.0, -6.0];
    const SAMPLES: u8 = 24;
    let (start, end) = (nodes[from], nodes[to]);
    let touched = |&control: &Point| {
        let way = (1..SAMPLES).map(|it| along([start, control, end], f64::from(it) / f64::from(SAMPLES))).collect_vec();
        let is_near = |(x, y): Point| {
            way.iter().any(|it| (it.0 - x).abs() < wide / 2.0 + 4.0 && (it.1 - y).abs() < HIGH / 2.0 + 6.0)
        };
        nodes.iter().filter(|&&it| it != start && it != end && is_near(it)).count()
    };
    // Only an edge within a level may bend sideways, and not far: the picture gets no wider for it.
    let bends = &BENDS[..if start.0 == end.0 { 5 } else { BENDS.len() }];
    let controls =
        bends.iter().map(|it| toward(beside(start, end, 0.0), beside(start, end, -1.0), it * wide.min(52.0)));
    controls.min_by_key(touched).unwrap_or(start)
}

fn along([from, control, to]: [Point; 3], share: f64) -> Point {
    let mix = |a: f64, b: f64, c: f64| (1.0 - share).powi(2) * a + 2.0 * share * (1.0 - share) * b + share.powi(2) * c;
    (mix(from.0, control.0, to.0), mix(from.1, control.1, to.1))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_bends_only_to_pass_a_node_and_to_the_free_side() {
        let nodes = [(0.0, 100.0), (150.0, 100.0), (300.0, 100.0), (150.0, 60.0)];
        assert_eq!(around(&nodes, 60.0, 0, 1), (75.0, 100.0));
        for (from, to) in [(0, 2), (2, 0)] {
            assert_eq!(around(&nodes, 60.0, from, to), (150.0, 152.0));
        }
    }
}
