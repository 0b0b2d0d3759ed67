//! Rows of boards, with their rulers, titles and captions.

use itertools::Itertools;

use super::{
    cell_size::{CellSize, GAP, is_border, middle, ruler_width},
    glyph::{Glyph, glyph},
    window::Window,
};
use crate::view::{
    blocks::{Content, Panel, Weight},
    catalogue::say,
    drawn::{Cell, Ground, Picture},
    terminal::fit::Room,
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
        let mut lines = rows
            .iter()
            .map(|row| BoardRow::new(board, row, self, share).draw(row))
            .collect_vec()
            .join(&Line::default());
        if panels.iter().filter_map(|it| it.picture()?.overlap()).any(|it| !board.is_hole(it)) {
            lines.extend(Line::of(Tag::BothMarbles, "@").also(say!("key-overlap")).wrapped(room.width));
        }
        lines
    }
}

struct BoardRow<'a> {
    board: &'a dyn Ground,
    rows: Window,
    columns: Window,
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
        let mut focus =
            panels.iter().filter_map(Panel::picture).flat_map(|it| &it.marbles).map(|it| it.1).collect_vec();
        if focus.is_empty() {
            // On a narrow terminal, a row may hold only blank panels.
            focus.push(Cell::default());
        }
        let along = |part: fn(&Cell) -> usize| focus.iter().map(part).unique().collect_vec();

        let fitting = if cell.board_width(size) <= slot { size.columns } else { slot / cell.width };
        let columns = Window::around(&along(|cell| cell.column), size.columns, fitting);
        let board_width = columns.0.iter().map(|&column| cell.width_of(column, size)).sum();
        let texts = panels.iter().flat_map(|panel| panel.captions.iter().chain([&panel.title]));
        let widest = texts.map(Line::width).chain([narrowest, board_width]).max().unwrap_or(0);
        let pitch = widest.min(slot) + GAP;

        let caption_lines = panels.iter().map(|panel| captions(panel, slot.min(pitch - 1)).len()).max().unwrap_or(0);
        let height = match size.rows {
            rows if rows <= SMALL_SIDE || cell.height > 1 => rows,
            rows if large.is_some() && rows < room.height => rows,
            _ => room.height.saturating_sub(caption_lines + TITLE_RULER_AND_NOTE).max(FEWEST_ROWS),
        };
        let rows = Window::around(&along(|cell| cell.row), size.rows, height);
        Self { board, rows, columns, cell, board_width, pitch, weight, width: room.width }
    }

    fn draw(&self, panels: &[Panel]) -> Vec<Line> {
        let margin = ruler_width(self.board);
        let left = |index: usize| margin + index * self.pitch;
        // Text may run into the gap after its panel, but the last panel has none.
        let text_width = |index: usize| (self.pitch - 1).min(self.width - left(index));
        let across = |label: String, part: &dyn Fn(usize, &Panel) -> Line| {
            let start = Line::of(Tag::Faint, format_args!("{label:>0$}", margin - 1)).and(Tag::Plain, " ");
            let start = if label.is_empty() { Line::default().padded(margin) } else { start };
            panels
                .iter()
                .enumerate()
                .fold(start, |line, (index, panel)| line.padded(left(index)).then(part(index, panel)))
                .trimmed()
        };
        let mut lines = Vec::new();
        if panels.iter().any(|panel| panel.title.width() > 0) {
            lines.push(across(String::new(), &|index, panel| {
                self.banded(panel.title.clone().wrapped(text_width(index)).swap_remove(0))
            }));
        }
        let is_on_the_wall = self.weight == Weight::Border && self.rows.0[0] == Some(0) && self.board.has_a_border();
        if self.weight >= Weight::Ruler && !is_on_the_wall {
            lines.push(across(String::new(), &|_, panel| panel.picture().map(|_| self.ruler()).unwrap_or_default()));
        }
        let size = self.board.size();
        let is_trimmed =
            |row: usize| self.weight < Weight::Border && is_border(Some(row), size.rows) && self.board.has_a_border();
        let middle_row = self.rows.0[..=middle(self.rows.0.len())].iter().copied().rfind(Option::is_some).flatten();
        for &row in self.rows.0.iter().filter(|row| !row.is_some_and(is_trimmed)) {
            let height = self.cell.height_of(row, size);
            for line in 0..height {
                let label = row.map_or(":".into(), |row| row.to_string());
                let is_labelled = line == middle(height);
                lines.push(across(
                    if is_labelled { label } else { String::new() },
                    &|place, panel| match &panel.content {
                        Content::Board(_) if is_on_the_wall && row == Some(0) => self.ruler_on_the_wall(),
                        Content::Board(picture) => self.cells(picture, row, line),
                        Content::Words(words) if is_labelled && row == middle_row => {
                            words.clone().wrapped(text_width(place)).swap_remove(0)
                        }
                        Content::Words(_) => Line::default(),
                    },
                ));
            }
        }
        let captions = panels.iter().enumerate().map(|(index, panel)| captions(panel, text_width(index))).collect_vec();
        for line in 0..captions.iter().map(Vec::len).max().unwrap_or(0) {
            lines.push(across(String::new(), &|index, _| {
                self.banded(captions[index].get(line).cloned().unwrap_or_default())
            }));
        }
        lines.extend(self.what_is_shown().into_iter().flat_map(|note| note.wrapped(self.width)));
        lines
    }

    /// `None` for a board that is shown whole.
    fn what_is_shown(&self) -> Option<Line> {
        let (size, rows, columns) = (self.board.size(), self.rows.ranges(), self.columns.ranges());
        let name = format!("{}x{}", size.rows, size.columns);
        match (self.rows.0.len() < size.rows, self.columns.0.len() < size.columns) {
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
        let number = |&column: &Option<usize>| {
            let digit = column.map_or(":".into(), |it| (it % 10).to_string());
            format!("{digit:^0$}", self.cell.width_of(column, self.board.size()))
        };
        Line::of(Tag::Faint, self.columns.0.iter().map(number).join("").trim_end())
    }

    fn ruler_on_the_wall(&self) -> Line {
        let size = self.board.size();
        self.columns.0.iter().fold(Line::default(), |wall, &column| {
            let (tag, symbol) = match column {
                Some(column) if !is_border(Some(column), size.columns) => (Tag::OnAWall, (column % 10).to_string()),
                Some(_) => (Tag::Wall, "#".into()),
                None => (Tag::Faint, ":".into()),
            };
            wall.and(tag, format_args!("{symbol:^0$}", self.cell.width_of(column, size)))
        })
    }

    /// One line of a row's cells.
    fn cells(&self, picture: &Picture, row: Option<usize>, line: usize) -> Line {
        let left_out = Glyph { symbol: ':', tag: Tag::Faint };
        self.columns.0.iter().fold(Line::default(), |cells, &column| {
            let cell = row.zip(column).map(|(row, column)| Cell { row, column });
            if let Some(label) = cell.and_then(|it| picture.labels.get(&it)) {
                return cells.then(self.cell.label(label, line));
            }
            let glyph = cell.map_or(left_out, |it| glyph(self.board, picture, it));
            self.cell.add(cells, glyph, self.cell.width_of(column, self.board.size()), line)
        })
    }
}

fn captions(panel: &Panel, width: usize) -> Vec<Line> {
    panel.captions.iter().flat_map(|caption| caption.clone().wrapped(width)).collect()
}
