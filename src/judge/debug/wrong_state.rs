//! The program took a state that cannot be.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Clue, Step, StepKind,
    lab::{Lab, Sample},
    wrong_roll::{Guess, WrongRoll, guesses},
};
use crate::{
    judge::Program,
    puzzle::{self, Direction, Marble, State},
    timeline::reading::{
        Held, is_thrown_away,
        moves::{has_a_fall, is_in_play, may_go_on_from_the_hole, moves},
    },
};

/// The first state that it held and took, though no tilt of a state taken before gives it.
pub fn first_wrong(sample: &Sample) -> Option<&Held> {
    let (board, search) = (sample.board(), sample.history());
    let mut possible_after = FxHashMap::from_iter([(board.start(), 0)]);
    for (held, pop) in search.taken().zip(1..) {
        let state = held.node.state;
        let is_past_the_hole = has_a_fall(board, state) && may_go_on_from_the_hole(board);
        let onward = Direction::ALL.into_iter().filter(|_| is_past_the_hole).map(|it| puzzle::tilt(board, state, it));
        moves(board, state).chain(onward).for_each(|tilt| _ = possible_after.entry(tilt.after()).or_insert(pop));
    }
    let in_play = search.held.iter().filter(|it| it.taken_by.is_some() && !has_a_fall(board, it.node.state));
    let wrong = in_play.filter(|it| possible_after.get(&it.node.state).is_none_or(|&pop| pop > it.after));
    // A recursion may go far down a branch that is already lost before it makes its next tilt from the start.
    let follows_a_fall = |it: &&Held| search.ancestry(it.node.id).any(|it| has_a_fall(board, it.node.state));
    let wrong = wrong.filter(|it| !is_thrown_away(board, search, it));
    wrong.clone().find(|it| may_go_on_from_the_hole(board) || !follows_a_fall(it)).or(wrong.clone().next())
}

pub async fn wrong_state<P: Program>(lab: &mut Lab<'_, P>, sample: &Sample, yours: &Held) -> Result<Step, P::Error> {
    let (board, search) = (sample.board(), sample.history());
    let bare = Step { taken: None, ..Step::new(StepKind::WrongState { yours: *yours, wrong_roll: None }, yours, None) };
    if yours.after == 0 {
        return Ok(bare.with(Clue::NotTheStart));
    }
    let parent = match yours.parent {
        Some(parent) => Some(&search[parent]),
        None => parent_by_running(lab, sample, yours).await?,
    };
    let Some(parent) = parent else { return Ok(bare.with(search.never_put.map(Clue::NeverPut)).settled_if(false)) };
    let (before, step) = (parent.node.state, Step { taken: Some(*parent), ..bare });
    if !is_in_play(board, before) {
        return Ok(step.with(has_a_fall(board, before).then_some(Clue::AfterAFall)));
    }
    // Two tilts in a row can look like one that went wrong.
    if let Some(clue) = two_tilts(sample, before, yours.node.state) {
        return Ok(step.with(clue).settled_if(false));
    }
    let guess = direction(sample, parent, yours.node.state);
    let kind = StepKind::WrongState { yours: *yours, wrong_roll: guess.map(|it| it.wrong_roll) };
    Ok(Step::new(kind, parent, guess.map(|it| it.tilt)).settled_if(guess.is_some_and(|it| it.tilt.moved())))
}

fn two_tilts(sample: &Sample, before: State, after: State) -> Option<Clue> {
    let mut pairs =
        moves(sample.board(), before).flat_map(|first| moves(sample.board(), first.after()).map(move |it| (first, it)));
    pairs.find(|(_, second)| second.after() == after).map(|(first, second)| Clue::TwoTilts(first.toward, second.toward))
}

/// The one tilt that it can stand for: both marbles are in that tilt's lanes, one has moved along it, and neither
/// against it. A tilt whose right state is there too is not the one.
fn direction(sample: &Sample, parent: &Held, yours: State) -> Option<Guess> {
    let before = parent.node.state;
    let siblings =
        sample.history().children(parent.node.id).filter_map(|it| sample.reading.as_a_child(it).toward).collect_vec();
    let is_along = |Guess { tilt, .. }: &Guess| {
        let gains = Marble::BOTH.map(|it| yours.cell(it).dot(tilt.toward) - before.cell(it).dot(tilt.toward));
        // A marble that is pushed back wrongly ends one cell behind where it began.
        gains.iter().all(|&it| it >= -1) && gains.iter().sum::<i32>() > 0
    };
    let all = guesses(sample.board(), before, yours).filter(|it| !siblings.contains(&it.tilt.toward));
    all.filter(is_along).exactly_one().ok()
}

/// Printed states do not say where they came from. It is the earlier state from which the program, started there,
/// goes wrong in the same way at once.
async fn parent_by_running<'a, P: Program>(
    lab: &mut Lab<'_, P>,
    sample: &'a Sample,
    yours: &Held,
) -> Result<Option<&'a Held>, P::Error> {
    const MOST_TRIED: usize = 4;
    let state = yours.node.state;
    let flaws = |sample: &Sample, before: &Held| {
        guesses(sample.board(), before.node.state, state).map(|it| it.wrong_roll).min()
    };
    let earlier = sample.history().taken().take(yours.after).unique_by(|it| it.node.state);
    let likely = earlier
        .filter_map(|it| Some((flaws(sample, it)?, it)))
        .sorted_by_key(|&(wrong_roll, _)| wrong_roll)
        .collect_vec();
    for &(wrong_roll, parent) in likely.iter().take(MOST_TRIED) {
        let Some(again) = lab.look_from(sample.board(), parent.node.state).await? else { break };
        let fits_best = |wrong: &Held| {
            again.history().taken().take(wrong.after).filter_map(|it| flaws(&again, it)).all(|it| it >= wrong_roll)
        };
        if first_wrong(&again).is_some_and(|wrong| wrong.node.state == state && fits_best(wrong)) {
            return Ok(Some(parent));
        }
    }
    // Started elsewhere, it has other start cells. So that run cannot show this wrong_roll again.
    let by_a_start_cell = likely.iter().filter(|(wrong_roll, _)| matches!(wrong_roll, WrongRoll::BeforeAStartCell));
    Ok(by_a_start_cell.exactly_one().ok().map(|&(_, parent)| parent))
}
