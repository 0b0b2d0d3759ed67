//! `queue boards`: the states that wait, each as a board.

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, Tag, lists::queue_holds, say};
use crate::{
    puzzle::Board,
    search::QueueEnd,
    timeline::{Extent, Frame, Listed, Standing},
    view::{
        blocks::{Series, Truncation},
        drawn::Ground,
        layout::card::{self, card},
    },
};

pub fn waiting<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, extent: Extent) {
    if frame.tape.queue_length() == 0 {
        return screen.say(say!("queue-is-empty"));
    }
    screen.say(queue_holds(frame));
    screen.gap();
    screen.add(Block::Series(
        Box::new(Queue::of(board, frame)),
        Truncation { extent, hint: say!("boards-left-out.hint") },
    ));
}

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
        let starts_a_row = index > 0 && shown[index - 1].node.depth != node.depth;
        Some(Panel {
            starts_a_row,
            ..if state.cell.is_some() { panel } else { panel.with_cells() }
                .caption(say!("depth-label", depth = node.depth))
        })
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
