//! The visited set as a table: a row for each cell of red, and a column for each cell of blue.

use std::collections::BTreeSet;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::card::{card, card_width, cell_width};
use crate::view::{
    catalogue::Dialect,
    drawn::{Cell, Listed, Size, Standing, Tape},
    text::{Line, Tag},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pair {
    pub red: Cell,
    pub blue: Cell,
}

pub struct PairGrid {
    pub dialect: Dialect,
    /// In the order in which they are given a place.
    states: Vec<Pair>,
    /// `None` for a state that was lost.
    cards: FxHashMap<Pair, Option<Listed<Pair>>>,
    /// Characters for a cell's coordinates.
    pub cell_width: usize,
    /// Characters for a card.
    pub card_width: usize,
}

/// Some of the rows and columns.
#[derive(Default)]
pub struct Patch {
    pub reds: BTreeSet<Cell>,
    pub blues: BTreeSet<Cell>,
}

impl PairGrid {
    pub fn new(dialect: Dialect, size: Size, tape: &Tape<Pair>, lost: &[Pair]) -> Self {
        let visited = tape.visited().map(|it| (it.node.state, Some(*it)));
        let touched = tape.visited().filter(|it| it.is_new || it.is_met_again || it.standing == Standing::Taken);
        let states = touched.chain(tape.visited()).map(|it| it.node.state).chain(lost.iter().copied()).collect();
        let cards = visited.chain(lost.iter().map(|&state| (state, None))).collect();
        Self {
            dialect,
            states,
            cards,
            cell_width: cell_width(size),
            card_width: card_width(tape).max(cell_width(size)),
        }
    }

    /// As much as fits, starting with what the pop touched.
    pub fn patch(&self, most_rows: usize, most_columns: usize) -> Patch {
        let mut patch = Patch::default();
        for state in &self.states {
            let has_a_row = patch.reds.len() < most_rows || patch.reds.contains(&state.red);
            let has_a_column = patch.blues.len() < most_columns || patch.blues.contains(&state.blue);
            if has_a_row && has_a_column {
                patch.reds.insert(state.red);
                patch.blues.insert(state.blue);
            }
        }
        patch
    }

    /// How many visited states are outside it.
    pub fn left_out(&self, Patch { reds, blues }: &Patch) -> usize {
        let is_shown = |state: &Pair| reds.contains(&state.red) && blues.contains(&state.blue);
        self.cards.iter().filter(|(state, card)| card.is_some() && !is_shown(state)).count()
    }

    /// All of it: a patch for each stretch of columns, with the rows that have something in it.
    pub fn patches(&self, most_columns: usize) -> Vec<Patch> {
        let reds_by_blue = self.cards.keys().map(|state| (state.blue, state.red)).into_group_map();
        let patch = |blues: &[Cell]| Patch {
            reds: blues.iter().flat_map(|blue| &reds_by_blue[blue]).copied().collect(),
            blues: blues.iter().copied().collect(),
        };
        reds_by_blue.keys().copied().sorted().collect_vec().chunks(most_columns).map(patch).collect()
    }

    /// What stands where a row and a column meet.
    pub fn entry(&self, state: Pair, width: usize) -> Line {
        match self.cards.get(&state) {
            Some(Some(state)) => card(state, width),
            Some(None) => Line::of(Tag::Bad, 'X').centred(width, ' '),
            None => Line::of(Tag::Faint, '.').centred(width, ' '),
        }
    }
}
