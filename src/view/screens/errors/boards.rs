//! What can be wrong with a board, or with the file that holds it.

use super::Explain;
use crate::{
    puzzle::{
        EditError, GridError, Piece, Size, SizeError,
        read::{Cause, MAX_INPUT_MIB, MazeError, ReadError},
    },
    session::{FileError, WriteFailure},
    view::screens::{Line, say},
};

impl Explain for ReadError {
    fn explain(&self) -> Line {
        Line::plain(format_args!("{}:{}:", self.place.line, self.place.column)).also(self.cause.explain())
    }
}

impl Explain for Cause {
    fn explain(&self) -> Line {
        match *self {
            Self::NoBoard => say!("no-board"),
            Self::SideBySide => say!("side-by-side"),
            Self::Stray(' ') => say!("stray-space"),
            Self::Stray(symbol) if symbol.is_ascii_graphic() => say!("stray-symbol", symbol),
            Self::Stray(symbol) => say!("stray-character", code = code_of(symbol)),
            Self::RowWidth { found, expected } => say!("row-width", found, expected),
            Self::Rows { said, found } => say!("size-line-rows", said, found),
            Self::Columns { said, found } => say!("size-line-columns", said, found),
            Self::Size(ref error) => error.explain(),
            Self::GridError(error) => error.explain(),
            Self::Maze(MazeError::OtherNumbers) => say!("other-numbers"),
            Self::Maze(MazeError::Stray(symbol, form)) => {
                let symbol = if symbol.is_ascii_graphic() { format!("'{symbol}'") } else { code_of(symbol) };
                say!("maze-stray", symbol, form = <&str>::from(form))
            }
            Self::Maze(MazeError::CornersDiffer) => say!("maze-corners-differ"),
            Self::Maze(MazeError::EmptyLine) => say!("maze-empty-line"),
            Self::Maze(MazeError::Missing(piece)) => say!("maze-missing", piece),
            Self::Maze(MazeError::Second(piece, first)) => say!("maze-second", piece, first),
        }
    }
}

fn code_of(symbol: char) -> String {
    format!("U+{:04X}", u32::from(symbol))
}

impl Explain for SizeError {
    fn explain(&self) -> Line {
        match self {
            Self::TooLarge { side } => say!("board-too-large", most = Size::MAX_SIDE, side = side.to_string()),
            Self::TooSmall { rows, columns, pieces } => say!("board-too-small", rows, columns, pieces),
            Self::NoMaze { rows, columns } => say!("maze-size", rows, columns, most = Size::MAX_SIDE - 1),
            Self::Unreadable(typed) => say!("not-a-size", typed),
        }
    }
}

impl Explain for GridError {
    fn explain(&self) -> Line {
        match *self {
            Self::OpenBorder(at) => say!("open-border", at),
            Self::Second { piece, at, first } => say!("second-piece", piece, at, first),
            Self::Missing(Piece::Blue) => say!("missing-blue"),
            Self::Missing(piece) => say!("missing-piece", piece, symbol = piece.symbol()),
        }
    }
}

impl Explain for EditError {
    fn explain(&self) -> Line {
        match *self {
            Self::Outside { at, size } => say!("cell-outside", at, size, last = size.cell(size.area() - 1)),
            Self::Border(at) => say!("cell-on-border", at),
            Self::Taken { at, piece } => say!("cell-taken", at, piece, symbol = piece.symbol()),
        }
    }
}

impl Explain for FileError {
    fn explain(&self) -> Line {
        match self {
            Self::Missing(name) => say!("no-such-file", name),
            Self::Folder(name) => say!("file-is-folder", name),
            Self::TooLarge(name) => say!("file-too-large", name, most = MAX_INPUT_MIB),
            Self::InputInUse => say!("input-in-use"),
            Self::Interrupted => say!("interrupted"),
            Self::Unreadable { name, cause } => say!("cannot-read", name, cause),
            Self::Unwritable { name, cause } => match cause {
                WriteFailure::Exists => say!("file-exists", name),
                WriteFailure::NotOrdinary => say!("file-not-ordinary", name),
                WriteFailure::ReadOnly => say!("file-read-only", name),
                WriteFailure::NoFolder => say!("no-such-folder", name),
                WriteFailure::ByALink => say!("saved-by-a-link", name),
                WriteFailure::BrokenLink => say!("broken-link", name),
                WriteFailure::Forbidden => say!("name-is-forbidden", name, symbols = r#"< > : " | ? *"#),
                WriteFailure::System(cause) => say!("cannot-write", name, cause),
            },
        }
    }
}
