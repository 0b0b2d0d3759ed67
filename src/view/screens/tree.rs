//! `tree`: the search so far, each state under its parent.

use std::iter::from_fn;

use rustc_hash::FxHashSet;

use crate::{
    search::NodeId,
    timeline::{Listed, Standing, Tape},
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

pub fn tree<'a>(screen: &mut Screen<'a>, tape: &'a Tape) {
    screen.say(say!("tree", states = tape.states.len()));
    screen.gap();
    let on_path: FxHashSet<NodeId> = tape.taken().into_iter().flat_map(|it| tape.ancestry(it.node.id)).collect();
    let (kin, width) = (kin(tape), screen.width());
    let deepest_drawn = (width.saturating_sub(ENTRY) / INDENT).max(1);

    let mut to_draw = vec![NodeId::START];
    // For each depth from 1 down to the current one: whether a line runs on to a later sibling.
    let mut runs_on: Vec<bool> = Vec::new();
    let lines = from_fn(move || {
        let Listed { node, edge, standing, .. } = tape[to_draw.pop()?];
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
        let remark = if standing == Standing::Taken {
            say!("tree-taken-last")
        } else if on_path.contains(&node.id) {
            Line::of(Tag::Warning, "*")
        } else if standing == Standing::Waiting {
            say!("tree-waiting")
        } else {
            Line::default()
        };
        Some(line.also(Line::of(Tag::Strong, node.id)).also(words::state(node.state)).also(remark))
    });
    screen.long_list(lines.flat_map(move |line| line.wrapped(width)));
}

fn kin(tape: &Tape) -> Vec<Kin> {
    let mut kin = vec![Kin::default(); tape.states.len()];
    for Listed { node, edge, .. } in tape.states.iter().rev() {
        if let Some(edge) = edge {
            kin[node.id.index()].next_sibling = kin[edge.parent.index()].first_child.replace(node.id);
        }
    }
    kin
}
