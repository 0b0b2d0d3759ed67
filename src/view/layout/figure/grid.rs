//! The layers, rows and columns of a program's grid that fit in so many characters.

use std::ops::Range;

use itertools::{Itertools, iproduct};

use super::{LONGEST_VALUE, marked, window_of};
use crate::view::{
    catalogue::say,
    drawn::{
        Cell, Size,
        figure::{Grid, Paint, Spot},
    },
    layout::card::digits,
    text::{Line, Tag},
};

/// Room for `[+4]` and `<12>`, so that a small search never changes it.
const NARROWEST_CELL: usize = 4;
/// Between two layers.
const GAP: usize = 3;
/// A layer's title, and the numbers of its columns.
const HEAD: usize = 2;

pub struct GridPart {
    pub layers: Range<usize>,
    /// So many layers stand side by side.
    pub across: usize,
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The widths of the rows' numbers, and of a cell.
    pub margin: usize,
    pub cell: usize,
    /// What is left out.
    pub notes: Vec<Line>,
}

impl GridPart {
    /// The values in view set the width of a cell, and the notes take lines from the rows.
    pub fn of(grid: &Grid, room: Size) -> Self {
        let most = Self::with_cells(grid, NARROWEST_CELL, room);
        let needed = iproduct!(most.layers, most.rows, most.columns).map(|(layer, row, column)| {
            let Spot { text, paint, .. } = (grid.spot)(layer, Cell { row, column });
            let width = Line::plain(text).width();
            if let Paint::Reached(..) = paint { width.min(LONGEST_VALUE) + 2 } else { 0 }
        });
        let cell = needed.fold(NARROWEST_CELL.max(digits(grid.size.columns) + 1), usize::max);
        let above = |notes| Self::with_cells(grid, cell, Size { rows: room.rows.saturating_sub(notes), ..room });
        above(above(above(0).notes.len()).notes.len())
    }

    fn with_cells(grid: &Grid, cell: usize, room: Size) -> Self {
        let (Grid { size, centre: (layer, centre), .. }, count) = (grid, grid.layers.len().max(1));
        let margin = digits(size.rows.saturating_sub(1)) + 1;
        let rows = window_of(centre.row, size.rows, room.rows.saturating_sub(HEAD).max(1));
        let columns = window_of(centre.column, size.columns, (room.columns.saturating_sub(margin) / cell).max(1));
        let across = ((room.columns + GAP) / (margin + columns.len() * cell + GAP)).clamp(1, count);
        let layers = window_of(*layer, count, across * (room.rows / (rows.len() + HEAD)).max(1));
        let span = |it: &Range<usize>| [it.start, it.end.saturating_sub(1)].iter().dedup().join("-");
        let is_cut = rows.len() < size.rows || columns.len() < size.columns;
        let part =
            is_cut.then(|| say!("figure-part", rows = span(&rows), columns = span(&columns), size = size.to_string()));
        let some = (layers.len() < count).then(|| say!("figure-layers", shown = layers.len(), count));
        Self { layers, across, rows, columns, margin, cell, notes: part.into_iter().chain(some).collect() }
    }

    pub fn text(&self, Spot { text, paint, .. }: &Spot) -> Line {
        let blank = match paint {
            Paint::Untouched => ".",
            Paint::Wall => "#",
            Paint::Reached(..) => "o",
        };
        marked(if text.is_empty() { blank } else { text }, *paint, self.cell)
    }
}

pub fn title(grid: &Grid, layer: usize, of_the_table: &str) -> Line {
    Line::of(Tag::Strong, grid.layers.get(layer).filter(|it| !it.is_empty()).map_or(of_the_table, |it| it))
}

/// The number of a row or a column. The centre's stands out.
pub fn ruler(number: usize, centre: usize) -> Line {
    Line::of(if number == centre { Tag::Strong } else { Tag::Faint }, number)
}
