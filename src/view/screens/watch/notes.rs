//! What is odd in a run, and the moves that it made.

use itertools::Itertools;

use super::{Block, Line, Screen, entry, say, written};
use crate::{
    recording::{
        Value, Watched,
        moment::Moment,
        notes::{Fact, Note},
    },
    view::text::{Look, Tag},
};

pub fn sentence(note: &Note) -> Line {
    let line = note.line.to_string();
    say!("watch-note-label").also(match &note.fact {
        Fact::MarkedLate { pops, different, state, is_one_of_several, .. } => {
            say!("watch-marked-late", pops, different, line, state = written(state))
                .also(is_one_of_several.then(|| say!("watch-of-one-search")))
        }
        Fact::StartUnmarked { table, state } => {
            say!("watch-start-unmarked", table = &**table, line, state = written(state))
        }
        Fact::StackOrder { older } => say!("watch-stack-order", line, pop = note.pop, states = older),
        Fact::SharedRows { table, depth } => {
            say!("watch-shared-rows", table = format!("{table}{}", "[..]".repeat(*depth)), line)
        }
        Fact::OutsideTable { table, indexes } => {
            let is_negative = indexes.iter().filter_map(Value::int).any(i64::is_negative);
            say!("watch-outside-table", line, entry = entry(table, indexes), is_negative)
        }
        Fact::StaleQueue { queue, left } => say!("watch-stale-queue", queue = &**queue, line, states = left),
    })
}

fn with_its_pop(screen: &mut Screen, note: &Note) {
    screen.say(sentence(note));
    screen.hint(say!("watch-go-to-the-note", line = note.line.to_string(), pop = note.pop.to_string()));
}

/// The first, which leaves room for the picture.
pub fn briefly<'a>(screen: &mut Screen, mut notes: impl ExactSizeIterator<Item = &'a Note>) {
    notes.next().into_iter().for_each(|it| with_its_pop(screen, it));
    if notes.len() > 0 {
        screen.hint(say!("watch-more-notes", count = notes.len()));
    }
}

pub fn all(screen: &mut Screen, watched: &Watched) {
    for note in &watched.notes {
        with_its_pop(screen, note);
        screen.gap();
    }
    screen.say(if watched.notes.is_empty() { say!("watch-no-notes") } else { say!("watch-notes-are-facts") });
}

/// Around the state taken, so that a direction that is missing leaves a hole in the pattern.
pub fn moves(screen: &mut Screen, moment: Moment) {
    const FARTHEST_DRAWN: u64 = 5;
    const WIDTH: usize = 7;
    let moves = &moment.routine().moves;
    if moves.is_empty() {
        return screen.say(say!("watch-no-moves"));
    }
    screen.say(say!("watch-moves", count = moves.len()));
    screen.gap();
    let reach = moves.keys().flatten().map(|it| it.unsigned_abs()).max().unwrap_or(0);
    if reach > FARTHEST_DRAWN || moves.keys().any(|it| it.len() != 2) {
        let row = |(step, &count): (&Vec<i64>, &usize)| {
            [Line::plain(format_args!("({:+})", step.iter().format(","))), say!("watch-times", count)]
        };
        return screen.table(moves.iter().take(16).map(row));
    }
    let steps = -(reach as i64)..=reach as i64;
    let label =
        |step: i64| Line::of(Tag::Faint, if step == 0 { "0".into() } else { format!("{step:+}") }).centred(WIDTH, ' ');
    let cell = |row: i64, column: i64| match moves.get(&vec![row, column]) {
        Some(count) => Line::plain(count).centred(WIDTH, ' ').tagged(Tag::Card(Look::Waiting)),
        None if (row, column) == (0, 0) => Line::plain("< >").centred(WIDTH, ' ').tagged(Tag::Card(Look::Taken)),
        None => Line::of(Tag::Faint, '.').centred(WIDTH, ' '),
    };
    let head = steps.clone().map(label).fold(Line::default().padded(WIDTH), Line::then);
    let rows = steps.clone().map(|row| steps.clone().map(|column| cell(row, column)).fold(label(row), Line::then));
    screen.add(Block::Source([head].into_iter().chain(rows).collect()));
    screen.gap();
    screen.say(say!("watch-moves-key"));
}
