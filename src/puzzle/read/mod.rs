//! Finds the boards in whatever people keep them in: judge inputs, notes, chat, source code.
//!
//! Four steps, a file each: bytes to text (`decode`), a line to [`words`], words to [`rows`],
//! rows to boards ([`split`], then [`assemble`]). `docs/boards.md` gives the rules in a paragraph.

mod assemble;
mod damage;
mod decode;
mod error;
mod rows;
mod split;
mod words;

#[cfg(test)]
mod tests;

pub use decode::decode;
pub use error::{Cause, Place, ReadError};
pub use split::Boards;
pub use words::{LineKind, classify};

use super::Puzzle;

pub const MAX_INPUT_MIB: usize = 64;

/// One board of a text that may have several.
pub struct Picked {
    /// `None` if the text has fewer boards than that.
    pub puzzle: Option<Puzzle>,
    pub count: usize,
}

/// Reads the whole text, so that a damaged board cannot shift the numbers of the others unnoticed.
pub fn pick(text: &str, number: usize) -> Result<Picked, ReadError> {
    let mut boards = Boards::new(text);
    let mut picked = Picked { puzzle: None, count: 0 };
    for board in &mut boards {
        let board = board?;
        picked.count += 1;
        if picked.count == number {
            picked.puzzle = Some(Puzzle::untitled(board));
        }
    }
    let is_puzzle_file = picked.count == 1 && text.starts_with(|c: char| c.is_ascii_digit());
    if is_puzzle_file {
        picked.puzzle = picked.puzzle.map(|puzzle| puzzle.described_by(boards.text_below()));
    }
    Ok(picked)
}

/// Whether the text has a board, sound or damaged.
pub fn has_board(text: &str) -> bool {
    !matches!(Boards::new(text).next(), Some(Err(ReadError { cause: Cause::NoBoard, .. })))
}
