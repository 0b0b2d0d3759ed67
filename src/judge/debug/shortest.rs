//! Every shortest win, and not only the one that our search finds.

use std::iter::successors;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::{
    puzzle::{Board, Outcome, Tilt},
    timeline::reading::moves::{moves, tilts, winning_tilt},
};

/// For each depth, the tilts from there that lie on a shortest win, however long. Empty if there is none.
pub fn shortest_wins(board: &Board) -> Vec<Vec<Tilt>> {
    let mut seen = FxHashSet::from_iter([board.start()]);
    let levels = successors(Some(vec![board.start()]), |level| {
        let is_last = level.iter().any(|&state| winning_tilt(board, state).is_some());
        let next = level.iter().flat_map(|&state| moves(board, state)).map(Tilt::after).filter(|&it| seen.insert(it));
        Some(next.collect_vec()).filter(|next| !is_last && !next.is_empty())
    });
    let mut wins: Vec<Vec<Tilt>> = Vec::new();
    for level in levels.collect_vec().into_iter().rev() {
        let leads_on = |tilt: &Tilt| match wins.first() {
            None => tilt.outcome() == Outcome::Won,
            Some(onward) => onward.iter().any(|it| it.before() == tilt.after()),
        };
        wins.insert(0, level.into_iter().flat_map(|state| tilts(board, state)).filter(leads_on).collect());
    }
    wins.retain(|level| !level.is_empty());
    wins
}
