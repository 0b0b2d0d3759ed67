//! `queue`, `queue boards` and `visited`: every state, however many.

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, Tag, pop::why_only_takes, say, tell, words};
use crate::{
    puzzle::Board,
    search::{QueueEnd, Store},
    timeline::{Extent, Frame, Listed, Standing},
    view::{
        blocks::{Columns, Series, Truncation},
        drawn::Ground,
        layout::card::{self, card, cell_width, digits},
    },
};

pub fn whole_queue<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let waiting = frame.tape.queue().collect_vec();
    if waiting.is_empty() {
        return tell!(screen, "queue-is-empty");
    }
    screen.say(queue_holds(frame));
    screen.hint(say!("see-queue-boards"));
    let counts = if may_have_copies(frame) { waiting.iter().counts_by(|it| it.node.state) } else { Default::default() };
    if counts.values().any(|&count| count > 1) {
        tell!(screen, "queue-has-copies", states = counts.len());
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

fn queue_holds(frame: &Frame) -> Line {
    let of_a_stack = (frame.takes_from == QueueEnd::Back).then(|| say!("queue-is-a-stack"));
    say!("queue-holds", states = frame.tape.queue_length()).also(of_a_stack)
}

pub fn whole_visited<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let states = frame.tape.visited;
    match frame.store {
        Some(Store::Set | Store::Late) => {
            tell!(screen, "visited-set-holds", states);
            screen.hint(say!("see-visited-grid"));
        }
        Some(Store::List) => tell!(screen, "visited-list-holds", states),
        None => tell!(screen, "keeps-no-visited"),
    }
    if states > 0 {
        screen.set_off(columns(board, frame, Line::default(), frame.tape.visited().map(|it| (it, "")).collect()));
    }
}

/// Each state with its number, and a mark after it.
fn columns<'a>(board: &Board, frame: &Frame, label: Line, states: Vec<(&'a Listed, &'a str)>) -> Block<'a> {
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

/// In place of the queue, the tree and the map, where only the takes were seen.
pub fn takes<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    screen.say(why_only_takes(frame).also(say!("takes-so-far", states = frame.tape.length())));
    screen.set_off(columns(board, frame, Line::default(), frame.tape.states.iter().map(|it| (it, "")).collect()));
}

pub fn queue_boards<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, extent: Extent) {
    if frame.tape.queue_length() == 0 {
        return tell!(screen, "queue-is-empty");
    }
    screen.say(queue_holds(frame));
    let truncation = Truncation { extent, hint: say!("boards-left-out.hint") };
    screen.set_off(Block::Series(Box::new(Queue::of(board, frame)), truncation));
}

/// The states that wait, each as a board.
pub struct Queue<'a> {
    board: &'a Board,
    frame: &'a Frame,
    /// Front first.
    listed: Vec<&'a Listed>,
}

impl<'a> Queue<'a> {
    pub fn of(board: &'a Board, frame: &'a Frame) -> Self {
        Self { board, frame, listed: frame.tape.queue().collect() }
    }

    /// Front first, whichever end they are taken from.
    fn next_to_be_taken(&self, count: usize) -> &[&'a Listed] {
        let count = count.min(self.listed.len());
        match self.frame.takes_from {
            QueueEnd::Front => &self.listed[..count],
            QueueEnd::Back => &self.listed[self.listed.len() - count..],
        }
    }
}

impl Series for Queue<'_> {
    fn board(&self) -> &dyn Ground {
        self.board
    }

    fn count(&self) -> usize {
        self.frame.tape.queue_length()
    }

    fn panel(&self, index: usize, most: usize) -> Option<Panel> {
        let shown = self.next_to_be_taken(most);
        let state @ Listed { node, .. } = *shown.get(index)?;
        let end = match self.listed[..] {
            [front, ..] if front.node == *node => say!("tape-front"),
            [.., back] if back.node == *node => say!("tape-back"),
            _ => Line::default(),
        };
        let panel = Panel::of_state(card(state, 0).also(end), node.state).titled(Tag::Card(card::look(state)));
        let panel = if state.cell.is_some() { panel } else { panel.with_cells() };
        let starts_a_row = index > 0 && shown[index - 1].node.depth != node.depth;
        Some(Panel { starts_a_row, ..panel.caption(say!("depth-label", depth = node.depth)) })
    }

    /// They are counted under their own depths.
    fn left_out(&self, most: usize) -> Option<Line> {
        let shown = self.next_to_be_taken(most);
        let states = self.count() - shown.len();
        let shown = shown.first()?.node.id.index()..shown.last()?.node.id.number();
        let runs = self.frame.tape.runs.iter().filter(|run| run.standing == Standing::Waiting);
        let partly_hidden = runs.filter(|run| run.indices.start < shown.start || run.indices.end > shown.end);
        let (least, most) = partly_hidden.map(|run| run.depth).minmax().into_option()?;
        Some(say!("boards-left-out", states, depths = card::depths(&(least..=most))))
    }
}
