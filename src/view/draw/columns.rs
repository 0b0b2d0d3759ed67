//! Pictures side by side.

use crate::view::text::Line;

pub const COLUMN_GAP: usize = 3;

pub struct Column {
    pub lines: Vec<Line>,
    pub width: usize,
}

pub fn side_by_side(columns: Vec<Column>) -> Vec<Line> {
    let mut lines = vec![Line::default(); columns.iter().map(|it| it.lines.len()).max().unwrap_or(0)];
    let mut left = 0;
    for column in columns {
        for (line, more) in lines.iter_mut().zip(column.lines) {
            *line = std::mem::take(line).padded(left).then(more.clipped(column.width));
        }
        left += column.width + COLUMN_GAP;
    }
    lines
}

pub fn widest(lines: &[Line]) -> usize {
    lines.iter().map(Line::width).max().unwrap_or(0)
}
