//! The queue and the visited set: cut to fit under a pop, or whole.

use itertools::Itertools;

use crate::{
    puzzle::Board,
    search::{QueueEnd, Store},
    timeline::{Frame, Listed},
    view::{
        Room,
        catalogue::say,
        draw::{List, Table},
        fit::Weight,
        screen::Screen,
        text::{Line, Tag},
    },
};

/// Two depths of the queue, and one line of the visited set.
const FEWEST_LINES: usize = 3;

/// Both lists. `least` is how much it matters that they are shown at all.
pub fn both<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, least: Weight) {
    screen.part(&[least, Weight::Roomy, Weight::Spare], move |weight, Room { width, height }| {
        let spare = if weight == Weight::Spare { height } else { 0 };
        let height = if weight == least { FEWEST_LINES } else { spare.max(FEWEST_LINES + 1) };
        draw_both(board, frame, Room { width, height }, spare).into_iter().flat_map(|it| it.wrapped(width)).collect()
    });
}

/// The state that is taken next, and what this pop touched, are the last to be left out. A key to the
/// marks, and a blank line between the lists, are added while there are fewer than `spare` lines.
fn draw_both(board: &Board, frame: &Frame, room: Room, spare: usize) -> Vec<Line> {
    let is_a_stack = frame.takes_from == QueueEnd::Back;
    let (waiting, marked) = (&frame.queue.states, &frame.visited.states);
    let queue = List {
        label: say!("queue-label", length = frame.queue.length),
        command: "queue",
        length: frame.queue.length,
        by_depth: !is_a_stack,
    };
    let visited = List {
        label: say!("visited-label", length = frame.visited.length),
        command: "visited",
        length: frame.visited.length,
        by_depth: false,
    };
    let nodes = waiting.iter().chain(marked).map(|it| it.node).chain(frame.taken.as_ref().map(|it| it.node));
    let newest_depth = nodes.max_by_key(|node| node.id).map_or(0, |node| node.depth);
    let margin = (queue.label.width() + 1 + Table::depth_label(newest_depth).width()).max(visited.label.width() + 1);
    let table = Table::new(board.size(), frame, margin, room.width);

    let next_out = if is_a_stack { waiting.iter().rev().collect_vec() } else { waiting.iter().collect() };
    let wanted =
        next_out.first().copied().into_iter().chain(waiting.iter().filter(|it| it.is_new)).chain(next_out.clone());
    let share = if frame.store.is_some() { room.height / 2 } else { room.height - 2 };
    let above = table.cut(&queue, wanted, share.max(2));
    let left = room.height.saturating_sub(above.len()).max(1);

    let mut below = if frame.store.is_some() {
        let touched = marked.iter().filter(|it| it.is_met_again).chain(marked.iter().filter(|it| it.is_new));
        table.cut(&visited, touched.chain(marked), left)
    } else {
        let has_copies = waiting.iter().any(|it| it.has_copies);
        let remark = if has_copies { say!("no-visited-copies") } else { say!("no-visited") };
        vec![say!("no-visited-label").padded(margin).then(remark.indented(1))]
    };
    if above.len() + below.len() < spare {
        below.extend(key(marked).map(|key| key.indented(margin)));
    }
    let gap = (above.len() + below.len() < spare).then(Line::default);
    above.into_iter().chain(gap).chain(below).collect()
}

fn key(marked: &[Listed]) -> Option<Line> {
    let new = marked.iter().any(|it| it.is_new).then(|| say!("key-new"));
    let met_again = marked.iter().any(|it| it.is_met_again).then(|| say!("key-seen-again"));
    new.into_iter().chain(met_again).reduce(|first, second| first.and(Tag::Faint, "   ").then(second))
}

pub fn whole_queue<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let waiting = &frame.queue.states;
    let Some(deepest) = waiting.iter().map(|it| it.node.depth).max() else { return screen.say(say!("queue-is-empty")) };
    let of_a_stack = (frame.takes_from == QueueEnd::Back).then(|| say!("queue-is-a-stack"));
    screen.say(say!("queue-holds", states = waiting.len()).also(of_a_stack.unwrap_or_default()));
    if waiting.iter().any(|it| it.has_copies) {
        screen.say(say!("queue-has-copies", states = waiting.iter().unique_by(|it| it.node.state).count()));
    }
    screen.gap();
    let table = Table::new(board.size(), frame, Table::depth_label(deepest).width(), screen.width());
    let levels = waiting.chunk_by(|a, b| a.node.depth == b.node.depth);
    screen.long_list(levels.flat_map(move |level| table.whole(Some(level[0].node.depth), level)));
}

pub fn whole_visited<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let states = frame.visited.length;
    screen.say(match frame.store {
        Some(Store::Set) => say!("visited-set-holds", states),
        Some(Store::List) => say!("visited-list-holds", states),
        None => say!("keeps-no-visited"),
    });
    if states > 0 {
        screen.gap();
        screen.long_list(Table::new(board.size(), frame, 0, screen.width()).whole(None, &frame.visited.states));
    }
}
