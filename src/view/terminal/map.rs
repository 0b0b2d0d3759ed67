//! One search by depth, or two: as trees if those fit, and else as bars.

use std::iter::once;

use itertools::Itertools;

use super::{
    bars,
    fit::{Part, Room},
    text::{self, COLUMN_GAP, Column, side_by_side},
    tree::{self, Detail},
};
use crate::view::{
    blocks::{Mapped, Weight},
    layout::{bars::by_depth, card},
    text::{Line, widest},
};

/// Bars can do with this many lines, by sharing a row among depths.
const FEWEST_LINES: usize = 6;

pub fn part<'a>(searches: Vec<Mapped<'a>>, terminal: Room) -> Part<'a> {
    let larger = [Detail::Drawn, Detail::Cells].into_iter().filter(move |_| terminal.is_large());
    Part::new(&[Weight::Essential, Weight::Picture], move |weight, room| {
        let room = room.high(if weight == Weight::Essential { FEWEST_LINES } else { room.height.max(FEWEST_LINES) });
        let cards = &searches[searches.len() - 1].cards;
        let [tree_key, bars_key] =
            [card::key(cards.dialect, Some(cards)), bars::key(cards)].map(|key| text::key(key, room));
        let above = |key: &[Line]| room.high(room.height.saturating_sub(key.len()));
        let (lines, key) =
            match larger.clone().chain([Detail::Number]).find_map(|it| trees(&searches, it, above(&tree_key))) {
                Some(trees) => (trees, tree_key),
                None => (all_bars(&searches, above(&bars_key)), bars_key),
            };
        let gap = if lines.len() + key.len() + 2 <= room.height { vec![Line::default()] } else { Vec::new() };
        [gap.clone(), lines, gap, key].concat()
    })
}

/// They stand side by side, or else one over the other.
pub fn trees(searches: &[Mapped], detail: Detail, room: Room) -> Option<Vec<Line>> {
    let each = |width: usize| -> Option<Vec<_>> {
        searches
            .iter()
            .map(|it| Some(titled(it, tree::across(&it.cards, detail, Room { width, ..under_a_title(it, room) })?)))
            .collect()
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
    let charts = bars::charts(
        &by_depth(searches[0].cards.dialect, &tapes, under_a_title(&searches[0], room).height.saturating_sub(1)),
        width,
    );
    side_by_side(searches.iter().zip(charts).map(|(it, chart)| Column { lines: titled(it, chart), width }))
}

fn under_a_title(search: &Mapped, room: Room) -> Room {
    room.high(room.height.saturating_sub(usize::from(!search.title.is_empty())))
}

fn titled(search: &Mapped, picture: Vec<Line>) -> Vec<Line> {
    Some(search.title.clone()).filter(|it| !it.is_empty()).into_iter().chain(picture).collect()
}
