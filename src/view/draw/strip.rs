//! A path as a strip of boards, like a comic.

use std::iter::once;

use super::{
    Panel, Picture,
    panels::{panels_that_fit, rows_of_panels},
};
use crate::{
    puzzle::{Board, Tilt},
    view::{Room, text::Line, words::count},
};

/// Room for "10. right".
const NARROWEST: usize = 9;
/// A larger board is cut down to this many columns of the screen.
const WIDEST: usize = 24;

/// Panel 0 is the position before the first tilt.
fn panel(tilts: &[Tilt], number: usize) -> Panel {
    match number.checked_sub(1) {
        None => Panel::new("before", Picture::of_state(tilts[0].before())),
        Some(index) => Panel::new(format_args!("{number}. {}", tilts[index].toward), Picture::of_tilt(tilts[index])),
    }
}

fn per_row(board: &Board, cell_width: usize, room: Room) -> usize {
    panels_that_fit(board, (cell_width * board.size().columns()).clamp(NARROWEST, WIDEST), room)
}

/// As much of the path as fits: its start and its end, and then where to see the rest.
pub fn strip(board: &Board, tilts: &[Tilt], room: Room, the_rest: &str) -> Vec<Line> {
    let rows_that_fit = ((room.height + 1) / (board.size().rows() + 3)).max(1);
    let wide = per_row(board, 2, room);
    let per_row = if wide * rows_that_fit > tilts.len() { wide } else { per_row(board, 1, room) };
    let shown = (per_row * rows_that_fit).clamp(2, tilts.len() + 1);
    let panels: Vec<_> = (0..shown - 1).chain(once(tilts.len())).map(|number| panel(tilts, number)).collect();
    let left_out = tilts.len() + 1 - shown;
    let evenly = shown.div_ceil(shown.div_ceil(per_row));
    let mut lines = rows_of_panels(board, &panels, evenly, NARROWEST, room.less(1));
    if left_out > 0 {
        lines.push(Line::prose(&format!("Not shown: {} before the last. {the_rest}", count(left_out, "tilt"))));
    }
    lines
}

pub fn full_strip(board: &Board, tilts: Vec<Tilt>, room: Room) -> impl Iterator<Item = Line> {
    let per_row = per_row(board, 2, room);
    (0..=tilts.len()).step_by(per_row).flat_map(move |first| {
        let panels: Vec<_> = (first..=tilts.len()).take(per_row).map(|number| panel(&tilts, number)).collect();
        (first > 0).then(Line::default).into_iter().chain(rows_of_panels(board, &panels, per_row, NARROWEST, room))
    })
}
