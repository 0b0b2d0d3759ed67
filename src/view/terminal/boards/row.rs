//! Rows of boards, with their rulers, titles and captions.

use itertools::{Itertools, iproduct};

use super::cells::{CellSize, GAP, glyph, is_border, middle, ruler_width};
use crate::view::{
    blocks::{Content, Panel, Weight},
    catalogue::say,
    drawn::{Cell, Ground, Picture},
    layout::window::pieces,
    terminal::{fit::Room, text::paste},
    text::{Line, Tag},
};

/// Enough of a larger board for where both marbles start and stop, with gaps between.
const FEWEST_ROWS: usize = 7;
/// The longest side of a board that is never cut to fit a screen's height: that of the judge's largest.
const SMALL_SIDE: usize = 10;
/// The note says which part of the board is shown, and may take two lines.
const TITLE_RULER_AND_NOTE: usize = 4;

#[derive(Clone, Copy)]
pub struct Arrangement {
    pub per_row: usize,
    /// The fewest columns that a panel takes.
    pub narrowest: usize,
    /// It says what a board does without, when a screen is short of lines.
    pub weight: Weight,
    /// `None` leaves the size of a cell to the room that each panel has.
    pub large: Option<CellSize>,
}

impl Arrangement {
    pub fn draw(self, board: &dyn Ground, panels: &[Panel], room: Room) -> Vec<Line> {
        let rows = panels.chunk_by(|_, next| !next.starts_a_row).flat_map(|it| it.chunks(self.per_row)).collect_vec();
        let share = room.high(room.height / rows.len());
        let drawn = rows.iter().map(|row| BoardRow::new(board, row, self, share).draw(row));
        let mut lines = drawn.collect_vec().join(&Line::default());
        if panels.iter().filter_map(|it| it.picture()?.overlap()).any(|it| !board.is_hole(it)) {
            lines.extend(Line::of(Tag::BothMarbles, "@").also(say!("key-overlap")).wrapped(room.width));
        }
        lines
    }
}

struct BoardRow<'a> {
    board: &'a dyn Ground,
    /// `None` stands where some are left out.
    rows: Vec<Option<usize>>,
    columns: Vec<Option<usize>>,
    cell: CellSize,
    /// The columns of the screen that a board takes.
    board_width: usize,
    /// From one panel's left edge to the next one's.
    pitch: usize,
    weight: Weight,
    width: usize,
}

impl<'a> BoardRow<'a> {
    fn new(board: &'a dyn Ground, panels: &[Panel], arrangement: Arrangement, room: Room) -> Self {
        let Arrangement { per_row, narrowest, weight, large } = arrangement;
        let size = board.size();
        let slot = (room.width - ruler_width(board) + GAP) / per_row - GAP;
        let is_cut_anyway = size.columns > slot && slot >= 2 * SMALL_SIDE;
        let small = if 2 * size.columns <= slot || is_cut_anyway { CellSize::SQUARE } else { CellSize::NARROW };
        let cell = large.unwrap_or(small);
        let marbles = panels.iter().filter_map(Panel::picture).flat_map(|it| &it.marbles).map(|it| it.1);
        // On a narrow terminal, a row may hold only blank panels.
        let focus = marbles.pad_using(1, |_| Cell::default()).collect_vec();
        let along = |part: fn(&Cell) -> usize| focus.iter().map(part).unique().collect_vec();

        let fitting = if cell.board_width(size) <= slot { size.columns } else { slot / cell.width };
        let columns = around(&along(|cell| cell.column), size.columns, fitting);
        let board_width = columns.iter().map(|&column| cell.width_of(column, size)).sum();
        let texts = panels.iter().flat_map(|panel| panel.captions.iter().chain([&panel.title]));
        let widest = texts.map(Line::width).chain([narrowest, board_width]).max().unwrap_or(0);
        let pitch = widest.min(slot) + GAP;

        let caption_lines = panels.iter().map(|panel| captions(panel, slot.min(pitch - 1)).len()).max().unwrap_or(0);
        let height = match size.rows {
            rows if rows <= SMALL_SIDE || cell.height > 1 => rows,
            rows if large.is_some() && rows < room.height => rows,
            _ => room.height.saturating_sub(caption_lines + TITLE_RULER_AND_NOTE).max(FEWEST_ROWS),
        };
        let rows = around(&along(|cell| cell.row), size.rows, height);
        Self { board, rows, columns, cell, board_width, pitch, weight, width: room.width }
    }

    fn draw(&self, panels: &[Panel]) -> Vec<Line> {
        let margin = ruler_width(self.board);
        let number = |row: Option<usize>, line| {
            let number = row.map_or(":".into(), |row| row.to_string());
            self.is_middle(row, line).then(|| Line::of(Tag::Faint, format_args!("{number:>0$}", margin - 1)))
        };
        let mut lines =
            self.column(Line::default(), Line::default(), |row, line| number(row, line).unwrap_or_default());
        for (index, panel) in panels.iter().enumerate() {
            let left = margin + index * self.pitch;
            // Text may run into the gap after its panel, but the last panel has none.
            paste(&mut lines, 0, left, self.panel(panel, (self.pitch - 1).min(self.width - left)));
        }
        let untitled = usize::from(panels.iter().all(|it| it.title.is_empty()));
        let note = self.what_is_shown().map_or(Vec::new(), |note| note.wrapped(self.width));
        lines.into_iter().skip(untitled).map(Line::trimmed).chain(note).collect()
    }

    fn panel(&self, panel: &Panel, text_width: usize) -> Vec<Line> {
        let first_line = |text: &Line| text.clone().wrapped(text_width).swap_remove(0);
        let title = self.banded(first_line(&panel.title));
        let middle_row = self.rows[..=middle(self.rows.len())].iter().copied().rfind(Option::is_some).flatten();
        let mut lines = match &panel.content {
            Content::Board(picture) => self.column(title, self.ruler(), |row, line| self.cells(picture, row, line)),
            Content::Words(words) => self.column(title, Line::default(), |row, line| {
                if row == middle_row && self.is_middle(row, line) { first_line(words) } else { Line::default() }
            }),
        };
        lines.extend(captions(panel, text_width).into_iter().map(|it| self.banded(it)));
        lines
    }

    /// A title, a ruler if that has a line of its own, and what `draw` gives for each line of each row.
    fn column(&self, title: Line, ruler: Line, draw: impl Fn(Option<usize>, usize) -> Line) -> Vec<Line> {
        let size = self.board.size();
        let mut lines = vec![title];
        lines.extend((self.weight >= Weight::Ruler && !self.has_its_ruler_on_the_wall()).then_some(ruler));
        for &row in &self.rows {
            if self.weight >= Weight::Border || !self.board.has_a_border() || !is_border(row, size.rows) {
                lines.extend((0..self.cell.height_of(row, size)).map(|line| draw(row, line)));
            }
        }
        lines
    }

    fn is_middle(&self, row: Option<usize>, line: usize) -> bool {
        line == middle(self.cell.height_of(row, self.board.size()))
    }

    fn has_its_ruler_on_the_wall(&self) -> bool {
        self.weight == Weight::Border && self.rows[0] == Some(0) && self.board.has_a_border()
    }

    /// `None` for a board that is shown whole.
    fn what_is_shown(&self) -> Option<Line> {
        let (size, rows, columns) = (self.board.size(), ranges(&self.rows), ranges(&self.columns));
        let name = size.to_string();
        match (self.rows.len() < size.rows, self.columns.len() < size.columns) {
            (true, true) => Some(say!("part-of-board", size = name, rows, columns)),
            (true, false) => Some(say!("rows-of-board", size = name, rows)),
            (false, true) => Some(say!("columns-of-board", size = name, columns)),
            (false, false) => None,
        }
    }

    /// A background runs as far as the board does.
    fn banded(&self, text: Line) -> Line {
        match text.spans.last().map(|span| span.tag) {
            Some(tag @ Tag::Card(_)) => text.padded(self.board_width).tagged(tag),
            _ => text,
        }
    }

    fn ruler(&self) -> Line {
        let number = |&it: &Option<usize>| format!("{:^1$}", digit(it), self.cell.width_of(it, self.board.size()));
        Line::of(Tag::Faint, self.columns.iter().map(number).join("").trim_end())
    }

    /// One line of a row's cells.
    fn cells(&self, picture: &Picture, row: Option<usize>, line: usize) -> Line {
        let (size, is_the_ruler) = (self.board.size(), row == Some(0) && self.has_its_ruler_on_the_wall());
        self.columns.iter().fold(Line::default(), |cells, &column| {
            let glyph = match row.zip(column).map(|(row, column)| Cell { row, column }) {
                None => (':', Tag::Faint),
                Some(_) if is_the_ruler && !is_border(column, size.columns) => (digit(column), Tag::OnAWall),
                Some(cell) if let Some(label) = picture.labels.get(&cell) => {
                    return cells.then(self.cell.label(label, line));
                }
                Some(cell) => glyph(self.board, picture, cell),
            };
            self.cell.add(cells, glyph, self.cell.width_of(column, size), line)
        })
    }
}

/// The last one of a column's number.
fn digit(column: Option<usize>) -> char {
    column.and_then(|it| char::from_digit(it as u32 % 10, 10)).unwrap_or(':')
}

/// At most `room` of `length` rows or columns, spreading out from each of `focus`. The marbles may be far apart.
fn around(focus: &[usize], length: usize, room: usize) -> Vec<Option<usize>> {
    if length <= room {
        return (0..length).map(Some).collect();
    }
    let near = iproduct!(0..room as i64, focus, [-1, 1]).map(|(reach, &centre, side)| centre as i64 + side * reach);
    let shown = pieces(near.filter(|it| (0..length as i64).contains(it)), room);
    shown.into_iter().map(|it| Some(it? as usize)).collect()
}

/// "3-9, 40-44".
fn ranges(shown: &[Option<usize>]) -> String {
    let range = |piece: &[Option<usize>]| [piece[0], piece[piece.len() - 1]].into_iter().flatten().dedup().join("-");
    shown.split(Option::is_none).map(range).join(", ")
}

fn captions(panel: &Panel, width: usize) -> Vec<Line> {
    panel.captions.iter().flat_map(|caption| caption.clone().wrapped(width)).collect()
}
