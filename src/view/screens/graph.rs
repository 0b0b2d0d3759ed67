//! `graph`: the states as nodes, and the moves as edges.

use super::{Block, Picture, Screen, Weight, say};
use crate::{
    puzzle::{Board, State},
    timeline::graph::{Graph, Target},
    view::blocks::Placing,
};

pub fn graph<'a>(screen: &mut Screen<'a>, board: &'a Board, graph: &Graph<State>, pop: usize) {
    screen.say(say!(screen.dialect, "graph", pop, states = graph.count));
    screen.gap();
    let placing = match board.game() {
        game if game.has_blue() => Placing::ByDepth,
        game if game.rolls() => Placing::OnTheirCells,
        _ => Placing::Lattice,
    };
    let states = graph.states.iter().map(|it| it.map(|&state| Picture::of_state(state))).collect();
    screen.add(Block::Graph(board, Graph { states, links: graph.links.clone(), count: graph.count }, placing));
    screen.gap();
    if graph.links.iter().any(|it| matches!(it.to, Target::Known(_))) {
        screen.add_as(Weight::Lists, Block::Prose(vec![say!(screen.dialect, "graph-has-cycles")]));
    } else {
        screen.say(say!("graph-is-a-tree"));
        screen.hint(say!("graph-is-a-tree.hint"));
    }
}
