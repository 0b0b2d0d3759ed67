//! One more run on the board, with its lines, variables and tables.

use std::rc::Rc;

use itertools::Itertools;

use super::{Sample, Step, WatchedLayout, watched::survey};
use crate::{
    judge::{
        Program, Run, Way,
        watch::{PATIENCE, end_of},
    },
    puzzle::{Board, Direction, State},
    recording::{
        Act, History, Name, Recording, Start, Watched,
        moment::Position,
        plan::Plan,
        report::{Focus, MOST_EVENTS, parse},
        watched::Pop,
    },
    timeline::reading::{Cells, Held, Reading},
};

/// About so many have their lines in a usual run.
const POPS_WITH_LINES: usize = 500;
const MOST_POPS: usize = 10_000;

pub struct Details {
    pub watched: Rc<Watched>,
    /// For each pop of the reading, its number in `watched`, which also has those that took no marbles.
    pops: Vec<usize>,
    /// Pairs of directions, of which it was seen to try the first before the second.
    order: Vec<[Direction; 2]>,
}

/// With the survey and the run itself. A small board may be won before anything looks like a search, so another is surveyed.
/// `is_long` asks for the lines of many more pops, which takes longer.
pub async fn record<P: Program>(
    program: &mut P,
    names: &[Name],
    surveyed: &Board,
    board: &Board,
    plain: &Run,
    is_long: bool,
) -> Result<Option<(Watched, [Run; 2])>, P::Error> {
    let (Some(text), brief) = (program.text().cloned(), survey(program, MOST_EVENTS / 10)) else { return Ok(None) };
    let (most_steps, mut run) = (brief.most_steps, async |board: &Board, focus: Focus| {
        let way = Way { has_a_watcher: true, variables: focus.variables(), timeouts: PATIENCE };
        program.run_on(&board.to_string(), &way).await.map(Result::ok)
    });
    let Some(first) = run(surveyed, brief).await? else { return Ok(None) };
    let Some(plan) = Plan::find_among(&parse(&first.events), names) else { return Ok(None) };
    let whole = Focus { most_of_a_place: MOST_POPS, ..plan.focus(text.language.is_interpreted()) };
    let focus =
        if is_long { Focus { most_lines: 10 * whole.most_lines, ..whole } } else { Focus { most_steps, ..whole } };
    let Some(second) = run(board, focus).await? else { return Ok(None) };
    let (name, language) = (program.name().map_or(text.language.usual_file(), Into::into), text.language.name().into());
    let start = Start { name, language, source: text.text, input: board.to_string() };
    let trace = plan.record(&parse(&second.events), start, end_of(plain, |_| String::new()));
    Ok(Watched::new(trace).map(|it| (it, [first, second])))
}

impl Details {
    /// `None` unless this run takes the states that the sample did.
    pub async fn of<P: Program>(
        program: &mut P,
        layout: &WatchedLayout,
        sample: &Sample,
        step: Option<&Step>,
    ) -> Result<Option<Self>, P::Error> {
        let (board, probe) = (sample.board(), WatchedLayout::probe(sample.board().game()));
        let is_long =
            step.and_then(|it| it.taken?.taken_by).is_some_and(|it| (POPS_WITH_LINES..MOST_POPS).contains(&it));
        let recorded = record(program, &layout.queue.names(), &probe, board, &sample.attempt.run, is_long).await?;
        Ok(recorded.and_then(|(watched, [survey, run])| {
            let taken = takes(&layout.recording(board, &run));
            // A run may end between a look at the front and its removal.
            let agrees = watched.pops.len().abs_diff(taken.len()) <= 1
                && taken.iter().zip(takes(&sample.recording)).all(|(again, first)| *again == first);
            let pops = (1..=watched.pops.len()).zip(taken).filter_map(|(pop, state)| state.map(|_| pop)).collect_vec();
            let on_the_probe = Reading::new(&probe, &layout.recording(&probe, &survey));
            let order = [&on_the_probe, &sample.reading].into_iter().flat_map(order).unique().collect();
            (agrees && !pops.is_empty()).then(|| Self { watched: watched.into(), pops, order })
        }))
    }

    /// After a pop of the reading. `None` if the recording was cut before it.
    pub fn position(&self, pop: usize) -> Option<Position> {
        let pop = pop.checked_sub(1).map_or(Some(&0), |it| self.pops.get(it))?;
        Some(Position { pop: *pop, step: None })
    }

    /// The last pop of the reading that has begun by this one of the recording.
    pub fn pop_at(&self, number: usize) -> usize {
        self.pops.partition_point(|&it| it <= number)
    }

    /// A recursion may make a call for each tilt of one state. Of those, the one that ran the line that fewest calls ran.
    pub(super) fn most_unusual_call(&self, history: &History<State>, like: &Held) -> Option<Held> {
        let lines_of = |pop: &Pop| self.watched.lines_of(pop).unique().collect_vec();
        let counts = self.watched.pops.iter().flat_map(lines_of).counts();
        let fewest = |held: &Held| {
            let pop = &self.watched.pops[self.position(held.taken_by?)?.pop - 1];
            lines_of(pop).iter().map(|it| counts[it]).min()
        };
        let twins = history.taken().filter(|it| (it.node.state, it.parent) == (like.node.state, like.parent));
        twins.rev().filter_map(|it| Some((fewest(it)?, *it))).min_by_key(|it| it.0).map(|it| it.1)
    }

    /// How many directions it tries before this one, if it keeps to one order.
    pub(super) fn turn_of(&self, toward: Direction) -> Option<usize> {
        let others = Direction::ALL.into_iter().filter(|&it| it != toward);
        let is_earlier = |other| match [[other, toward], [toward, other]].map(|it| self.order.contains(&it)) {
            [before, after] if before != after => Some(usize::from(before)),
            _ => None,
        };
        others.map(is_earlier).sum()
    }
}

fn takes(recording: &Recording<Cells>) -> Vec<Option<State>> {
    recording.events.iter().filter(|it| matches!(it.act, Act::Take | Act::Call)).map(|it| it.state.state()).collect()
}

/// A state that is wrong still shows which way the marbles went.
fn order(reading: &Reading) -> Vec<[Direction; 2]> {
    let toward = |child: &Held| {
        let (before, after) = (reading.history[child.parent?].node.state, child.node.state);
        let is_along = |&toward: &Direction| {
            let pairs = || before.cells().zip(after.cells());
            before != after && pairs().all(|(a, b)| a.lane(toward) == b.lane(toward) && a.dot(toward) <= b.dot(toward))
        };
        Some((child.parent, Direction::ALL.into_iter().find(is_along)?))
    };
    let families = reading.history.held.iter().filter_map(toward).into_group_map();
    families.into_values().flat_map(|it| it.into_iter().unique().array_combinations()).collect()
}
