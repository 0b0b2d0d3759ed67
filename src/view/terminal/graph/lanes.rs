//! The graph: its search tree on the left, and on the right the moves that lead to a state again.

use itertools::Itertools;

use crate::view::{
    drawn::{Graph, Link, Picture, Target},
    layout::{
        card::{self, card},
        graph::{GraphRow, Lane, lanes, rows},
    },
    text::{Line, Tag, widest},
};

pub fn draw(graph: &Graph<Picture>, count: usize) -> Vec<Line> {
    let rows = rows(graph, count);
    let lanes = lanes(&rows);
    let states = rows.iter().map(|row| state(graph, row)).collect_vec();
    let (left, columns) = (widest(&states) + 3, lanes.iter().map(|it| it.column + 1).max().unwrap_or(0));
    let line = |(number, (row, state)): (usize, (&GraphRow, Line))| {
        let here = |column| lanes.iter().find(|it| it.column == column && it.rows.contains(&number));
        let joints = (0..columns).map(|column| here(column).map(|lane| joint(row, lane))).collect_vec();
        let reach = joints.iter().rposition(|it| it.is_some_and(|it| it != '|')).map_or(0, |last| last + 1);
        let fill = |column: usize| if column < reach { '-' } else { ' ' };
        let head = if joints.contains(&Some('<')) { '<' } else { fill(0) };
        let lead = String::from(head) + &fill(0).to_string().repeat(left - state.width() - 2);
        let across = joints.iter().enumerate().flat_map(|(column, it)| [fill(column), it.unwrap_or(fill(column))]);
        let moves = row.others.iter().map(|it| said(graph, it)).fold(Line::default(), Line::also);
        state.and(Tag::Warning, format_args!(" {lead}{}  ", String::from_iter(across))).then(moves)
    };
    rows.iter().zip(states).enumerate().map(line).collect()
}

fn state(graph: &Graph<Picture>, GraphRow { state, reached_by, stems, .. }: &GraphRow) -> Line {
    let stems = stems.iter().dropping_back(1).map(|&runs_on| if runs_on { "|   " } else { "    " }).join("");
    let edge = reached_by.map(|it| Line::of(Tag::Faint, stems + "+-").and(Tag::Plain, it.letter).and(Tag::Faint, '>'));
    let state = &graph.states[*state];
    edge.unwrap_or_default().then(card(state, 3)).also(state.cell.is_none().then(|| state.node.state.words.clone()))
}

fn joint(row: &GraphRow, lane: &Lane) -> char {
    match row.others.iter().any(|it| it.to == Target::Known(lane.to)) {
        _ if row.state == lane.to => '<',
        true => '+',
        false => '|',
    }
}

/// "L>4", or "D>won".
fn said(graph: &Graph<Picture>, link: &Link) -> Line {
    let to = link.to.place().map_or(card::won(), |to| Line::of(Tag::Strong, graph.states[to].name()));
    Line::plain(format_args!("{}>", link.letter)).then(to)
}
