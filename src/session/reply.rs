use std::rc::Rc;

use super::{
    Arrival, Breakpoint, Dump, Map, Remedy, Told, Visited,
    command::{Setting, Topic},
    lesson::{Chapter, Progress, Shown, TutorialProgram},
    quiz::{Asked, Feedback, Score},
};
use crate::{
    judge::debug::Finding,
    puzzle::{Cell, Direction, Path, Piece, State, Tilt},
    search::{Mistake, compare::Cost},
    timeline::{Ending, Extent, Frame, Tape, diverge::Fork},
};

/// What happened, as facts. `view` turns it, and the debugger as it now is, into a screen.
pub enum Reply {
    Nothing,
    Several(Vec<Reply>),
    Welcome(Progress),
    Help(Option<Topic>),
    Puzzles,
    Mistakes(Option<Mistake>),

    Loaded {
        breakpoints_dropped: usize,
    },
    Put {
        piece: Piece,
        at: Cell,
    },
    StartMoved,
    Saved(Saved),

    Tilted {
        tilts: Vec<Tilt>,
        unplayed: Path,
    },
    Undone(Direction),
    /// `undo` shortened a path that the search had made, and not the learner.
    LookedBack,
    /// `back` with no pop to take back, after tilts by hand.
    BackIsNotUndo,
    Reset,
    /// A shortest win from here, if there is one.
    Hint(Option<Vec<Tilt>>),
    Solution(Option<Vec<Tilt>>, Extent),
    Peek([Tilt; 4]),
    Order {
        state: State,
        toward: Direction,
    },

    Arrived(Frame, Arrival),
    Ended(Ending),
    BreakpointSet(Breakpoint),
    Deleted(Vec<Breakpoint>),
    Set(Setting),

    Position,
    Breakpoints,
    Settings,
    Queue(Frame),
    Visited(Frame),
    QueueBoards(Frame, Extent),
    VisitedGrid(Visited, Extent),
    Path {
        tilts: Vec<Tilt>,
        is_the_win: bool,
    },
    Tree(Tape),
    Map(Box<Map>),
    Listing(Frame),
    Dump(Dump),
    Why(Told),
    WhyTilt(Frame, Direction),
    Compare(Vec<Cost>),
    Forked(Fork),
    /// The mistakes change no pop. There is no advice if none of them can apply.
    NoFork(Option<Remedy>),

    Found(Rc<Finding>),
    /// A learner's search has no further pop.
    TheirEnd(Rc<Finding>),
    /// Whoever runs the session is to run the learner's program again.
    DebugAgain,

    Lessons(Vec<Chapter>, Progress),
    Page(Shown),
    /// For a learner who has lost a board that was to be won.
    LessonHint(String),
    /// A lesson has put the usual settings in place of the learner's.
    SettingsDropped,
    Copied(TutorialProgram),
    AlreadyCopied(TutorialProgram),
    NoLessonWaiting,
    LessonOver {
        number: usize,
        finished: bool,
    },
    /// The search had ended, so the quiz goes back to its start.
    QuizFromTheStart,
    Asked(Asked),
    Feedback(Feedback),
    Score(Score),
    /// The answer could not be read.
    AskAgain,
    /// An answer came while no question was open.
    NotAskedYet,
    Paused,
    LeftScript,
    Quit,
}

pub struct Saved {
    pub file: String,
    pub is_script: bool,
}

impl Reply {
    pub(super) fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::Nothing, only) | (only, Self::Nothing) => only,
            (first, next) => Self::Several(vec![first, next]),
        }
    }
}
