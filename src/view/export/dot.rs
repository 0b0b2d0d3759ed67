//! The search tree, for Graphviz.

use itertools::Itertools;

use super::outline::{Caps, Finished, Outline};
use crate::{
    named::Named,
    search::{Node, Verdict},
    timeline::{Edge, Listed},
    view::{
        catalogue::{say, written},
        text::printable,
        words,
    },
};

const CAPS: Caps = Caps { levels: 120, per_level: 30 };
const ON_PATH: &str = ", penwidth=4, color=\"#007a33\"";

pub fn dot(search: Finished) -> String {
    let outline = Outline::new(search, CAPS);
    let label =
        search.title.map(String::from).into_iter().chain(outline.summary()).map(|line| escape(&line)).join("\\n");
    let fonts = written!("fonts-of-dot");
    let mut lines = vec![
        format!("graph [label=\"{label}\", labelloc=t, rankdir=LR, fontname={fonts}];"),
        format!("node [shape=box, fontname={fonts}];"),
        format!("edge [fontname={fonts}];"),
    ];
    for Listed { node: Node { id, state, .. }, edge, .. } in outline.shown() {
        let style = if outline.is_on_path(id) { ON_PATH } else { "" };
        lines.push(format!("s{id} [label=\"{id}\\n{state}\"{style}];"));
        if let Some(Edge { parent, toward }) = edge {
            lines.push(format!("s{parent} -> s{id} [label=\"{}\"{style}];", toward.letter()));
        }
    }
    if let Some((win, from)) = outline.win.as_ref().zip(outline.last_on_path()) {
        let label = match win.depth - outline.depth(from) {
            1 => win.tilt.toward.letter().into(),
            count => say!("more-tilts", count).to_string(),
        };
        let (won, ends) = (Verdict::Won.name(), words::ends(win.tilt));
        lines.push(format!("won [label=\"{won}\\n{ends}\", peripheries=2{ON_PATH}];"));
        lines.push(format!("s{from} -> won [label=\"{label}\"{ON_PATH}];"));
    }
    format!("digraph search {{\n{}}}\n", lines.iter().map(|line| format!("  {line}\n")).join(""))
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(text: &str) -> String {
    text.chars().map(printable).collect::<String>().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
