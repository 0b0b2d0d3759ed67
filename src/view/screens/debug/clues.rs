//! The sentences around a step: how a state is wrong, and what else was seen.

use crate::{
    judge::debug::{Clue, Step, StepKind, WrongRoll},
    puzzle::Path,
    view::screens::{Dialect, Line, say},
};

/// The other ways can come about by chance, and to name one would be a guess.
pub fn how(dialect: Dialect, wrong_roll: WrongRoll) -> Line {
    match wrong_roll {
        WrongRoll::Swapped => say!("wrong-roll-swapped"),
        WrongRoll::Overlap => say!("wrong-roll-overlap"),
        WrongRoll::InAWall(marble) => say!(dialect, "wrong-roll-in-a-wall", marble),
        WrongRoll::OverTheHole(marble) => say!(dialect, "wrong-roll-over-the-hole", marble),
        _ => Line::default(),
    }
}

pub fn clue(dialect: Dialect, clue: &Clue, step: &Step) -> Line {
    match *clue {
        Clue::Waits(id) => say!(dialect, "clue-waits", id),
        Clue::NeverPut(state) => say!("clue-never-put", state),
        Clue::BothFall(direction) => say!("clue-both-fall", direction),
        Clue::TwoTilts(first, second) if matches!(step.kind, StepKind::FalseWin) => {
            say!(dialect, "clue-two-tilts-win", path = Path(vec![first, second]))
        }
        Clue::TwoTilts(first, second) => say!(dialect, "clue-two-tilts-give-it", path = Path(vec![first, second])),
        Clue::AtTheLimit => say!(dialect, "clue-at-the-limit"),
        Clue::AlwaysOffBy(error) => say!("clue-always-off", by = error.unsigned_abs(), is_more = error > 0),
        Clue::NotTheStart => say!("clue-not-the-start"),
        Clue::AfterAFall => say!(dialect, "clue-after-a-fall"),
    }
}
