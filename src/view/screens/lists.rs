//! `queue`, `visited` and `tree`: every state, however many.

use itertools::Itertools;

use super::{Block, Cards, Line, Screen, Tag, say, words};
use crate::{
    puzzle::Board,
    search::{QueueEnd, Store},
    timeline::{Frame, Listed},
    view::{
        blocks::Columns,
        drawn::Ground,
        layout::card::{cell_width, digits},
    },
};

pub fn whole_queue<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let waiting = frame.tape.queue().collect_vec();
    if waiting.is_empty() {
        return screen.say(say!("queue-is-empty"));
    }
    screen.say(queue_holds(frame));
    screen.hint(say!("see-queue-boards"));
    let counts = if may_have_copies(frame) { waiting.iter().counts_by(|it| it.node.state) } else { Default::default() };
    if counts.values().any(|&count| count > 1) {
        screen.say(say!("queue-has-copies", states = counts.len()));
    }
    screen.gap();
    let label = |depth: u32| say!("depth-label", depth);
    let margin = label(frame.tape.deepest()).width() + 1;
    let star = |it: &Listed| if counts.get(&it.node.state).is_some_and(|&count| count > 1) { "*" } else { "" };
    for level in waiting.chunk_by(|a, b| a.node.depth == b.node.depth) {
        let entries = level.iter().map(|&it| (it, star(it))).collect_vec();
        screen.add(columns(board, frame, label(level[0].node.depth).padded(margin), entries));
    }
}

pub fn queue_holds(frame: &Frame) -> Line {
    let of_a_stack = (frame.takes_from == QueueEnd::Back).then(|| say!("queue-is-a-stack"));
    say!("queue-holds", states = frame.tape.queue_length()).also(of_a_stack)
}

pub fn whole_visited<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let states = frame.tape.visited;
    match frame.store {
        Some(Store::Set | Store::Late) => {
            screen.say(say!("visited-set-holds", states));
            screen.hint(say!("see-visited-grid"));
        }
        Some(Store::List) => screen.say(say!("visited-list-holds", states)),
        None => keeps_no_visited(screen),
    }
    if states > 0 {
        screen.gap();
        screen.add(columns(board, frame, Line::default(), frame.tape.visited().map(|it| (it, "")).collect()));
    }
}

pub fn keeps_no_visited(screen: &mut Screen) {
    screen.say(say!("keeps-no-visited"));
    screen.hint(say!("keeps-no-visited.hint"));
}

pub fn tree<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame) {
    screen.say(say!(screen.dialect, "tree", states = frame.tape.length()));
    screen.gap();
    screen.add(Block::Tree(Cards::of(screen.dialect, board, frame)));
    note_unsettled_edges(screen, frame);
}

pub fn note_unsettled_edges(screen: &mut Screen, frame: &Frame) {
    if frame.tape.states.iter().any(|it| it.edge.is_some_and(|it| it.letter.is_none())) {
        screen.aside(say!(screen.dialect, "unsettled-edge-note"));
    }
}

/// Each state with its number, and a mark after it.
pub fn columns<'a>(board: &Board, frame: &Frame, label: Line, states: Vec<(&'a Listed, &'a str)>) -> Block<'a> {
    let number_width = "+".len() + digits(frame.tape.length());
    let state_width = board.start().marbles().count() * (" R()".len() + cell_width(Ground::size(board)));
    let number_width = if frame.tape.states.iter().any(|it| it.cell.is_some()) { "+".len() } else { number_width };
    let entry = move |(listed, after): (&Listed, &str)| {
        let (mark, tag) = if listed.is_new { ("+", Tag::Good) } else { ("", Tag::Strong) };
        let number = match listed.cell {
            Some(_) => format!("{mark:>number_width$}"),
            None => format!("{:>number_width$} ", format!("{mark}{}", listed.node.id)),
        };
        Line::of(tag, number).then(words::state(listed.node.state)).and(Tag::Warning, after)
    };
    let widest = number_width + state_width + usize::from(may_have_copies(frame));
    Block::Columns(Columns { label, count: states.len(), entries: Box::new(states.into_iter().map(entry)), widest })
}

fn may_have_copies(frame: &Frame) -> bool {
    matches!(frame.store, None | Some(Store::Late))
}
