//! Commands that look at one thing in a recording: the queue, a table, a variable, a state or the output.

use itertools::Itertools;

use super::{Block, Line, Screen, entry, figure, queues, say, written};
use crate::{
    recording::{Flat, Value, Watched, moment::Moment, routine::Shape, table::Table},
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
        screen.say(match moment.search.is_reordered {
            _ if moment.is_a_recursion() => say!("watch-open-calls", queue, calls = states),
            true => say!("watch-reordered", queue, states, pop),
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
    tables.for_each(|it| screen.hint(say!("watch-another-table", table = &*it.name)));
}

fn table<'a>(screen: &mut Screen<'a>, moment: Moment<'a>, table: &'a Table) {
    let (time, name) = (moment.time, &*table.name);
    let has_nodes = matches!(moment.routine().shape, Shape::Graph(it)
        if std::ptr::eq(&moment.watched.tables[it.table], table) || !table.is_an_array(time));
    let rows = table.version(time).map_or(&[][..], |it| it.contents.parts());
    let is_ragged = has_nodes || !rows.iter().filter(|it| !matches!(it, Value::Text(_))).map(Value::length).all_equal();
    if let Some(figure) = figure::of_a_table(moment, table).filter(|_| !is_ragged && !table.has_only_members(time)) {
        picture(screen, moment, figure);
        return screen.aside(figure::legend(moment, table));
    }
    let (extent, pop) = (table.extent_in_use(time), moment.position.pop);
    // Rows of rows of rows say nothing at a glance.
    let is_deep = table.is_an_array(time) && extent.len() > 3 && !table.writes.is_empty();
    let entries = match extent.first().filter(|_| table.is_an_array(time)) {
        _ if is_deep => table.written(time),
        Some(&rows) => (0..rows as i64)
            .map(|it| Value::Int(it).flat())
            .filter_map(|it| Some((it.clone(), table.part(&it, time)?)))
            .collect(),
        None => table.entries(time),
    };
    let count = entries.len();
    screen.say(match table.version(time).and_then(|it| it.contents.length()).filter(|_| table.is_an_array(time)) {
        _ if is_deep => say!("watch-entries-written", table = name, count, pop),
        Some(length) if length > count => say!("watch-first-entries", table = name, length, count, pop),
        _ => say!("watch-entries", table = name, count, pop),
    });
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
        Some(found) => found.part(&indexes, moment.time),
        None => value_of(name).and_then(|it| it.at(&indexes)),
    };
    let is_by_numbers =
        found.map_or(value_of(name).is_some_and(|it| it.length().is_some()), |it| it.is_an_array(moment.time));
    let is_plain = found.is_none() && value_of(name).is_some_and(|it| matches!(it, Value::Int(_) | Value::Bool(_)));
    if value.is_none() && (is_plain || (is_by_numbers && indexes.iter().any(|it| it.int().is_none()))) {
        return screen.say(say!("watch-print-takes"));
    }
    let length = found.and_then(|it| it.version(moment.time)?.contents.length()).filter(|_| indexes.len() == 1);
    let name = if indexes.is_empty() { name.into() } else { entry(name, &indexes) };
    screen.say(match value.filter(|it| *it != Value::Null) {
        Some(value) => say!("watch-value", name, value = value.to_string()),
        None => say!("watch-no-entry", name).also(length.map(|length| say!("watch-length", length))),
    });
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
