//! `queue` and `visited`: the whole lists, in columns.

use itertools::Itertools;

use crate::{
    puzzle::Board,
    search::{QueueEnd, Store},
    timeline::{Frame, Listed},
    view::{
        catalogue::say,
        draw::card::digits,
        screen::Screen,
        text::{Line, Tag},
        words,
    },
};

const GAP: usize = 2;

pub fn whole_queue<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let waiting = frame.tape.queue().collect_vec();
    if waiting.is_empty() {
        return screen.say(say!("queue-is-empty"));
    }
    screen.say(queue_holds(frame).also(say!("see-queue-boards")));
    let counts = if frame.store.is_none() { waiting.iter().counts_by(|it| it.node.state) } else { Default::default() };
    if counts.values().any(|&count| count > 1) {
        screen.say(say!("queue-has-copies", states = counts.len()));
    }
    screen.gap();
    let label = |depth: u32| say!("depth-label", depth).and(Tag::Plain, " ");
    let table = Table::new(board, frame, label(frame.tape.deepest()).width(), screen.width());
    let has_copies = |it: &Listed| counts.get(&it.node.state).is_some_and(|&count| count > 1);
    let starred = |level: &[&'a Listed]| level.iter().map(|&it| (it, has_copies(it))).collect_vec();
    let levels = waiting.chunk_by(|a, b| a.node.depth == b.node.depth).map(starred).collect_vec();
    screen.long_list(levels.into_iter().flat_map(move |level| {
        let entry = move |(it, has_copies)| table.entry(it).and(Tag::Warning, if has_copies { "*" } else { "" });
        table.lines(label(level[0].0.node.depth), level.into_iter().map(entry))
    }));
}

pub fn queue_holds(frame: &Frame) -> Line {
    let of_a_stack = (frame.takes_from == QueueEnd::Back).then(|| say!("queue-is-a-stack"));
    say!("queue-holds", states = frame.tape.queue_length()).also(of_a_stack.unwrap_or_default())
}

pub fn whole_visited<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let states = frame.tape.marked.len();
    screen.say(match frame.store {
        Some(Store::Set) => say!("visited-set-holds", states).also(say!("see-visited-grid")),
        Some(Store::List) => say!("visited-list-holds", states),
        None => say!("keeps-no-visited"),
    });
    if states > 0 {
        screen.gap();
        let table = Table::new(board, frame, 0, screen.width());
        screen.long_list(table.lines(Line::default(), frame.tape.visited().map(move |it| table.entry(it))));
    }
}

#[derive(Clone, Copy)]
struct Table {
    width: usize,
    /// Columns taken by the labels at the left.
    margin: usize,
    /// Columns for a state's number and its mark.
    number: usize,
    /// Columns from one entry to the next.
    pitch: usize,
}

impl Table {
    fn new(board: &Board, frame: &Frame, margin: usize, width: usize) -> Self {
        let (size, number) = (board.size(), 1 + digits(frame.tape.length()));
        let state = " R(,) B(,)".len() + 2 * (digits(size.rows() - 2) + digits(size.columns() - 2));
        let star = usize::from(frame.store.is_none());
        Self { width, margin, number, pitch: number + state + star + GAP }
    }

    /// The label stands beside the first of them.
    fn lines(self, label: Line, entries: impl Iterator<Item = Line>) -> impl Iterator<Item = Line> {
        let per_line = ((self.width + GAP).saturating_sub(self.margin) / self.pitch).max(1);
        let mut label = Some(label);
        let rows =
            entries.batching(move |entries| Some(entries.take(per_line).collect_vec()).filter(|it| !it.is_empty()));
        rows.flat_map(move |row| {
            let place = |line: Line, (index, entry)| line.padded(self.margin + index * self.pitch).then(entry);
            row.into_iter().enumerate().fold(label.take().unwrap_or_default(), place).wrapped(self.width)
        })
    }

    fn entry(self, listed: &Listed) -> Line {
        let (mark, tag) = if listed.is_new { ("+", Tag::Good) } else { ("", Tag::Strong) };
        let number = format!("{:>1$} ", format!("{mark}{}", listed.node.id), self.number);
        Line::of(tag, number).then(words::state(listed.node.state))
    }
}
