//! The commands: what they are, the table that describes them, and reading one from a line.

mod advice;
mod arguments;
mod complete;
pub mod file_name;
mod on_a_recording;
mod parse;
pub mod rewording;
mod table;
mod typed_state;

pub use advice::Advice;
pub use arguments::BadArguments;
#[cfg(test)]
pub use arguments::Needed;
pub use complete::complete;
pub use on_a_recording::{Showing, Stop, parse_on_a_recording};
pub use parse::{ParseError, Parsed, ReadAs, is_a_name, is_known, parse};
pub use table::{Group, Replay, Spec, TABLE};
pub use typed_state::TypedState;

use super::{
    course::{Bookmark, TutorialProgram},
    host::Request,
};
use crate::{
    puzzle::{Cell, Direction, Game, Order, Path, Piece, Size},
    search::{Algorithm, Condition, Limit, MaxStates, Mistake, Problem},
    timeline::Extent,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Load {
        name: String,
        number: usize,
    },
    Paste(Pasted),
    Puzzles,
    New(Size),
    Put(Piece, Cell),
    UndoEdit,
    Save {
        file: String,
        is_script: bool,
        replace: bool,
    },
    Source(String),
    Pause,
    /// It does nothing, but marks a slide of a talk.
    Text,
    Tilt(Path),
    Undo,
    Redo,
    Reset,
    Hint,
    Solve(Extent),
    Peek,
    Order(Direction),
    Travel(Travel),
    RestartHere,
    Break(Condition),
    BreakInARecording(Stop),
    Delete(Option<usize>),
    Set(Setting),
    Query(Query),
    Why(Why, Extent),
    Compare,
    Diverge,
    Request(Request),
    /// Of a recording.
    Show(Showing),
    Mistakes(Option<Mistake>),
    Lesson(Which),
    Predict(Predict),
    Copy(TutorialProgram),
    Next,
    Stop,
    Help(Option<Topic>),
}

/// A board that came with no command.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    pub text: String,
    /// Its title and note: the comments between its size line and its rows.
    pub about: String,
    /// It stands in a saved script, where it is of the game on screen and not of the chosen one.
    pub is_saved: bool,
}

impl From<&str> for Pasted {
    fn from(text: &str) -> Self {
        Self { text: text.into(), about: String::new(), is_saved: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Travel {
    Step(usize),
    Substep,
    Level,
    Continue,
    Back(usize),
    ReverseContinue,
    Goto(usize),
}

/// Which lesson.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Which {
    /// Where the learner stopped in it.
    Number(usize),
    Page(Bookmark),
    /// The one that is waiting. With none, they are listed.
    Current,
    /// Where the learner stopped, in this run or an earlier one.
    Resume,
    /// None: they are listed, and the one that is open is left.
    List,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Predict {
    Questions(usize),
    /// The learner takes every state, and judges every tilt.
    WholeSearch,
}

/// What `why` is asked about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    Number(usize),
    State(TypedState),
    /// That tilt of the current pop.
    Tilt(Direction),
}

/// Commands that only show what is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Query {
    Board,
    Queue,
    Visited,
    QueueBoards(Extent),
    VisitedGrid(Extent),
    Path,
    Wave,
    Tree,
    Map,
    Graph,
    List,
    Breakpoints,
    Settings,
    Dump,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Game(Game),
    Problem(Problem),
    Algorithm(Algorithm),
    Order(Option<Order>),
    Limit(Limit),
    MaxStates(MaxStates),
    Mistakes(Vec<Mistake>),
    NoMistakes,
    Defaults,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Tape,
    Rules,
    Games,
    Bfs,
    /// `present`: its keys, and how to write a talk.
    Talks,
    Command(&'static Spec),
    /// The words on the screens.
    Words,
    Keys,
}

impl Command {
    fn shows(&self) -> bool {
        use Command::*;
        matches!(self, Query(_) | Puzzles | Help(_) | Mistakes(_) | Hint | Peek | Compare | Lesson(Which::Current))
    }

    /// Run again, it changes nothing more. A list to choose from is no moment to return to.
    pub(super) fn only_looks(&self) -> bool {
        use Command::*;
        (self.shows() && !matches!(self, Lesson(_) | Puzzles))
            || matches!(self, Show(_) | Why(..) | Order(_) | Solve(_) | Diverge)
    }

    fn moves(&self) -> bool {
        matches!(self, Self::Tilt(_) | Self::Travel(_))
    }

    pub(super) fn replaces_the_search(&self) -> bool {
        use Command::*;
        matches!(self, Load { .. } | Paste(_) | New(_) | Put(..) | UndoEdit | RestartHere | Set(_))
    }

    pub(super) fn changes_the_debugger(&self) -> bool {
        use Command::*;
        self.replaces_the_search()
            || self.is_by_hand()
            || matches!(self, Travel(_) | Break(_) | Delete(_) | Diverge | Predict(_))
            || matches!(self, Request(it) if *it != self::Request::Quit)
    }

    pub(super) fn is_by_hand(&self) -> bool {
        matches!(self, Self::Tilt(_) | Self::Undo | Self::Redo | Self::Reset)
    }
}
