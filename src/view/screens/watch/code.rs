//! The lines that a pop ran, with the outcomes of their tests.

use itertools::Itertools;

use super::{Block, Line, Screen, say};
use crate::{
    recording::{FaultKind, Watched, moment::Moment},
    view::{
        blocks::Code,
        screens::source::{MarkedLine, WHOLE, excerpt},
    },
};

/// Of `list`.
const LINES_LISTED: usize = 17;

/// The last mark is the current line.
fn marks(moment: Moment) -> Vec<MarkedLine> {
    let (watched, position) = (moment.watched, moment.position);
    let Some(pop) = moment.pop() else {
        return vec![MarkedLine { line: moment.search.line as usize, remark: Line::default() }];
    };
    let steps = watched.steps(pop).take_while(|it| it.span.start < moment.time).collect_vec();
    let outcomes = steps.iter().filter_map(|it| Some((it.line, it.test?.0))).into_group_map();
    let remark = |outcomes: &[bool]| match (outcomes.iter().filter(|&&it| it).count(), outcomes.len()) {
        (yes, all) if position.step.is_none() && 0 < yes && yes < all => say!("watch-outcomes", yes, no = all - yes),
        _ => say!("watch-outcome", outcome = outcomes[outcomes.len() - 1]),
    };
    // A `for` always ends by failing its test, and the last test of the search's own loop is about the next pop.
    let says_nothing = |line: u32| {
        let text = watched.start.source.lines().nth(line.saturating_sub(1) as usize).unwrap_or_default();
        position.step.is_none() && (text.trim_start().starts_with("for") || line == moment.search.line)
    };
    let crash = moment.fault().filter(|it| it.kind == FaultKind::Crash).and_then(|it| it.line);
    let tests = outcomes.iter().filter(|it| !says_nothing(*it.0) && crash != Some(*it.0 as usize));
    let tests = tests.map(|(&line, outcomes)| MarkedLine { line: line as usize, remark: remark(outcomes) });
    let last = steps.last().map(|it| it.line);
    let current = match moment.fault().and_then(|it| it.line) {
        Some(line) => line,
        None if position.step.is_some() || moment.is_a_recursion() => last.unwrap_or(pop.line) as usize,
        None => watched.children(pop).last().map_or(pop.line, |it| it.line) as usize,
    };
    let remark = crash.map(|_| say!("watch-crashed-here")).unwrap_or_default();
    tests.chain([MarkedLine { line: current, remark }]).collect()
}

/// In the order of the source. They are the same for each step of a pop, so that they stay in place.
fn lines_that_ran(moment: Moment, marks: &[MarkedLine]) -> Vec<usize> {
    let ran = moment.pop().into_iter().flat_map(|it| moment.watched.lines_of(it));
    let starts = moment.waiting().into_iter().filter(|_| moment.pop().is_none()).map(|it| it.line);
    ran.chain(starts).map(|it| it as usize).chain(marks.last().map(|it| it.line)).sorted().dedup().collect()
}

pub fn of_the_pop(moment: Moment) -> Code {
    let marks = marks(moment);
    excerpt(&moment.watched.start.source, lines_that_ran(moment, &marks), &marks, WHOLE)
}

/// With the lines between and around them, if those fit.
pub fn listing(screen: &mut Screen, moment: Moment) {
    let marks = marks(moment);
    let ran = lines_that_ran(moment, &marks);
    let (first, last) = (ran[0], ran[ran.len() - 1]);
    let parts = last_parts(moment);
    let room = LINES_LISTED - parts.len();
    let from = room.checked_sub(last - first + 1).map(|spare| first.saturating_sub(spare / 2).max(1));
    let numbers = from.map_or(ran, |from| (from..from + room).collect());
    screen.say(say!("watch-listing", name = moment.watched.start.name, pop = moment.position.pop));
    screen.gap();
    screen.add(Block::Code(excerpt(&moment.watched.start.source, numbers, &marks, WHOLE)));
    screen.gap();
    parts.into_iter().for_each(|it| screen.say(it));
}

pub fn around(screen: &mut Screen, watched: &Watched, line: usize) {
    let first = line.saturating_sub(LINES_LISTED / 2).max(1);
    let mark = [MarkedLine { line, remark: Line::default() }];
    screen.add(Block::Code(excerpt(&watched.start.source, first..first + LINES_LISTED, &mark, WHOLE)));
}

/// Of each test with several parts: at which of them it ended, and how often.
fn last_parts(moment: Moment) -> Vec<Line> {
    const MOST: usize = 6;
    let steps =
        moment.pop().into_iter().flat_map(|it| moment.watched.steps(it)).take_while(|it| it.span.start < moment.time);
    let tests =
        steps.filter_map(|it| Some((it.line, it.test.filter(|it| !it.1.is_empty())?))).sorted().dedup_with_count();
    let sentence = |(count, (line, (outcome, part))): (usize, (u32, (bool, &str)))| {
        say!("watch-last-part", line = line.to_string(), outcome, count, part)
    };
    tests.take(MOST).map(sentence).collect()
}
