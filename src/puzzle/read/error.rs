use crate::puzzle::{Flaw, SizeError};

#[derive(Debug, PartialEq)]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, derive_more::From)]
pub enum Cause {
    NoBoard,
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
    Flaw(Flaw),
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

impl ReadError {
    pub(super) fn at(text: &str, offset: usize, cause: impl Into<Cause>) -> Self {
        const SHOWN: usize = 32;
        let line_start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
        let before = &text[line_start..offset];
        let length = before.chars().count();
        let place = Place {
            line: text[..line_start].matches('\n').count() + 1,
            column: length + 1,
            before: before.chars().skip(length.saturating_sub(SHOWN)).collect(),
            onward: text[offset..].chars().take_while(|&c| c != '\n').take(SHOWN).collect(),
        };
        Self { place, cause: cause.into() }
    }
}
