//! Finds the boards in whatever people keep them in: judge inputs, notes, chat, source code.
//!
//! The [`strict`] reader takes all that is in the judge's format. In the rest, each [`line`] is read
//! on its own, its rows are [`group`]ed, and each group is [`assemble`]d. `tests/boards` has cases for each rule.
//! A text that holds [`maze`]s instead has a reader of its own.

mod assemble;
mod error;
mod group;
mod line;
mod maze;
mod strict;
mod words;

#[cfg(test)]
mod tests;

use std::{iter::from_fn, ops::Range};

use encoding_rs::UTF_8;
use itertools::{Either, Itertools};

pub use self::error::{Cause, MazeError, Place, ReadError, UnplacedError};
use self::{line::RowKind, words::Words};
use super::{Board, Game};

pub const MAX_INPUT_MIB: usize = 64;

/// What stands for bytes that did not decode. Boards and commands are ASCII, so it spoils only the text around them.
pub const NOT_DECODED: char = char::REPLACEMENT_CHARACTER;

/// UTF-8, or what a byte-order mark says, with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> String {
    with_plain_line_ends(UTF_8.decode(bytes).0.into_owned())
}

pub fn with_plain_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// The REPL can tilt a board that has no hole. The judge cannot ask about one.
#[derive(Clone, Copy, PartialEq)]
pub enum Hole {
    Needed,
    Optional,
}

/// A board of a text, sound or damaged.
pub struct Found {
    pub bytes: Range<usize>,
    pub board: Result<Board, UnplacedError>,
}

/// Every board of the text, in order. A text with none gives one [`Cause::NoBoard`].
pub fn boards(text: &str, hole: Hole, game: Game) -> impl Iterator<Item = Found> {
    match is_of_mazes(text) {
        true => Either::Left(maze::mazes(text).map(|it| it.read(text))),
        false => Either::Right(walled(text, hole, if game.is_a_maze() { Game::Walk } else { game })),
    }
}

/// A text says within this many bytes that it holds mazes.
fn beginning(text: &str) -> &str {
    &text[..text.floor_char_boundary(1 << 20)]
}

/// Beside a board of marbles, what looks like a maze is a note on it.
pub fn is_of_mazes(text: &str) -> bool {
    strict::judge_input(text, Game::Walk).is_none()
        && match maze::mazes(beginning(text)).map(|it| it.has_digits).min() {
            None => false,
            Some(true) => !text.contains(words::is_wall) || group::groups(text, 0).next().is_none(),
            Some(false) => walled(text, Hole::Needed, Game::Walk).all(|it| it.board.is_err()),
        }
}

fn walled(text: &str, hole: Hole, game: Game) -> impl Iterator<Item = Found> {
    let (mut at, mut groups) = (0, None);
    let found = from_fn(move || {
        if groups.is_none()
            && let rest = text[at..].trim_start_matches('\n')
            && let Some((board, below)) = strict::judge_input(rest, game)
        {
            at = text.len() - below.len();
            return Some(Found { bytes: text.len() - rest.len()..at - 1, board: Ok(board) });
        }
        let group = groups.get_or_insert_with(|| group::groups(text, at)).next()?;
        let bytes = group.top()..group.rows[group.rows.len() - 1].bytes.end;
        Some(Found { bytes, board: assemble::assemble(text, &group, hole, game) })
    });
    found.pad_using(1, move |_| {
        let sketch = sketch_in(text).filter(|_| hole == Hole::Optional);
        let cause = if maze::is_numbers(beginning(text)) { MazeError::OtherNumbers.into() } else { Cause::NoBoard };
        let board = sketch.map_or(Err(UnplacedError::at(0, cause)), |row| assemble::sketch(text, &row, game));
        Found { bytes: 0..text.len(), board }
    })
}

/// A text that is one row and nothing else, with a marble or a hole in it.
fn sketch_in(text: &str) -> Option<line::Row> {
    let row = line::rows(text).next().filter(|row| row.kind != RowKind::Doubtful && row.count.singles > 0)?;
    let mut around = [&text[..row.bytes.start], &text[row.bytes.end..]].into_iter();
    (!around.any(words::has_words) && !text.trim().contains('\n')).then_some(row)
}

/// Whether the text has a board, sound or damaged, or is a sketch.
pub fn has_board(text: &str) -> bool {
    let is_none = |it: UnplacedError| matches!(it.cause, Cause::NoBoard | Cause::Maze(MazeError::OtherNumbers));
    boards(text, Hole::Optional, Game::default()).next().is_some_and(|it| !it.board.is_err_and(is_none))
}

/// Whether a line that follows a size line or a row may be one more row.
pub fn may_be_a_row(line: &str) -> bool {
    line.contains(words::is_wall) || maze::width_of(line) > Some(1)
}

/// What a line typed at the prompt looks like.
pub enum LineKind {
    /// Two numbers and nothing else.
    Numbers {
        rows: usize,
        columns: usize,
    },
    Row,
    Other,
}

pub fn classify(line: &str) -> LineKind {
    let first = Words::new(line).next();
    let starts_the_line =
        |row: line::Row| row.kind != RowKind::Doubtful && first.is_some_and(|it| it.start == row.bytes.start);
    match words::size_in(line, 0..line.len()).filter(|_| maze::width_of(line).is_none()) {
        Some(size) if Words::new(line).nth(2).is_none() => LineKind::Numbers { rows: size.rows, columns: size.columns },
        _ if line::rows(line)
            .next()
            .is_some_and(|row| row.count.walls > 1 && (line.starts_with('#') || starts_the_line(row))) =>
        {
            LineKind::Row
        }
        _ if maze::starts_one(line) => LineKind::Row,
        _ => LineKind::Other,
    }
}
