//! The graph, with as many of its first states as fit.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    fit::{Part, Room},
    text::prose,
};
use crate::view::{
    blocks::{Placing, Weight},
    catalogue::say,
    drawn::{Cell, Graph, Ground, Link, Picture, Target},
    layout::card::{self, card},
    text::{Line, Tag, widest},
};

const FEWEST_LINES: usize = 6;

pub fn part<'a>(board: &'a dyn Ground, graph: Graph<Picture>, placing: Placing) -> Part<'a> {
    Part::stretching(FEWEST_LINES, Weight::Spare, move |room| {
        let sizes = (1..=graph.states.len()).rev().map(|count| draw(board, &graph, placing, count, room));
        let lines = sizes.find_or_last(|it| it.len() <= room.height && widest(it) <= room.width);
        lines.unwrap_or_default().into_iter().map(|it| it.clipped(room.width)).collect()
    })
}

fn draw(board: &dyn Ground, graph: &Graph<Picture>, placing: Placing, count: usize, room: Room) -> Vec<Line> {
    let is_shown = |it: &Link| it.from < count && it.to.place().is_none_or(|to| to < count);
    let links = graph.links.iter().copied().filter(is_shown).collect_vec();
    let (picture, key) = match placing {
        Placing::Lattice => (lattice(board, graph, &links, count), say!("graph-lattice-key")),
        _ if graph.states[0].cell.is_some() => (with_lanes(graph, &links), say!("graph-lanes-key-of-cells")),
        _ => (with_lanes(graph, &links), say!("graph-lanes-key")),
    };
    let left_out = (count < graph.count).then(|| say!("graph-left-out", shown = count, states = graph.count));
    [picture, prose(vec![key, left_out.unwrap_or_default()], room)].concat()
}

/// A state in the outline of the search tree.
struct Row {
    /// Its place in the graph.
    state: usize,
    text: Line,
    /// Its moves that are not in the tree.
    others: Vec<Link>,
}

/// The search tree on the left, and on the right the moves that lead to a state again.
fn with_lanes(graph: &Graph<Picture>, links: &[Link]) -> Vec<Line> {
    let rows = outline(graph, links, 0, Line::default(), "");
    let lanes = lanes(&rows);
    let left = rows.iter().map(|it| it.text.width()).max().unwrap_or(0);
    let said = |link: &Link| {
        let to = link.to.place().map_or(card::won(), |to| Line::of(Tag::Strong, graph.states[to].name()));
        Line::plain(format_args!("{}>", link.letter)).then(to)
    };
    let line = |(number, Row { text, others, .. }): (usize, Row)| {
        let joints = lanes.iter().map(|lane| format!(" {}", lane[number])).join("");
        let across = " ".repeat(left + 1 - text.width()) + &joints;
        // A line runs from the state to the last lane that it joins.
        let (joined, rest) = across.split_at(across.rfind(['<', '+']).unwrap_or(0));
        let dash = if joined.is_empty() { ' ' } else { '-' };
        let head = if across.contains('<') { '<' } else { dash };
        let edges = Line::of(Tag::Warning, format_args!(" {head}{}{rest}  ", joined.replace(' ', "-")));
        text.then(edges).then(others.iter().map(said).fold(Line::default(), Line::also))
    };
    rows.into_iter().enumerate().map(line).collect()
}

/// This state after the `edge` that leads to it, and then all that was first reached through it.
fn outline(graph: &Graph<Picture>, links: &[Link], state: usize, edge: Line, stems: &str) -> Vec<Row> {
    let own = links.iter().filter(|it| it.from == state);
    let (new, others): (Vec<Link>, _) = own.partition(|it| matches!(it.to, Target::New(_)));
    let listed = &graph.states[state];
    let text = edge.then(card(listed, 3)).also(listed.cell.is_none().then(|| listed.node.state.words.clone()));
    let mut rows = vec![Row { state, text, others }];
    for link in &new {
        let Target::New(child) = link.to else { continue };
        let edge = Line::of(Tag::Faint, format_args!("{stems}+-")).and(Tag::Plain, link.letter).and(Tag::Faint, '>');
        let stem = if Some(link) == new.last() { "    " } else { "|   " };
        rows.extend(outline(graph, links, child, edge, &format!("{stems}{stem}")));
    }
    rows
}

/// Columns of symbols, one for each row. A lane joins a state with all that lead to it again. The shortest are
/// nearest to the states, and those that share no row may share a column.
fn lanes(rows: &[Row]) -> Vec<Vec<char>> {
    let joint = |row: &Row, to: usize| match row.others.iter().any(|it| it.to == Target::Known(to)) {
        _ if row.state == to => '<',
        true => '+',
        false => '|',
    };
    let span = |to: usize| {
        let (first, last) = rows.iter().positions(|it| joint(it, to) != '|').minmax().into_option()?;
        (first < last).then_some((to, first..last + 1))
    };
    let mut columns: Vec<Vec<char>> = Vec::new();
    for (to, span) in (0..rows.len()).filter_map(span).sorted_by_key(|(_, span)| span.len()) {
        let free = columns.iter().take_while(|column| span.clone().any(|row| column[row] != ' ')).count();
        columns.resize(columns.len().max(free + 1), vec![' '; rows.len()]);
        for row in span {
            columns[free][row] = joint(&rows[row], to);
        }
    }
    columns
}

/// The graph of a walk. Every edge joins two neighbours, so each state can stand where its cell is.
fn lattice(board: &dyn Ground, graph: &Graph<Picture>, links: &[Link], count: usize) -> Vec<Line> {
    /// The columns of an edge between two states.
    const EDGE: usize = 4;
    let cell = |place: usize| graph.states[place].node.state.marbles[0].1;
    let width = "[+]".len() + graph.states.iter().map(|it| it.name().len()).fold(2, usize::max);
    let mut states: FxHashMap<_, _> = (0..count).map(|it| (cell(it), card(&graph.states[it], width))).collect();
    states.extend(board.hole().filter(|_| links.iter().any(|it| it.to == Target::Won)).map(|it| (it, card::won())));
    let tag = |link: &Link| if let Target::Known(_) = link.to { Tag::Warning } else { Tag::Strong };
    let end = |link: &Link| link.to.place().map(cell).or(board.hole());
    let tags: FxHashMap<_, _> = links.iter().filter_map(|it| Some(([cell(it.from), end(it)?], tag(it)))).collect();

    // From `first` to its neighbour, and back. It is solid if it is in the tree.
    let edge = |first: Cell, second: Cell, [to_the_first, solid, dotted, to_the_second]: [&str; 4]| {
        let [there, back] = [[first, second], [second, first]].map(|it| tags.get(&it).copied());
        let head = |tag: Option<Tag>, arrow| tag.map_or(Line::plain(' '), |tag| Line::of(tag, arrow));
        let body = match (there, back) {
            (None, None) => return Line::default(),
            (Some(Tag::Strong), _) | (_, Some(Tag::Strong)) => Line::of(Tag::Strong, solid),
            _ => Line::of(Tag::Warning, dotted),
        };
        head(back, to_the_first).then(body).then(head(there, to_the_second))
    };
    let span =
        |part: fn(&Cell) -> usize| states.keys().map(part).minmax().into_option().into_iter().flat_map(|(a, b)| a..=b);
    let mut lines = Vec::new();
    for row in span(|it| it.row) {
        let (mut across, mut down) = (Line::default(), Line::default());
        for at in span(|it| it.column).map(|column| Cell { row, column }) {
            let state = states.get(&at).cloned().or(board.is_wall(at).then(|| Line::of(Tag::Wall, " ###")));
            let to_the_right = edge(at, Cell { column: at.column + 1, ..at }, ["<", "--", "..", ">"]);
            across = across.then(state.unwrap_or_default().padded(width)).then(to_the_right.padded(EDGE));
            down =
                down.then(edge(at, Cell { row: row + 1, ..at }, ["^", "|", ":", "v"]).indented(1).padded(width + EDGE));
        }
        lines.extend([across.trimmed(), down.trimmed()]);
    }
    lines.pop();
    lines
}
