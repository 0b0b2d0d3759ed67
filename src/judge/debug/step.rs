//! The first step that explains a wrong answer. Each part of it is a fact about what the program printed.

use crate::{
    puzzle::{Direction, Marble, State, Tilt},
    timeline::learner::flaw::Misroll,
};

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// The state taken that the step is about. `None` if the runs cannot tell.
    pub state: Option<State>,
    /// A tilt of that state, as the rules have it.
    pub tilt: Option<Tilt>,
    pub clues: Vec<Clue>,
    pub suspect: Suspect,
    /// Whether this board leaves no doubt. If not, another is tried.
    pub is_settled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepKind {
    WrongState { yours: State, flaw: Option<Misroll> },
    MissingState,
    MissedWin,
    FalseWin,
    OutOfOrder,
    PastLimit,
    Miscount,
}

/// What further runs show, or what else is true of the step.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// With the board turned four ways.
    OnlyToward(Vec<Direction>),
    EveryDirection,
    NeverTilts(Direction),
    NeverLeavesTheStart,
    /// Started at that state, it gets the step right.
    RightFromThere,
    /// It took this state, in which only this marble is elsewhere.
    LookAlike(State, Marble),
    /// It took the state with the marbles the other way round.
    TookTheSwap(State),
    RedStays,
    BothFall(Direction),
    BlueFalls(Direction),
    /// Its search ended at this state, where this tilt loses.
    EndsAtALoss(State, Direction),
    TwoTilts(Direction, Direction),
    AtTheLimit,
    AlwaysOffBy(i64),
    StopsAtFirstWin,
    NotTheStart,
}

/// Where in a program to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suspect {
    Input,
    Roll,
    WhoMovesFirst,
    PushBack,
    RollOrPushBack,
    Hole,
    StartCells,
    /// Something that one tilt changes and the next one uses.
    Leftover,
    Directions,
    /// What it does when blue falls.
    Loss,
    Visited,
    /// The test for a tilt that moves nothing, or else visited.
    Unmoved,
    Queue,
    /// Where a new state joins the queue.
    Queueing,
    Limit,
    Count,
}

impl Step {
    pub(super) fn new(kind: StepKind, state: State, tilt: Option<Tilt>, suspect: Suspect) -> Self {
        Self { kind, state: Some(state), tilt, clues: Vec::new(), suspect, is_settled: true }
    }

    pub(super) fn with(mut self, clue: impl Into<Option<Clue>>) -> Self {
        self.clues.extend(clue.into());
        self
    }

    pub(super) fn blaming(self, suspect: Suspect) -> Self {
        Self { suspect, ..self }
    }

    pub(super) fn settled_if(self, is_settled: bool) -> Self {
        Self { is_settled, ..self }
    }
}
