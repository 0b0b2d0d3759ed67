//! A program's graph as a forest that grows to the right, with a column for each level.

use itertools::Itertools;

use super::{LONGEST_NAME, marked};
use crate::view::{
    catalogue::say,
    drawn::figure::{Edge, Network, Node},
    text::{Line, Tag},
};

pub struct Forest {
    /// The nodes of each level, from top to bottom.
    pub levels: Vec<Vec<usize>>,
    /// One for each node.
    pub places: Vec<Place>,
    pub leaves: usize,
}

#[derive(Clone, Default)]
pub struct Place {
    pub column: usize,
    /// In half rows: each leaf has a row, and a parent stands in the middle of its children.
    pub half_row: usize,
    /// Its parent, and the edge from there.
    pub stem: Option<(usize, usize)>,
}

impl Forest {
    /// A node that is not reached yet hangs from the first that leads to it, as it will in a BFS. So nothing moves.
    pub fn of(network: &Network) -> Self {
        let Network { nodes, edges, .. } = network;
        let levels = nodes.iter().map(|it| it.level).sorted().dedup().collect_vec();
        let place = |node: &Node| Place { column: levels.partition_point(|&it| it < node.level), ..Place::default() };
        let mut forest =
            Self { levels: vec![vec![]; levels.len()], places: nodes.iter().map(place).collect(), leaves: 0 };
        let ways = edges.iter().enumerate().flat_map(|(index, edge)| ways(edge).map(move |way| (way, index)));
        for ((from, to), edge) in ways.sorted_by_key(|&((from, _), edge)| (!edges[edge].is_followed, from)) {
            if forest.places[from].column + 1 == forest.places[to].column {
                forest.places[to].stem.get_or_insert((from, edge));
            }
        }
        for root in forest.children(None) {
            forest.plant(root);
        }
        forest
    }

    pub fn children(&self, parent: Option<usize>) -> Vec<usize> {
        self.places.iter().positions(|it| it.stem.map(|(parent, _)| parent) == parent).collect()
    }

    fn plant(&mut self, node: usize) -> usize {
        self.levels[self.places[node].column].push(node);
        let rows = self.children(Some(node)).into_iter().map(|it| self.plant(it)).collect_vec();
        let middle = rows.first().zip(rows.last()).map(|(first, last)| (first + last) / 2);
        self.places[node].half_row = middle.unwrap_or(2 * self.leaves);
        self.leaves += usize::from(rows.is_empty());
        self.places[node].half_row
    }
}

/// From where to where it can be gone along.
pub fn ways(edge: &Edge) -> impl Iterator<Item = (usize, usize)> {
    [(edge.from, edge.to), (edge.to, edge.from)].into_iter().take(1 + usize::from(edge.is_two_way))
}

pub fn name(node: &Node) -> Line {
    marked(&node.name, node.spot.paint, LONGEST_NAME + "[+]".len())
}

/// The width of its name with any marks, so that it is the same at every pop.
pub fn room_for_name(node: &Node) -> usize {
    Line::of(Tag::Plain, &node.name).width().min(LONGEST_NAME) + "[+]".len()
}

/// Without them, its title names no table.
pub fn has_values(network: &Network) -> bool {
    network.nodes.iter().any(|it| !it.spot.text.is_empty())
}

pub fn left_out(count: usize) -> Option<Line> {
    (count > 0).then(|| say!("figure-nodes-left-out", count))
}
