//! `tree`: the search so far, each state under its parent.

use std::iter::from_fn;

use rustc_hash::FxHashSet;

use crate::{
    search::{NodeId, Snapshot},
    view::{
        page::Page,
        text::{Line, Tag},
        words::{self, count},
    },
};

/// Columns kept for a state and its remark, however deep it is.
const ENTRY: usize = 44;
const INDENT: usize = 3;

struct Branch {
    id: NodeId,
    is_last_child: bool,
}

pub fn tree<'a>(page: &mut Page<'a>, now: Snapshot<'a>) {
    page.say(format!("The search so far: {}. A * marks the path to the state taken last.", count(now.known, "state")));
    page.blank();
    let nodes = now.search.nodes();
    let on_path: FxHashSet<NodeId> =
        now.current().into_iter().flat_map(|id| std::iter::successors(Some(id), |&id| nodes.parent(id))).collect();
    let mut popped_by = vec![None; now.known];
    (1..=now.moment.current_pop()).for_each(|pop| popped_by[nodes.taken_by(pop).id.index()] = Some(pop));
    let deepest_drawn = (page.width().saturating_sub(ENTRY) / INDENT).max(1);

    let mut to_draw = vec![Branch { id: NodeId::START, is_last_child: true }];
    // For each depth from 1 down to the current one: whether a line runs on to a later sibling.
    let mut runs_on: Vec<bool> = Vec::new();
    page.long_list(from_fn(move || {
        let Branch { id, is_last_child } = to_draw.pop()?;
        let children = popped_by[id.index()].map_or(0..0, |pop| nodes.len_after(pop - 1)..nodes.len_after(pop));
        let end = children.end.min(now.known);
        to_draw
            .extend((children.start..end).rev().map(|at| Branch { id: NodeId::at(at), is_last_child: at + 1 == end }));

        let depth = now.node(id).depth as usize;
        let mut line = Line::default();
        if let Some(toward) = nodes.direction(id) {
            runs_on.truncate(depth - 1);
            let above: String =
                runs_on.iter().take(deepest_drawn - 1).map(|&on| if on { "|  " } else { "   " }).collect();
            let joint = if depth > deepest_drawn { format!("[depth {depth}] ") } else { "+- ".into() };
            line = Line::of(Tag::Faint, above + &joint).and(Tag::Plain, format_args!("{} ", toward.letter()));
            runs_on.push(!is_last_child);
        }
        line = line.and(Tag::Strong, format_args!("{id} ")).then(words::state(now.node(id).state));
        Some(match () {
            _ if now.current() == Some(id) => line.and(Tag::Warning, " * taken last"),
            _ if on_path.contains(&id) => line.and(Tag::Warning, " *"),
            _ if popped_by[id.index()].is_none() => line.and(Tag::Good, " in the queue"),
            _ => line,
        })
    }));
}
