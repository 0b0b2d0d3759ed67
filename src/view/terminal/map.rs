//! One search by depth, or two: as trees if those fit, and else as bars.

use std::iter::once;

use itertools::Itertools;

use super::{
    bars,
    fit::{Part, Room},
    text::{self, COLUMN_GAP, Column, side_by_side},
    tree,
};
use crate::view::{
    blocks::{Mapped, Weight},
    layout::{bars::by_depth, card},
    text::{Line, widest},
};

/// Bars can do with this many lines, by sharing a row among depths.
const FEWEST_LINES: usize = 6;

/// On a large terminal, each state of a small tree has its board.
pub fn part<'a>(searches: Vec<Mapped<'a>>, terminal: Room) -> Part<'a> {
    Part::stretching(FEWEST_LINES, Weight::Picture, move |room| {
        let (room, cards) = (room.high(room.height.max(FEWEST_LINES)), &searches[searches.len() - 1].cards);
        let [tree_key, bars_key] =
            [card::key(cards.dialect, Some(cards)), bars::key(cards)].map(|key| text::key(key, room));
        let above = |key: &[Line]| room.high(room.height.saturating_sub(key.len()));
        let with_boards = terminal.is_large().then(|| trees(&searches, true, above(&tree_key))).flatten();
        let (lines, key) = match with_boards.or_else(|| trees(&searches, false, above(&tree_key))) {
            Some(trees) => (trees, tree_key),
            None => (all_bars(&searches, above(&bars_key)), bars_key),
        };
        let gap = if lines.len() + key.len() + 2 <= room.height { vec![Line::default()] } else { Vec::new() };
        [gap.clone(), lines, gap, key].concat()
    })
}

/// They stand side by side, or else one over the other.
pub fn trees(searches: &[Mapped], with_boards: bool, room: Room) -> Option<Vec<Line>> {
    let each = |width: usize| -> Option<Vec<_>> {
        let room = Room { width, ..under_the_titles(searches, room) };
        searches.iter().map(|it| Some(titled(it, tree::across(&it.cards, with_boards, room)?))).collect()
    };
    let at_full_width = each(room.width)?;
    let stacked = at_full_width.join(&Line::default());
    let narrower = (room.width / 3..=room.width).rev().step_by(4).skip(1).map_while(each);
    let shares = once(at_full_width).chain(narrower);
    let beside = shares.map(|trees| side_by_side(trees.into_iter().map(Column::snug)));
    beside.chain([stacked]).find(|lines| lines.len() <= room.height && widest(lines) <= room.width)
}

pub fn all_bars(searches: &[Mapped], room: Room) -> Vec<Line> {
    let width = (room.width + COLUMN_GAP) / searches.len() - COLUMN_GAP;
    let tapes = searches.iter().map(|it| &*it.cards.tape).collect_vec();
    let most_bars = under_the_titles(searches, room).height.saturating_sub(1);
    let charts = bars::charts(&by_depth(searches[0].cards.dialect, &tapes, most_bars), width);
    side_by_side(searches.iter().zip(charts).map(|(it, chart)| Column { lines: titled(it, chart), width }))
}

fn under_the_titles(searches: &[Mapped], room: Room) -> Room {
    room.high(room.height.saturating_sub(usize::from(!searches[0].title.is_empty())))
}

fn titled(search: &Mapped, picture: Vec<Line>) -> Vec<Line> {
    Some(search.title.clone()).filter(|it| !it.is_empty()).into_iter().chain(picture).collect()
}
