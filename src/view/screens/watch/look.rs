//! Commands that look at one thing in a recording: the queue, a table, a variable, a state or the output.

use std::iter::successors;

use itertools::Itertools;

use super::{Block, Line, Screen, entry, figure, queues, say, written};
use crate::{
    recording::{Flat, Value, Watched, moment::Moment, routine::Shape, table::Table, watched::Held},
    view::{
        blocks::Columns,
        drawn::figure::{Figure, Snapshot},
        screens::{report::printed::verbatim, source::shortened},
    },
};

fn columns(screen: &mut Screen, entries: Vec<String>) {
    let (count, widest) = (entries.len(), entries.iter().map(|it| Line::plain(it).width()).max().unwrap_or(0));
    let entries = Box::new(entries.into_iter().map(Line::plain));
    screen.add(Block::Columns(Columns { label: Line::default().padded(2), entries, count, widest }));
}

pub fn queue(screen: &mut Screen, moment: Moment) {
    let (waiting, pop) = (moment.waiting(), moment.position.pop);
    if waiting.is_empty() {
        screen.say(say!("watch-nothing-waits", pop));
    }
    for queue in waiting.iter().map(|it| &it.queue).unique() {
        let all = waiting.iter().filter(|it| it.queue == *queue).collect_vec();
        let (queue, states) = (&**queue, all.len());
        screen.say(match all[0].side.is_heap() {
            _ if moment.is_a_recursion() => say!("watch-open-calls", queue, calls = states),
            true => say!("watch-heap", queue, states, pop),
            false => say!("watch-queue", queue, states, pop),
        });
        columns(screen, all.iter().map(|it| written(&it.state)).collect());
    }
}

pub fn picture<'a>(screen: &mut Screen<'a>, moment: Moment<'a>, figure: Figure<'a>) {
    screen.say(say!("watch-after", pop = moment.position.pop));
    screen.add(Block::Snapshot(Snapshot { figure: Some(figure), queues: queues(moment), ..Snapshot::default() }));
}

pub fn tables<'a>(screen: &mut Screen<'a>, moment: Moment<'a>) {
    let mut tables = moment.routine().tables.iter().map(|it| moment.table(it));
    let Some(first) = tables.next() else { return screen.say(say!("watch-no-table")) };
    table(screen, moment, first);
    screen.aside(figure::legend(moment));
    tables.for_each(|it| screen.hint(say!("watch-another-table", table = &*it.name)));
}

fn table<'a>(screen: &mut Screen<'a>, moment: Moment<'a>, table: &'a Table) {
    let (time, name) = (moment.time, &*table.name);
    let has_nodes = matches!(moment.routine().shape, Shape::Graph(it)
        if std::ptr::eq(&moment.watched.tables[it.table], table) || !table.is_an_array(time));
    let rows = table.version(time).map_or(&[][..], |it| it.contents.parts());
    let is_ragged = has_nodes || !rows.iter().filter(|it| !matches!(it, Value::Text(_))).map(Value::length).all_equal();
    if let Some(figure) = figure::of_a_table(moment, table).filter(|_| !is_ragged && !table.has_only_members(time)) {
        return picture(screen, moment, figure);
    }
    let entries = match table.extent_in_use(time).first().filter(|_| table.is_an_array(time)) {
        Some(&rows) => (0..rows as i64)
            .map(|it| Value::Int(it).flat())
            .filter_map(|it| Some((it.clone(), table.get(&it, time)?)))
            .collect(),
        None => table.entries(time),
    };
    screen.say(say!("watch-entries", table = name, count = entries.len(), pop = moment.position.pop));
    let with_its_value = |(key, value): (Flat, Value)| match table.has_only_members(time) {
        true => written(&key),
        false => shortened(&format!("{}: {value}", written(&key)), 72),
    };
    columns(screen, entries.into_iter().map(with_its_value).collect());
}

pub fn print<'a>(screen: &mut Screen<'a>, moment: Moment<'a>, name: &str, indexes: &[String]) {
    let variables = moment.variables();
    let value_of = |name: &str| variables.iter().find(|it| it.0 == name).map(|it| it.1.clone());
    let index = |word: &String| {
        word.parse().ok().map(Value::Int).or_else(|| value_of(word)).unwrap_or(Value::Text(word.as_str().into()))
    };
    let indexes: Flat = indexes.iter().flat_map(|it| index(it).flat().to_vec()).collect();
    // A short list is a variable too, but only its table has the search on it.
    let is_marked = |it: &&Table| moment.routine().tables.iter().any(|bound| moment.table(bound).name == it.name);
    let found = moment
        .watched
        .tables
        .iter()
        .find(|it| *it.name == *name)
        .filter(|it| is_marked(it) || value_of(name).is_none());
    let value = match found {
        Some(found) if indexes.is_empty() => return table(screen, moment, found),
        Some(found) => found.get(&indexes, moment.time),
        None => value_of(name).and_then(|it| it.at(&indexes)),
    };
    let length = found.and_then(|it| it.version(moment.time)?.contents.length()).filter(|_| indexes.len() == 1);
    let name = if indexes.is_empty() { name.into() } else { entry(name, &indexes) };
    screen.say(match value.filter(|it| *it != Value::Null) {
        Some(value) => say!("watch-value", name, value = value.to_string()),
        None => say!("watch-no-entry", name).also(length.map(|length| say!("watch-length", length))),
    });
}

/// With no words, about the state taken.
pub fn why(screen: &mut Screen, moment: Moment, words: &[String]) {
    const MOST_PUTS: usize = 8;
    const MOST_STEPS: usize = 12;
    let watched = moment.watched;
    let all = moment.search.held.iter().map(|&it| &watched.held[it]);
    let puts = match moment.taken().filter(|_| words.is_empty()) {
        Some(taken) => vec![taken],
        None => all.filter(|it| moment.is_written_as(it, words)).collect_vec(),
    };
    let Some(&first) = puts.first() else { return never_put(screen, moment, words) };
    let path =
        successors(Some(first), |it| Some(&watched.held[it.parent?])).take(MOST_STEPS).map(|it| written(&it.state));
    let path = path.chain((first.depth as usize >= MOST_STEPS).then(|| "...".into())).collect_vec();
    screen.say(say!(
        "watch-path",
        state = written(&first.state),
        depth = first.depth,
        path = path.iter().rev().join(" -> ")
    ));
    for held in puts.iter().take(MOST_PUTS) {
        screen.item(how_it_came(moment, held).also(match held.pop {
            _ if moment.is_a_recursion() => None,
            Some(pop) => Some(say!("watch-taken-at", pop = pop.to_string())),
            None => Some(say!("watch-never-taken")),
        }));
    }
    screen.say((puts.len() > MOST_PUTS).then(|| say!("watch-put-so-often", count = puts.len())));
}

fn how_it_came(moment: Moment, held: &Held) -> Line {
    let (line, state) = (held.line.to_string(), written(&held.state));
    match held.parent.map(|it| &moment.watched.held[it]) {
        _ if moment.is_a_recursion() => say!("watch-called-at", line, state, pop = held.pop.unwrap_or(0).to_string()),
        Some(parent) => say!(
            "watch-put-by",
            line,
            state,
            parent = written(&parent.state),
            pop = parent.pop.unwrap_or(0).to_string()
        ),
        None if held.line == 0 => say!("watch-put-unseen", state),
        None => say!("watch-put-as-a-start", line, state),
    }
}

/// With the pops that took a state from which one of the program's own moves leads there.
fn never_put(screen: &mut Screen, moment: Moment, words: &[String]) {
    let typed: Flat = words.iter().map(|it| Value::Text(it.into())).collect();
    screen.say(say!("watch-never-put", state = written(&typed)));
    let numbers: Option<Vec<i64>> = words.iter().map(|it| it.parse().ok()).collect();
    let plain = [vec![0, 1], vec![1, 0]];
    let steps = moment.routine().moves.keys().chain(&plain).filter(|it| it.len() == words.len());
    // The move that is missing may be the very one, so each is tried backwards too.
    let beside = steps.cartesian_product([-1, 1]).filter_map(|(step, sign)| {
        let place =
            numbers.as_ref()?.iter().zip(step).map(|(at, by)| Value::Int(at.saturating_add(by.saturating_mul(sign))));
        moment.held_at(&place.collect()).find_map(|it| Some((it.pop?, written(&it.state))))
    });
    let beside = beside.sorted().dedup().take(8).collect_vec();
    screen.say(
        (beside.is_empty() && matches!(moment.routine().shape, Shape::Grid { .. })).then(|| say!("watch-nothing-near")),
    );
    for (pop, state) in beside {
        screen.item(say!("watch-taken-beside", state, pop = pop.to_string()));
    }
}

pub fn output(screen: &mut Screen, watched: &Watched) {
    const MOST_LINES: usize = 200;
    let texts = [
        (say!("watch-input"), &watched.start.input),
        (say!("watch-output"), &watched.end.output),
        (say!("watch-errors"), &watched.end.errors),
    ];
    screen.say(watched.end.output.trim().is_empty().then(|| say!("watch-printed-nothing")));
    for (heading, text) in texts.into_iter().filter(|it| !it.1.trim().is_empty()) {
        screen.gap();
        screen.say(heading);
        verbatim(screen, text.lines().take(MOST_LINES));
        screen.say(text.lines().count().checked_sub(MOST_LINES + 1).map(|it| say!("list-left-out", count = it + 1)));
    }
}
