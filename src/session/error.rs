use super::{FileError, command::ParseError};
use crate::{
    puzzle::{EditError, read::ReadError},
    search::{Conflict, Interrupted},
};

/// Why a command was refused. A refused command changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Parse(#[from] ParseError),
    #[error(transparent)]
    Edit(#[from] EditError),
    #[error(transparent)]
    Conflict(#[from] Conflict),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("{name}:{error}")]
    Read { name: String, error: Box<ReadError> },
    #[error("there is no file or puzzle called `{name}`. {}", advice(*.near))]
    NoSuchSource { name: String, near: Option<&'static str> },
    #[error("{name} has {count} {}, so there is no board {number}", if *.count == 1 { "board" } else { "boards" })]
    NoSuchBoard { name: String, number: usize, count: usize },
    #[error("the game is over: a marble has fallen. `undo` takes the tilt back, and `reset` starts again")]
    GameOver,
    #[error("both marbles are on one cell, which no real board allows. `undo` takes the tilt back")]
    Overlapping,
    #[error("there is no tilt to undo: the marbles are at the start")]
    NothingToUndo,
    #[error("there is no tilt to redo: `redo` follows `undo`")]
    NothingToRedo,
    #[error("the search was stopped at {0} states, before it knew. `set max-states N` allows more")]
    Stopped(usize),
    #[error("there is no breakpoint {0}. `break` lists them")]
    NoSuchBreakpoint(usize),
    #[error("there is no state {number} yet: the states so far are 1 to {known}")]
    NoSuchState { number: usize, known: usize },
    #[error("{0} is a wall, so no marble can be there")]
    OnAWall(crate::puzzle::Cell),
    #[error("no mistake is on. Switch one on first, like `set mistake red-first`. `mistakes` lists them")]
    NoMistake,
    #[error("there is no lesson {0}. `lesson` lists them")]
    NoSuchLesson(usize),
    #[error("no lesson, quiz or script is waiting. `step` runs the next pop, and `quit` leaves")]
    NothingWaiting,
    #[error("`{0}` is already running. A script that sources itself would never end")]
    SourcesItself(String),
    #[error("this search has no pop to ask about")]
    NothingToPredict,
}

fn advice(near: Option<&str>) -> String {
    near.map_or("`puzzles` lists the built-in ones".into(), |near| format!("Did you mean `{near}`?"))
}
