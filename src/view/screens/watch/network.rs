//! The graph that a program searches, and the tree of its states.

use std::iter::successors;

use itertools::{Itertools, chain};

use super::{figure, say, written};
use crate::{
    recording::{Flat, Value, moment::Moment, routine, watched::Held},
    view::drawn::figure::{Edge, Figure, Network, Node, Paint, Shape, Spot},
};

const MOST_NODES: usize = 24;
/// Of the state taken, where not all fit.
const ANCESTORS: usize = 4;

/// All so far, or else the state taken with what leads to it and from it, and then those that were put around it.
fn chosen<'a>(moment: Moment<'a>, all: &'a [usize]) -> Vec<&'a Held> {
    let held = |&id: &usize| &moment.watched.held[id];
    let Some(taken) = moment.pop().map(|it| it.held).filter(|_| all.len() > MOST_NODES) else {
        return all.iter().take(MOST_NODES).map(held).collect();
    };
    let ancestry = |id: usize| successors(Some(id), |it| held(it).parent).take(ANCESTORS + 1);
    let children = all.iter().copied().filter(|it| held(it).parent == Some(taken));
    let top = ancestry(taken).last();
    let relatives = all
        .iter()
        .copied()
        .filter(|&it| held(&it).depth <= held(&taken).depth + 1 && ancestry(it).any(|it| Some(it) == top));
    chain![ancestry(taken), children, relatives].unique().take(MOST_NODES).sorted().map(|it| held(&it)).collect()
}

fn network(title: String, mut nodes: Vec<Node>, edges: Vec<Edge>, count: usize) -> Figure<'static> {
    let levels = nodes.iter().map(|it| it.level).sorted().dedup().collect_vec();
    nodes.iter_mut().for_each(|it| it.level = levels.partition_point(|&level| level < it.level));
    let centre = nodes.iter().position(|it| matches!(it.spot.paint, Paint::Reached(crate::view::text::Look::Taken, _)));
    Figure {
        title,
        shape: Shape::Network(Network { left_out: count.saturating_sub(nodes.len()), nodes, edges, centre }),
    }
}

pub fn tree(moment: Moment) -> Figure {
    let (watched, all) = (moment.watched, &moment.search.held);
    let so_far = &all[..all.partition_point(|&it| watched.held[it].span.start < moment.time)];
    let shown = chosen(moment, so_far);
    let node = |&held: &&Held| {
        let spot = Spot { text: String::new(), ..figure::of_a_state(moment, held) };
        Node { name: written(&held.state), spot, level: held.depth as usize }
    };
    let edge = |(to, held): (usize, &&Held)| {
        let from =
            shown.iter().position(|&it| held.parent.is_some_and(|parent| std::ptr::eq(it, &watched.held[parent])))?;
        Some(Edge { from, to, is_two_way: false, is_followed: true })
    };
    let edges = shown.iter().enumerate().filter_map(edge).collect();
    network(say!("watch-tree").to_string(), shown.iter().map(node).collect(), edges, so_far.len())
}

pub fn graph(moment: Moment) -> Option<Figure> {
    const MOST_LOOKED_AT: usize = 2_000;
    let (watched, routine, time) = (moment.watched, moment.routine(), moment.search.began + 1);
    let routine::Shape::Graph(neighbours) = routine.shape else { return None };
    let table = moment.table(routine.tables.first()?);
    let near = |place: &Flat| neighbours.of(watched, &Value::of(place), time).iter().map(Value::flat).collect_vec();
    let reached = chosen(moment, &moment.search.held).into_iter().map(|it| moment.place_of(it)).unique().collect_vec();
    // An array of lists has rows that the input never fills.
    let others = neighbours.nodes(watched, time, MOST_LOOKED_AT).into_iter().map(|it| it.flat()).unique();
    let others = others.filter(|it| moment.held_at(it).next().is_none() && !near(it).is_empty()).collect_vec();
    let count = moment.places().count() + others.len();
    let beside = chain![reached.iter().flat_map(near), others.clone(), others.iter().flat_map(near)];
    let places =
        chain![reached.clone(), beside.take_while(|_| count <= MOST_NODES)].unique().take(MOST_NODES).collect_vec();
    // A node may first be reached from one that was itself reached again, and deeper.
    let level = |first: &Held| {
        let above = |it: &&Held| moment.held_at(&moment.place_of(&watched.held[it.parent?])).next();
        if count <= MOST_NODES { successors(Some(first), above).count() - 1 } else { first.depth as usize }
    };
    let node = |place: &Flat| {
        let value = table.get(place, moment.time).filter(|it| Some(it) != routine.tables[0].blank.as_ref());
        let text = value.map(|it| figure::symbol(moment, table, &it)).unwrap_or_default();
        let spot =
            Spot { text, paint: figure::paint(moment, place), command: Some(format!("why {}", Value::of(place))) };
        Node { name: written(place), spot, level: moment.held_at(place).next().map_or(usize::MAX, level) }
    };
    let all_near = places.iter().map(near).collect_vec();
    let leads = |from: usize, to: usize| all_near[from].contains(&places[to]);
    let is_followed = |from: usize, to: usize| {
        let puts = moment.held_at(&places[to]).take_while(|it| it.span.start < moment.time);
        puts.filter_map(|it| it.parent).any(|it| moment.place_of(&watched.held[it]) == places[from])
    };
    let edge = |[a, b]: [usize; 2]| {
        let (from, to) = if !leads(a, b) || (is_followed(b, a) && !is_followed(a, b)) { (b, a) } else { (a, b) };
        leads(from, to).then(|| Edge { from, to, is_two_way: leads(to, from), is_followed: is_followed(from, to) })
    };
    // The neighbours of the node taken are listed as its edges are, and their order is the program's.
    let taken = moment.taken().and_then(|it| places.iter().position(|place| *place == moment.place_of(it)));
    let as_they_are_now = taken.map(|it| neighbours.of(watched, &Value::of(&places[it]), moment.time));
    let in_order = chain![
        as_they_are_now.iter().flatten().map(Value::flat),
        taken.into_iter().flat_map(|it| all_near[it].clone())
    ]
    .collect_vec();
    let order = |[a, b]: &[usize; 2]| {
        let taken = taken.filter(|it| it == a || it == b)?;
        in_order.iter().position(|it| *it == places[a + b - taken])
    };
    let edges = (0..places.len()).array_combinations().sorted_by_key(order).filter_map(edge).collect();
    Some(network(table.name.to_string(), places.iter().map(node).collect(), edges, count))
}
