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
    let at_the_top = |cause: Cause| UnplacedError::at(top, cause);
    let announced = said.map(|it| checked_size(it.rows, it.columns, None, game)).transpose().map_err(at_the_top)?;
    let width = usual_width(rows, Row::width, *said);
    if let Some(row) = rows.iter().find(|row| row.width() != width || !is_whole(text, row)) {
        return Err(explain_width(text, row, width, rows.iter().any(|it| it.is_spaced)));
    }
    let margin = usize::from(is_commented_out(text, group));
    let size = match announced {
        // The whole board with nothing to mark the ends of its rows: the size line does that.
        Some(size) if rows.len() == 1 && size.area() == width - margin => size,
        _ => checked_size(rows.len(), width - margin, *said, game).map_err(at_the_top)?,
    };
    let cells = || rows.iter().flat_map(|row| cells_of(text, row).skip(margin));
    let board = if hole == Hole::Needed { Board::new } else { Board::with_or_without_a_hole };
    board(Grid { size, pieces: cells().map(|(_, piece)| piece).collect() }, game).map_err(|error| {
        let offset = |cell: Cell| cells().nth(size.index(cell)).map_or(top, |(offset, _)| offset);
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
    if !is_whole(text, row) {
        return Err(explain_width(text, row, text[row.bytes.clone()].chars().count(), row.is_spaced));
    }
    let size = checked_size(3, row.width(), None, game).map_err(at_the_row)?;
    let walls = vec![Piece::Wall; row.width()];
    let pieces = [walls.clone(), cells_of(text, row).map(|(_, piece)| piece).collect(), walls].concat();
    Board::with_or_without_a_hole(Grid { size, pieces }, game).map_err(|error| at_the_row(error.into()))
}

/// The size that was found, if the size line agrees and the game has room.
pub fn checked_size(rows: usize, columns: usize, said: Option<SizeLine>, game: Game) -> Result<Size, Cause> {
    match said {
        Some(said) if said.rows != rows => Err(Cause::Rows { said: said.rows, found: rows }),
        Some(said) if said.columns != columns => Err(Cause::Columns { said: said.columns, found: columns }),
        _ => Ok(game.fit(Size::new(rows, columns)?)?),
    }
}

/// The one that most rows have. The size line settles a tie.
pub fn usual_width<R>(rows: &[R], width: fn(&R) -> usize, said: Option<SizeLine>) -> usize {
    rows.iter().map(width).all_equal_value().unwrap_or_else(|_| {
        let counts = rows.iter().map(width).counts();
        let rank = |width: &usize| (counts[width], said.is_some_and(|it| it.columns == *width));
        rows.iter().map(width).rev().max_by_key(rank).unwrap_or(0)
    })
}

fn is_whole(text: &str, row: &Row) -> bool {
    row.count.strays == 0 && (row.is_spaced || text[row.bytes.clone()].chars().count() == row.width())
}

/// Each with its offset in the text.
fn cells_of(text: &str, row: &Row) -> impl Iterator<Item = (usize, Piece)> {
    text[row.bytes.clone()].char_indices().filter_map(|(at, symbol)| Some((row.bytes.start + at, piece(symbol)?)))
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
    let lacks_a_second_wall = |row: &&Row| cells_of(text, row).nth(1).is_some_and(|(_, it)| it != Piece::Wall);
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
            let place = cells_of(text, row).nth(expected).map_or(row.bytes.end, |(offset, _)| offset);
            UnplacedError::at(place, Cause::RowWidth { found: row.width(), expected })
        }
    }
}
