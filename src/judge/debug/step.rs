//! The first step that explains a wrong answer. Each part of it is a fact about what the program was seen to do.

use super::wrong_roll::WrongRoll;
use crate::{
    puzzle::{Direction, State, Tilt},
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
    /// Whether this board leaves no doubt. If not, another is tried.
    pub is_settled: bool,
}

#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// It put the missing state, with this number.
    Waits(NodeId),
    /// It took this state, and had not put it.
    NeverPut(State),
    BothFall(Direction),
    TwoTilts(Direction, Direction),
    AtTheLimit,
    AlwaysOffBy(i64),
    NotTheStart,
    /// A marble had fallen in the state that it went on from.
    AfterAFall,
}

impl Step {
    pub(super) fn new(kind: StepKind, taken: &Held, tilt: Option<Tilt>) -> Self {
        Self { kind, taken: Some(*taken), tilt, clues: Vec::new(), is_settled: true }
    }

    pub fn state(&self) -> Option<State> {
        self.taken.map(|it| it.node.state)
    }

    pub(super) fn with(mut self, clue: impl Into<Option<Clue>>) -> Self {
        self.clues.extend(clue.into());
        self
    }

    pub(super) fn settled_if(self, is_settled: bool) -> Self {
        Self { is_settled: self.is_settled && is_settled, ..self }
    }
}
