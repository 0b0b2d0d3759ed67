use crate::puzzle::{Cell, GridError, MazeForm, Piece, SizeError};

/// Why a board cannot be read. Its [`Place`] takes a scan, so that is found only for those that are shown.
#[derive(Debug, PartialEq)]
pub struct UnplacedError {
    offset: usize,
    pub cause: Cause,
}

#[derive(Debug, PartialEq)]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, derive_more::From)]
pub enum Cause {
    NoBoard,
    SideBySide,
    Stray(char),
    RowWidth {
        found: usize,
        expected: usize,
    },
    Rows {
        said: usize,
        found: usize,
    },
    Columns {
        said: usize,
        found: usize,
    },
    #[from]
    Size(SizeError),
    #[from]
    GridError(GridError),
    #[from]
    Maze(MazeError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MazeError {
    /// It is the input of some other problem.
    OtherNumbers,
    Stray(char, MazeForm),
    /// The first cell and the last have different digits.
    CornersDiffer,
    EmptyLine,
    Missing(Piece),
    /// With the first one's cell.
    Second(Piece, Cell),
}

/// A character of a text, and enough of its line to show it.
#[derive(Debug, PartialEq)]
pub struct Place {
    /// Both from 1.
    pub line: usize,
    pub column: usize,
    pub before: String,
    /// From the character itself.
    pub onward: String,
}

impl UnplacedError {
    pub(super) fn at(offset: usize, cause: impl Into<Cause>) -> Self {
        Self { offset, cause: cause.into() }
    }

    pub fn placed_in(self, text: &str) -> ReadError {
        const SHOWN: usize = 32;
        let Self { offset, cause } = self;
        let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &text[line_start..offset];
        let length = before.chars().count();
        let place = Place {
            line: text[..line_start].matches('\n').count() + 1,
            column: length + 1,
            before: before.chars().skip(length.saturating_sub(SHOWN)).collect(),
            onward: text[offset..].chars().take_while(|&c| c != '\n').take(SHOWN).collect(),
        };
        ReadError { place, cause }
    }
}
