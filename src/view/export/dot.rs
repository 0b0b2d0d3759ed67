//! The search tree, for Graphviz.

use itertools::Itertools;

use super::Finished;
use crate::{
    named::Named,
    search::Verdict,
    view::{
        catalogue::{Dialect, say, written},
        layout::tree::{Branch, Caps, Tip},
        text::Line,
    },
};

const CAPS: Caps = Caps { depths: 120, per_depth: 30, rows: usize::MAX };
const ON_PATH: &str = ", penwidth=4, color=\"#007a33\"";

pub fn dot(search: Finished) -> String {
    let dialect = Dialect::of_search(search.settings);
    let tree = search.tree(CAPS);
    let label = search.title.map(Line::plain).into_iter().chain(search.summary(&tree)).map(escape).join("\\n");
    let fonts = written!("fonts-of-dot");
    let mut lines = vec![
        format!("graph [label=\"{label}\", labelloc=t, rankdir=LR, fontname={fonts}];"),
        format!("node [shape=box, fontname={fonts}];"),
        format!("edge [fontname={fonts}];"),
    ];
    let cards = tree.cards.clone();
    let win = cards.win().map(|it| &it.words);
    for Branch { column, tip, is_on_the_path, fork, .. } in tree.branches() {
        let style = if is_on_the_path && win.is_some() { ON_PATH } else { "" };
        let (name, label, shape) = match tip {
            Tip::State(it) => {
                (format!("s{}", it.node.id), format!("{}\\n{}", it.node.id, (cards.picture)(it.node.id).words), "")
            }
            Tip::Won { .. } if let Some(win) = win => {
                ("won".into(), format!("{}\\n{}", Verdict::Won.name(), win), ", peripheries=2")
            }
            _ => continue,
        };
        lines.push(format!("{name} [label=\"{label}\"{shape}{style}];"));
        if let Some(fork) = fork {
            let label = match tip {
                Tip::Won { depth, .. } if depth > column => {
                    say!(dialect, "more-tilts", count = depth + 1 - column).to_string()
                }
                _ => fork.letter.into(),
            };
            lines.push(format!("s{} -> {name} [label=\"{label}\"{style}];", fork.parent));
        }
    }
    format!("digraph search {{\n{}}}\n", lines.iter().map(|line| format!("  {line}\n")).join(""))
}

/// Graphviz reads backslash escapes and HTML entities in a label.
fn escape(line: Line) -> String {
    line.to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;")
}
