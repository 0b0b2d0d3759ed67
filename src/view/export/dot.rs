//! The search tree, for Graphviz.

use itertools::Itertools;

use super::Finished;
use crate::{
    named::Named,
    search::Verdict,
    view::{
        catalogue::{say, written},
        layout::tree::{Branch, Caps, Tip},
        text::Line,
        words,
    },
};

const CAPS: Caps = Caps { depths: 120, per_depth: 30, rows: usize::MAX };
const ON_PATH: &str = ", penwidth=4, color=\"#007a33\"";

pub fn dot(search: Finished) -> String {
    let tree = search.tree(CAPS);
    let label = search.title.map(Line::plain).into_iter().chain(search.summary(&tree)).map(escape).join("\\n");
    let fonts = written!("fonts-of-dot");
    let mut lines = vec![
        format!("graph [label=\"{label}\", labelloc=t, rankdir=LR, fontname={fonts}];"),
        format!("node [shape=box, fontname={fonts}];"),
        format!("edge [fontname={fonts}];"),
    ];
    let has_a_win = tree.has_a_win();
    for Branch { column, tip, is_on_the_path, twig, .. } in tree.branches() {
        let style = if is_on_the_path && has_a_win { ON_PATH } else { "" };
        let (name, label, shape) = match tip {
            Tip::State(it) => (format!("s{}", it.node.id), format!("{}\\n{}", it.node.id, it.node.state), ""),
            Tip::Won { tilt, .. } => {
                ("won".into(), format!("{}\\n{}", Verdict::Won.name(), words::ends(tilt)), ", peripheries=2")
            }
            Tip::Seen(_) => continue,
        };
        lines.push(format!("{name} [label=\"{label}\"{shape}{style}];"));
        if let Some(twig) = twig {
            let label = match tip {
                Tip::Won { depth, .. } if depth > column => say!("more-tilts", count = depth + 1 - column).to_string(),
                _ => twig.letter().into(),
            };
            lines.push(format!("s{} -> {name} [label=\"{label}\"{style}];", twig.parent));
        }
    }
    format!("digraph search {{\n{}}}\n", lines.iter().map(|line| format!("  {line}\n")).join(""))
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(line: Line) -> String {
    line.to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
