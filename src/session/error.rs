use super::{
    command::ParseError,
    host::{FileError, Origin},
};
use crate::{
    puzzle::{Cell, EditError, SizeError, State, read::ReadError},
    recording::trace::Cause,
    search::{Conflict, Interrupted, MaxStates, SettingsError},
};

/// Why a command was refused. A refused command changes nothing.
#[derive(Debug, derive_more::From)]
pub enum Error {
    /// In a script.
    At(FileLine, Box<Error>),
    NotUtf8,
    /// This file has a title or a note that did not decode.
    WouldLoseText(String),
    #[from]
    Parse(ParseError),
    #[from]
    Edit(EditError),
    #[from]
    Size(SizeError),
    #[from]
    Conflict(Conflict),
    #[from]
    SettingsError(SettingsError),
    #[from]
    File(FileError),
    #[from]
    Interrupted(Interrupted),
    Read {
        origin: Origin,
        error: Box<ReadError>,
        /// The number of a sound board in the same source.
        sound: Option<usize>,
    },
    NoSuchSource {
        name: String,
        near: Option<&'static str>,
    },
    NoSuchBoard {
        origin: Origin,
        number: usize,
        count: usize,
    },
    HoldsOtherBoards {
        name: String,
        count: usize,
    },
    /// The command is about blue, and the game has none.
    OneMarble,
    /// The game has blue, and the board does not.
    NoBlueOnTheBoard,
    MazeIsWalked,
    /// A state was typed without blue's cell.
    HalfAState,
    /// The command is about a queue, and the search is a recursion.
    NoQueue,
    GameOver,
    Overlapping,
    NothingToUndo,
    NoEditToUndo,
    /// There is no tilt to undo, but there is a pop.
    UndoIsNotBack,
    NothingToRedo,
    Stopped(MaxStates),
    NoSuchBreakpoint(usize),
    NoSuchState {
        number: usize,
        known: usize,
    },
    NoSuchSlide(String),
    NoNotes,
    /// The talk did not come from a file.
    NothingToReload,
    /// It was given as a talk, and has commands but no slides.
    NoPause(Origin),
    /// It was given where a board is asked for, and has none.
    IsATalk(Origin),
    IsARecording(Origin),
    NoPopYet,
    /// For this command to run.
    NoProgram(String),
    /// It is no part of what was seen of a learner's program.
    NotSeen,
    /// A learner's program holds this state, from which no tilt can be made.
    NotInPlay(State),
    OnAWall(Cell),
    NoMistake,
    NothingWatched,
    /// The command is about a board, and a recording is on screen.
    NeedsABoard,
    TableNotFollowed {
        name: String,
    },
    NoSuchVariable {
        name: String,
        known: Vec<String>,
    },
    NoSuchLine {
        count: usize,
    },
    ScriptOfAProgram,
    LinesNotKept,
    /// A breakpoint with this condition would never stop the recording.
    NoPopFits(String),
    DamagedRecording(Cause),
    NoSuchLesson(usize),
    NothingWaiting,
    SourcesItself(String),
    NothingToPredict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FileLine {
    pub origin: Origin,
    /// From 1.
    pub number: usize,
}

impl Error {
    pub fn at(self, line: FileLine) -> Self {
        if matches!(self, Self::At(..)) { self } else { Self::At(line, self.into()) }
    }
}
