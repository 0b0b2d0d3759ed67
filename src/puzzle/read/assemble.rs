//! Rows to a legal board, or to the character that is wrong.

use itertools::Itertools;

use super::{
    Cause, Hole, UnplacedError,
    group::RowGroup,
    line::Row,
    words::{SizeLine, is_wall, piece},
};
use crate::puzzle::{Board, Cell, Game, Grid, GridError, Piece, Size};

pub fn assemble(text: &str, group: &RowGroup, hole: Hole, game: Game) -> Result<Board, UnplacedError> {
    let RowGroup { size: said, rows } = group;
    let top = group.top();
    if let Some(said) = said {
        Size::new(said.rows, said.columns)
            .and_then(|it| game.fit(it))
            .map_err(|error| UnplacedError::at(top, error))?;
    }
    let width = usual_width(rows, *said);
    let is_whole =
        |row: &Row| row.count.strays == 0 && (row.is_spaced || text[row.bytes.clone()].chars().count() == width);
    if let Some(row) = rows.iter().find(|row| row.width() != width || !is_whole(row)) {
        return Err(explain_width(text, row, width, rows.iter().any(|it| it.is_spaced)));
    }
    let margin = usize::from(is_commented_out(text, group));
    let size = match (*said, rows.len(), width - margin) {
        // The whole board with nothing to mark the ends of its rows: the size line does that.
        (Some(said), 1, cells) if said.rows * said.columns == cells => Size::new(said.rows, said.columns),
        (Some(said), found, _) if said.rows != found => {
            return Err(UnplacedError::at(top, Cause::Rows { said: said.rows, found }));
        }
        (Some(said), _, found) if said.columns != found => {
            return Err(UnplacedError::at(top, Cause::Columns { said: said.columns, found }));
        }
        (_, rows, columns) => Size::new(rows, columns),
    };
    let size = size.and_then(|it| game.fit(it)).map_err(|error| UnplacedError::at(top, error))?;
    let cells = || rows.iter().flat_map(|row| cells_of(text, row).skip(margin));
    hole.board(Grid { size, pieces: cells().map(|it| it.piece).collect() }, game).map_err(|error| {
        let offset = |cell: Cell| cells().nth(size.index(cell)).map_or(top, |it| it.offset);
        let is_on_one_line = |from: usize, to: usize| !text[from..to].contains('\n');
        match error {
            GridError::Second { at, first, .. }
                if at.row() != first.row()
                    && is_on_one_line(offset(first), offset(at))
                    && !is_on_one_line(rows[0].bytes.start, offset(at)) =>
            {
                UnplacedError::at(offset(at), Cause::SideBySide)
            }
            GridError::OpenBorder(at) | GridError::Second { at, .. } => UnplacedError::at(offset(at), error),
            GridError::Missing(_) => UnplacedError::at(top, error),
        }
    })
}

/// One row, with a row of walls above it and below.
pub fn sketch(text: &str, row: &Row, game: Game) -> Result<Board, UnplacedError> {
    let at_the_row = |cause: Cause| UnplacedError::at(row.bytes.start, cause);
    if row.count.strays > 0 || (!row.is_spaced && text[row.bytes.clone()].chars().count() != row.width()) {
        return Err(explain_width(text, row, text[row.bytes.clone()].chars().count(), row.is_spaced));
    }
    let size = Size::new(3, row.width()).and_then(|it| game.fit(it)).map_err(|error| at_the_row(error.into()))?;
    let walls = vec![Piece::Wall; row.width()];
    let pieces = [walls.clone(), cells_of(text, row).map(|it| it.piece).collect(), walls].concat();
    Hole::Optional.board(Grid { size, pieces }, game).map_err(|error| at_the_row(error.into()))
}

struct WrittenCell {
    offset: usize,
    piece: Piece,
}

fn cells_of(text: &str, row: &Row) -> impl Iterator<Item = WrittenCell> {
    let symbols = text[row.bytes.clone()].char_indices();
    symbols.filter_map(|(at, symbol)| Some(WrittenCell { offset: row.bytes.start + at, piece: piece(symbol)? }))
}

fn usual_width(rows: &[Row], said: Option<SizeLine>) -> usize {
    rows.iter().map(Row::width).all_equal_value().unwrap_or_else(|_| {
        let counts = rows.iter().map(Row::width).counts();
        let rank = |width: &usize| (counts[width], said.is_some_and(|it| it.columns == *width));
        rows.iter().map(Row::width).rev().max_by_key(rank).unwrap_or(0)
    })
}

/// A `#` that starts a comment looks like one more wall on each row. The size line tells which it
/// is, or else the lines above and below. One row may lack the wall behind it: that is damage.
fn is_commented_out(text: &str, RowGroup { size, rows }: &RowGroup) -> bool {
    let (first, last) = (&rows[0], &rows[rows.len() - 1]);
    if let Some(size) = size {
        let label = || text[..=size.offset].trim_end_matches(|it| it != '#' && it != '\n');
        return size.columns + 1 == first.width() && label().ends_with('#');
    }
    let is_indent = |symbol: char| symbol != '\n' && symbol.is_whitespace();
    let above = text[..first.bytes.start].trim_end_matches(is_indent);
    if !first.is_spaced || !(above.is_empty() || above.ends_with('\n')) {
        return false;
    }
    let around = [above.lines().next_back(), text[last.bytes.end..].lines().nth(1)];
    let lacks_a_second_wall = |row: &&Row| cells_of(text, row).nth(1).is_some_and(|it| it.piece != Piece::Wall);
    around.into_iter().flatten().map(|line| line.trim_start().starts_with('#')).all_equal_value() == Ok(true)
        && rows.iter().filter(lacks_a_second_wall).count() <= 1
}

/// A row that does not fit is short or long, or a stray character has cut it in two.
fn explain_width(text: &str, row: &Row, expected: usize, is_spaced: bool) -> UnplacedError {
    let is_around_rows = |symbol: char| symbol.is_whitespace() || "'\",;[](){}\\/|`".contains(symbol);
    let start = match text[..row.bytes.start].char_indices().rev().next_tuple() {
        Some(((_, stray), (wall, '#'))) if !is_around_rows(stray) => wall,
        Some(((at, stray), _))
            if !is_around_rows(stray) && row.width() < expected && !text[row.bytes.start..].starts_with(is_wall) =>
        {
            at
        }
        _ => row.bytes.start,
    };
    let line = text[start..].char_indices().take_while(|&(_, it)| it != '\n');
    let symbols = line.filter(|&(_, it)| !(is_spaced && is_around_rows(it))).take(expected.max(row.width()));
    let ends_in_a_wall = symbols.clone().nth(expected - 1).is_some_and(|(_, it)| is_wall(it));
    match symbols.into_iter().find(|&(_, it)| piece(it).is_none()) {
        Some((at, stray)) if ends_in_a_wall || !is_around_rows(stray) || start + at < row.bytes.end => {
            UnplacedError::at(start + at, Cause::Stray(stray))
        }
        _ => {
            let place = cells_of(text, row).nth(expected).map_or(row.bytes.end, |it| it.offset);
            UnplacedError::at(place, Cause::RowWidth { found: row.width(), expected })
        }
    }
}
