//! The graph of a walk. Every edge joins two neighbours, so each state can stand where its cell is.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::view::{
    drawn::{Cell, Graph, Ground, Link, Picture, Target},
    layout::card::{self, card},
    text::{Line, Tag},
};

/// The columns of an edge between two states.
const EDGE: usize = 4;

pub fn draw(board: &dyn Ground, graph: &Graph<Picture>, count: usize) -> Vec<Line> {
    let cell = |place: usize| graph.states[place].node.state.marbles[0].1;
    let width = "[+]".len() + graph.states.iter().map(|it| it.name().len()).fold(2, usize::max);
    let links = graph.links.iter().filter(|it| it.from < count && it.to.place().is_none_or(|to| to < count));
    let end = |link: &Link| link.to.place().map(cell).or(board.hole());
    let links: FxHashMap<_, _> = links.filter_map(|it| Some(([cell(it.from), end(it)?], it.to))).collect();
    let mut states: FxHashMap<_, _> = (0..count).map(|it| (cell(it), card(&graph.states[it], width))).collect();
    let hole = board.hole().filter(|_| links.values().contains(&Target::Won));
    states.extend(hole.map(|it| (it, card::won())));

    // From `first` to its neighbour, and back. It is solid if it is in the tree.
    let edge = |first: Cell, second: Cell, [to_the_first, solid, dotted, to_the_second]: [&str; 4]| {
        let [there, back] = [[first, second], [second, first]].map(|it| links.get(&it));
        let tag = |it: Option<&Target>| it.map(|it| if let Target::Known(_) = it { Tag::Warning } else { Tag::Strong });
        let head = |it, arrow| tag(it).map_or(Line::plain(' '), |tag| Line::of(tag, arrow));
        let body = match [there, back].map(tag) {
            [None, None] => return Line::default(),
            tags if tags.contains(&Some(Tag::Strong)) => Line::of(Tag::Strong, solid),
            _ => Line::of(Tag::Warning, dotted),
        };
        head(back, to_the_first).then(body).then(head(there, to_the_second))
    };
    let span =
        |part: fn(&Cell) -> usize| states.keys().map(part).minmax().into_option().into_iter().flat_map(|(a, b)| a..=b);
    let line = |row: usize, draw: &dyn Fn(Cell) -> Line| {
        let cells = span(|it| it.column).map(|column| draw(Cell { row, column }).padded(width + EDGE));
        cells.fold(Line::default(), Line::then).trimmed()
    };
    let state = |at: Cell| {
        let wall = || board.is_wall(at).then(|| Line::of(Tag::Wall, " ###"));
        states.get(&at).cloned().or_else(wall).unwrap_or_default().padded(width).then(edge(
            at,
            Cell { column: at.column + 1, ..at },
            ["<", "--", "..", ">"],
        ))
    };
    let rows = span(|it| it.row).flat_map(|row| {
        [line(row, &state), line(row, &|at| edge(at, Cell { row: row + 1, ..at }, ["^", "|", ":", "v"]).indented(1))]
    });
    rows.collect_vec().into_iter().dropping_back(1).collect()
}
