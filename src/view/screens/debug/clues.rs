//! The sentences around a step: how a state is wrong, and what else was seen.

use crate::{
    judge::debug::{Clue, Step, StepKind, WrongRoll},
    puzzle::Path,
    view::screens::{Dialect, Line, say},
};

pub fn how(dialect: Dialect, wrong_roll: WrongRoll) -> Line {
    match wrong_roll {
        WrongRoll::Swapped => say!("wrong-roll-swapped"),
        WrongRoll::Overlap => say!("wrong-roll-overlap"),
        WrongRoll::InAWall(marble) => say!("wrong-roll-in-a-wall", marble),
        WrongRoll::OverTheHole(marble) => say!(dialect, "wrong-roll-over-the-hole", marble),
        WrongRoll::MovedTooSoon(marble) => say!("wrong-roll-moved-too-soon", marble),
        WrongRoll::BeforeAStartCell(marble) => say!("wrong-roll-before-a-start", marble),
        WrongRoll::BeforeTheHole(marble) => say!("wrong-roll-before-the-hole", marble),
        WrongRoll::OneCell(marble) => say!("wrong-roll-one-cell", marble),
        WrongRoll::StepsBack(marble) => say!("wrong-roll-steps-back", marble),
        WrongRoll::StopsShort(marble) => say!("wrong-roll-stops-short", marble),
        WrongRoll::Elsewhere(marble) => say!("wrong-roll-elsewhere", marble),
    }
}

pub fn clue(dialect: Dialect, clue: &Clue, step: &Step) -> Line {
    match *clue {
        Clue::RightFromThere if matches!(step.kind, StepKind::MissedWin) => say!(dialect, "clue-wins-from-there"),
        Clue::RightFromThere => say!(dialect, "clue-takes-it-from-there"),
        Clue::Waits(id) => say!("clue-waits", id),
        Clue::NeverPut(state) => say!("clue-never-put", state),
        Clue::BothFall(direction) => say!("clue-both-fall", direction),
        Clue::TwoTilts(first, second) if matches!(step.kind, StepKind::FalseWin) => {
            say!(dialect, "clue-two-tilts-win", path = Path(vec![first, second]))
        }
        Clue::TwoTilts(first, second) => say!(dialect, "clue-two-tilts-give-it", path = Path(vec![first, second])),
        Clue::AtTheLimit => say!(dialect, "clue-at-the-limit"),
        Clue::AlwaysOffBy(error) => say!("clue-always-off", by = error.unsigned_abs(), is_more = error > 0),
        Clue::ReachesTheHole(tilts) => say!(dialect, "clue-reaches-the-hole", tilts),
        Clue::NotTheStart => say!("clue-not-the-start"),
        Clue::AfterAFall => say!("clue-after-a-fall"),
    }
}
