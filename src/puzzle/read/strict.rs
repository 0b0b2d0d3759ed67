//! The judge's own format, and nothing else: `N M`, then N rows of M cells.

use super::words::is_wall;
use crate::puzzle::{Board, Game, Grid, Piece, Size};

/// The legal board that the text starts with, and the text under it.
pub fn judge_input(text: &str, game: Game) -> Option<(Board, &str)> {
    let (size_line, mut rest) = text.split_once('\n')?;
    let (rows, columns) = size_line.split_once(' ')?;
    let size = game.fit(Size::new(rows.parse().ok()?, columns.parse().ok()?).ok()?).ok()?;
    let mut pieces = vec![Piece::Wall; size.area()];
    for row in pieces.chunks_mut(size.columns()) {
        let (written, below) = rest.split_at_checked(size.columns())?;
        for (piece, byte) in row.iter_mut().zip(written.bytes()) {
            *piece = Piece::from_byte(byte)?;
        }
        rest = below.strip_prefix('\n').or(below.is_empty().then_some(below))?;
    }
    let may_have_more_rows = rest.trim_start().chars().take_while(|&it| it != '\n').any(is_wall);
    if may_have_more_rows {
        return None;
    }
    Some((Board::new(Grid { size, pieces }, game).ok()?, rest))
}
