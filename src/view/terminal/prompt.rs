//! The prompt itself.

use super::{Room, text::rows};
use crate::{
    session::{Entry, RowsSoFar},
    view::{
        catalogue::say,
        text::{Line, Lines, Tag},
    },
};

pub const PROMPT: &str = "(marbles) ";

/// The number is padded, so that the rows of a board stand under each other.
pub fn row_prompt(board: RowsSoFar) -> String {
    let number = format!("{:>2}", board.rows + 1);
    let label = match board.of {
        Some(rows) => say!("row-of-prompt", number, rows),
        None => say!("row-prompt", number),
    };
    format!("{label} ")
}

/// A script's entry as if it had been typed.
pub fn echo(entry: &Entry) -> Lines<'static> {
    let tag = if matches!(entry, Entry::Comment(_)) { Tag::Warning } else { Tag::Strong };
    let mut prompt = Some(PROMPT);
    let lines =
        entry.to_string().lines().map(|it| Line::plain(prompt.take().unwrap_or_default()).and(tag, it)).collect();
    Box::new(rows(lines, Room::STANDARD).into_iter())
}
