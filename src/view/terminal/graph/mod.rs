//! The graph, with as many of its first states as fit.

mod lanes;
mod lattice;

use itertools::Itertools;

use super::{
    fit::{Part, Room},
    text::prose,
};
use crate::view::{
    blocks::{Placing, Weight},
    catalogue::say,
    drawn::{Graph, Ground, Picture},
    text::{Line, widest},
};

const FEWEST_LINES: usize = 6;

pub fn part<'a>(board: &'a dyn Ground, graph: Graph<Picture>, placing: Placing) -> Part<'a> {
    Part::new(&[Weight::Essential, Weight::Spare], move |weight, room| {
        let room = if weight == Weight::Essential { room.high(FEWEST_LINES) } else { room };
        let sizes = (1..=graph.states.len()).rev().map(|count| draw(board, &graph, placing, count, room));
        let lines = sizes.into_iter().find_or_last(|it| it.len() <= room.height && widest(it) <= room.width);
        lines.unwrap_or_default().into_iter().map(|it| it.clipped(room.width)).collect()
    })
}

fn draw(board: &dyn Ground, graph: &Graph<Picture>, placing: Placing, count: usize, room: Room) -> Vec<Line> {
    let (picture, key) = match placing {
        Placing::ByDepth | Placing::OnTheirCells => (
            lanes::draw(graph, count),
            if graph.states.iter().any(|it| it.cell.is_some()) {
                say!("graph-lanes-key-of-cells")
            } else {
                say!("graph-lanes-key")
            },
        ),
        Placing::Lattice => (lattice::draw(board, graph, count), say!("graph-lattice-key")),
    };
    let left_out = (count < graph.count).then(|| say!("graph-left-out", shown = count, states = graph.count));
    [picture, prose(vec![key, left_out.unwrap_or_default()], room)].concat()
}
