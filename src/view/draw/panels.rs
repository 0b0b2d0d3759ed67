//! Boards side by side. They are narrowed, then stacked, then cut down to the marbles, to fit. On a
//! large terminal they grow.

use itertools::Itertools;

use super::{
    CellSize, Panel,
    row::{Row, ruler_width},
};
use crate::{
    puzzle::Board,
    view::{
        Room,
        catalogue::say,
        fit::Weight,
        screen::Screen,
        text::{Line, Tag},
    },
};

pub(super) const GAP: usize = 2;
/// Room for "R(2,1) B(2,2)".
pub(super) const CAPTION: usize = 13;

/// The sizes that boards come in: see [`Trim::at`] and [`room_at`].
pub const SIZES: [Weight; 5] = [Weight::Essential, Weight::Ruler, Weight::Border, Weight::Whole, Weight::Picture];

/// What a board does without, when a screen is short of lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Trim {
    Nothing,
    /// The ruler is written on the top wall.
    RulerLine,
    /// The rows of wall at its top and bottom.
    Border,
    BorderAndRuler,
}

impl Trim {
    pub fn at(weight: Weight) -> Self {
        match weight {
            Weight::Essential => Self::BorderAndRuler,
            Weight::Ruler => Self::Border,
            Weight::Border => Self::RulerLine,
            _ => Self::Nothing,
        }
    }
}

/// Only the last size stretches. The others are as low as they can be.
pub fn room_at(weight: Weight, room: Room) -> Room {
    if weight == Weight::Picture { room } else { Room { height: 0, ..room } }
}

pub fn panels<'a>(screen: &mut Screen<'a>, board: &'a Board, panels: Vec<Panel>) {
    // A pop keeps its size from slide to slide, and has a tape to leave room for.
    let fills = screen.is_a_slide && panels.len() <= 3;
    let large = fills
        .then(|| CellSize::filling(board, panels.len(), screen.room()))
        .flatten()
        .or(CellSize::large(board, screen.room()));
    screen.part(&SIZES, move |weight, room| {
        enlarged(board, &panels, large, room_at(weight, room))
            .unwrap_or_else(|| draw_panels(board, &panels, weight, room))
    });
}

/// All the panels in large cells, if there are such cells and they fit.
pub fn enlarged(board: &Board, panels: &[Panel], large: Option<CellSize>, room: Room) -> Option<Vec<Line>> {
    let size = board.size();
    let most = panels_that_fit(board, large?.board_width(size).max(CAPTION), room);
    let rows = panels.len().div_ceil(most);
    if rows * large?.board_height(size) > room.height {
        return None;
    }
    let arrangement =
        Arrangement { per_row: panels.len().div_ceil(rows), narrowest: CAPTION + 1, trim: Trim::Nothing, large };
    Some(arrangement.draw(board, panels, room)).filter(|lines| lines.len() <= room.height)
}

pub fn draw_panels(board: &Board, panels: &[Panel], weight: Weight, room: Room) -> Vec<Line> {
    let per_row = panels_that_fit(board, CAPTION, room).min(panels.len());
    Arrangement { per_row, narrowest: CAPTION + 1, trim: Trim::at(weight), large: None }.draw(
        board,
        panels,
        room_at(weight, room),
    )
}

pub(super) fn panels_that_fit(board: &Board, each: usize, room: Room) -> usize {
    ((room.width - ruler_width(board) + GAP) / (each + GAP)).max(1)
}

#[derive(Clone, Copy)]
pub(super) struct Arrangement {
    pub per_row: usize,
    /// The fewest columns that a panel takes.
    pub narrowest: usize,
    pub trim: Trim,
    /// `None` leaves the size of a cell to the room that each panel has.
    pub large: Option<CellSize>,
}

impl Arrangement {
    pub fn draw(self, board: &Board, panels: &[Panel], room: Room) -> Vec<Line> {
        let share = Room { height: room.height / panels.len().div_ceil(self.per_row), ..room };
        let rows = panels.chunks(self.per_row).map(|row| Row::new(board, row, self, share).draw(row));
        let mut lines = rows.collect_vec().join(&Line::default());
        if panels.iter().filter_map(Panel::picture).any(|picture| picture.has_overlap(board)) {
            lines.extend(Line::of(Tag::BothMarbles, "@").also(say!("key-overlap")).wrapped(room.width));
        }
        lines
    }
}
