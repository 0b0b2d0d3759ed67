use crate::puzzle::{Flaw, SizeError};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("{}:{}: {cause}", place.line, place.column)]
pub struct ReadError {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    #[error("no board found. A board is a line `N M`, then N rows of M cells made of `# . O R B`")]
    NoBoard,
    #[error("{} is not a cell. A cell is one of `# . O R B`", describe(*.0))]
    Stray(char),
    #[error("this row has {found} cells, but the board is {expected} wide")]
    RowWidth { found: usize, expected: usize },
    #[error("the size line says {said} rows, but the board has {found}")]
    Rows { said: usize, found: usize },
    #[error("the size line says {said} columns, but the rows have {found} cells")]
    Columns { said: usize, found: usize },
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Flaw(#[from] Flaw),
}

fn describe(symbol: char) -> String {
    match symbol {
        ' ' => "a space".into(),
        _ if symbol.is_ascii_graphic() => format!("'{symbol}'"),
        _ => format!("the character U+{:04X}", u32::from(symbol)),
    }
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
