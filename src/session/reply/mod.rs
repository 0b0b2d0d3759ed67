//! What came of a line, as plain data. It is all that a screen is made from.

mod learning;
mod search;

use std::rc::Rc;

pub use self::{learning::*, search::*};
pub use super::{command::Showing, host::Request};
use super::{
    command::{ReadAs, Setting, Topic},
    course::{Chapter, Example, Progress, TutorialProgram},
    error::FileLine,
    source::Loaded,
};
use crate::{
    judge::{debug::Finding, fix::FixResult},
    puzzle::{Board, Cell, Direction, Outcome, Path, Piece, State, Tilt},
    recording::{
        Watched,
        moment::{Moment, Position},
    },
    search::{Mistake, Settings, Test, compare::Compared},
    timeline::{Ending, Extent, Frame, diverge::Fork, graph::Graph},
};

/// How things stand after a reply.
#[derive(Clone)]
pub struct Scene {
    pub loaded: Rc<Loaded>,
    pub settings: Settings,
    /// From the start, unless `is_adrift`.
    pub path: Rc<Path>,
    /// The path begins at a state of a learner's program, and no tilts are known to lead there.
    pub is_adrift: bool,
    /// A marble that has fallen is on the hole's cell.
    pub position: State,
    pub outcome: Outcome,
    pub pop: usize,
    /// How far the search has been run, which may be past `pop`.
    pub reached: usize,
    pub has_reached_the_end: bool,
    /// If there is one, the search on screen is that of its program.
    pub finding: Option<Rc<Finding>>,
    /// If there is one, it is on screen in place of the board, and `pop` and `reached` are about it.
    pub watched: Option<Rc<Watched>>,
    /// That recording is built in.
    pub example: Option<&'static Example>,
    /// Which step of that pop has just run, unless all have.
    pub step: Option<usize>,
    /// Where the details of the finding stand, if it has any for this pop.
    pub in_detail: Option<Position>,
    /// Whoever's it is.
    pub is_a_recursion: bool,
    pub waiting: Option<Waiting>,
    /// A script is running, and may put a caption and "Paused" under this screen.
    pub may_pause: bool,
}

impl Scene {
    pub fn board(&self) -> &Board {
        &self.loaded.puzzle.board
    }

    pub fn detail(&self) -> Option<Moment<'_>> {
        Some(self.finding.as_ref()?.details.as_ref()?.watched.at(self.in_detail?))
    }

    pub fn moment(&self) -> Option<Moment<'_>> {
        Some(self.watched.as_ref()?.at(Position { pop: self.pop, step: self.step }))
    }
}

/// What happened.
pub enum Reply {
    Nothing,
    Several(Vec<Reply>),
    Request(Request),
    ReadAs(ReadAs),
    /// This line is left out, as it did not decode.
    NotUtf8(FileLine),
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
    EditUndone,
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
    Ended(Frame, Ending),
    BreakpointSet(Breakpoint),
    Deleted(Vec<Breakpoint>),
    Set(Setting),

    Position,
    Breakpoints(Vec<Breakpoint>),
    Settings,
    Queue(Frame),
    Visited(Frame),
    QueueBoards(Frame, Extent),
    VisitedGrid(Visited, Extent),
    Path {
        tilts: Vec<Tilt>,
        is_the_win: bool,
    },
    Wave(Frame),
    Tree(Frame),
    /// In place of the queue, the tree and the map, where only takes are known.
    Takes(Frame),
    Map(Box<Map>),
    Graph(Graph<State>),
    Listing(Frame),
    Dump(Dump),
    Why(WhyReply),
    WhyTilt(Frame, Direction),
    Compare(Vec<Compared>),
    Forked(Fork),
    /// The mistakes change no pop. There is no advice if none of them can apply.
    NoFork(Option<NoForkAdvice>),

    /// About the recording of the scene.
    Watched(Showing),
    Found(Rc<Finding>),
    /// What was seen of a learner's search can never make this test hold.
    NeverHolds(Test),
    BugHint(Rc<Finding>, BugHint),
    /// A learner's search has no further pop.
    EndOfRecording(Rc<Finding>),

    Lessons(Vec<Chapter>, Progress),
    /// With the reply that is its picture.
    Page(LessonPage, Rc<Reply>),
    /// For a learner who has lost a board that was to be won.
    LessonHint(String),
    /// The learner's program fails on more boards than the lesson's task allows.
    NotYet {
        allowed: usize,
        hint: String,
    },
    /// A lesson has put the usual settings in place of the learner's.
    SettingsDropped,
    /// A file that was there already is left as it is. An example has two.
    Copied {
        program: TutorialProgram,
        is_new: bool,
        is_input_new: bool,
    },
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
    /// A slide of Markdown.
    Text(String),
    Paused,
    LeftScript,
}

/// Each gives more than the one before.
pub enum BugHint {
    Lines(FixResult),
    Change(FixResult),
    NoMore,
}

pub struct Saved {
    pub file: String,
    pub is_script: bool,
}

impl Reply {
    /// Of several, the last. What comes before it is a remark.
    pub fn last(&self) -> &Self {
        if let Self::Several(replies) = self { replies.last().map_or(self, Self::last) } else { self }
    }

    /// Whether it is a screen of a quiz or a lesson.
    pub(super) fn waits(&self) -> bool {
        matches!(self.last(), Self::Asked(_) | Self::Feedback(_) | Self::Page(..) | Self::AskAgain)
    }

    pub(super) fn then(self, next: Self) -> Self {
        match (self, next) {
            (Self::Nothing, only) | (only, Self::Nothing) => only,
            (first, next) => Self::Several(vec![first, next]),
        }
    }
}
