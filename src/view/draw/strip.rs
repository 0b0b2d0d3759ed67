//! A path as a strip of boards, like a comic.

use std::iter::once;

use super::{
    CellSize, Panel, Picture,
    panels::{Arrangement, SIZES, Trim, enlarged, panels_that_fit, room_at},
};
use crate::{
    puzzle::{Board, Direction, Tilt},
    view::{Room, catalogue::say, screen::Screen, text::Line},
};

/// A larger board is cut down to this many columns of the screen.
const WIDEST: usize = 24;

/// In a whole path, each row of larger boards is cut down to this many lines.
const TALLEST: usize = 19;

/// As much of the path as fits: its start and its end, and then where to see the rest.
pub fn strip<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: Vec<Tilt>, the_rest: Line) {
    /// A longer path fits no terminal in large cells.
    const LONGEST_ENLARGED: usize = 30;
    let large = CellSize::large(board, screen.room()).filter(|_| tilts.len() <= LONGEST_ENLARGED);
    let panels: Vec<_> = large.iter().flat_map(|_| 0..=tilts.len()).map(|number| panel(&tilts, number)).collect();
    screen.part(&SIZES, move |weight, room| {
        let room = room_at(weight, room);
        enlarged(board, &panels, large, room)
            .unwrap_or_else(|| cut_strip(board, &tilts, Trim::at(weight), room, &the_rest))
    });
}

pub fn cut_strip(board: &Board, tilts: &[Tilt], trim: Trim, room: Room, the_rest: &Line) -> Vec<Line> {
    /// A title, a ruler, and a blank line before the next row of boards.
    const AROUND_A_BOARD: usize = 3;
    let draw = |rows: usize| {
        let wide = per_row(board, 2, room);
        let per_row = if wide * rows > tilts.len() { wide } else { per_row(board, 1, room) };
        let shown = (per_row * rows).clamp(2, tilts.len() + 1);
        let panels: Vec<_> = (0..shown - 1).chain(once(tilts.len())).map(|number| panel(tilts, number)).collect();
        let note = match tilts.len() + 1 - shown {
            0 => Vec::new(),
            tilts => say!("strip-left-out", tilts).also(the_rest.clone()).wrapped(room.width),
        };
        let evenly =
            Arrangement { per_row: shown.div_ceil(shown.div_ceil(per_row)), narrowest: narrowest(), trim, large: None };
        [evenly.draw(board, &panels, Room { height: room.height.saturating_sub(note.len().max(1)), ..room }), note]
            .concat()
    };
    let most_rows = (room.height + 1) / (board.size().rows() + AROUND_A_BOARD);
    (2..=most_rows).rev().map(draw).find(|lines| lines.len() <= room.height).unwrap_or_else(|| draw(1))
}

/// The whole path, however long.
pub fn full_strip<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: Vec<Tilt>) {
    let room = Room { width: screen.width(), height: TALLEST };
    let arrangement =
        Arrangement { per_row: per_row(board, 2, room), narrowest: narrowest(), trim: Trim::Nothing, large: None };
    screen.long_list((0..=tilts.len()).step_by(arrangement.per_row).flat_map(move |first| {
        let numbers = (first..=tilts.len()).take(arrangement.per_row);
        let panels: Vec<_> = numbers.map(|number| panel(&tilts, number)).collect();
        (first > 0).then(Line::default).into_iter().chain(arrangement.draw(board, &panels, room))
    }));
}

/// Panel 0 is the position before the first tilt.
fn panel(tilts: &[Tilt], number: usize) -> Panel {
    match number.checked_sub(1).map(|index| tilts[index]) {
        None => Panel::new(say!("title-before"), Picture::of_state(tilts[0].before())),
        Some(tilt) => Panel::new(say!("title-nth-tilt", number, direction = tilt.toward), Picture::of_tilt(tilt)),
    }
}

/// Room for a title such as "10. right".
fn narrowest() -> usize {
    let title = |direction| say!("title-nth-tilt", number = 10_usize, direction).width();
    Direction::ALL.iter().map(title).max().unwrap_or(0)
}

fn per_row(board: &Board, cell_width: usize, room: Room) -> usize {
    panels_that_fit(board, (cell_width * board.size().columns()).clamp(narrowest(), WIDEST), room)
}
