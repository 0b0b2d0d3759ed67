//! Finding the board that a name stands for.

use std::rc::Rc;

use super::{
    course::{Example, built_in_names},
    error::{Error, FileLine},
    host::{FileError, Host, Origin},
    input::is_a_talk,
};
use crate::{
    named::nearest,
    puzzle::{
        Board, Game, Puzzle, library,
        read::{self, Cause, Found, Hole, UnplacedError},
    },
    recording::{Watched, trace::Trace},
    search::Interrupted,
};

/// Text that should hold boards.
pub struct Source {
    pub origin: Origin,
    pub text: String,
    /// The one that they are for.
    pub game: Game,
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
    /// A line of its title or note that is not UTF-8. Both are then left out.
    pub garbled: Option<FileLine>,
    pub(super) pasted: Option<String>,
}

/// A program's search. Only an example's can be named in a script or a link.
#[derive(Clone)]
pub struct Recorded {
    pub watched: Rc<Watched>,
    pub example: Option<&'static Example>,
}

impl From<Watched> for Recorded {
    fn from(watched: Watched) -> Self {
        Self { watched: watched.into(), example: None }
    }
}

/// Finds what a BOARD argument names. A file wins over a puzzle of the same name, so that a new
/// built-in puzzle never changes what an old script loads. A built-in puzzle brings its own game.
pub fn open(name: &str, game: Game, host: &mut dyn Host) -> Result<Source, Error> {
    let example = |it: &Example| Source { origin: Origin::BuiltIn(it.name), text: it.recording.into(), game };
    let built_in = || library::find(name).map(Source::from).or_else(|| Example::find(name).map(example));
    match host.read(name) {
        Ok(text) if name == "-" => Ok(Source::pasted(text, game)),
        Ok(text) => Ok(Source { origin: Origin::File(name.into()), text, game }),
        Err(FileError::Missing(_) | FileError::Folder(_)) if let Some(source) = built_in() => Ok(source),
        Err(FileError::Interrupted) => Err(Interrupted.into()),
        Err(_) if read::has_board(name) => Ok(Source::pasted(name.into(), game)),
        Err(FileError::Missing(_)) => {
            Err(Error::NoSuchSource { name: name.into(), near: nearest(name, built_in_names()) })
        }
        Err(error) => Err(error.into()),
    }
}

impl From<&library::BuiltIn> for Source {
    fn from(puzzle: &library::BuiltIn) -> Self {
        Self { origin: Origin::BuiltIn(puzzle.name), text: puzzle.puzzle().to_string(), game: puzzle.game }
    }
}

impl Source {
    pub fn pasted(text: String, game: Game) -> Self {
        Self { origin: Origin::Pasted, text, game }
    }

    pub fn blame(&self, damage: UnplacedError, sound: Option<usize>) -> Error {
        if Trace::is_one(&self.text) {
            return Error::IsARecording(self.origin.clone());
        } else if matches!(damage.cause, Cause::NoBoard) && self.text.contains('\0') {
            return Error::NotUtf8.at(FileLine { origin: self.origin.clone(), number: 1 });
        }
        Error::Read { origin: self.origin.clone(), error: damage.placed_in(&self.text).into(), sound }
    }

    pub fn is_of_mazes(&self) -> bool {
        read::is_of_mazes(&self.text) && !is_a_talk(&self.text)
    }

    /// `None` if it is no recording.
    pub fn recording(&self) -> Result<Option<Recorded>, Error> {
        let read = Trace::is_one(&self.text).then(|| Watched::read(&self.text)).transpose();
        let watched = read.map_err(|it| {
            Error::DamagedRecording(it.cause).at(FileLine { origin: self.origin.clone(), number: it.line })
        })?;
        let example = if let Origin::BuiltIn(name) = self.origin { Example::find(name) } else { None };
        Ok(watched.map(|it| Recorded { watched: it.into(), example }))
    }

    /// Every board, or the first damage.
    pub fn all(&self) -> Result<Vec<Board>, Error> {
        read::boards(&self.text, Hole::Needed, self.game)
            .map(|it| it.board.map_err(|damage| self.blame(damage, None)))
            .collect()
    }

    pub fn load(self, number: usize, hole: Hole) -> Result<Loaded, Error> {
        let is_a_talk = matches!(self.origin, Origin::File(_)) && is_a_talk(&self.text);
        if is_a_talk && !read::has_board(&self.text) {
            return Err(Error::IsATalk(self.origin));
        }
        let (mut picked, mut damaged, mut count) = (None, Vec::new(), 0);
        for found in read::boards(&self.text, hole, self.game) {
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
        let garbled = below.find(read::NOT_DECODED).map(|at| {
            let above = &self.text[..self.text.len() - below.len() + at];
            FileLine { origin: self.origin.clone(), number: above.matches('\n').count() + 1 }
        });
        let puzzle = Puzzle::described(board, if garbled.is_some() { "" } else { below });
        let pasted = (self.origin == Origin::Pasted).then_some(self.text);
        Ok(Loaded { puzzle, origin: self.origin, number, count, damaged, is_a_talk, garbled, pasted })
    }
}

impl Loaded {
    pub fn built_in(puzzle: &library::BuiltIn) -> Self {
        Self { origin: Origin::BuiltIn(puzzle.name), ..Self::made(puzzle.puzzle()) }
    }

    pub(super) fn made(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            origin: Origin::Made,
            number: 1,
            count: 1,
            damaged: Vec::new(),
            is_a_talk: false,
            garbled: None,
            pasted: None,
        }
    }
}
