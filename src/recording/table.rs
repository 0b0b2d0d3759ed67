//! An array, list, set or map of the program, at any time.

use std::{collections::BTreeSet, rc::Rc};

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::{
    Flat, Name, Value,
    trace::{Event, Trace},
    value::MOST_ITEMS_SHOWN,
    watched::Time,
};

/// In indexes that are left open. Each multiplies the entries to look up.
const DEEPEST_PART: usize = 3;

#[derive(Default)]
pub struct Table {
    pub name: Name,
    /// It is a list that states are added to, and not an array that they index.
    pub is_listed: bool,
    /// A negative index counts from the end.
    wraps: bool,
    /// C has to declare it before the input is read.
    is_oversized: bool,
    /// The fewest and the most indexes that a write has.
    depths: Option<(usize, usize)>,
    versions: Vec<Version>,
    /// In the order in which they were made.
    pub writes: Vec<Write>,
    /// For each place, its writes.
    history: FxHashMap<Flat, Vec<u32>>,
}

/// All of it, as a search began or after a change to all of it. Its contents are `Null` if that was not seen.
pub struct Version {
    time: Time,
    pub line: u32,
    pub shared: Rc<[usize]>,
    pub contents: Value,
}

pub struct Write {
    pub time: Time,
    /// As the program gave them.
    pub indexes: Flat,
    pub value: Value,
    pub line: u32,
}

impl Table {
    pub(super) fn all(trace: &Trace) -> Vec<Self> {
        let (mut tables, mut numbers, mut search) = (Vec::<Self>::new(), FxHashMap::default(), None);
        for (time, event) in trace.events.iter().enumerate() {
            search = match event {
                Event::Search { .. } => Some(time),
                _ if event.may_open_a_search() => search,
                _ => None,
            };
            let (Event::Table { table: name, .. } | Event::Write { table: name, .. }) = event else { continue };
            let number = *numbers.entry(name).or_insert_with(|| {
                tables.push(Self {
                    name: name.clone(),
                    wraps: trace.start.language == "Python",
                    is_oversized: trace.start.is_c(),
                    ..Self::default()
                });
                tables.len() - 1
            });
            let table = &mut tables[number];
            match event.clone() {
                Event::Table { line, shared, contents, .. } => {
                    table.versions.push(Version { time: search.unwrap_or(time), line, shared, contents })
                }
                Event::Write { at, value, line, listed, .. } => {
                    let indexes = as_indexes(at);
                    let (fewest, most) = table.depths.unwrap_or((usize::MAX, 0));
                    table.depths = Some((fewest.min(indexes.len()), most.max(indexes.len())));
                    table.history.entry(table.place(&indexes, time)).or_default().push(table.writes.len() as u32);
                    table.writes.push(Write { time, indexes, value, line });
                    table.is_listed |= listed;
                }
                _ => {}
            }
        }
        tables
    }

    /// `None` if it was never seen whole, like an array of which C has only a pointer.
    pub fn version(&self, time: Time) -> Option<&Version> {
        self.versions[..self.versions.partition_point(|it| it.time < time)].last()
    }

    pub fn writes_in(&self, from: Time, to: Time) -> &[Write] {
        let before = |time| self.writes.partition_point(|it| it.time < time);
        &self.writes[before(from)..before(to.max(from))]
    }

    /// The same indexes, with a negative one counted from the end where the language does that.
    pub fn wrapped(&self, indexes: &Flat, time: Time) -> Flat {
        let is_negative = |it: &Value| it.int().is_some_and(i64::is_negative);
        let Some(version) =
            self.version(time).filter(|_| self.wraps && !self.is_listed && indexes.iter().any(is_negative))
        else {
            return indexes.clone();
        };
        let mut wrapped = Vec::new();
        for index in indexes.iter() {
            let length = version.contents.at(&wrapped).and_then(|it| it.length()).filter(|_| is_negative(index));
            wrapped.push(
                index.int().zip(length).map_or(index.clone(), |(index, length)| Value::Int(index + length as i64)),
            );
        }
        wrapped.into()
    }

    /// The same for all indexes that reach one entry.
    fn place(&self, indexes: &Flat, time: Time) -> Flat {
        let (wrapped, shared) = (self.wrapped(indexes, time), self.version(time).map_or(&[][..], |it| &it.shared));
        let one_row = |(depth, index): (usize, &Value)| {
            if shared.contains(&depth) && depth + 1 < indexes.len() { Value::Int(0) } else { index.clone() }
        };
        if shared.is_empty() { wrapped } else { wrapped.iter().enumerate().map(one_row).collect() }
    }

    /// The last one to that entry, even if the table has been made anew since.
    pub fn latest_write(&self, indexes: &Flat, time: Time) -> Option<&Write> {
        let all = self.history.get(&self.place(indexes, time))?;
        let last = *all[..all.partition_point(|&it| self.writes[it as usize].time < time)].last()?;
        Some(&self.writes[last as usize])
    }

    /// The last one to that entry since the table was seen whole.
    pub fn last_write(&self, indexes: &Flat, time: Time) -> Option<&Write> {
        self.latest_write(indexes, time).filter(|last| self.version(time).is_none_or(|it| it.time < last.time))
    }

    /// The write whose value the entry holds. It may be older than the search, as the mark of a start is.
    pub fn source_of(&self, indexes: &Flat, time: Time) -> Option<&Write> {
        self.last_write(indexes, time).or_else(|| {
            let place = self.place(indexes, time);
            let last = self.writes_in(0, time).iter().rfind(|it| self.place(&it.indexes, time) == place);
            last.filter(|it| self.get(indexes, time).as_ref() == Some(&it.value))
        })
    }

    /// As [`Self::get`], for indexes that may name a whole row.
    pub fn part(&self, indexes: &Flat, time: Time) -> Option<Value> {
        let value = self.get(indexes, time)?;
        let below = |index: Value| self.part(&chain![indexes.iter().cloned(), [index]].collect(), time);
        let written = self.writes_in(0, time).iter().filter_map(|it| it.indexes.strip_prefix(&**indexes)?.first());
        let length = match (self.depths.map_or(0, |it| it.1).saturating_sub(indexes.len()), &value) {
            (0, _) => return Some(value),
            (left, _) if left > DEEPEST_PART => return None,
            (_, Value::Map(_) | Value::Set(_)) => {
                let keys = chain![value.items(usize::MAX), written.cloned()].unique();
                let keys = keys.filter(|it| below(it.clone()) > Some(Value::Null));
                return Some(Value::Set(Rc::new(keys.map(|it| it.flat()).collect())));
            }
            // A text is given without its trailing zeros.
            (_, Value::Text(_)) => written.filter_map(|it| Some(it.index()? + 1)).chain(value.length()).max(),
            _ => value.length(),
        };
        let Some(length) = length else { return Some(value) };
        let items = (0..length.min(MOST_ITEMS_SHOWN + 1)).map(|it| below(Value::Int(it as i64)).unwrap_or_default());
        Some(Value::Array(length as u32, items.collect()))
    }

    /// Of one entry. `None` if that was never seen, or there is none.
    pub fn get(&self, indexes: &Flat, time: Time) -> Option<Value> {
        // Its row may have been written whole.
        let rows =
            (self.depths.map_or(usize::MAX, |it| it.0).max(1)..indexes.len()).filter(|_| !self.has_only_members(time));
        let rows = rows.filter_map(|count| self.last_write(&indexes[..count].into(), time));
        if let Some(write) = rows.chain(self.last_write(indexes, time)).max_by_key(|it| it.time) {
            return write.value.at(&indexes[write.indexes.len()..]);
        }
        let contents = &self.version(time)?.contents;
        if !self.is_listed {
            return contents.at(&self.wrapped(indexes, time));
        }
        let is_there = contents.parts().iter().any(|it| as_indexes(it.flat()) == *indexes);
        Some(if is_there { Value::Bool(true) } else { Value::Null })
    }

    pub fn is_known(&self, time: Time) -> bool {
        self.version(time).map_or(self.writes.first().is_some_and(|it| it.time < time), |it| it.contents != Value::Null)
    }

    pub fn is_an_array(&self, time: Time) -> bool {
        !self.is_listed && self.version(time).is_some_and(|it| it.contents.length().is_some())
    }

    pub fn has_only_members(&self, time: Time) -> bool {
        self.is_listed || self.version(time).is_some_and(|it| matches!(it.contents, Value::Set(_)))
    }

    /// Of what is no array: each key with its value. A list keeps its order, and may have a key twice.
    pub fn entries(&self, time: Time) -> Vec<(Flat, Value)> {
        const LONGEST_LIST: usize = 1 << 20;
        let (from, contents) = self.version(time).map_or((0, &Value::Null), |it| (it.time, &it.contents));
        let (items, writes) = (contents.items(LONGEST_LIST).into_iter(), self.writes_in(from, time));
        if self.is_listed {
            let mut list = items.map(|it| (it.flat(), Value::Bool(true))).collect_vec();
            for Write { indexes, value, .. } in writes {
                match value {
                    Value::Null => {
                        list.iter().rposition(|it| it.0 == *indexes).into_iter().for_each(|at| _ = list.remove(at))
                    }
                    _ => list.push((indexes.clone(), value.clone())),
                }
            }
            return list;
        }
        let keys: BTreeSet<_> = items.map(|it| it.flat()).chain(writes.iter().map(|it| it.indexes.clone())).collect();
        keys.into_iter()
            .filter_map(|it| Some((it.clone(), self.part(&it, time)?)))
            .filter(|it| it.1 != Value::Null)
            .collect()
    }

    /// Each entry that still holds what was written there, in the order of those writes.
    pub fn written(&self, time: Time) -> Vec<(Flat, Value)> {
        let writes =
            self.writes_in(0, time).iter().filter(|it| self.get(&it.indexes, time).as_ref() == Some(&it.value));
        writes.map(|it| (it.indexes.clone(), it.value.clone())).unique().collect()
    }

    /// For each index of an array, how far it is in use: many are declared far larger than their input.
    pub fn extent(&self, time: Time, used: &[usize]) -> Vec<usize> {
        const SMALL: usize = 12;
        let mut rows = Vec::from_iter(self.version(time).map(|it| &it.contents));
        let mut extent = Vec::new();
        while let Some(length) =
            rows.iter().filter_map(|it| it.length()).max().filter(|&it| it > 1 || !matches!(rows[0], Value::Text(_)))
        {
            let given = |row: &&Value| {
                if let Value::Array(_, items) = row { items.len().saturating_sub(1) } else { row.length().unwrap_or(0) }
            };
            let in_use = rows.iter().map(given).chain(used.get(extent.len()).copied()).max().unwrap_or(0);
            extent.push(if length <= in_use + 2 || (length <= SMALL && !self.is_oversized) {
                length
            } else {
                in_use.max(1)
            });
            rows = rows.iter().flat_map(|it| it.parts()).collect();
        }
        extent
    }

    /// With what has been written by the end of the run, so that it never changes in a search.
    pub fn extent_in_use(&self, time: Time) -> Vec<usize> {
        let next = self.versions.iter().find(|it| it.time >= time).map_or(Time::MAX, |it| it.time);
        let writes = self.writes_in(self.version(time).map_or(0, |it| it.time), next);
        self.extent(time, &reach(writes.iter().map(|it| self.wrapped(&it.indexes, time))))
    }
}

/// For each index, one more than the largest.
pub fn reach(places: impl Iterator<Item = Flat>) -> Vec<usize> {
    let mut reach = Vec::new();
    for place in places {
        reach.resize(reach.len().max(place.len()), 0);
        for (most, index) in reach.iter_mut().zip(place.iter()) {
            *most = index.index().map_or(*most, |it| (it + 1).max(*most));
        }
    }
    reach
}

/// `true` indexes as 1 does.
pub fn as_indexes(values: Flat) -> Flat {
    let number = |it: &Value| if let Value::Bool(flag) = *it { Value::Int(flag.into()) } else { it.clone() };
    if values.iter().any(|it| matches!(it, Value::Bool(_))) { values.iter().map(number).collect() } else { values }
}
