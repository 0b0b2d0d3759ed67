//! The first step that explains a wrong answer. Each part of it is a fact about what the program was seen to do.

use super::{
    drills::{Drill, Pointer},
    wrong_roll::WrongRoll,
};
use crate::{
    puzzle::{Direction, Marble, State, Tilt},
    search::NodeId,
    timeline::reading::Held,
};

#[derive(Clone, Debug)]
pub struct Step {
    pub kind: StepKind,
    /// The state taken that the step is about. `None` if the runs cannot tell.
    pub taken: Option<Held>,
    /// A tilt of that state, as the rules have it.
    pub tilt: Option<Tilt>,
    pub clues: Vec<Clue>,
    /// `None` unless further runs single out a part.
    pub suspect: Option<Suspect>,
    /// Whether this board leaves no doubt. If not, another is tried.
    pub is_settled: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum StepKind {
    WrongState {
        yours: Held,
        wrong_roll: Option<WrongRoll>,
    },
    MissingState,
    /// With the take that came too late.
    LateState(Held),
    MissedWin,
    FalseWin,
    OutOfOrder,
    PastLimit,
    Miscount,
}

/// What further runs show, or what else is true of the step.
#[derive(Clone, Debug, PartialEq)]
pub enum Clue {
    /// In these directions.
    FailsDrill(Drill, Vec<Direction>),
    NeverLeavesTheStart,
    /// It drops a tilt where another one loses.
    StopsAtALoss,
    /// Started at that state, it gets the step right.
    RightFromThere,
    /// It had been called with this state before, at this depth.
    CalledDeeper(u32),
    /// It put the missing state, with this number.
    Waits(NodeId),
    /// It took this state, and had not put it.
    NeverPut(State),
    /// It took this state, in which only this marble is elsewhere.
    LookAlike(State, Marble),
    /// It took the state with the marbles, or a lone marble's row and column, the other way round.
    TookTheSwap(State),
    BothFall(Direction),
    BlueFalls(Direction),
    TwoTilts(Direction, Direction),
    AtTheLimit,
    AlwaysOffBy(i64),
    /// It had the hole as a state, after this many moves.
    ReachesTheHole(usize),
    NotTheStart,
    /// A marble had fallen in the state that it went on from.
    AfterAFall,
}

/// Where in a program to look.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suspect {
    Input,
    Roll,
    /// Who moves first, or who steps back.
    Meeting,
    Hole,
    StartCells,
    /// Something that one tilt changes and the next one uses.
    Leftover,
    Directions,
    /// A lone marble never leaves its row, as when all rows of visited are one list.
    DirectionsOrVisited,
    /// What it does when blue falls.
    Loss,
    Visited,
    /// Visited, in a search that goes deep.
    Revisiting,
    /// The test for a tilt that moves nothing, or else visited.
    Unmoved,
    Queue,
    /// How a recursion keeps its best answer.
    Best,
    /// It goes deep, and whether by a stack or by calls was not seen.
    QueueOrBest,
    /// Everything between a take and a put.
    Queueing,
    Limit,
    Count,
}

impl Step {
    pub(super) fn new(kind: StepKind, taken: &Held, tilt: Option<Tilt>) -> Self {
        Self { kind, taken: Some(*taken), tilt, clues: Vec::new(), suspect: None, is_settled: true }
    }

    pub fn state(&self) -> Option<State> {
        self.taken.map(|it| it.node.state)
    }

    pub(super) fn with(mut self, clue: impl Into<Option<Clue>>) -> Self {
        self.clues.extend(clue.into());
        self
    }

    pub(super) fn blaming(self, suspect: impl Into<Option<Suspect>>) -> Self {
        Self { suspect: suspect.into(), ..self }
    }

    pub(super) fn pointed(self, Pointer { suspect, clue }: Pointer) -> Self {
        self.with(clue).blaming(suspect)
    }

    pub(super) fn settled_if(self, is_settled: bool) -> Self {
        Self { is_settled: self.is_settled && is_settled, ..self }
    }
}
