//! The lines that ran in the wrong step.

use itertools::Itertools;

use super::{Block, Extent, Line, Screen, say};
use crate::{
    judge::debug::{Entry, Finding, Story, Told},
    recording::Value,
    view::{
        blocks::{Code, CodeLine},
        screens::{
            source::{WHOLE, shortened},
            watch::entry,
        },
        text::Tag,
    },
};

/// For a line and its remark, beside its number.
const WIDTH: usize = 73;
const WIDEST_VALUE: usize = 24;
const MOST_COUNTED: usize = 1_000;
const DEEPEST: usize = 2;
/// More are only counted.
const MOST_OUTCOMES: usize = 3;

pub fn story(screen: &mut Screen, finding: &Finding, story: &Story, extent: Extent) {
    let (pop, last_test) = (story.pop, story.last_test.filter(|_| story.is_exact));
    let has_marks = story.lines.iter().any(|it| it.is_only_in_wrong_moves);
    let heading = match story.is_exact && finding.step.is_some() {
        _ if story.has_earlier_pops => say!("story-of-several-pops", pop),
        true => say!("story-of-the-step", pop),
        false => say!("story-of-the-pop", pop),
    };
    screen.say(heading.also(has_marks.then(|| say!("story-only-in-wrong-moves"))));
    let code_line = |told: &Told| {
        let source = finding.text.as_ref().and_then(|it| it.line(told.line)).unwrap_or_default();
        let (text, indent) = (shortened(source.trim(), WHOLE), told.depth.min(DEEPEST));
        let remark = remark(told, WIDTH.saturating_sub(Line::plain(&text).width() + 3 * indent));
        CodeLine { number: told.line, indent, text, is_current: Some(told.line) == story.marked, remark }
    };
    let code = Code(story.lines.iter().map(code_line).collect());
    let rank = |&at: &usize| (!code.0[at].is_current, story.lines[at].rank);
    let by_rank = (0..code.0.len()).rev().sorted_by_key(rank).collect();
    screen.add(if extent == Extent::Whole { Block::Code(code) } else { Block::Story(code, by_rank) });
    let test = story.lines.iter().find(|it| Some(it.line) == last_test).map(|Told { line, part, .. }| {
        let line = line.to_string();
        if part.is_empty() { say!("story-last-test", line) } else { say!("story-last-test-decided", line, part) }
    });
    screen.say(test.map(|it| it.also(story.entry.as_ref().map(who_wrote))));
}

/// With as many values as there is room for.
fn remark(told: &Told, room: usize) -> Line {
    let (yes, all) = (told.outcomes.iter().filter(|&&it| it).count(), told.outcomes.len());
    let what = match all {
        _ if let Some(table) = &told.writes => say!("story-writes", table),
        // The lines of a long run are not all kept.
        _ if told.times > MOST_COUNTED => say!("story-very-often", times = MOST_COUNTED),
        0 if told.times > 1 => say!("story-times", times = told.times),
        ..=MOST_OUTCOMES => {
            told.outcomes.iter().map(|outcome| say!("watch-outcome", outcome)).fold(Line::default(), Line::also)
        }
        _ => say!("watch-outcomes", yes, no = all - yes),
    };
    let mark = if told.is_only_in_wrong_moves { Line::of(Tag::Bad, '*') } else { Line::default() };
    let values = told.values.iter().map(|(name, value)| Line::of(Tag::Faint, format_args!("{name}={value}")));
    let values = values.filter(|it| it.width() <= WIDEST_VALUE);
    values.fold(mark.also(what), |all, it| if all.width() + it.width() < room { all.also(it) } else { all })
}

fn who_wrote(Entry { table, read, value, written, line, pop, state }: &Entry) -> Line {
    let line = line.to_string();
    let fact = match value.as_ref().map(Value::to_string) {
        None => say!("story-member", table, member = Value::of(read).to_string(), line, pop),
        Some(value) => say!("story-entry", entry = entry(table, read), value, line, pop),
    };
    let other = (read != written).then(|| say!("story-written-as", entry = entry(table, written)));
    fact.also(other).also(state.map(|state| say!("story-written-for", state)))
}
