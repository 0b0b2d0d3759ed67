//! A recording, indexed: its searches, its pops, and which put each take took.
//!
//! A time is the number of events that have happened.

use std::{
    cell::OnceCell,
    collections::{BTreeSet, VecDeque},
    ops::Range,
};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    Flat, Name, Value,
    moment::Places,
    notes::{Note, notes},
    routine::Routine,
    table::Table,
    trace::{Cause, Damage, Event, Side, Trace},
};

pub type Time = usize;

#[derive(derive_more::Deref)]
pub struct Watched {
    #[deref]
    trace: Trace,
    /// As they were put or called.
    pub held: Vec<Held>,
    pub pops: Vec<Pop>,
    pub searches: Vec<Search>,
    pub tables: Vec<Table>,
    pub routines: Vec<Routine>,
    pub notes: Vec<Note>,
    /// For each function, each variable with the events that change it.
    variables: FxHashMap<Name, Vec<(Name, Vec<u32>)>>,
}

/// A state, each time that it was put or called.
pub struct Held {
    pub state: Flat,
    pub queue: Name,
    pub side: Side,
    pub line: u32,
    pub parent: Option<usize>,
    pub depth: u32,
    /// While it waited, or its call was open.
    pub span: Range<Time>,
    /// From 1.
    pub pop: Option<usize>,
}

pub struct Pop {
    pub held: usize,
    pub search: usize,
    pub line: u32,
    pub taken: Time,
    pub span: Range<Time>,
    /// How many older states waited, if it took the newest.
    pub passed_over: Option<usize>,
    /// How many states its queue holds afterwards.
    pub waiting: usize,
}

#[derive(Default)]
pub struct Search {
    pub line: u32,
    /// A recursion has none.
    pub queues: Vec<Name>,
    pub began: Time,
    /// Its starts and all that it put.
    pub held: Vec<usize>,
    pub starts: usize,
    /// So many of the starts were left from the search before.
    pub stale: usize,
    /// It takes from a heap, a set or a sorted list. Only the order of the puts is known.
    pub is_reordered: bool,
    /// Their indexes.
    pub pops: Vec<usize>,
    pub routine: usize,
    pub(super) places: OnceCell<Places>,
}

impl Watched {
    /// `None` if it has no pop.
    pub fn new(trace: Trace) -> Option<Self> {
        let mut index = Index::default();
        trace.events.iter().enumerate().for_each(|(time, event)| index.add(time, event));
        let Index { held, mut pops, mut searches, variables, .. } = index;
        for search in &mut searches {
            let has = |side| search.held.iter().any(|&it| held[it].side == side);
            let is_a_stack = search.pops.iter().all(|&it| pops[it].passed_over.is_some());
            search.is_reordered = has(Side::Heap) || (search.is_reordered && !has(Side::Front) && !is_a_stack);
        }
        pops.iter_mut().for_each(|it| it.span.end = it.span.end.min(trace.events.len()));
        let last = pops.last_mut()?;
        if trace.end.fault.as_ref().is_some_and(|it| it.line.is_some()) {
            last.span.end = trace.events.len();
        }
        let tables = Table::all(&trace);
        let mut watched =
            Self { trace, held, pops, searches, tables, routines: Vec::new(), notes: Vec::new(), variables };
        let lines = watched.searches.iter().map(|it| (it.line, it.queues.is_empty()));
        // The calls of one function may come from several lines.
        let kinds = lines.map(|(line, is_a_recursion)| if is_a_recursion { 0 } else { line });
        let kinds = kinds
            .zip(&watched.searches)
            .map(|(line, it)| (line, it.held.first().map(|&it| watched.held[it].queue.clone())))
            .collect_vec();
        let different = kinds.iter().unique().collect_vec();
        let numbers: FxHashMap<_, _> = different.iter().copied().zip(0..).collect();
        watched.searches.iter_mut().zip(&kinds).for_each(|(search, kind)| search.routine = numbers[kind]);
        let pops =
            watched.pops.iter().enumerate().map(|(at, it)| (watched.searches[it.search].routine, at)).into_group_map();
        watched.routines =
            (0..different.len()).map(|it| Routine::of(&watched, pops.get(&it).map_or(&[], |it| it))).collect();
        watched.notes = notes(&watched);
        Some(watched)
    }

    pub fn read(text: &str) -> Result<Self, Damage> {
        Self::new(Trace::read(text)?).ok_or(Damage { line: text.lines().count(), cause: Cause::NoPop })
    }

    pub fn trace(&self) -> impl Iterator<Item = String> {
        self.trace.lines()
    }

    /// Those that took anything.
    pub fn count_of_searches(&self) -> usize {
        self.searches.iter().filter(|it| !it.pops.is_empty()).count()
    }

    /// The one that is under way, or comes next, with its number.
    pub fn pop_at(&self, time: Time) -> Option<(usize, &Pop)> {
        let index = self.pops.partition_point(|it| it.span.end <= time);
        Some((index + 1, self.pops.get(index)?))
    }

    pub fn taken_in(&self, pop: &Pop) -> &Held {
        &self.held[pop.held]
    }

    /// The states that were put or called between these times.
    pub fn put_during(&self, span: Range<Time>) -> &[Held] {
        let before = |time| self.held.partition_point(|it| it.span.start < time);
        &self.held[before(span.start)..before(span.end.max(span.start))]
    }

    /// What a pop put, or the call that follows it, if it made that.
    pub fn children(&self, pop: &Pop) -> impl Iterator<Item = &Held> + Clone {
        self.put_during(pop.taken..pop.span.end + 1).iter().filter(|it| it.parent == Some(pop.held))
    }

    /// From front to back. Of a recursion, the open calls.
    pub fn waiting(&self, search: &Search, time: Time) -> Vec<&Held> {
        let all = search.held.iter().map(|&it| &self.held[it]);
        let waiting = all.take_while(|it| it.span.start < time).filter(|it| time <= it.span.end);
        let (front, back): (Vec<_>, Vec<_>) = waiting.partition(|it| it.side == Side::Front);
        front.into_iter().rev().chain(back).collect()
    }

    /// Each with its value, and the time of its last change.
    pub fn variables(&self, function: &str, time: Time) -> Vec<(&str, &Value, Time)> {
        let known = self.variables.get(function).into_iter().flatten().filter_map(|(name, changes)| {
            let changed = *changes[..changes.partition_point(|&it| (it as Time) < time)].last()? as Time;
            let Event::Values { values, .. } = &self.events[changed] else { return None };
            let (_, value) = values.iter().tuples().find(|(it, _)| matches!(it, Value::Text(it) if it == name))?;
            (*value != Value::Null).then_some((changes.len() <= 1, (&**name, value, changed)))
        });
        // What never changes, such as the grid's size, comes last.
        known.sorted_by_key(|it| it.0).map(|it| it.1).collect()
    }
}

#[derive(Default)]
struct Index {
    held: Vec<Held>,
    pops: Vec<Pop>,
    searches: Vec<Search>,
    variables: FxHashMap<Name, Vec<(Name, Vec<u32>)>>,
    open: Vec<usize>,
    calls: Vec<usize>,
    queues: FxHashMap<Name, Waiting>,
    turn: Option<Time>,
}

#[derive(Default)]
struct Waiting {
    /// The oldest first.
    all: BTreeSet<usize>,
    copies: FxHashMap<Flat, VecDeque<usize>>,
    /// Those before this one have been in a search.
    first_new: usize,
    /// Going by the last take that showed it. That decides which of two equal states is taken.
    takes_the_newest: bool,
}

impl Index {
    fn add(&mut self, time: Time, event: &Event) {
        match event {
            Event::Search { line, queues } => {
                let (mut held, mut stale) = (Vec::new(), 0);
                for waiting in queues.iter().filter_map(|it| self.queues.get(it)) {
                    held.extend(&waiting.all);
                    stale += waiting.all.range(..waiting.first_new).count();
                }
                held.sort_unstable();
                let (line, queues, starts) = (*line, queues.to_vec(), held.len());
                self.open.push(self.searches.len());
                self.searches.push(Search { line, queues, began: time, held, starts, stale, ..Search::default() });
                self.turn = None;
            }
            Event::Done => {
                let Some(search) = self.open.pop() else { return };
                self.end_the_pop(time);
                for name in &self.searches[search].queues {
                    self.queues.entry(name.clone()).or_default().first_new = self.held.len();
                }
            }
            Event::Put { state, line, queue, side, behind } => {
                let search = self.open.iter().rfind(|&&it| self.searches[it].queues.contains(queue)).copied();
                if search.is_none() || *behind == Some(0) {
                    self.drop_what_is_gone(time, queue, *behind);
                }
                let parent = search.and_then(|it| Some(self.pops[*self.searches[it].pops.last()?].held));
                let id = self.hold(time, state, queue, *line, parent, search);
                self.held[id].side = *side;
                let waiting = self.queues.entry(queue.clone()).or_default();
                waiting.all.insert(id);
                if let Some(pop) = self.pops.last_mut().filter(|it| search == Some(it.search)) {
                    pop.waiting = waiting.all.len();
                }
                let copies = waiting.copies.entry(state.clone()).or_default();
                if *side == Side::Front { copies.push_front(id) } else { copies.push_back(id) }
            }
            Event::Take { state, line, queue } => {
                let found = self.queues.entry(queue.clone()).or_default().take(state);
                let search = self.open.last().copied();
                let (id, passed_over) = found.unwrap_or_else(|| (self.hold(time, state, queue, 0, None, search), None));
                self.held[id].span.end = time;
                let is_an_older_left = self.queues[queue].all.first().is_some_and(|&it| it < id);
                search.into_iter().for_each(|it| self.searches[it].is_reordered |= is_an_older_left);
                self.begin_a_pop(time, id, *line, passed_over);
            }
            Event::Clear { queue } => {
                self.drop_what_is_gone(time, queue, Some(0));
                self.pops.last_mut().into_iter().for_each(|it| it.waiting = 0);
            }
            Event::Call { state, line, function } => {
                let id = self.hold(time, state, function, *line, self.calls.last().copied(), self.open.last().copied());
                self.calls.push(id);
                self.begin_a_pop(time, id, *line, None);
            }
            Event::Return => self.calls.pop().into_iter().for_each(|id| self.held[id].span.end = time),
            Event::Turn => self.turn = Some(time),
            Event::Values { function, values } => {
                let known = self.variables.entry(function.clone()).or_default();
                for name in values.iter().step_by(2) {
                    let Value::Text(name) = name else { continue };
                    match known.iter_mut().find(|it| it.0 == *name) {
                        Some((_, changes)) => changes.push(time as u32),
                        None => known.push((name.clone(), vec![time as u32])),
                    }
                }
            }
            Event::Table { .. } | Event::Write { .. } | Event::Line { .. } | Event::Test { .. } => {}
        }
    }

    fn hold(
        &mut self,
        time: Time,
        state: &Flat,
        queue: &Name,
        line: u32,
        parent: Option<usize>,
        search: Option<usize>,
    ) -> usize {
        let (state, queue, depth) = (state.clone(), queue.clone(), parent.map_or(0, |it| self.held[it].depth + 1));
        search.into_iter().for_each(|it| self.searches[it].held.push(self.held.len()));
        self.held.push(Held { state, queue, side: Side::Back, line, parent, depth, span: time..Time::MAX, pop: None });
        self.held.len() - 1
    }

    /// Not every way to empty a queue is seen, but its length at the next put is.
    fn drop_what_is_gone(&mut self, time: Time, queue: &Name, behind: Option<u32>) {
        let Waiting { all, copies, first_new, .. } = self.queues.entry(queue.clone()).or_default();
        let is_gone = |all: &BTreeSet<usize>| {
            behind.map_or(all.first().is_some_and(|it| it < first_new), |it| all.len() > it as usize)
        };
        while is_gone(all)
            && let Some(id) = all.pop_first()
        {
            self.held[id].span.end = time;
            copies.entry(self.held[id].state.clone()).or_default().pop_front();
        }
    }

    fn begin_a_pop(&mut self, time: Time, held: usize, line: u32, passed_over: Option<usize>) {
        let Some(&search) = self.open.last() else { return };
        // In `while ((it = q.poll()) != null)` a turn follows its take.
        let first = self.searches[search].pops.first().map(|&it| &self.pops[it]);
        let began = self.turn.take().filter(|_| first.is_none_or(|it| it.span.start < it.taken)).unwrap_or(time);
        let waiting = self.queues.get(&self.held[held].queue).map_or(self.calls.len(), |it| it.all.len());
        self.end_the_pop(began);
        self.searches[search].pops.push(self.pops.len());
        self.pops.push(Pop { held, search, line, taken: time, span: began..Time::MAX, passed_over, waiting });
        self.held[held].pop = Some(self.pops.len());
    }

    fn end_the_pop(&mut self, time: Time) {
        self.pops.last_mut().into_iter().for_each(|it| it.span.end = it.span.end.min(time));
    }
}

impl Waiting {
    /// With how many older ones waited, if it was the newest.
    fn take(&mut self, state: &Flat) -> Option<(usize, Option<usize>)> {
        let copies = self.copies.get_mut(state)?;
        let (is_oldest, is_newest) = (copies.front() == self.all.first(), copies.back() == self.all.last());
        if is_oldest != is_newest {
            self.takes_the_newest = is_newest;
        }
        let id = if self.takes_the_newest && is_newest { copies.pop_back() } else { copies.pop_front() }?;
        if copies.is_empty() {
            self.copies.remove(state);
        }
        let was_newest = self.all.last() == Some(&id);
        self.all.remove(&id);
        Some((id, was_newest.then_some(self.all.len())))
    }
}
