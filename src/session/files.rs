//! Getting at boards and files, through whoever runs the session.

use std::{io, path::PathBuf};

use super::{Error, talk::is_a_talk};
use crate::{
    named::nearest,
    puzzle::{
        Board, Puzzle, library,
        read::{self, Damage, Found, Hole},
    },
    search::{Interrupted, Watch},
};

/// The outside world. The command line provides the real one.
pub trait Host: Watch {
    /// A file's text, or standard input's for `-`.
    fn read(&mut self, name: &str) -> Result<String, FileError>;

    /// The same for every name of one file.
    fn identity(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// Writes the whole file or nothing.
    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError>;
}

#[derive(Debug)]
pub enum FileError {
    Missing(String),
    Folder(String),
    TooLarge(String),
    InputInUse,
    Interrupted,
    Unreadable { name: String, cause: io::Error },
    Unwritable { name: String, cause: WriteFailure },
}

#[derive(Debug, derive_more::From)]
pub enum WriteFailure {
    Exists,
    NotOrdinary,
    ReadOnly,
    NoFolder,
    BrokenLink,
    Forbidden(Forbidden),
    #[from]
    System(io::Error),
}

/// What Windows does not allow in a file's name.
#[derive(Debug, PartialEq)]
pub enum Forbidden {
    Symbol(char),
    /// Such as `CON`, with any extension.
    Device(String),
    /// A dot or a space, which it would drop without a word.
    Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn(&'static str),
    File(String),
    /// Standard input, a paste, or a board written where a file's name goes.
    Pasted,
    /// By `new`.
    Made,
}

/// Text that should hold boards.
pub struct Source {
    pub origin: Origin,
    pub text: String,
}

#[derive(Clone)]
pub struct Loaded {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Which of how many boards in its source.
    pub number: usize,
    pub count: usize,
    /// The numbers of the source's damaged boards.
    pub damaged: Vec<usize>,
    /// Its source is a talk that happens to have a board in it.
    pub is_a_talk: bool,
    pub(super) pasted: Option<String>,
}

/// Finds what a BOARD argument names. A file wins over a puzzle of the same name, so that a new
/// built-in puzzle never changes what an old script loads.
pub fn open(name: &str, host: &mut dyn Host) -> Result<Source, Error> {
    match (host.read(name), library::find(name)) {
        (Ok(text), _) if name == "-" => Ok(Source::pasted(text)),
        (Ok(text), _) => Ok(Source { origin: Origin::File(name.into()), text }),
        (Err(FileError::Missing(_) | FileError::Folder(_)), Some(puzzle)) => Ok(puzzle.into()),
        (Err(FileError::Interrupted), _) => Err(Interrupted.into()),
        (Err(_), _) if read::has_board(name) => Ok(Source::pasted(name.into())),
        (Err(FileError::Missing(_)), None) => {
            Err(Error::NoSuchSource { name: name.into(), near: nearest(name, library::all().map(|it| it.name)) })
        }
        (Err(error), _) => Err(error.into()),
    }
}

impl From<&library::BuiltIn> for Source {
    fn from(puzzle: &library::BuiltIn) -> Self {
        Self { origin: Origin::BuiltIn(puzzle.name), text: puzzle.puzzle().to_string() }
    }
}

impl Source {
    pub fn pasted(text: String) -> Self {
        Self { origin: Origin::Pasted, text }
    }

    pub fn blame(&self, damage: Damage, sound: Option<usize>) -> Error {
        Error::Read { origin: self.origin.clone(), error: damage.placed_in(&self.text).into(), sound }
    }

    /// Every board, or the first damage.
    pub fn all(&self) -> Result<Vec<Board>, Error> {
        read::boards(&self.text, Hole::Needed).map(|it| it.board.map_err(|damage| self.blame(damage, None))).collect()
    }

    pub fn load(self, number: usize, hole: Hole) -> Result<Loaded, Error> {
        let is_a_talk = matches!(self.origin, Origin::File(_)) && is_a_talk(&self.text);
        if is_a_talk && !read::has_board(&self.text) {
            return Err(Error::IsATalk(self.origin));
        }
        let (mut picked, mut damaged, mut count) = (None, Vec::new(), 0);
        for found in read::boards(&self.text, hole) {
            count += 1;
            damaged.extend(found.board.is_err().then_some(count));
            if count == number || count == 1 {
                picked = Some(found);
            }
        }
        let is_only_damaged = count == 1 && !damaged.is_empty();
        let Some(Found { bytes, board }) = picked.filter(|_| number <= count || is_only_damaged) else {
            return Err(Error::NoSuchBoard { origin: self.origin, number, count });
        };
        let sound = || (number..=count).chain(1..number.min(count)).find(|it| damaged.binary_search(it).is_err());
        let board = board.map_err(|damage| self.blame(damage, sound()))?;

        let is_puzzle_file = count == 1 && self.text.trim_start().starts_with(|it: char| it.is_ascii_digit());
        let below = self.text[bytes.end..].split_once('\n').filter(|_| is_puzzle_file).map_or("", |(_, below)| below);
        let puzzle = Puzzle::described(board, below);
        let pasted = (self.origin == Origin::Pasted).then_some(self.text);
        Ok(Loaded { puzzle, origin: self.origin, number, count, damaged, is_a_talk, pasted })
    }
}

impl Loaded {
    pub fn built_in(puzzle: &library::BuiltIn) -> Self {
        Self { origin: Origin::BuiltIn(puzzle.name), ..Self::made(puzzle.puzzle()) }
    }

    pub(super) fn made(puzzle: Puzzle) -> Self {
        Self { puzzle, origin: Origin::Made, number: 1, count: 1, damaged: Vec::new(), is_a_talk: false, pasted: None }
    }
}

/// A lesson or a saved script means the built-in puzzle, even if a file here has the same name.
pub(super) struct WithoutFiles<'a>(pub &'a mut dyn Host);

impl Watch for WithoutFiles<'_> {
    fn look(&mut self, pops: usize) -> Result<(), Interrupted> {
        self.0.look(pops)
    }
}

impl Host for WithoutFiles<'_> {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        Err(FileError::Missing(name.into()))
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError> {
        self.0.write(name, text, replace)
    }
}
