//! The program found no win, or a longer one: the place where it leaves every shortest win.

use itertools::Itertools;

use super::{
    Clue, Step, StepKind, Suspect,
    lab::{Lab, Sample},
};
use crate::{
    judge::Program,
    puzzle::{Marble, Outcome, State, Tilt},
    recording::Form,
    search::QueueEnd,
    timeline::reading::{Held, moves::winning_tilt},
};

/// A tilt of a shortest win, from a state that the program took as soon as it can be reached.
struct Parting<'a> {
    taken: &'a Held,
    tilt: Tilt,
    /// Tilts of the win, with this one.
    depth: usize,
    /// The win uses every tilt allowed, and this one is its last or the one before.
    is_at_the_limit: bool,
}

pub async fn left_behind<P: Program>(
    lab: &mut Lab<'_, P>,
    sample: &Sample,
    wins: &[Vec<Tilt>],
) -> Result<Option<Step>, P::Error> {
    let (takes, limit) = (sample.best_takes(), lab.problem.limit());
    let deepest_first =
        wins.iter().zip(1..wins.len() + 1).rev().flat_map(|(level, depth)| level.iter().map(move |&it| (it, depth)));
    let partings = deepest_first.filter_map(|(tilt, depth)| {
        let taken =
            *takes.get(&tilt.before()).filter(|it| (it.node.depth as usize) < depth && is_finished(sample, it))?;
        Some(Parting { taken, tilt, depth, is_at_the_limit: !limit.allows(wins.len() + 1) && depth + 1 >= wins.len() })
    });
    let is_on_time =
        |it: &Parting| takes.get(&it.tilt.after()).is_some_and(|next| next.node.depth as usize <= it.depth);
    let Some(parting) = partings.into_iter().find(|it| !is_on_time(it)) else { return Ok(None) };

    let step = |kind| Step::new(kind, parting.taken, Some(parting.tilt));
    let is_a_win = parting.tilt.outcome() == Outcome::Won;
    let late = takes.get(&parting.tilt.after());
    if !is_a_win && late.is_none() && sample.answer() > Some(0) && sample.ends_at_a_win() && lab.goes_deep().await? {
        return Ok(Some(step(StepKind::OutOfOrder).blaming(match sample.history().form {
            Form::Queue(_) => Suspect::Queue,
            Form::Calls => Suspect::Best,
            Form::Takes => Suspect::QueueOrBest,
        })));
    }
    let step = step(if is_a_win {
        StepKind::MissedWin
    } else {
        late.map_or(StepKind::MissingState, |&&it| StepKind::LateState(it))
    });
    // With a queue, a state that is late is mostly one that is missing on some other board.
    let step =
        step.settled_if(late.is_none() || lab.goes_deep().await?).with(sample.history().never_put.map(Clue::NeverPut));
    let waits =
        sample.history().children(parting.taken.node.id).find(|it| it.node.state == parting.tilt.after() && !is_a_win);
    let step = step.with(waits.map(|it| Clue::Waits(it.node.id)));

    let again = lab.look_from(sample.board(), parting.tilt.before()).await?;
    let is_right_from_there = if is_a_win {
        again.answer() == Some(1)
    } else {
        again.history().held.iter().any(|it| it.node.state == parting.tilt.after() && it.node.depth <= 1)
    };
    let pointer = lab.single_out(&[parting.tilt], true).await?;
    // From there, its tilt and its tests work. So the cause is in what it kept from before.
    let is_about_the_past = matches!(pointer.suspect, Some(Suspect::Leftover | Suspect::StartCells | Suspect::Loss));
    let deeper_call = deeper_call(sample, &parting);
    // Started there, a recursion may go the long way first again.
    let is_revisited = sample.history().form == Form::Calls && (late.is_some() || deeper_call.is_some());
    Ok(Some(if is_revisited && pointer.clue.is_none() && !is_about_the_past {
        let step = step.with(deeper_call.map(|it| Clue::CalledDeeper(it.node.depth)));
        step.with(is_right_from_there.then_some(Clue::RightFromThere)).blaming(Suspect::Revisiting)
    } else if !is_right_from_there || is_about_the_past {
        // A wrong meeting can end on a state that was already seen. Another board may show the state itself.
        let is_settled = pointer.suspect.is_some_and(|it| it != Suspect::Meeting);
        step.pointed(pointer).settled_if(is_settled)
    } else if parting.is_at_the_limit && sample.answer() <= Some(0) {
        let is_the_limit = lab.misses_a_win_at_the_limit().await?;
        let step = step.with(Clue::RightFromThere).with(Clue::AtTheLimit);
        step.blaming(is_the_limit.then_some(Suspect::Limit)).settled_if(is_the_limit)
    } else if is_a_win {
        uncounted(step, sample, &parting)
    } else {
        let step = step.with(waits.is_none().then_some(Clue::RightFromThere));
        if matches!(sample.history().form, Form::Queue(Some(QueueEnd::Back) | None)) && lab.goes_deep().await? {
            step.blaming(Suspect::Queue)
        } else if waits.is_some() {
            step.settled_if(false)
        } else {
            hidden(step, sample, &parting)
        }
    }))
}

/// An earlier call with the same state, by a longer way, if this call seems to have returned at once for that reason.
fn deeper_call<'a>(sample: &'a Sample, Parting { taken, tilt, .. }: &Parting) -> Option<&'a Held> {
    let search = sample.history();
    let does_nothing = search.children(taken.node.id).next().is_none()
        && (tilt.outcome() != Outcome::Won || !is_overwritten(sample, taken));
    let mut earlier = search.taken().take(taken.after).filter(|_| search.form == Form::Calls && does_nothing);
    earlier.find(|it| it.node.state == taken.node.state && it.node.depth > taken.node.depth)
}

/// A later call has a win of just the length that was printed.
fn is_overwritten(sample: &Sample, taken: &Held) -> bool {
    let gives_the_answer = |it: &&Held| {
        sample.answer() == Some(i64::from(it.node.depth) + 1) && winning_tilt(sample.board(), it.node.state).is_some()
    };
    sample.history().taken().rfind(gives_the_answer).is_some_and(|it| it.after > taken.after)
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

/// It knows the win when it starts there, and here it printed something else.
fn uncounted(step: Step, sample: &Sample, parting: &Parting) -> Step {
    let ends_there = sample.is_whole && sample.last.last() == Some(&parting.tilt.before());
    match sample.history().form {
        Form::Queue(_) if sample.answer() > Some(0) && (ends_there || sample.ends_on_a_fall) => {
            Step { kind: StepKind::Miscount, ..step }.blaming(Suspect::Count)
        }
        Form::Calls if is_overwritten(sample, parting.taken) => step.with(Clue::RightFromThere).blaming(Suspect::Best),
        _ => step.with(Clue::RightFromThere).settled_if(false),
    }
}

/// It passed over the state. Visited is pointed to if a state like it came first, and no limit can be the cause.
fn hidden(step: Step, sample: &Sample, parting: &Parting) -> Step {
    const FEWER_THAN_ANY_LIMIT: usize = 9;
    let (search, right) = (sample.history(), parting.tilt.after());
    let before = search.held.iter().filter(|it| {
        !search.has_a_tree() || Some(it.after) <= parting.taken.taken_by || it.parent == Some(parting.taken.node.id)
    });
    let before = before.map(|it| it.node.state).filter(|&it| it != right).collect_vec();
    let differences = |other: State, marble: Marble| {
        let (a, b) = (other.cell(marble), right.cell(marble));
        usize::from(a.row() != b.row()) + usize::from(a.column() != b.column())
    };
    let alike = [Marble::Blue, Marble::Red]
        .into_iter()
        .cartesian_product(&before)
        .filter(|&(marble, &it)| it.has_blue() && differences(it, marble.other()) == 0);
    let alike =
        alike.min_by_key(|&(marble, &it)| differences(it, marble)).map(|(marble, &it)| Clue::LookAlike(it, marble));
    let swap = if right.has_blue() { State { red: right.blue, blue: right.red } } else { right.transposed() };
    let swap = Some(swap).filter(|it| before.contains(it)).map(Clue::TookTheSwap);
    let goes_as_deep = search.takes.len() < FEWER_THAN_ANY_LIMIT
        || search.held.iter().any(|it| it.node.depth as usize >= parting.depth);
    let is_visited = (alike.is_some() || swap.is_some()) && goes_as_deep && !sample.reading.has_a_wrong_state();
    step.with(swap.or(alike)).blaming(is_visited.then_some(Suspect::Visited)).settled_if(is_visited)
}
