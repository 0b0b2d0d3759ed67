//! The JSON of `watch`.

use itertools::Itertools;
use serde_json::{Map, Value as Json, json};

use super::json::FORMAT;
use crate::recording::{Flat, Value, Watched, moment::Moment, notes::Note, table::Table, watched::Time};

pub fn summary(watched: &Watched) -> String {
    let tables = watched.routines.iter().flat_map(|it| &it.tables).map(|it| &*watched.tables[it.table].name);
    let summary = json!({
        "format": FORMAT,
        "output": watched.end.output,
        "searches": watched.count_of_searches(),
        "pops": watched.pops.len(),
        "tables": tables.unique().collect_vec(),
        "moves": watched.routines.iter().flat_map(|it| it.moves.keys()).sorted().dedup().collect_vec(),
        "notes": notes(&watched.notes),
        "fault": watched.end.fault.as_ref().map(|it| json!({"kind": it.kind, "line": it.line})),
        "cut": watched.is_cut,
    });
    summary.to_string()
}

pub fn notes(notes: &[Note]) -> Json {
    notes.iter().map(|it| json!({"kind": <&str>::from(&it.fact), "line": it.line, "pop": it.pop})).collect()
}

pub fn dump(moment: Moment) -> Json {
    let tables = moment.routine().tables.iter().map(|it| moment.table(it));
    json!({
        "search": moment.search_number(),
        "pops": moment.position.pop,
        "taken": moment.taken().map(|it| &it.state),
        "queue": moment.waiting().iter().map(|it| &it.state).collect_vec(),
        "tables": tables.map(|it| (it.name.to_string(), table(it, moment.time))).collect::<Map<_, _>>(),
        "variables": moment.variables().into_iter().map(|it| (it.0.into(), it.1.clone().into())).collect::<Map<_, _>>(),
    })
}

/// An array as nested lists, a set as its members, and anything else as pairs of a key and a value.
fn table(table: &Table, time: Time) -> Json {
    const MOST_CELLS: usize = 1 << 22;
    let extent = table.extent_in_use(time);
    let cells = extent.iter().try_fold(1, |all: usize, &it| all.checked_mul(it));
    if table.is_an_array(time) && cells.is_some_and(|it| it <= MOST_CELLS) {
        return nested(table, time, &extent, Flat::default()).unwrap_or_default();
    }
    let entry = |(key, value): (Flat, Value)| {
        if table.has_only_members(time) { json!(Value::of(&key)) } else { json!([Value::of(&key), value]) }
    };
    table.entries(time).into_iter().map(entry).collect()
}

fn nested(table: &Table, time: Time, extent: &[usize], at: Flat) -> Option<Json> {
    let Some(&length) = extent.get(at.len()) else { return table.get(&at, time).map(Into::into) };
    let further = |index: usize| at.iter().cloned().chain([Value::Int(index as i64)]).collect();
    Some((0..length).map_while(|it| nested(table, time, extent, further(it))).collect())
}
