//! A program's graph: as a tree while its leaves fit, and else as a list of each level. Other edges are listed.

use std::{iter::once, ops::Range};

use itertools::Itertools;

use super::{Drawing, flowed};
use crate::view::{
    catalogue::say,
    drawn::figure::{Edge, Network, Node},
    layout::figure::{
        LONGEST_NAME,
        network::{Forest, has_values, left_out, name, room_for_name, ways},
        shortened, tag, value, window_of,
    },
    terminal::Room,
    text::{Line, Tag, widest},
};

/// The title, the neighbours of the node taken, and a line of other edges or of what is left out.
const AROUND: usize = 3;
/// The lists are no wider than this, or than the picture.
const LISTS: usize = 36;
/// Between two levels of the tree.
const JOINT: usize = 3;

pub fn draw(table: &str, network: &Network, room: Room) -> Drawing {
    let (Network { nodes, edges, .. }, forest) = (network, Forest::of(network));
    let inner = room.high(room.height.saturating_sub(AROUND).max(1));
    let is_a_tree = forest.leaves <= inner.height;
    let (picture, shown) = if is_a_tree { tree(network, &forest, inner) } else { levels(network, &forest, inner) };
    // The lists change from pop to pop, and must not move what stands beside them.
    let width = widest(&picture).max(LISTS).min(room.width);
    let title = if has_values(network) {
        say!("figure-by-nodes", table)
    } else {
        Line::of(Tag::Strong, format_args!("{table}:"))
    };
    let key = if is_a_tree { say!("figure-strokes") } else { say!("figure-levels") };
    let key = Some(key).filter(|it| title.width() + it.width() < room.width);
    let mut lines = once(title.also(key).padded(width)).chain(picture).collect_vec();
    lines.extend(left_out(network.left_out + nodes.len() - shown));
    let short = |node: usize| shortened(Line::plain(&nodes[node].name), LONGEST_NAME);
    if let Some(centre) = network.centre {
        let next = edges.iter().flat_map(ways).filter(|&(from, _)| from == centre).map(|(_, to)| to).unique();
        let next = next.map(|it| name(&nodes[it])).collect_vec();
        let label = if next.is_empty() {
            say!("figure-leads-nowhere", node = short(centre))
        } else {
            say!("figure-leads-to", node = short(centre))
        };
        let height = if room.height > lines.len() + 2 { 2 } else { 1 };
        let list = flowed([vec![label], next].concat(), 1, Room { width, height });
        lines.extend(list.into_iter().pad_using(height, |_| Line::default()));
    }
    let stems = forest.places.iter().filter_map(|it| Some(it.stem?.1)).collect_vec();
    let others = edges.iter().enumerate().filter(|(index, _)| !is_a_tree || !stems.contains(index)).map(|(_, edge)| {
        let line = short(edge.from).and(Tag::Plain, if edge.is_two_way { "--" } else { "->" }).then(short(edge.to));
        line.tagged(if edge.is_followed { Tag::Strong } else { Tag::Faint })
    });
    let others = others.collect_vec();
    if !others.is_empty() {
        let label = if is_a_tree { say!("figure-other-edges") } else { say!("figure-edges") };
        let height = room.height.saturating_sub(lines.len());
        lines.extend(flowed([vec![label], others].concat(), 2, Room { width, height: height.min(room.height / 3) }));
    }
    Drawing { lines, is_whole: is_a_tree && shown == nodes.len() }
}

fn label(node: &Node) -> Line {
    let (name, value) = (name(node), value(&node.spot));
    let name = name.centred(Line::plain(&node.name).width().min(LONGEST_NAME) + 2, ' ').tagged(tag(node.spot.paint));
    if value.is_empty() { name } else { name.and(Tag::Faint, "=").then(value) }
}

fn room_for(node: &Node) -> usize {
    room_for_name(node) + 1 + value(&node.spot).width().max(1)
}

/// With how many nodes it shows. An edge is dotted until the search has followed it.
fn tree(network: &Network, forest: &Forest, room: Room) -> (Vec<Line>, usize) {
    let Network { nodes, edges, centre, .. } = network;
    let widths =
        forest.levels.iter().map(|level| level.iter().map(|&it| room_for(&nodes[it])).max().unwrap_or(0)).collect_vec();
    let fits = |columns: &Range<usize>| {
        widths[columns.clone()].iter().map(|it| it + JOINT).sum::<usize>() <= room.width + JOINT
    };
    let around = |count| window_of(centre.map_or(0, |it| forest.places[it].column), widths.len(), count);
    let columns = (1..=widths.len()).rev().map(around).find(fits).unwrap_or(around(1));
    // With room, a blank line stands between two leaves.
    let squeeze = if 2 * forest.leaves <= room.height + 1 { 1 } else { 2 };
    let row = |node: usize| forest.places[node].half_row / squeeze;
    let mut lines = vec![Line::default(); (2 * forest.leaves).saturating_sub(1).div_ceil(squeeze)];
    let stroke = |edges: &[&Edge], [solid, dotted]: [&str; 2], count: usize| match edges {
        [] => Line::default().padded(count),
        _ if edges.iter().any(|it| it.is_followed) => Line::of(Tag::Strong, solid.repeat(count)),
        _ => Line::of(Tag::Faint, dotted.repeat(count)),
    };
    for column in columns.clone() {
        let next = forest.levels.get(column + 1).into_iter().flatten();
        let stems = next
            .filter_map(|&it| forest.places[it].stem.map(|(from, edge)| (row(from), row(it), &edges[edge])))
            .collect_vec();
        for (at, line) in lines.iter_mut().enumerate() {
            let those = |test: &dyn Fn(usize, usize) -> bool| {
                stems.iter().filter(|it| test(it.0, it.1)).map(|it| it.2).collect_vec()
            };
            let (leaving, arriving) = (those(&|from, _| from == at), those(&|_, to| to == at));
            let passing = those(&|from, to| from != to && (from.min(to)..=from.max(to)).contains(&at));
            let node = forest.levels[column].iter().find(|&&it| row(it) == at).map(|&it| label(&nodes[it]));
            let node = node.unwrap_or_default().and(Tag::Plain, " ");
            let lead = stroke(&leaving, ["-", "."], (widths[column] + 1).saturating_sub(node.width()));
            let joint = match (passing.is_empty(), leaving.is_empty() && arriving.is_empty()) {
                (true, _) => stroke(&arriving, ["-", "."], 1),
                (false, true) => stroke(&passing, ["|", ":"], 1),
                (false, false) => stroke(&passing, ["+", ":"], 1),
            };
            let head =
                stroke(&arriving, if arriving.iter().all(|it| it.is_two_way) { ["-", "."] } else { [">"; 2] }, 1);
            *line = std::mem::take(line).then(node).then(lead).then(joint).then(head).clipped(room.width);
        }
    }
    (lines, forest.levels[columns].iter().map(Vec::len).sum())
}

/// The rows around the centre's, and how many nodes they show.
fn levels(Network { nodes, centre, .. }: &Network, forest: &Forest, room: Room) -> (Vec<Line>, usize) {
    let pitch = nodes.iter().map(room_for).max().unwrap_or(1);
    let per_row = (room.width.saturating_sub(2) / pitch).max(1);
    let rows = forest.levels.iter().flat_map(|level| level.chunks(per_row).enumerate()).collect_vec();
    let middle = rows.iter().position(|(_, row)| centre.is_some_and(|it| row.contains(&it)));
    let rows = &rows[window_of(middle.unwrap_or(0), rows.len(), room.height)];
    let line = |&(index, row): &(usize, &[usize])| {
        let start = Line::of(Tag::Faint, if index == 0 { "* " } else { "  " });
        row.iter().map(|&it| label(&nodes[it]).padded(pitch)).fold(start, Line::then)
    };
    (rows.iter().map(line).collect(), rows.iter().map(|(_, row)| row.len()).sum())
}
