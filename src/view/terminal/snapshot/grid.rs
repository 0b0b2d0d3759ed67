//! A program's grid, with its layers side by side.

use itertools::Itertools;

use super::Drawing;
use crate::view::{
    drawn::{Cell, Size, figure::Grid},
    layout::figure::{
        grid::{GridPart, ruler, title},
        shortened, tag,
    },
    terminal::{
        Room,
        text::{Column, side_by_side},
    },
    text::Line,
};

pub fn draw(table: &str, grid: &Grid, room: Room) -> Drawing {
    let part = GridPart::of(grid, Size { rows: room.height, columns: room.width });
    let (margin, centre) = (part.margin, grid.centre.1);
    let across = |label: Line, cell: &dyn Fn(usize) -> Line| {
        part.columns.clone().map(cell).fold(label.padded(margin), Line::then)
    };
    let layer = |layer: usize| {
        let head = across(Line::default(), &|column| ruler(column, centre.column).centred(part.cell, ' '));
        let rows = part.rows.clone().map(|row| {
            across(ruler(row, centre.row), &|column| {
                let spot = (grid.spot)(layer, Cell { row, column });
                part.text(&spot).centred(part.cell, ' ').tagged(tag(spot.paint))
            })
        });
        let width = if part.across > 1 { head.width() } else { room.width };
        Column::snug([shortened(title(grid, layer, table), width), head].into_iter().chain(rows).collect())
    };
    let bands = part.layers.clone().map(layer).chunks(part.across);
    Drawing {
        lines: bands.into_iter().flat_map(side_by_side).chain(part.notes.clone()).collect(),
        is_whole: part.notes.is_empty(),
    }
}
