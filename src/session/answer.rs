//! Answers to questions, read as people type them.

use crate::{
    named::Named,
    puzzle::{Cell, Direction, Marble},
    search::Verdict,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Number(i64),
    Cell(Cell),
    Falls,
    Marble(Marble),
    Tie,
    YesOrNo(bool),
    Verdict(Verdict),
    Direction(Direction),
}

/// The kind of answer that a question takes. It settles whether `r` is red or right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expects {
    Number,
    Cell,
    Marble,
    YesOrNo,
    Verdict,
    Direction,
}

impl Expects {
    pub const ALL: [Self; 6] = [Self::Number, Self::Cell, Self::Marble, Self::YesOrNo, Self::Verdict, Self::Direction];

    pub fn read(self, typed: &str) -> Option<Answer> {
        const PADDING: [&str; 15] = [
            "it", "is", "a", "the", "at", "in", "to", "on", "state", "states", "tilt", "tilts", "pops", "first",
            "marble",
        ];
        let typed = typed.to_lowercase();
        let words = typed.trim_end_matches(['.', '!', '?']).split_whitespace();
        let text = words.filter(|word| !PADDING.contains(word)).collect::<Vec<_>>().join(" ");
        Some(match (self, text.as_str()) {
            (Self::Number, _) => Answer::Number(text.parse().ok()?),
            (Self::Cell, "falls" | "fall" | "fell" | "hole" | "falls hole" | "o") => Answer::Falls,
            (Self::Cell, _) => Answer::Cell(text.trim_start_matches(['r', 'b']).parse().ok()?),
            (Self::Marble, "r" | "red") => Answer::Marble(Marble::Red),
            (Self::Marble, "b" | "blue") => Answer::Marble(Marble::Blue),
            (Self::Marble, "t" | "tie" | "either" | "neither" | "both" | "same") => Answer::Tie,
            (Self::YesOrNo, "y" | "yes") => Answer::YesOrNo(true),
            (Self::YesOrNo, "n" | "no") => Answer::YesOrNo(false),
            (Self::Verdict, "win" | "wins") => Answer::Verdict(Verdict::Won),
            (Self::Verdict, "lose" | "loses" | "loss") => Answer::Verdict(Verdict::Lost),
            (Self::Verdict, _) => {
                let name = text.split(" as ").next()?.replace([' ', '_'], "-");
                Answer::Verdict(Verdict::from_name(&name).ok()?)
            }
            (Self::Direction, _) => Answer::Direction(text.parse().ok()?),
            _ => return None,
        })
    }
}
