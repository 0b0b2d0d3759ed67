//! A recording after a pop, or after one of its lines.

use std::ops::Range;

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::{
    Fault, Flat, Value, Watched,
    routine::{Binding, Routine, Shape, on_one_layer},
    table::{Table, reach},
    trace::Event,
    watched::{Held, Pop, Search, Time},
};

/// For the size of a picture. With more, a step into a new search would be slow.
const MOST_ENTRIES_LOOKED_AT: usize = 10_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Position {
    /// 0 is before the first.
    pub pop: usize,
    /// Which of its steps has just run, unless all have.
    pub step: Option<usize>,
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub watched: &'a Watched,
    pub position: Position,
    pub search: &'a Search,
    pub time: Time,
}

/// A line that ran, or the rest of one after a function that it called.
pub struct Step<'a> {
    pub line: u32,
    pub span: Range<Time>,
    /// With the operand that decided it.
    pub test: Option<(bool, &'a str)>,
}

/// Where the states of one search lie in the table that is drawn.
#[derive(Default)]
pub struct Places {
    held: FxHashMap<Flat, Vec<u32>>,
    /// For each index, how far the search or the table goes.
    pub extent: Vec<usize>,
}

impl Places {
    pub fn count(&self) -> usize {
        self.held.len()
    }
}

impl Watched {
    pub fn at(&self, position: Position) -> Moment<'_> {
        let pop = &self.pops[position.pop.saturating_sub(1)];
        let is_at_the_fault = position.pop == self.pops.len() && self.end.fault.is_some();
        // After a call has returned, its callers go on, and that is no longer about it.
        let returned = || self.events[pop.span.clone()].iter().position(|it| matches!(it, Event::Return));
        let time = match position.step {
            _ if position.pop == 0 => pop.span.start,
            Some(step) => self.steps(pop).nth(step).map_or(pop.span.end, |it| it.span.end),
            None => returned().filter(|_| !is_at_the_fault).map_or(pop.span.end, |it| pop.span.start + it),
        };
        Moment { watched: self, position, search: &self.searches[pop.search], time }
    }

    pub fn steps(&self, pop: &Pop) -> impl Iterator<Item = Step<'_>> {
        self.steps_in(pop.span.clone())
    }

    pub fn steps_in(&self, span: Range<Time>) -> impl Iterator<Item = Step<'_>> + use<'_> {
        let mut events = span.map(|time| (time, &self.events[time])).peekable();
        std::iter::from_fn(move || {
            let (time, first) = events.find(|it| matches!(it.1, Event::Line { .. } | Event::Test { .. }))?;
            let (Event::Line { line, .. } | Event::Test { line, .. }) = *first else { return None };
            let (mut step, mut next) = (Step { line, span: time..time, test: None }, Some((time, first)));
            while let Some((time, event)) = next {
                if let Event::Test { outcome, part, .. } = event {
                    step.test = Some((*outcome, part));
                }
                step.span.end = time + 1;
                next = events.next_if(|it| match *it.1 {
                    Event::Test { line, .. } => line == step.line && step.test.is_none(),
                    ref other => !matches!(other, Event::Line { .. }),
                });
            }
            Some(step)
        })
    }

    /// Those that ran in a pop. Late in a long run only its take, its writes and its puts were kept.
    pub fn lines_of(&self, pop: &Pop) -> impl Iterator<Item = u32> {
        self.events[pop.span.clone()].iter().filter_map(|event| match *event {
            Event::Line { line, .. }
            | Event::Take { line, .. }
            | Event::Put { line, .. }
            | Event::Write { line, .. } => Some(line),
            _ => None,
        })
    }
}

impl<'a> Moment<'a> {
    pub fn pop(self) -> Option<&'a Pop> {
        self.watched.pops.get(self.position.pop.checked_sub(1)?)
    }

    pub fn taken(self) -> Option<&'a Held> {
        self.pop().filter(|it| it.taken < self.time).map(|it| self.watched.taken_in(it))
    }

    pub fn is_a_recursion(self) -> bool {
        self.search.queues.is_empty()
    }

    /// Or one of the containers that make one.
    pub fn is_a_queue(self, variable: &str) -> bool {
        self.search.queues.iter().flat_map(|it| it.split([' ', ','])).contains(&variable)
    }

    /// From 1.
    pub fn search_number(self) -> usize {
        self.watched.searches.iter().filter(|it| !it.pops.is_empty() && it.began <= self.search.began).count()
    }

    pub fn routine(self) -> &'a Routine {
        &self.watched.routines[self.search.routine]
    }

    pub fn table(self, binding: &Binding) -> &'a Table {
        &self.watched.tables[binding.table]
    }

    pub fn waiting(self) -> Vec<&'a Held> {
        self.watched.waiting(self.search, self.time)
    }

    pub fn is_new(self, held: &Held) -> bool {
        self.pop().is_some_and(|it| (it.taken + 1..self.time).contains(&held.span.start))
    }

    /// If the program crashed or was stopped just here.
    pub fn fault(self) -> Option<&'a Fault> {
        self.watched
            .end
            .fault
            .as_ref()
            .filter(|_| self.position == Position { pop: self.watched.pops.len(), step: None })
    }

    /// Those of the function that ran last, and whether each has just changed.
    pub fn variables(self) -> Vec<(&'a str, &'a Value, bool)> {
        let step = self.pop().zip(self.position.step).and_then(|(pop, step)| self.watched.steps(pop).nth(step));
        let since = step.as_ref().map(|it| it.span.start).or(self.pop().map(|it| it.span.start)).unwrap_or(self.time);
        let function = self.watched.events[..step.map_or(self.time, |it| it.span.start + 1)].iter().rev().find_map(
            |it| match it {
                Event::Line { function, .. } | Event::Values { function, .. } => Some(function),
                _ => None,
            },
        );
        let all = function.map(|it| self.watched.variables(it, self.time)).unwrap_or_default();
        all.into_iter().map(|(name, value, changed)| (name, value, changed >= since)).collect()
    }

    /// The indexes that a state gives in the table that is drawn, or else the state itself.
    pub fn place_of(self, held: &Held) -> Flat {
        let place = |it: &Binding| self.table(it).wrapped(&it.indexes(&held.state), self.search.began + 1);
        self.routine().tables.first().map_or(held.state.clone(), place)
    }

    pub fn places(self) -> &'a Places {
        self.search.places.get_or_init(|| {
            let mut held = FxHashMap::<Flat, Vec<u32>>::default();
            for &id in &self.search.held {
                held.entry(self.place_of(&self.watched.held[id])).or_default().push(id as u32);
            }
            let (time, routine) = (self.search.began + 1, self.routine());
            let Some(table) = routine.tables.first().map(|it| self.table(it)) else {
                return Places { held, ..Places::default() };
            };
            let ground = routine.ground_extent(self.watched, time);
            let end = self.search.pops.last().map_or(time, |&it| self.watched.pops[it].span.end);
            let first = self.place_of(&self.watched.held[self.search.held[0]]);
            // A program may put cells beyond the edge, and throw them away.
            let has_an_edge = table.is_an_array(time) || !ground.is_empty();
            let marked = held.keys().filter(|it| !has_an_edge || table.last_write(it, end).is_some());
            let corner = ground.iter().take(first.len()).map(|&it| Value::Int(it as i64 - 1)).collect();
            // With no edge to go by, it reaches as far as the entries that were there, and those that are made.
            let old = table.version(time).into_iter().flat_map(|it| it.contents.items(MOST_ENTRIES_LOOKED_AT));
            let marks = old.map(|it| it.flat()).chain(table.writes_in(time, end).iter().map(|it| it.indexes.clone()));
            let marks = marks.take_while(|_| !has_an_edge).filter(|it| it.len() == first.len());
            let used = reach(chain![marked.cloned(), marks, [first.clone(), corner]]);
            let declared = table.extent(time, &used).into_iter().filter(|_| table.is_an_array(time));
            let extent =
                declared.zip_longest(used.clone()).take(used.len()).map(|it| it.reduce(|declared, _| declared));
            Places { extent: extent.collect(), held }
        })
    }

    /// Each time that this search puts a state there, sooner or later.
    pub fn held_at(self, place: &Flat) -> impl DoubleEndedIterator<Item = &'a Held> + Clone + use<'a> {
        self.places().held.get(place).into_iter().flatten().map(|&it| &self.watched.held[it as usize])
    }

    /// The ways to name it: its values, its place, and on a grid with layers its cell.
    pub fn names_of(self, held: &Held) -> [Flat; 3] {
        let place = self.place_of(held);
        let layer = if let Shape::Grid { layer, .. } = self.routine().shape { layer } else { None };
        [held.state.clone(), on_one_layer(&place, layer), place]
    }

    /// As in `2,3`, `(2, 3, 1)` or `ash`.
    pub fn is_written_as(self, held: &Held, words: &[String]) -> bool {
        self.names_of(held).iter().any(|it| it.iter().map(Value::to_string).eq(words.iter().cloned()))
    }
}
