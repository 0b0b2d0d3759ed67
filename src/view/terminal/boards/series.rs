//! Many boards of one size, a row at a time, like a comic.

use itertools::Itertools;

use super::{
    cell_size::{CellSize, panels_that_fit},
    panels::{CAPTION, SIZES, enlarged, room_at, small},
    row::Arrangement,
};
use crate::view::{
    blocks::{Panel, Series, Weight},
    catalogue::say,
    terminal::fit::{Part, Room},
    text::{Line, Lines},
};

/// A larger board is cut down to this many columns of the screen.
const WIDEST: usize = 24;
/// In a whole series, each row of larger boards is cut down to this many lines.
const TALLEST: usize = 19;
/// More fit no terminal in large cells.
const MOST_ENLARGED: usize = 31;

/// As much as fits, and then what is left out.
pub fn cut_series<'a>(series: Box<dyn Series + 'a>, hint: Line, terminal: Room) -> Part<'a> {
    let large = CellSize::large(series.board(), terminal);
    let all = (series.count() <= MOST_ENLARGED).then(|| series.panels(MOST_ENLARGED));
    let narrowest = narrowest(&*series);
    Part::new(&SIZES, move |weight, room| {
        let (board, room) = (series.board(), room_at(weight, room));
        let per_row = per_row(&*series, 2, narrowest, room);
        let square = Arrangement { per_row, narrowest, weight, large: None };
        let in_groups = |all: &Vec<Panel>| {
            let lines = all.iter().any(|it| it.starts_a_row).then(|| square.draw(board, all, room));
            lines.filter(|lines| lines.len() <= room.height)
        };
        let whole = all.as_ref().and_then(|all| enlarged(board, all, large, room).or_else(|| in_groups(all)));
        whole.unwrap_or_else(|| packed(&*series, square, &hint, room))
    })
}

fn packed(series: &dyn Series, square: Arrangement, hint: &Line, room: Room) -> Vec<Line> {
    /// A title, a ruler, and a blank line before the next row of boards.
    const AROUND_A_BOARD: usize = 3;
    let draw = |rows: usize| {
        let fits = square.per_row * rows >= series.count();
        let per_row = if fits { square.per_row } else { per_row(series, 1, square.narrowest, room) };
        let shown = (per_row * rows).max(2).min(series.count());
        let note = series.left_out(shown).map_or(Vec::new(), |it| it.also(hint.clone()).wrapped(room.width));
        let evenly = Arrangement { per_row: shown.div_ceil(shown.div_ceil(per_row)), ..square };
        let above = room.high(room.height.saturating_sub(note.len().max(1)));
        [evenly.draw(series.board(), &ungrouped(series, shown), above), note].concat()
    };
    let most_rows = (room.height + 1) / (series.board().size().rows + AROUND_A_BOARD);
    (2..=most_rows).rev().map(draw).find(|lines| lines.len() <= room.height).unwrap_or_else(|| draw(1))
}

/// To stand beside other pictures. `None` if there is none, or no room.
pub fn one_row(series: &dyn Series, room: Room) -> Option<Vec<Line>> {
    let panels = Some(ungrouped(series, per_row(series, 2, narrowest(series), room))).filter(|it| !it.is_empty())?;
    let mut sizes = [Weight::Picture, Weight::Essential].into_iter().map(|it| small(series.board(), &panels, it, room));
    sizes.find(|lines| lines.len() <= room.height)
}

pub fn whole_series<'a>(series: Box<dyn Series + 'a>, room: Room) -> Lines<'a> {
    let (count, narrowest) = (series.count(), narrowest(&*series));
    let per_row = per_row(&*series, 2, narrowest, room);
    let arrangement = Arrangement { per_row, narrowest, weight: Weight::Whole, large: None };
    let mut next = 0;
    let rows = std::iter::from_fn(move || {
        let panels = (next..count).take(per_row).map_while(|index| series.panel(index, count)).collect_vec();
        let row = panels.chunk_by(|_, it| !it.starts_a_row).next()?;
        next += row.len();
        Some([vec![Line::default()], arrangement.draw(series.board(), row, room.high(TALLEST))].concat())
    });
    Box::new(rows.flatten().skip(1))
}

fn ungrouped(series: &dyn Series, most: usize) -> Vec<Panel> {
    series.panels(most).into_iter().map(|it| Panel { starts_a_row: false, ..it }).collect()
}

/// Room for the words over and under a board. Rows of the same series then stand under each other.
fn narrowest(series: &dyn Series) -> usize {
    const SAMPLE: usize = 12;
    let width = |it: &Panel| if it.captions.is_empty() { it.title.width() } else { CAPTION + 1 };
    series
        .panels(SAMPLE)
        .iter()
        .map(width)
        .fold(say!("title-nth-tilt", number = 10_usize, direction = "right").width(), usize::max)
}

fn per_row(series: &dyn Series, cell_width: usize, narrowest: usize, room: Room) -> usize {
    let board = series.board();
    panels_that_fit(board, (cell_width * board.size().columns).min(WIDEST).max(narrowest), room)
}
