//! `queue`, `visited` and `tree`: every state, however many.

use itertools::Itertools;

use super::{Block, Line, Screen, Tag, say, words};
use crate::{
    puzzle::Board,
    search::{QueueEnd, Store},
    timeline::{Frame, Listed},
    view::{
        blocks::Columns,
        drawn::{Cards, Ground},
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
        let entries = level.iter().map(|&it| (it, star(it))).collect_vec().into_iter();
        let entries = entries.map(|(it, star)| entry(frame, it).and(Tag::Warning, star));
        let label = label(level[0].node.depth).padded(margin);
        screen.add(Block::Columns(Columns {
            label,
            entries: Box::new(entries),
            count: level.len(),
            widest: widest(board, frame),
        }));
    }
}

pub fn queue_holds(frame: &Frame) -> Line {
    let of_a_stack = (frame.takes_from == QueueEnd::Back).then(|| say!("queue-is-a-stack"));
    say!("queue-holds", states = frame.tape.queue_length()).also(of_a_stack.unwrap_or_default())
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
        let entries = Box::new(frame.tape.visited().map(|it| entry(frame, it)));
        screen.gap();
        screen.add(Block::Columns(Columns {
            label: Line::default(),
            entries,
            count: states,
            widest: widest(board, frame),
        }));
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

fn entry(frame: &Frame, listed: &Listed) -> Line {
    let (mark, tag) = if listed.is_new { ("+", Tag::Good) } else { ("", Tag::Strong) };
    let number = format!("{:>1$} ", format!("{mark}{}", listed.node.id), 1 + digits(frame.tape.length()));
    Line::of(tag, number).then(words::state(listed.node.state))
}

/// Of an entry, with its marks.
fn widest(board: &Board, frame: &Frame) -> usize {
    "+".len() + digits(frame.tape.length()) + state_width(board) + usize::from(may_have_copies(frame))
}

fn may_have_copies(frame: &Frame) -> bool {
    matches!(frame.store, None | Some(Store::Late))
}

/// Room for any state of this board, with a space before it.
pub fn state_width(board: &Board) -> usize {
    board.start().marbles().count() * (" R()".len() + cell_width(Ground::size(board)))
}
