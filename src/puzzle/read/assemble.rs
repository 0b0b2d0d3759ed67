//! Rows to a legal board, or to an error at the character that is wrong.

use itertools::Itertools;

use super::{
    Cause, ReadError,
    rows::{Kind, Row},
    words::{Announced, cells_stand_apart, is_cell},
};
use crate::puzzle::{Board, Cell, Flaw, Grid, Piece, Size};

pub fn assemble(text: &str, said: Option<Announced>, rows: &[Row]) -> Result<Board, ReadError> {
    let top = said.map_or(rows[0].bytes.start, |said| said.offset);
    let at_top = |cause: Cause| ReadError::at(text, top, cause);
    if let Some(said) = said {
        Size::new(said.rows, said.columns).map_err(|error| at_top(error.into()))?;
    }
    let width = usual_width(rows, said);
    if let Some(index) = rows.iter().position(|row| row.width != width || row.kind == Kind::Broken) {
        let room_from = index.checked_sub(1).map_or(0, |above| rows[above].bytes.end);
        return Err(explain_width(text, &rows[index], room_from, width));
    }
    let margin = usize::from(is_commented_out(text, said, rows));
    let columns = width - margin;
    match said {
        Some(said) if said.rows != rows.len() => {
            return Err(at_top(Cause::Rows { said: said.rows, found: rows.len() }));
        }
        Some(said) if said.columns != columns => {
            return Err(at_top(Cause::Columns { said: said.columns, found: columns }));
        }
        _ => {}
    }
    let size = Size::new(rows.len(), columns).map_err(|error| at_top(error.into()))?;
    let mut pieces = Vec::with_capacity(size.area());
    for row in rows {
        let before = pieces.len();
        pieces.extend(
            text.as_bytes()[row.bytes.start + margin..row.bytes.end].iter().filter_map(|&it| Piece::from_byte(it)),
        );
        if pieces.len() - before != columns {
            return Err(explain_width(text, row, row.bytes.start, width));
        }
    }
    Board::new(Grid { size, pieces }).map_err(|flaw| {
        let offset = |cell: Cell| rows[usize::from(cell.row())].offsets(text).nth(usize::from(cell.column()) + margin);
        let place = match flaw {
            Flaw::OpenBorder(at) | Flaw::Second { at, .. } => offset(at),
            Flaw::Missing(_) => None,
        };
        ReadError::at(text, place.unwrap_or(top), flaw)
    })
}

fn usual_width(rows: &[Row], said: Option<Announced>) -> usize {
    let widths = || rows.iter().filter(|row| row.kind != Kind::Broken).map(|row| row.width);
    widths().all_equal_value().unwrap_or_else(|_| {
        let rank =
            |&width: &usize| (widths().filter(|&it| it == width).count(), said.is_some_and(|it| it.columns == width));
        widths().rev().max_by_key(rank).unwrap_or(0)
    })
}

/// A `#` that starts a comment looks like one more wall on each row. The lines around the rows
/// tell which it is.
fn is_commented_out(text: &str, said: Option<Announced>, rows: &[Row]) -> bool {
    let is_comment = |line: &str| line.trim_start().starts_with('#') && line.matches('#').count() <= 2;
    let has_spare_wall = |row: &Row| row.offsets(text).take(2).all(|offset| text.as_bytes()[offset] == b'#');
    let near = |offset: usize| &text[text.floor_char_boundary(offset.saturating_sub(200))..offset];
    match said {
        Some(said) if said.columns + 1 != rows[0].width => false,
        Some(said) => {
            let size_line = near(said.offset + 1).rsplit('\n').next();
            size_line.is_some_and(is_comment) && rows.iter().all(has_spare_wall)
        }
        None => {
            let (start, end) = (rows[0].bytes.start, rows[rows.len() - 1].bytes.end);
            let mut above = near(start).rsplit('\n');
            let mut below = text[end..text.floor_char_boundary(end + 200)].lines();
            let starts_its_line = above.next().is_some_and(|before| before.trim().is_empty());
            let around = [above.next(), below.nth(1)];
            let among_comments = around.iter().any(Option::is_some) && around.into_iter().flatten().all(is_comment);
            starts_its_line && among_comments && rows.iter().all(has_spare_wall)
        }
    }
}

/// A row of the wrong width is either short or long, or a stray character has cut it in two.
fn explain_width(text: &str, row: &Row, room_from: usize, expected: usize) -> ReadError {
    let is_around_rows = |c: char| c.is_whitespace() || "'\",;[](){}\\/|`".contains(c);
    let is_spaced = row.bytes.len() > 4 && cells_stand_apart(&text[row.bytes.clone()]);

    let glued = text[room_from..row.bytes.start].rsplit(is_around_rows).next().unwrap_or("");
    let start = row.bytes.start - glued.find('#').map_or(0, |wall| glued.len() - wall);
    let line = text[start..].char_indices().take_while(|&(_, c)| c != '\n');
    let symbols: Vec<_> =
        line.filter(|&(_, c)| !(is_spaced && is_around_rows(c))).take(expected.max(row.width)).collect();
    let ends_in_a_wall = symbols.get(expected.wrapping_sub(1)).is_some_and(|&(_, c)| c == '#');
    let stray = symbols.iter().find(|&&(_, c)| !is_cell(c)).filter(|&&(_, c)| ends_in_a_wall || !is_around_rows(c));
    if let Some(&(offset, symbol)) = stray {
        return ReadError::at(text, start + offset, Cause::Stray(symbol));
    }
    let found = row.offsets(text).count();
    let place = row.offsets(text).nth(expected).unwrap_or(row.bytes.end);
    ReadError::at(text, place, Cause::RowWidth { found, expected })
}
