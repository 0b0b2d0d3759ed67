//! The graph, with as many of its first states as fit.

mod lanes;
mod lattice;

use itertools::Itertools;

use super::{
    fit::{Part, Room},
    text::prose,
};
use crate::{
    puzzle::Board,
    timeline::graph::Graph,
    view::{
        blocks::Weight,
        catalogue::say,
        text::{Line, widest},
    },
};

const FEWEST_LINES: usize = 6;

pub fn part<'a>(board: &'a Board, graph: &'a Graph) -> Part<'a> {
    Part::new(&[Weight::Essential, Weight::Spare], move |weight, room| {
        let room = if weight == Weight::Essential { room.high(FEWEST_LINES) } else { room };
        let sizes = (1..=graph.states.len()).rev().map(|count| draw(board, graph, count, room));
        let lines = sizes.into_iter().find_or_last(|it| it.len() <= room.height && widest(it) <= room.width);
        lines.unwrap_or_default().into_iter().map(|it| it.clipped(room.width)).collect()
    })
}

fn draw(board: &Board, graph: &Graph, count: usize, room: Room) -> Vec<Line> {
    let (picture, key) = match board.game().rolls() {
        true => (lanes::draw(graph, count), say!("graph-lanes-key")),
        false => (lattice::draw(board, graph, count), say!("graph-lattice-key")),
    };
    let left_out = (count < graph.count).then(|| say!("graph-left-out", shown = count, states = graph.count));
    [picture, prose(vec![key, left_out.unwrap_or_default()], room)].concat()
}
