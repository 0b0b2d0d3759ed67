//! The graph as an outline of its search tree, with a lane for the moves that lead back to each state.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::view::drawn::{Graph, Link, Picture, Target};

pub struct GraphRow {
    /// Its place in the graph.
    pub state: usize,
    /// `None` for the start.
    pub reached_by: Option<Link>,
    /// For each step of the way here, whether a later state branches off at it.
    pub stems: Vec<bool>,
    /// Its moves that are not in the tree.
    pub others: Vec<Link>,
}

/// It joins a state with all that lead to it again.
pub struct Lane {
    pub to: usize,
    pub rows: RangeInclusive<usize>,
    /// Lanes that share no row may share a column.
    pub column: usize,
}

/// Of the first `count` states. Each is followed by all that was first reached through it.
pub fn rows(graph: &Graph<Picture>, count: usize) -> Vec<GraphRow> {
    let is_shown = |it: &&Link| it.from < count && it.to.place().is_none_or(|to| to < count);
    let links = graph.links.iter().filter(is_shown).copied().into_group_map_by(|it| it.from);
    let (mut rows, mut to_come) =
        (Vec::new(), vec![GraphRow { state: 0, reached_by: None, stems: Vec::new(), others: Vec::new() }]);
    while let Some(row) = to_come.pop() {
        let (new, others): (Vec<Link>, _) =
            links.get(&row.state).into_iter().flatten().partition(|it| matches!(it.to, Target::New(_)));
        for (later, &link) in new.iter().rev().enumerate() {
            let stems = [&row.stems[..], &[later > 0]].concat();
            to_come.extend(link.to.place().map(|state| GraphRow {
                state,
                reached_by: Some(link),
                stems,
                others: Vec::new(),
            }));
        }
        rows.push(GraphRow { others, ..row });
    }
    rows
}

/// The shortest are nearest to the states.
pub fn lanes(rows: &[GraphRow]) -> Vec<Lane> {
    let span = |to: usize| {
        let touches = |it: &GraphRow| it.state == to || it.others.iter().any(|it| it.to == Target::Known(to));
        let (first, last) = rows.iter().positions(touches).minmax().into_option()?;
        (first < last).then_some(Lane { to, rows: first..=last, column: 0 })
    };
    let mut lanes: Vec<Lane> = Vec::new();
    for mut lane in (0..rows.len()).filter_map(span).sorted_by_key(|it| it.rows.clone().count()) {
        while lanes.iter().any(|it| it.column == lane.column && it.rows.clone().any(|row| lane.rows.contains(&row))) {
            lane.column += 1;
        }
        lanes.push(lane);
    }
    lanes
}
