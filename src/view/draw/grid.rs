//! The visited set as a table: a row for each cell of red, and a column for each cell of blue.

use std::{collections::BTreeSet, iter::once};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::card::{card, card_width, digits};
use crate::{
    puzzle::{Cell, Marble, Size, State},
    timeline::{Listed, Standing, Tape},
    view::{
        Room,
        catalogue::say,
        text::{Line, Tag},
        words,
    },
};

pub struct Grid<'a> {
    /// In the order in which they are given a place.
    states: Vec<State>,
    /// `None` for a state that was lost.
    cards: FxHashMap<State, Option<&'a Listed>>,
    /// Columns for a cell's coordinates.
    cell: usize,
    /// Columns for a card.
    card: usize,
}

/// Some of the rows and columns.
#[derive(Default)]
struct Block {
    reds: BTreeSet<Cell>,
    blues: BTreeSet<Cell>,
}

/// As much as fits.
pub struct Cut {
    pub lines: Vec<Line>,
    /// Visited states that are in no row and column shown.
    pub left_out: usize,
}

impl<'a> Grid<'a> {
    pub fn new(size: Size, tape: &'a Tape, lost: &[State]) -> Self {
        let visited = tape.visited().map(|it| (it.node.state, Some(it)));
        let touched = tape.visited().filter(|it| it.is_new || it.is_met_again || it.standing == Standing::Taken);
        let states = touched.chain(tape.visited()).map(|it| it.node.state).chain(lost.iter().copied()).collect();
        let cell = digits(size.rows() - 2) + 1 + digits(size.columns() - 2);
        let cards = visited.chain(lost.iter().map(|&state| (state, None))).collect();
        Self { states, cards, cell, card: card_width(tape).max(cell) }
    }

    pub fn cut(&self, room: Room) -> Cut {
        let (most_rows, most_columns) = (room.height.saturating_sub(1).max(1), self.columns_in(room.width));
        let mut block = Block::default();
        for state in &self.states {
            let has_a_row = block.reds.len() < most_rows || block.reds.contains(&state.red);
            let has_a_column = block.blues.len() < most_columns || block.blues.contains(&state.blue);
            if has_a_row && has_a_column {
                block.reds.insert(state.red);
                block.blues.insert(state.blue);
            }
        }
        let is_shown = |state: &State| block.reds.contains(&state.red) && block.blues.contains(&state.blue);
        let left_out = self.cards.iter().filter(|(state, card)| card.is_some() && !is_shown(state)).count();
        Cut { lines: self.draw(&block, room.width), left_out }
    }

    /// One block for each stretch of columns, with the rows that have something in it.
    pub fn whole(self, width: usize) -> impl Iterator<Item = Line> + 'a {
        let reds_by_blue = self.cards.keys().map(|state| (state.blue, state.red)).into_group_map();
        let blues = reds_by_blue.keys().copied().sorted().collect_vec();
        let block = |blues: &[Cell]| Block {
            reds: blues.iter().flat_map(|blue| &reds_by_blue[blue]).copied().collect(),
            blues: blues.iter().copied().collect(),
        };
        let blocks = blues.chunks(self.columns_in(width)).map(block).collect_vec();
        blocks.into_iter().flat_map(move |block| once(Line::default()).chain(self.draw(&block, width)))
    }

    fn margin(&self) -> usize {
        (say!("tape-marble", marble = Marble::Red).width() + 1 + self.cell)
            .max(say!("tape-marble", marble = Marble::Blue).width())
            + 1
    }

    fn columns_in(&self, width: usize) -> usize {
        ((width + 1).saturating_sub(self.margin()) / (self.card + 1)).max(1)
    }

    fn draw(&self, Block { reds, blues }: &Block, width: usize) -> Vec<Line> {
        let margin = self.margin();
        let row = |label: Line, entry: &dyn Fn(Cell) -> Line| {
            let place = |line: Line, (index, &blue)| line.padded(margin + index * (self.card + 1)).then(entry(blue));
            blues.iter().enumerate().fold(label, place).trimmed().clipped(width)
        };
        let coordinates = |marble, cell| words::bare(cell).tagged(Tag::About(marble));
        let [red_label, blue_label] = Marble::BOTH.map(|marble| say!("tape-marble", marble));
        let corner = blue_label.clone().indented(margin - 1 - blue_label.width());
        let heading = row(corner, &|blue| coordinates(Marble::Blue, blue).centred(self.card, ' '));
        let rows = reds.iter().enumerate().map(|(index, &red)| {
            let label = if index == 0 { red_label.clone() } else { Line::default() }.padded(red_label.width() + 1);
            row(label.then(coordinates(Marble::Red, red)), &|blue| match self.cards.get(&State { red, blue }) {
                Some(Some(state)) => card(state, self.card),
                Some(None) => Line::of(Tag::Bad, 'X').centred(self.card, ' '),
                None => Line::of(Tag::Faint, '.').centred(self.card, ' '),
            })
        });
        once(heading).chain(rows).collect()
    }
}
