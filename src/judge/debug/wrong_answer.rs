//! Every state that the program took can be, and yet its answer is wrong.

use std::iter::successors;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{
    Clue, Step, StepKind, Suspect,
    lab::{Lab, Sample, Turned, winning_tilt},
};
use crate::{
    judge::Program,
    puzzle::{Board, Direction, Marble, Outcome, State, Tilt},
    search::Problem,
    timeline::learner::links::{moves, tilts},
};

/// For each depth, the tilts from there that lie on a shortest win, however long. Empty if there is none.
fn shortest_wins(board: &Board) -> Vec<Vec<Tilt>> {
    let mut seen = FxHashSet::from_iter([board.start()]);
    let levels = successors(Some(vec![board.start()]), |level| {
        let is_last = level.iter().any(|&state| winning_tilt(board, state).is_some());
        let next = level.iter().flat_map(|&state| moves(board, state)).map(Tilt::after).filter(|&it| seen.insert(it));
        Some(next.collect_vec()).filter(|next| !is_last && !next.is_empty())
    });
    let mut wins: Vec<Vec<Tilt>> = Vec::new();
    for level in levels.collect_vec().into_iter().rev() {
        let leads_on = |tilt: &Tilt| match wins.first() {
            None => tilt.outcome() == Outcome::Won,
            Some(onward) => onward.iter().any(|it| it.before() == tilt.after()),
        };
        wins.insert(0, level.into_iter().flat_map(|state| tilts(board, state)).filter(leads_on).collect());
    }
    wins.retain(|level| !level.is_empty());
    wins
}

pub fn wrong_answer<P: Program>(lab: &mut Lab<P>, sample: &Sample) -> Result<Option<Step>, P::Error> {
    let (Some(got), expected) = (sample.answer().filter(|_| sample.trace.is_whole), sample.attempt.expected.number)
    else {
        return Ok(None);
    };
    let wins = shortest_wins(sample.board());
    let found = wins.last().and_then(|last| last.iter().copied().find(|it| sample.took(it.before())));
    let error = lab.constant_error().filter(|error| got == wins.len() as i64 + error);
    let limit = lab.problem.settings().limit;
    Ok(match found {
        Some(win) if let Some(error) = error => {
            Some(Step::new(StepKind::Miscount, win.before(), found, Suspect::Count).with(Clue::AlwaysOffBy(error)))
        }
        Some(win)
            if got > 0 && !limit.allows(wins.len()) && (got >= wins.len() as i64 || lab.problem == Problem::CanWin) =>
        {
            Some(Step::new(StepKind::PastLimit, win.before(), found, Suspect::Limit))
        }
        _ if got > 0 && (expected <= 0 || got < expected) => match (false_win(lab, sample)?, found) {
            (Some(step), _) => Some(step),
            (None, Some(win)) => {
                Some(Step::new(StepKind::Miscount, win.before(), found, Suspect::Count).settled_if(false))
            }
            (None, None) => None,
        },
        _ if expected <= 0 || got == expected => None,
        _ if got > expected && lab.goes_deep() && lab.stops_at_first_win() => {
            out_of_order(sample, &wins).map(|it| it.with(Clue::StopsAtFirstWin))
        }
        Some(win) => Some(missed_win(lab, sample, win, &wins)?),
        None => missing_state(lab, sample, &wins)?,
    })
}

/// The tilt of a shortest win at which the program's states part from it.
fn left_behind(sample: &Sample, wins: &[Vec<Tilt>]) -> Option<(usize, Tilt)> {
    let all = wins.iter().enumerate().rev().flat_map(|(depth, level)| level.iter().map(move |&tilt| (depth, tilt)));
    all.into_iter().find(|(_, tilt)| sample.took(tilt.before()) && !sample.took(tilt.after()))
}

fn out_of_order(sample: &Sample, wins: &[Vec<Tilt>]) -> Option<Step> {
    left_behind(sample, wins)
        .map(|(_, tilt)| Step::new(StepKind::OutOfOrder, tilt.before(), Some(tilt), Suspect::Queue))
}

fn false_win<P: Program>(lab: &mut Lab<P>, sample: &Sample) -> Result<Option<Step>, P::Error> {
    const MOST_TRIED: usize = 8;
    let board = sample.board();
    let suspects = sample.trace.taken.iter().rev().copied().unique().filter(|&it| winning_tilt(board, it).is_none());
    let both_fall = |state| tilts(board, state).find(|it| it.red.fell());
    let explained = |state: State| {
        let two = || {
            moves(board, state)
                .find_map(|first| Some(Clue::TwoTilts(first.toward, winning_tilt(board, first.after())?.toward)))
        };
        let step = |tilt, suspect| Step::new(StepKind::FalseWin, state, tilt, suspect);
        match (both_fall(state), tilts(board, state).find(|it| it.blue.fell()), two()) {
            (Some(tilt), _, clue) => {
                step(Some(tilt), Suspect::Hole).with(Clue::BothFall(tilt.toward)).settled_if(clue.is_none())
            }
            (_, Some(tilt), clue) => {
                step(Some(tilt), Suspect::Hole).with(Clue::BlueFalls(tilt.toward)).settled_if(clue.is_none())
            }
            (_, _, Some(clue)) => step(None, Suspect::Leftover).with(clue),
            _ => step(None, Suspect::Hole),
        }
    };
    // In 13459 every win is a 1, so only the last state can be told from the others.
    for state in suspects.sorted_by_key(|&it| both_fall(it).is_none()).take(MOST_TRIED) {
        let again = lab.run_from(board, state)?;
        if again.answer() == Some(1)
            && (lab.problem != Problem::CanWin || again.trace.taken.len() == 1 || both_fall(state).is_some())
        {
            return Ok(Some(explained(state)));
        }
    }
    let last = sample.trace.taken.last().copied().filter(|&it| winning_tilt(board, it).is_none());
    Ok(last.filter(|_| !sample.trace.has_falls && !lab.goes_deep()).map(|state| explained(state).settled_if(false)))
}

fn missed_win<P: Program>(lab: &mut Lab<P>, sample: &Sample, win: Tilt, wins: &[Vec<Tilt>]) -> Result<Step, P::Error> {
    let step = Step::new(StepKind::MissedWin, win.before(), Some(win), Suspect::Hole);
    if lab.run_from(sample.board(), win.before())?.answer() != Some(1) {
        return skipped_tilt(lab, sample, step, win, |it| Some(it.sample.answer()? != 1));
    }
    let step = step.with(Clue::RightFromThere);
    Ok(if !lab.problem.settings().limit.allows(wins.len() + 1) {
        step.with(Clue::AtTheLimit).blaming(Suspect::Limit)
    } else if !lab.goes_deep() {
        step.blaming(if sample.answer() > Some(0) { Suspect::Count } else { Suspect::Visited }).settled_if(false)
    } else {
        step.blaming(Suspect::Queue).settled_if(sample.answer() > Some(0))
    })
}

fn missing_state<P: Program>(lab: &mut Lab<P>, sample: &Sample, wins: &[Vec<Tilt>]) -> Result<Option<Step>, P::Error> {
    let Some((depth, tilt)) = left_behind(sample, wins) else { return Ok(None) };
    let (board, right, taken) = (sample.board(), tilt.after(), &sample.trace.taken);
    let step = Step::new(StepKind::MissingState, tilt.before(), Some(tilt), Suspect::Roll);
    let distance = |a: State, b: State, marble| {
        usize::from(a.cell(marble).row() != b.cell(marble).row())
            + usize::from(a.cell(marble).column() != b.cell(marble).column())
    };
    let alike = [Marble::Blue, Marble::Red]
        .into_iter()
        .cartesian_product(taken)
        .filter(|&(marble, &it)| it.cell(marble.other()) == right.cell(marble.other()));
    let alike =
        alike.min_by_key(|&(marble, &it)| distance(it, right, marble)).map(|(marble, &it)| Clue::LookAlike(it, marble));

    if !lab.run_from(board, tilt.before())?.took(right) {
        let goes_wrong = |it: Turned| {
            (it.sample.took(it.tilt.after()) || it.sample.attempt.fault.is_some())
                .then(|| !it.sample.took(it.tilt.after()))
        };
        let step = skipped_tilt(lab, sample, step, tilt, goes_wrong)?;
        let is_unexplained = !matches!(step.suspect, Suspect::Directions | Suspect::Queueing);
        return Ok(Some(match Marble::BOTH.into_iter().find(|&it| !tilt.roll(it).moved()) {
            Some(still) if is_unexplained => {
                let clue =
                    if still == Marble::Red { Clue::RedStays } else { Clue::LookAlike(tilt.before(), Marble::Red) };
                let is_the_only_clue = step.suspect != Suspect::Loss;
                step.with(clue).blaming(Suspect::Unmoved).settled_if(is_the_only_clue && still == Marble::Red)
            }
            _ => step,
        }));
    }
    let step = step.with(Clue::RightFromThere);
    let loss = taken
        .last()
        .and_then(|&last| tilts(board, last).find(|it| it.blue.fell()))
        .filter(|_| sample.answer() <= Some(0) && lab.ends_at_losses());
    let swapped = Some(State { red: right.blue, blue: right.red }).filter(|&it| sample.took(it)).map(Clue::TookTheSwap);
    Ok(Some(match (alike, loss) {
        _ if !lab.problem.settings().limit.allows(depth + 3) && wins.len() == depth + 2 => {
            step.with(Clue::AtTheLimit).blaming(Suspect::Limit)
        }
        (_, Some(loss)) => step.with(Clue::EndsAtALoss(loss.before(), loss.toward)).blaming(Suspect::Loss),
        (alike, None) => {
            step.blaming(Suspect::Visited).settled_if(alike.is_some() || swapped.is_some()).with(swapped).with(alike)
        }
    }))
}

/// Even when it starts at that state, the program makes nothing of this tilt.
fn skipped_tilt<P: Program>(
    lab: &mut Lab<P>,
    sample: &Sample,
    step: Step,
    tilt: Tilt,
    goes_wrong: impl Fn(Turned) -> Option<bool>,
) -> Result<Step, P::Error> {
    if Direction::ALL.into_iter().all(|it| lab.never_tilts(it)) {
        // That is no fault of one direction. A win needs no queue, so a missed one is still the test's.
        let is_a_win = step.kind == StepKind::MissedWin;
        return Ok(if is_a_win { step } else { step.with(Clue::NeverLeavesTheStart).blaming(Suspect::Queueing) });
    }
    if lab.never_tilts(tilt.toward) {
        return Ok(step.with(Clue::NeverTilts(tilt.toward)).blaming(Suspect::Directions));
    }
    if let Some(loss) = tilts(sample.board(), tilt.before()).find(|it| it.blue.fell()) {
        return Ok(step.with(Clue::BlueFalls(loss.toward)).blaming(Suspect::Loss).settled_if(false));
    }
    let clue = lab.directions(sample.board(), tilt, tilt.after(), goes_wrong)?;
    let have_met = tilt.red.to.step(tilt.toward) == tilt.blue.to || tilt.blue.to.step(tilt.toward) == tilt.red.to;
    // A wrong push-back can end on a state that was already seen. Another board may show the state itself.
    Ok(if have_met && step.kind == StepKind::MissingState { step.blaming(Suspect::PushBack) } else { step }
        .with(clue)
        .settled_if(false))
}
