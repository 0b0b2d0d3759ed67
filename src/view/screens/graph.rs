//! `graph`: the states as nodes, and the moves as edges.

use super::{Block, Screen, Weight, say};
use crate::{
    puzzle::Board,
    timeline::graph::{Graph, Target},
};

pub fn graph<'a>(screen: &mut Screen<'a>, board: &'a Board, graph: &'a Graph, pop: usize) {
    screen.say(say!("graph", pop, states = graph.count));
    screen.gap();
    screen.add(Block::Graph(board, graph));
    screen.gap();
    if graph.links.iter().any(|it| matches!(it.to, Target::Known(_))) {
        screen.add_as(Weight::Lists, Block::Prose(vec![say!("graph-has-cycles")]));
    } else {
        screen.say(say!("graph-is-a-tree"));
        screen.hint(say!("graph-is-a-tree.hint"));
    }
}
