//! The graph of a walk. Every edge joins two neighbours, so each state can stand where its cell is.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::{
    puzzle::{Board, Cell, Direction},
    search::Verdict,
    timeline::graph::{Graph, Target},
    view::{
        layout::card::card,
        text::{Line, Tag},
        words,
    },
};

/// The columns of a state, and of an edge between two.
const STATE: usize = 5;
const EDGE: usize = 4;

pub fn draw(board: &Board, graph: &Graph, count: usize) -> Vec<Line> {
    let cell = |place: usize| graph.states[place].node.state.red;
    let links = graph.links.iter().filter(|it| it.from < count && it.to.place().is_none_or(|to| to < count));
    let links: FxHashMap<_, _> = links.map(|it| ([cell(it.from), cell(it.from).step(it.toward)], it.to)).collect();
    let mut states: FxHashMap<_, _> = (0..count).map(|it| (cell(it), card(&graph.states[it], STATE))).collect();
    let hole = board.hole().filter(|_| links.values().contains(&Target::Won));
    states.extend(hole.map(|it| (it, words::verdict(Verdict::Won))));

    // From `first` to its neighbour, and back. It is solid if it is in the tree.
    let edge = |first: Cell, toward: Direction, [solid, dotted]: [&str; 2]| {
        let [there, back] = [[first, first.step(toward)], [first.step(toward), first]].map(|it| links.get(&it));
        let tag = |it: Option<&Target>| it.map(|it| if let Target::Known(_) = it { Tag::Warning } else { Tag::Strong });
        let head = |it, toward| tag(it).map_or(Line::plain(' '), |tag| Line::of(tag, words::arrow(toward)));
        let body = match [there, back].map(tag) {
            [None, None] => return Line::default(),
            tags if tags.contains(&Some(Tag::Strong)) => Line::of(Tag::Strong, solid),
            _ => Line::of(Tag::Warning, dotted),
        };
        head(back, toward.opposite()).then(body).then(head(there, toward))
    };
    let span =
        |part: fn(&Cell) -> u8| states.keys().map(part).minmax().into_option().into_iter().flat_map(|(a, b)| a..=b);
    let line = |row: u8, draw: &dyn Fn(Cell) -> Line| {
        let cells = span(|it| it.column()).map(|column| draw(Cell::new(row, column)).padded(STATE + EDGE));
        cells.fold(Line::default(), Line::then).trimmed()
    };
    let state = |at: Cell| {
        let wall = || board.is_wall(at).then(|| Line::of(Tag::Wall, " ###"));
        states.get(&at).cloned().or_else(wall).unwrap_or_default().padded(STATE).then(edge(
            at,
            Direction::Right,
            ["--", ".."],
        ))
    };
    let rows = span(|it| it.row())
        .flat_map(|row| [line(row, &state), line(row, &|at| edge(at, Direction::Down, ["|", ":"]).indented(1))]);
    rows.collect_vec().into_iter().dropping_back(1).collect()
}
