//! Answers to questions, and what becomes of them.

use crate::{
    puzzle::{Board, Cell, Direction, Marble},
    search::Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Choice(Choice),
    Number(i64),
    Cell(Cell),
    Falls,
    Marble(Marble),
    Tie,
    YesOrNo(bool),
    Verdict(Verdict),
    Direction(Direction),
}

impl Answer {
    /// To stop on the hole's cell is to fall.
    pub fn on(self, board: &Board) -> Self {
        if board.hole().map(Self::Cell) == Some(self) { Self::Falls } else { self }
    }
}

/// One of a few things that are offered, by its capital letter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice(pub char);

impl Choice {
    pub const ALL: [Self; 4] = [Self('A'), Self('B'), Self('C'), Self('D')];
}

/// What became of a question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Right,
    Wrong(Answer),
    Skipped,
}

impl Mark {
    pub fn of(given: Option<Answer>, is_right: impl FnOnce(Answer) -> bool) -> Self {
        given.map_or(Self::Skipped, |given| if is_right(given) { Self::Right } else { Self::Wrong(given) })
    }
}

/// Why a question is shown with its hint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintReason {
    AskedFor,
    After(Answer),
}

/// How the question that is open has gone so far.
#[derive(Clone, Copy, Default)]
pub struct Tries {
    pub nudge: Option<HintReason>,
    /// The next answer is the last.
    pub has_missed: bool,
}

impl Tries {
    pub fn note(&mut self, nudge: HintReason) {
        self.has_missed |= nudge != HintReason::AskedFor;
        self.nudge = Some(nudge);
    }
}

/// The kind of answer that a question takes. It settles whether `r` is red or right.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Expects {
    Choice,
    Number,
    Cell,
    Marble,
    YesOrNo,
    Verdict,
    Direction,
}
