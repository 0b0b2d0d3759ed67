//! The lines of a board that is typed, or that stands in a script, until it is complete.

use super::Entry;
use crate::{
    puzzle::read::{self, LineKind, classify},
    session::command::{self, Pasted},
};

pub(super) struct TypedBoard {
    /// The line on which it starts.
    pub line: usize,
    pub board: Pasted,
    pub progress: RowsSoFar,
    /// An empty line came after the size. That was Enter, to leave, unless rows follow: then it is
    /// a paste with an empty line after each.
    is_double_spaced: bool,
    is_after_enter: bool,
}

#[derive(Clone, Copy)]
pub struct RowsSoFar {
    pub rows: usize,
    /// What the size line says, if there was one.
    pub of: Option<usize>,
}

impl TypedBoard {
    /// While a question is open, `3 4` is an answer and no size line.
    pub fn begin(words: &str, line: usize, question_is_open: bool) -> Option<Self> {
        const SHORTEST_SIDE: usize = 2;
        let progress = match classify(words) {
            LineKind::Numbers { rows, columns } if !question_is_open && rows.min(columns) >= SHORTEST_SIDE => {
                RowsSoFar { rows: 0, of: Some(rows) }
            }
            LineKind::Row if !(read::has_board(words) || question_is_open && words.starts_with(['0', '1'])) => {
                RowsSoFar { rows: 1, of: None }
            }
            _ => return None,
        };
        let board = format!("{words}\n").as_str().into();
        Some(Self { line, board, progress, is_double_spaced: false, is_after_enter: false })
    }

    /// Says whether the board ends with this entry. `None` if the entry is no part of it.
    pub fn add(&mut self, entry: &Entry) -> Option<bool> {
        match entry {
            Entry::Comment(_) if self.progress.rows > 0 => Some(false),
            Entry::Comment(comment) => {
                let text = comment.strip_prefix("//").unwrap_or(comment);
                self.board.about += &format!("{}\n", text.strip_prefix(' ').unwrap_or(text));
                Some(false)
            }
            // In a script, only a board with no size line ends at an empty line.
            Entry::Words(words) if words.is_empty() => {
                self.board.text.push('\n');
                Some(self.progress.of.is_none())
            }
            Entry::Words(words) if read::may_be_a_row(words) && !command::is_known(words) => {
                self.board.text += &format!("{words}\n");
                self.progress.rows += 1;
                self.is_after_enter = false;
                Some(self.progress.of == Some(self.progress.rows))
            }
            Entry::Enter if !self.is_given_up() => {
                self.is_double_spaced |= self.progress.rows == 0;
                Some(std::mem::replace(&mut self.is_after_enter, true) || !self.is_double_spaced)
            }
            _ => None,
        }
    }

    /// Enter was pressed before any row.
    pub fn is_given_up(&self) -> bool {
        self.is_after_enter && self.progress.rows == 0
    }
}
