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
    /// Giving no answer skips the question. A first wrong answer gets no mark, but the hint and a second try.
    pub fn mark(&mut self, given: Option<Answer>, is_right: impl Fn(Answer) -> bool) -> Option<Mark> {
        match given {
            None => Some(Mark::Skipped),
            Some(answer) if is_right(answer) => Some(Mark::Right),
            Some(answer) if self.has_missed => Some(Mark::Wrong(answer)),
            Some(answer) => {
                *self = Self { nudge: Some(HintReason::After(answer)), has_missed: true };
                None
            }
        }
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
