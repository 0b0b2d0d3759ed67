//! Which table a report is about. One table may have several names, and two tables may have the same.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Name,
    report::{Operation, Report},
    scopes::Scopes,
};

pub(super) struct TableNames<'a> {
    scopes: &'a Scopes<'a>,
    searches: Vec<Name>,
    /// The name and the line of each helper's table that hides one which is still in use.
    hiding: FxHashSet<(&'a Name, u32)>,
    written: FxHashSet<u64>,
    /// Of two names for one container, the later one here is used.
    known: Vec<Known>,
}

struct Known {
    container: u64,
    name: Name,
    /// The index of its report.
    since: usize,
}

impl<'a> TableNames<'a> {
    pub fn of(reports: &'a [Report], scopes: &'a Scopes, searches: Vec<Name>) -> Self {
        let (mut lines, mut latest) = (FxHashMap::default(), FxHashMap::default());
        let (mut hiding, mut written) = (FxHashSet::default(), FxHashSet::default());
        for (at, &Report { kind, ref name, line, container, .. }) in reports.iter().enumerate() {
            if kind == Operation::Table {
                lines.insert((name, container), line);
                latest.insert(name, (container, line));
            } else if kind == Operation::Set {
                written.insert(container);
                let other = latest.get(name).filter(|it| it.0 != container);
                let other = other.filter(|other| lines.get(&(name, container)).is_some_and(|&it| it != other.1));
                hiding.extend(other.filter(|_| scopes.is_in_any(at, &searches)).map(|it| (name, it.1)));
            }
        }
        Self { scopes, searches, hiding, written, known: Vec::new() }
    }

    /// For the report of a whole table. A second name that it gets within a search does not replace the first.
    pub fn learn(&mut self, at: usize, report: &'a Report, opens_a_search: bool) -> Name {
        let Report { name, line, container, .. } = report;
        let name = if self.hiding.contains(&(name, *line)) { format!("{name}@{line}").into() } else { name.clone() };
        self.known.retain(|it| it.name != name);
        let known = Known { container: *container, name: name.clone(), since: at };
        self.known.insert(if opens_a_search { self.known.len() } else { 0 }, known);
        name
    }

    /// `None` for a helper's own table that was never reported, and has the name of one of the search's.
    pub fn of_an_entry(&self, at: usize, Report { name, container, .. }: &Report) -> Option<Name> {
        let same = self.known.iter().rfind(|it| it.container == *container && *container != 0);
        let is_of_this_search =
            |known: &Known| self.scopes.around(at).any(|it| it.began < known.since && self.searches.contains(it.name));
        let is_taken = |it: &Known| it.name == *name && self.written.contains(&it.container) && is_of_this_search(it);
        match same {
            Some(known) => Some(known.name.clone()),
            None => (*container == 0 || !self.known.iter().any(is_taken)).then(|| name.clone()),
        }
    }
}
