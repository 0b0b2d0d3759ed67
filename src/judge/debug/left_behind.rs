//! The program found no win, or a longer one: the place where it leaves every shortest win.

use super::{
    Clue, Step, StepKind,
    lab::{Lab, Sample},
};
use crate::{
    judge::Program,
    puzzle::{Outcome, Tilt},
    recording::Form,
    timeline::reading::Held,
};

pub async fn left_behind<P: Program>(
    lab: &mut Lab<'_, P>,
    sample: &Sample,
    wins: &[Vec<Tilt>],
) -> Result<Option<Step>, P::Error> {
    let (history, takes) = (sample.history(), sample.best_takes());
    let taken_by = |state, depth| takes.get(&state).copied().filter(|it| it.node.depth as usize <= depth);
    // The last tilt of a shortest win whose start the program took as soon as it can be reached, and not its end.
    let all = wins.iter().enumerate().flat_map(|(depth, tilts)| tilts.iter().rev().map(move |&it| (depth, it)));
    let parting = all.rev().find_map(|(depth, tilt)| {
        let taken = taken_by(tilt.before(), depth).filter(|it| is_finished(sample, it))?;
        taken_by(tilt.after(), depth + 1).is_none().then_some((taken, tilt, depth))
    });
    let Some((taken, tilt, depth)) = parting else { return Ok(None) };
    let step = |kind| Step::new(kind, taken, Some(tilt));

    let (is_a_win, late) = (tilt.outcome() == Outcome::Won, takes.get(&tilt.after()));
    let counts_a_win = sample.answer() > Some(0);
    if !is_a_win && late.is_none() && counts_a_win && sample.ends_at_a_win() && lab.goes_deep().await? {
        return Ok(Some(step(StepKind::OutOfOrder)));
    }
    let again = lab.look_from(sample.board(), tilt.before()).await?;
    let gets_there =
        |again: &Sample| again.history().held.iter().any(|it| it.node.state == tilt.after() && it.node.depth <= 1);
    let is_right_from_there = again.is_some_and(|it| if is_a_win { it.answer() == Some(1) } else { gets_there(&it) });
    let ends_there = sample.ends_on_a_fall || (sample.is_whole && sample.last.last() == Some(&tilt.before()));
    if is_a_win && is_right_from_there && counts_a_win && ends_there && matches!(history.form, Form::Queue(_)) {
        return Ok(Some(step(StepKind::Miscount)));
    }

    let missing = late.map_or(StepKind::MissingState, |&&it| StepKind::LateState(it));
    let waits = history.children(taken.node.id).find(|it| it.node.state == tilt.after() && !is_a_win);
    let is_at_the_limit = !lab.problem.limit().allows(wins.len() + 1) && depth + 2 >= wins.len() && !counts_a_win;
    let step = step(if is_a_win { StepKind::MissedWin } else { missing })
        .with(history.never_put.map(Clue::NeverPut))
        .with(waits.map(|it| Clue::Waits(it.node.id)))
        .with(is_at_the_limit.then_some(Clue::AtTheLimit));
    // Marbles that meet wrongly can end on a state that was seen, and with a queue a late state is mostly a missing one.
    // Another board may show either.
    let may_meet = tilt.before().has_blue() && tilt.red.from.lane(tilt.toward) == tilt.blue.from.lane(tilt.toward);
    Ok(Some(step.settled_if((is_right_from_there || !may_meet) && (late.is_none() || lab.goes_deep().await?))))
}

/// Whether all that followed from this take was seen.
fn is_finished(sample: &Sample, taken: &Held) -> bool {
    let search = sample.history();
    let is_open =
        || search.taken().next_back().is_some_and(|last| search.ancestry(last.node.id).any(|it| it.node == taken.node));
    sample.is_whole
        || match search.form {
            Form::Queue(_) => {
                taken.taken_by < Some(search.takes.len())
                    && search.children(taken.node.id).all(|it| it.taken_by.is_some())
            }
            Form::Calls => !is_open(),
            Form::Takes => false,
        }
}
