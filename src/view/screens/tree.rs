//! `tree`: the search so far, each state under its parent.

use std::iter::from_fn;

use rustc_hash::FxHashSet;

use crate::{
    search::NodeId,
    timeline::{Branch, Tree},
    view::{
        catalogue::say,
        screen::Screen,
        text::{Line, Tag},
        words,
    },
};

/// Columns kept for a state and its remark, however deep it is.
const ENTRY: usize = 44;
const INDENT: usize = 3;

#[derive(Clone, Copy, Default)]
struct Kin {
    first_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

pub fn tree<'a>(screen: &mut Screen<'a>, tree: &'a Tree) {
    screen.say(say!("tree", states = tree.branches.len()));
    screen.gap();
    let on_path: FxHashSet<NodeId> = tree.taken_last.into_iter().flat_map(|id| tree.ancestry(id)).collect();
    let (kin, width) = (kin(tree), screen.width());
    let deepest_drawn = (width.saturating_sub(ENTRY) / INDENT).max(1);

    let mut to_draw = vec![NodeId::START];
    // For each depth from 1 down to the current one: whether a line runs on to a later sibling.
    let mut runs_on: Vec<bool> = Vec::new();
    let lines = from_fn(move || {
        let Branch { node, edge, is_waiting } = tree[to_draw.pop()?];
        let Kin { first_child, next_sibling } = kin[node.id.index()];
        to_draw.extend(next_sibling.into_iter().chain(first_child));

        let mut line = Line::default();
        if let Some(edge) = edge {
            let depth = node.depth as usize;
            runs_on.truncate(depth - 1);
            let above: String =
                runs_on.iter().take(deepest_drawn - 1).map(|&on| if on { "|  " } else { "   " }).collect();
            let joint = if depth > deepest_drawn { say!("tree-depth", depth) } else { Line::of(Tag::Faint, "+-") };
            line = Line::of(Tag::Faint, above).then(joint).also(Line::plain(edge.toward.letter()));
            runs_on.push(next_sibling.is_some());
        }
        let remark = if tree.taken_last == Some(node.id) {
            say!("tree-taken-last")
        } else if on_path.contains(&node.id) {
            Line::of(Tag::Warning, "*")
        } else if is_waiting {
            say!("tree-waiting")
        } else {
            Line::default()
        };
        Some(line.also(Line::of(Tag::Strong, node.id)).also(words::state(node.state)).also(remark))
    });
    screen.long_list(lines.flat_map(move |line| line.wrapped(width)));
}

fn kin(tree: &Tree) -> Vec<Kin> {
    let mut kin = vec![Kin::default(); tree.branches.len()];
    for Branch { node, edge, .. } in tree.branches.iter().rev() {
        if let Some(edge) = edge {
            kin[node.id.index()].next_sibling = kin[edge.parent.index()].first_child.replace(node.id);
        }
    }
    kin
}
