//! Boards side by side. They are narrowed, then stacked, then cut down to the marbles, to fit. On a
//! large terminal they grow. A series goes on a row at a time, like a comic.

mod cells;
mod row;

use itertools::Itertools;

pub use self::cells::bare;
use self::{
    cells::{CellSize, panels_that_fit, ruler_width},
    row::Arrangement,
};
use super::{
    fit::{Part, Room},
    text::{paste, prose},
};
use crate::view::{
    blocks::{Content, KeyEntry, Panel, Position, Series, Weight},
    catalogue::say,
    drawn::Ground,
    text::{Line, Lines, widest},
};

/// Room for "R(2,1) B(2,2)".
const CAPTION: usize = 13;

/// Boards come in these sizes. Only the last stretches, and the others are as low as they can be.
fn part<'a>(draw: impl Fn(Weight, Room) -> Vec<Line> + 'a) -> Part<'a> {
    let sizes = [Weight::Essential, Weight::Ruler, Weight::Border, Weight::Whole, Weight::Picture];
    Part::new(&sizes, move |weight, room| draw(weight, if weight == Weight::Picture { room } else { room.high(0) }))
}

pub fn panels(board: &dyn Ground, panels: Vec<Panel>, is_a_slide: bool, terminal: Room) -> Part<'_> {
    // A pop keeps its size from slide to slide, and has a tape to leave room for.
    let large = CellSize::large(board, (is_a_slide && panels.len() <= 3).then_some(panels.len()), terminal);
    part(move |weight, room| {
        enlarged(board, &panels, large, room).unwrap_or_else(|| small(board, &panels, weight, room))
    })
}

/// With its key beside it where there is room, or else under it.
pub fn position(position: Position, is_a_slide: bool, terminal: Room) -> impl Iterator<Item = Part> {
    /// The rows' numbers, and a gap before the key.
    const BESIDE_THE_CELLS: usize = 8;
    /// A heading, and the least of a tape or a call stack.
    const BELOW_THE_LABELS: usize = 8;
    let Position { board, picture, key, needed, in_a_sentence } = position;
    let entry =
        |KeyEntry { piece, text, .. }| piece.map(|it| Line::plain(it.symbol).padded(3)).unwrap_or_default().then(text);
    let key: Vec<Line> = key.into_iter().map(entry).collect();
    let (size, beside) = (board.size(), BESIDE_THE_CELLS + widest(&key));
    let [large, least] = match picture.labels.values().map(Line::width).max() {
        Some(label) => CellSize::labelled(board, label, beside, terminal).map(Some),
        // The key takes as much room as a second board.
        None => [CellSize::large(board, is_a_slide.then_some(2), terminal), None],
    };
    // Labels are what their screen is about, so the board is never cut down to the marble.
    let lowest = least.map_or(0, |_| terminal.height.saturating_sub(BELOW_THE_LABELS));
    let key_fits = least.unwrap_or(CellSize::SQUARE).board_width(size) + beside <= terminal.width;
    let panel = [Panel::new(Line::default(), Content::Board(picture))];
    let picture = part(move |weight, room| {
        let small = Arrangement { per_row: 1, narrowest: CAPTION + 1, weight, large: least };
        let (cell, mut lines) = match enlarged(board, &panel, large.filter(|_| large != least), room) {
            Some(lines) => (large, lines),
            None => (least, small.draw(board, &panel, room.high(room.height.max(lowest)))),
        };
        if key_fits {
            let cell = cell.unwrap_or(CellSize::SQUARE);
            let top = usize::from(cell.board_height(size) >= key.len());
            let count = needed.max((cell.board_height(size) + 1).min(lines.len() - top));
            paste(&mut lines, top, cell.board_width(size) + BESIDE_THE_CELLS, key.iter().take(count).cloned());
        }
        lines
    });
    let sentence = (!key_fits).then(|| Part::fixed(Weight::Essential, prose(vec![in_a_sentence], terminal)));
    [picture].into_iter().chain(sentence)
}

/// All the panels in large cells, if there are such cells and they fit.
fn enlarged(board: &dyn Ground, panels: &[Panel], large: Option<CellSize>, room: Room) -> Option<Vec<Line>> {
    let size = board.size();
    let most = panels_that_fit(board, large?.board_width(size).max(CAPTION), room);
    let rows = panels.len().div_ceil(most);
    if rows * large?.board_height(size) > room.height || large?.board_width(size) + ruler_width(board) > room.width {
        return None;
    }
    let per_row = if panels.iter().any(|it| it.starts_a_row) { most } else { panels.len().div_ceil(rows) };
    let arrangement = Arrangement { per_row, narrowest: CAPTION + 1, weight: Weight::Whole, large };
    Some(arrangement.draw(board, panels, room)).filter(|lines| lines.len() <= room.height)
}

fn small(board: &dyn Ground, panels: &[Panel], weight: Weight, room: Room) -> Vec<Line> {
    let per_row = panels_that_fit(board, CAPTION, room).min(panels.len());
    Arrangement { per_row, narrowest: CAPTION + 1, weight, large: None }.draw(board, panels, room)
}

/// As much as fits, and then what is left out.
pub fn cut_series<'a>(series: Box<dyn Series + 'a>, hint: Line, terminal: Room) -> Part<'a> {
    /// More fit no terminal in large cells.
    const MOST_ENLARGED: usize = 31;
    let large = CellSize::large(series.board(), None, terminal);
    let all = (series.count() <= MOST_ENLARGED).then(|| series.panels(MOST_ENLARGED));
    let square = in_square_cells(&*series, terminal);
    part(move |weight, room| {
        let (board, square) = (series.board(), Arrangement { weight, ..square });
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
        let per_row = if fits { square.per_row } else { per_row(series.board(), 1, square.narrowest, room) };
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
    let panels = Some(ungrouped(series, in_square_cells(series, room).per_row)).filter(|it| !it.is_empty())?;
    let mut sizes = [Weight::Picture, Weight::Essential].into_iter().map(|it| small(series.board(), &panels, it, room));
    sizes.find(|lines| lines.len() <= room.height)
}

pub fn whole_series<'a>(series: Box<dyn Series + 'a>, room: Room) -> Lines<'a> {
    /// Each row of larger boards is cut down to this many lines.
    const TALLEST: usize = 19;
    let (count, square) = (series.count(), in_square_cells(&*series, room));
    let mut next = 0;
    let rows = std::iter::from_fn(move || {
        let panels = (next..count).take(square.per_row).map_while(|index| series.panel(index, count)).collect_vec();
        let row = panels.chunk_by(|_, it| !it.starts_a_row).next()?;
        next += row.len();
        Some([vec![Line::default()], square.draw(series.board(), row, room.high(TALLEST))].concat())
    });
    Box::new(rows.flatten().skip(1))
}

fn ungrouped(series: &dyn Series, most: usize) -> Vec<Panel> {
    series.panels(most).into_iter().map(|it| Panel { starts_a_row: false, ..it }).collect()
}

/// With room for the words over and under any of its boards. Its rows then stand under each other.
fn in_square_cells(series: &dyn Series, room: Room) -> Arrangement {
    const SAMPLE: usize = 12;
    let width = |it: &Panel| if it.captions.is_empty() { it.title.width() } else { CAPTION + 1 };
    let usual_title = say!("title-nth-tilt", number = 10_usize, direction = "right");
    let narrowest = series.panels(SAMPLE).iter().map(width).fold(usual_title.width(), usize::max);
    Arrangement { per_row: per_row(series.board(), 2, narrowest, room), narrowest, weight: Weight::Whole, large: None }
}

fn per_row(board: &dyn Ground, cell_width: usize, narrowest: usize, room: Room) -> usize {
    /// A larger board is cut down to this many columns of the screen.
    const WIDEST: usize = 24;
    panels_that_fit(board, (cell_width * board.size().columns).min(WIDEST).max(narrowest), room)
}
