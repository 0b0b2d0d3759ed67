//! Boards side by side. They are narrowed, then stacked, then cut down to the marbles, to fit.

use itertools::Itertools;

use super::{Picture, picture::Glyph, window::Window};
use crate::{
    puzzle::{Board, Cell},
    view::{
        Room,
        catalogue::say,
        fit::Weight,
        screen::Screen,
        text::{Line, Tag},
    },
};

#[derive(Clone)]
pub struct Panel {
    title: Line,
    content: Content,
    captions: Vec<Line>,
}

#[derive(Clone)]
enum Content {
    Board(Picture),
    Words(Line),
}

impl Panel {
    pub fn new(title: Line, picture: Picture) -> Self {
        Self { title, content: Content::Board(picture), captions: Vec::new() }
    }

    /// A few words in place of a board.
    pub fn blank(title: Line, words: Line) -> Self {
        Self { title, content: Content::Words(words), captions: Vec::new() }
    }

    pub fn titled(self, tag: Tag) -> Self {
        Self { title: self.title.tagged(tag), ..self }
    }

    fn picture(&self) -> Option<&Picture> {
        match &self.content {
            Content::Board(picture) => Some(picture),
            Content::Words(_) => None,
        }
    }

    pub fn caption(mut self, caption: Line) -> Self {
        self.captions.push(caption);
        self
    }
}

const GAP: usize = 2;
/// Room for "R(2,1) B(2,2)".
pub(super) const CAPTION: usize = 13;
/// A board of the judge's size never loses a row that a marble can be on.
const JUDGE_SIDE: usize = 10;
/// Enough of a larger board for where both marbles start and stop, with gaps between.
const FEWEST_ROWS: usize = 7;
/// The note says which part of the board is shown, and may take two lines.
const TITLE_RULER_AND_NOTE: usize = 4;

/// The sizes that boards come in: see [`Trim::at`] and [`room_at`].
pub const SIZES: [Weight; 4] = [Weight::Essential, Weight::Ruler, Weight::Border, Weight::Picture];

/// What a board does without, when a screen is short of lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Trim {
    Nothing,
    /// The rows of wall at its top and bottom.
    Border,
    BorderAndRuler,
}

impl Trim {
    pub fn at(weight: Weight) -> Self {
        match weight {
            Weight::Essential => Self::BorderAndRuler,
            Weight::Ruler => Self::Border,
            _ => Self::Nothing,
        }
    }
}

/// Only the last size stretches. The others are as low as they can be.
pub(super) fn room_at(weight: Weight, room: Room) -> Room {
    if weight == Weight::Picture { room } else { Room { height: 0, ..room } }
}

pub fn panels<'a>(screen: &mut Screen<'a>, board: &'a Board, panels: Vec<Panel>) {
    screen.part(&SIZES, move |weight, room| draw_panels(board, &panels, weight, room));
}

pub fn draw_panels(board: &Board, panels: &[Panel], weight: Weight, room: Room) -> Vec<Line> {
    let per_row = panels_that_fit(board, CAPTION, room).min(panels.len());
    Arrangement { per_row, narrowest: CAPTION + 1, trim: Trim::at(weight) }.draw(board, panels, room_at(weight, room))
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
}

impl Arrangement {
    pub fn draw(self, board: &Board, panels: &[Panel], room: Room) -> Vec<Line> {
        let share = Room { height: room.height / panels.len().div_ceil(self.per_row), ..room };
        let rows = panels.chunks(self.per_row).map(|row| Layout::new(board, row, self, share).draw(row));
        let mut lines = rows.collect_vec().join(&Line::default());
        if panels.iter().filter_map(Panel::picture).any(|picture| picture.has_overlap(board)) {
            lines.extend(Line::of(Tag::BothMarbles, "@").also(say!("key-overlap")).wrapped(room.width));
        }
        lines
    }
}

fn ruler_width(board: &Board) -> usize {
    (board.size().rows() - 1).to_string().len() + 1
}

struct Layout<'a> {
    board: &'a Board,
    rows: Window,
    columns: Window,
    /// Two characters make a square cell. One is used when there is no room for that.
    cell_width: usize,
    /// From one panel's left edge to the next one's.
    pitch: usize,
    trim: Trim,
    width: usize,
}

impl<'a> Layout<'a> {
    fn new(board: &'a Board, panels: &[Panel], arrangement: Arrangement, room: Room) -> Self {
        let Arrangement { per_row, narrowest, trim } = arrangement;
        let size = board.size();
        let slot = (room.width - ruler_width(board) + GAP) / per_row - GAP;
        let is_cut_anyway = size.columns() > slot && slot >= 2 * JUDGE_SIDE;
        let cell_width = if 2 * size.columns() <= slot || is_cut_anyway { 2 } else { 1 };
        let mut focus = panels.iter().filter_map(Panel::picture).flat_map(Picture::focus).collect_vec();
        if focus.is_empty() {
            // On a narrow terminal, a row may hold only blank panels.
            focus.push(board.start().red);
        }
        let along = |part: fn(&Cell) -> u8| focus.iter().map(part).unique().collect_vec();

        let columns = Window::around(&along(|cell| cell.column()), size.columns(), slot / cell_width);
        let texts = panels.iter().flat_map(|panel| panel.captions.iter().chain([&panel.title]));
        let widest = texts.map(Line::width).chain([narrowest, columns.0.len() * cell_width]).max().unwrap_or(0);
        let pitch = widest.min(slot) + GAP;

        let caption_lines = panels.iter().map(|panel| captions(panel, slot.min(pitch - 1)).len()).max().unwrap_or(0);
        let height = match size.rows() {
            rows @ ..=JUDGE_SIDE => rows,
            _ => room.height.saturating_sub(caption_lines + TITLE_RULER_AND_NOTE).max(FEWEST_ROWS),
        };
        let rows = Window::around(&along(|cell| cell.row()), size.rows(), height);
        Self { board, rows, columns, cell_width, pitch, trim, width: room.width }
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
        if self.trim != Trim::BorderAndRuler {
            lines.push(across(String::new(), &|_, panel| panel.picture().map(|_| self.ruler()).unwrap_or_default()));
        }
        let size = self.board.size();
        let is_trimmed = |row: u8| self.trim != Trim::Nothing && !size.is_inside(Cell::new(row, 1));
        for (index, &row) in self.rows.0.iter().enumerate().filter(|(_, row)| !row.is_some_and(is_trimmed)) {
            lines.push(across(row.map_or(":".into(), |row| row.to_string()), &|place, panel| match &panel.content {
                Content::Board(picture) => self.row(picture, row),
                Content::Words(words) if index == (self.rows.0.len() - 1) / 2 => {
                    words.clone().wrapped(text_width(place)).swap_remove(0)
                }
                Content::Words(_) => Line::default(),
            }));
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
        match (self.rows.0.len() < size.rows(), self.columns.0.len() < size.columns()) {
            (true, true) => Some(say!("part-of-board", size, rows, columns)),
            (true, false) => Some(say!("rows-of-board", size, rows)),
            (false, true) => Some(say!("columns-of-board", size, columns)),
            (false, false) => None,
        }
    }

    /// A background runs as far as the board does.
    fn banded(&self, text: Line) -> Line {
        match text.spans.last().map(|span| span.tag) {
            Some(tag @ Tag::Card(_)) => text.padded(self.columns.0.len() * self.cell_width).tagged(tag),
            _ => text,
        }
    }

    fn ruler(&self) -> Line {
        let digit = |column: &Option<u8>| column.map_or(":".into(), |it| (it % 10).to_string());
        Line::of(Tag::Faint, self.columns.0.iter().map(digit).join(&" ".repeat(self.cell_width - 1)))
    }

    fn row(&self, picture: &Picture, row: Option<u8>) -> Line {
        let mut line = Line::default();
        for &column in &self.columns.0 {
            let left_out = Glyph { symbol: ':', tag: Tag::Faint };
            let glyph =
                row.zip(column).map_or(left_out, |(row, column)| picture.glyph(self.board, Cell::new(row, column)));
            for symbol in [glyph.symbol, ' '].into_iter().take(self.cell_width) {
                line.push_symbol(glyph.tag, symbol);
            }
        }
        line
    }
}

fn captions(panel: &Panel, width: usize) -> Vec<Line> {
    panel.captions.iter().flat_map(|caption| caption.clone().wrapped(width)).collect()
}
