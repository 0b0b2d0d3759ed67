//! The sentences around a step: how a state is wrong, what further runs show, and where to look.

use crate::{
    judge::debug::{Clue, Drill, Step, StepKind, Suspect, WrongRoll},
    puzzle::{Direction, Path},
    view::{
        catalogue::Dialect,
        screens::{Line, say, words},
    },
};

pub fn how(dialect: Dialect, wrong_roll: WrongRoll) -> Line {
    match wrong_roll {
        WrongRoll::Swapped => say!("flaw-swapped"),
        WrongRoll::Overlap => say!("flaw-overlap"),
        WrongRoll::InAWall(marble) => say!("flaw-in-a-wall", marble),
        WrongRoll::OverTheHole(marble) => say!(dialect, "flaw-over-the-hole", marble),
        WrongRoll::MovedTooSoon(marble) => say!("flaw-moved-too-soon", marble),
        WrongRoll::BeforeAStartCell(marble) => say!("flaw-before-a-start", marble),
        WrongRoll::BeforeTheHole(marble) => say!("flaw-before-the-hole", marble),
        WrongRoll::OneCell(marble) => say!("flaw-one-cell", marble),
        WrongRoll::StepsBack(marble) => say!("flaw-steps-back", marble),
        WrongRoll::StopsShort(marble) => say!("flaw-stops-short", marble),
        WrongRoll::Elsewhere(marble) => say!("flaw-elsewhere", marble),
    }
}

pub fn clue(dialect: Dialect, clue: &Clue, step: &Step) -> Line {
    match *clue {
        Clue::FailsDrill(drill, ref wrong) => {
            let directions = words::one_of(wrong.iter().map(|&direction| say!("title-direction", direction)));
            let when = if wrong.len() == Direction::ALL.len() {
                say!("clue-every-direction")
            } else {
                say!(dialect, "clue-only-toward", directions)
            };
            drill_failed(dialect, drill).also(when)
        }
        Clue::NeverLeavesTheStart => say!("clue-never-leaves-the-start"),
        Clue::StopsAtALoss => say!("clue-stops-at-a-loss"),
        Clue::RightFromThere if matches!(step.kind, StepKind::MissedWin) => say!(dialect, "clue-wins-from-there"),
        Clue::RightFromThere => say!(dialect, "clue-takes-it-from-there"),
        Clue::CalledDeeper(depth) => say!("clue-called-deeper", depth),
        Clue::Waits(id) => say!("clue-waits", id),
        Clue::NeverPut(state) => say!("clue-never-put", state),
        Clue::LookAlike(other, marble) => say!("clue-look-alike", other, marble),
        Clue::TookTheSwap(other) => say!(dialect, "clue-took-the-swap", other),
        Clue::BothFall(direction) => say!("clue-both-fall", direction),
        Clue::BlueFalls(direction) => say!("clue-blue-falls", direction),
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

fn drill_failed(dialect: Dialect, drill: Drill) -> Line {
    match drill {
        Drill::Hole => say!(dialect, "drill-hole"),
        Drill::Meeting => say!("drill-meeting"),
        Drill::OneMarble => say!("drill-one-marble"),
        Drill::Roll | Drill::StartCells | Drill::Corner | Drill::Loss => say!(dialect, "drill-roll"),
    }
}

pub fn suspect(dialect: Dialect, suspect: Suspect) -> Line {
    match suspect {
        Suspect::Input => say!(dialect, "look-at-input"),
        Suspect::Roll => say!(dialect, "look-at-roll"),
        Suspect::Meeting => say!("look-at-meeting"),
        Suspect::Hole => say!(dialect, "look-at-hole"),
        Suspect::StartCells => say!(dialect, "look-at-start-cells"),
        Suspect::Leftover => say!(dialect, "look-at-leftover"),
        Suspect::Directions => say!(dialect, "look-at-directions"),
        Suspect::DirectionsOrVisited => say!("look-at-directions-or-visited"),
        Suspect::Loss => say!("look-at-loss"),
        Suspect::Visited => say!(dialect, "look-at-visited"),
        Suspect::Revisiting => say!(dialect, "look-at-revisiting"),
        Suspect::Unmoved => say!("look-at-unmoved"),
        Suspect::Queue => say!("look-at-queue"),
        Suspect::Best => say!("look-at-best"),
        Suspect::QueueOrBest => say!("look-at-queue-or-best"),
        Suspect::Queueing => say!(dialect, "look-at-queueing"),
        Suspect::Limit => say!(dialect, "look-at-limit"),
        Suspect::Count => say!("look-at-count"),
    }
}
