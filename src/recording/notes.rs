//! Facts of a run that often mean a bug. Each kind is noted once, where it first shows.

use itertools::{Itertools, chain};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Flat, Name, Value, Watched,
    routine::Binding,
    table::{Table, Write},
    trace::Side,
    watched::{Pop, Search},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub fact: Fact,
    pub line: u32,
    /// From 1.
    pub pop: usize,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Fact {
    MarkedLate {
        table: Name,
        state: Flat,
        pops: usize,
        different: usize,
        is_one_of_several: bool,
    },
    StartUnmarked {
        table: Name,
        state: Flat,
    },
    StackOrder {
        older: usize,
    },
    /// The rows are so many indexes deep.
    SharedRows {
        table: Name,
        depth: usize,
    },
    OutsideTable {
        table: Name,
        indexes: Flat,
    },
    StaleQueue {
        queue: Name,
        left: usize,
    },
}

pub(super) fn notes(watched: &Watched) -> Vec<Note> {
    let of_a_search = |search| {
        let run = Run { watched, search };
        let of_a_table = move |it: &Binding| [run.outside(it), run.start_unmarked(it), run.marked_late(it)];
        let of_the_tables = watched.routines[search.routine].tables.iter().flat_map(of_a_table);
        chain![[run.stale_queue(), run.stack_order()], of_the_tables].flatten()
    };
    let all = watched.searches.iter().filter(|it| !it.pops.is_empty()).flat_map(of_a_search);
    let shared = watched.tables.iter().filter_map(|it| shared_rows(watched, it));
    all.chain(shared).unique_by(|it| <&str>::from(&it.fact)).sorted_by_key(|it| it.pop).collect()
}

/// Of any table that is written. Such rows can make the start's mark stop every put, and then no write ties it to the states.
fn shared_rows(watched: &Watched, table: &Table) -> Option<Note> {
    table.writes.iter().find_map(|write| {
        let (number, pop) = watched.pop_at(write.time)?;
        let version = table.version(write.time.max(pop.taken + 1))?;
        let depth = version.shared.iter().copied().filter(|&it| it < write.indexes.len().saturating_sub(1)).min()?;
        let line = if version.line > 0 { version.line } else { write.line };
        Some(Note { fact: Fact::SharedRows { table: table.name.clone(), depth }, line, pop: number })
    })
}

#[derive(Clone, Copy)]
struct Run<'a> {
    watched: &'a Watched,
    search: &'a Search,
}

impl<'a> Run<'a> {
    /// Each with its number.
    fn pops(self) -> impl Iterator<Item = (usize, &'a Pop)> + Clone {
        self.search.pops.iter().map(move |&it| (it + 1, &self.watched.pops[it]))
    }

    fn table(self, binding: &Binding) -> &'a Table {
        &self.watched.tables[binding.table]
    }

    fn writes(self, binding: &Binding) -> impl Iterator<Item = (usize, &'a Write)> {
        let table = self.table(binding);
        self.pops().flat_map(move |(number, pop)| {
            table.writes_in(pop.span.start, pop.span.end).iter().map(move |it| (number, it))
        })
    }

    fn stale_queue(self) -> Option<Note> {
        let Search { held, stale, starts, pops, .. } = self.search;
        let first = &self.watched.held[*held[..*starts].get(*stale).filter(|_| *stale > 0)?];
        Some(Note {
            fact: Fact::StaleQueue { queue: first.queue.clone(), left: *stale },
            line: first.line,
            pop: pops[0] + 1,
        })
    }

    /// A heap, and a deque that is fed at both ends, take the newest on purpose.
    fn stack_order(self) -> Option<Note> {
        let put = self.search.held.iter().map(|&it| &self.watched.held[it]).filter(|it| it.parent.is_some());
        let side = put.map(|it| it.side).all_equal_value().ok()?;
        let (pop, first) = self.pops().find(|(_, it)| it.passed_over > Some(0))?;
        let is_a_stack = side != Side::Heap && self.pops().all(|(_, it)| it.passed_over.is_some());
        is_a_stack.then_some(Note { fact: Fact::StackOrder { older: first.passed_over? }, line: first.line, pop })
    }

    fn outside(self, binding: &Binding) -> Option<Note> {
        let table = self.table(binding);
        let is_outside = |it: &Write| {
            let contents = table.version(it.time).filter(|_| table.is_an_array(it.time)).map(|it| &it.contents);
            // A text is given without its trailing zeros, so its length is not known. A list may have grown.
            (0..it.indexes.len()).any(|depth| {
                match (contents.and_then(|all| all.at(&it.indexes[..depth])), it.indexes[depth].int()) {
                    (Some(Value::Array(..) | Value::Text(_)), Some(..0)) => true,
                    (Some(Value::Array(length, _)), Some(index)) => {
                        index >= i64::from(length) && self.watched.start.is_c()
                    }
                    _ => false,
                }
            })
        };
        let (pop, write) = self.writes(binding).find(|it| is_outside(it.1))?;
        Some(Note {
            fact: Fact::OutsideTable { table: table.name.clone(), indexes: write.indexes.clone() },
            line: write.line,
            pop,
        })
    }

    fn start_unmarked(self, binding: &Binding) -> Option<Note> {
        let (watched, table) = (self.watched, self.table(binding));
        let starts = self.search.held[self.search.stale..self.search.starts].iter().map(|&it| &watched.held[it]);
        let starts: FxHashSet<_> = starts.map(|it| (&it.queue, binding.indexes(&it.state))).collect();
        self.pops().filter(|_| !binding.is_at_the_take && self.tells_states_apart(binding)).find_map(|(number, pop)| {
            let again = watched.children(pop).find(|it| starts.contains(&(&it.queue, binding.indexes(&it.state))))?;
            let place = binding.indexes(&again.state);
            // The table may have been cleared since the start was marked.
            let times = [watched.pops[self.search.pops[0]].taken, pop.span.start];
            let was_blank = binding.blank.is_some() && times.iter().all(|&it| table.get(&place, it) == binding.blank);
            // In a table that holds what the search found, the start may have its true value and look blank.
            let is_marked_now = table.last_write(&place, pop.span.end).is_some_and(|it| it.time >= pop.span.start);
            let fact = Fact::StartUnmarked { table: table.name.clone(), state: place };
            (was_blank && is_marked_now).then_some(Note { fact, line: again.line, pop: number })
        })
    }

    fn tells_states_apart(self, binding: &Binding) -> bool {
        let state = &self.watched.held[self.search.held[0]].state;
        let all = &self.watched.routines[self.search.routine].tables;
        all.iter().all(|it| it.indexes(state).len() <= binding.indexes(state).len())
    }

    fn marked_late(self, binding: &Binding) -> Option<Note> {
        let (watched, table) = (self.watched, self.table(binding));
        (binding.is_at_the_take && !self.search.queues.is_empty() && self.tells_states_apart(binding)).then_some(())?;
        let (mut marked, mut taken, mut first) = (FxHashMap::default(), FxHashSet::default(), None);
        let mut guards = true;
        for (number, pop) in self.pops() {
            let held = watched.taken_in(pop);
            let place = (&held.queue, binding.indexes(&held.state));
            let mark = table.writes_in(pop.span.start, pop.span.end).iter().find(|it| it.indexes == place.1);
            let mut children = watched.children(pop).peekable();
            let is_still_marked = || table.last_write(&place.1, pop.span.start).is_some();
            if let Some(&line) =
                marked.get(&place).filter(|_| (mark.is_some() || children.peek().is_some()) && is_still_marked())
            {
                first = first.or(Some((number, line, place.1.clone())));
            }
            marked.extend(mark.map(|it| (place.clone(), it.line)));
            taken.insert(place);
            // A list of the order of visits is written at the take too, but it keeps nothing from being put.
            guards &= !children.any(|it| marked.contains_key(&(&it.queue, binding.indexes(&it.state))));
        }
        let (pop, line, state) = first.filter(|_| guards)?;
        let (table, pops, different) = (table.name.clone(), self.search.pops.len(), taken.len());
        let fact = Fact::MarkedLate { table, state, pops, different, is_one_of_several: pops < watched.pops.len() };
        Some(Note { fact, line, pop })
    }
}
