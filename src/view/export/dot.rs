//! The search tree, for Graphviz.

use itertools::Itertools;

use super::outline::{Caps, Outline};
use crate::{
    search::Search,
    view::{text::printable, words},
};

const CAPS: Caps = Caps { levels: 120, per_level: 30 };
const ON_PATH: &str = ", penwidth=4, color=\"#007a33\"";

pub fn dot(search: &Search, title: Option<&str>) -> String {
    let outline = Outline::new(search, CAPS);
    let nodes = search.nodes();
    let label = title.map(String::from).into_iter().chain(outline.summary()).map(|line| escape(&line)).join("\\n");
    let mut lines = vec![
        format!("graph [label=\"{label}\", labelloc=t, rankdir=LR, fontname=Helvetica];"),
        "node [shape=box, fontname=Helvetica];".into(),
        "edge [fontname=Helvetica];".into(),
    ];
    for id in outline.shown() {
        let style = if outline.is_on_path(id) { ON_PATH } else { "" };
        lines.push(format!("s{id} [label=\"{id}\\n{}\"{style}];", nodes.get(id).state));
        if let Some((parent, toward)) = nodes.parent(id).zip(nodes.direction(id)) {
            lines.push(format!("s{parent} -> s{id} [label=\"{}\"{style}];", toward.letter()));
        }
    }
    if let Some((win, from)) = outline.win.as_ref().zip(outline.last_on_path()) {
        let label = match win.depth - nodes.get(from).depth as usize {
            1 => win.tilt.toward.letter().into(),
            tilts => format!("{tilts} more tilts"),
        };
        lines.push(format!("won [label=\"won\\n{}\", peripheries=2{ON_PATH}];", words::ends(win.tilt)));
        lines.push(format!("s{from} -> won [label=\"{label}\"{ON_PATH}];"));
    }
    format!("digraph search {{\n{}}}\n", lines.iter().map(|line| format!("  {line}\n")).join(""))
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> String {
    text.chars().map(printable).collect::<String>().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
