//! From the reports of a run with details to the events of a recording.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    End, FaultKind, Flat, Name, Start, Value,
    plan::{Move, Plan, Queue, moves},
    report::{MOST_POPS, Operation, Report, was_stopped},
    scopes::Scopes,
    table_names::TableNames,
    trace::{AND_THE_NEXT_LEVEL, Event, Side, Trace},
};

impl Plan {
    /// The reports take much room, so they should be gone before this is indexed.
    pub fn record(&self, reports: &[Report], start: Start, mut end: End) -> Trace {
        let scopes = Scopes::of(reports);
        let mut searches = FxHashMap::<&Name, Vec<Name>>::default();
        let mut moved = Vec::new();
        for queue in &self.queues {
            let (events, labels) = puts_and_takes(queue, reports, &scopes);
            moved.extend(events);
            queue.outer_loops.iter().unique().for_each(|it| searches.entry(it).or_default().extend(labels.clone()));
        }
        moved.sort_by_key(|it| it.0);
        let mut moved = moved.into_iter().peekable();
        let is_of_a_queue = |name: &Name| {
            self.queues.iter().flat_map(|it| it.takes.streams.iter().chain(&it.feeders)).any(|it| it.name == *name)
        };
        let have_entries: FxHashSet<_> =
            reports.iter().filter(|it| it.kind == Operation::Set).map(|it| &it.name).collect();
        let recursions = self.searching_recursions(reports, &scopes);

        let all_searches = searches.keys().chain(recursions.keys()).map(|&it| it.clone()).collect();
        let mut tables = TableNames::of(reports, &scopes, all_searches);
        let (mut events, mut open_calls, mut pops) = (Vec::new(), 0, 0);
        for (at, report) in reports.iter().enumerate() {
            let Report { kind, ref name, line, ref slot, ref value, .. } = *report;
            while let Some((_, event)) = moved.next_if(|it| it.0 == at) {
                pops += usize::from(matches!(event, Event::Take { .. }));
                events.push(event);
            }
            if pops > MOST_POPS {
                events.pop();
                break;
            }
            let name = name.clone();
            let is_a_list = || !have_entries.contains(&report.name) && !name.ends_with("[]");
            let event = match kind {
                Operation::Enter if let Some(queues) = searches.get(&name) => {
                    Event::Search { line, queues: queues[..].into() }
                }
                Operation::Leave if searches.contains_key(&name) => Event::Done,
                Operation::Call if let Some(kept) = recursions.get(&name) => {
                    events.extend((open_calls == 0).then(|| Event::Search { line, queues: [].into() }));
                    (open_calls, pops) = (open_calls + 1, pops + 1);
                    let state = kept.iter().filter_map(|&it| value.parts().get(it)).flat_map(|it| it.flat().to_vec());
                    Event::Call { state: state.collect(), line, function: name }
                }
                Operation::Return if recursions.contains_key(&name) && open_calls > 0 => {
                    open_calls -= 1;
                    events.extend((open_calls == 0).then_some(Event::Return));
                    if open_calls == 0 { Event::Done } else { Event::Return }
                }
                Operation::Turn if self.queues.iter().flat_map(|it| &it.inner_loops).contains(&name) => Event::Turn,
                Operation::Line => Event::Line { line, function: name },
                Operation::Test => Event::Test { line, outcome: *value == Value::Bool(true), part: name },
                Operation::Values if let Value::List(values) = value => {
                    Event::Values { function: name, values: values.clone() }
                }
                // Where a run was stopped says nothing of a crash that came later.
                Operation::Stop | Operation::Crash
                    if let Some(fault) =
                        end.fault.as_mut().filter(|it| kind == Operation::Crash || it.kind == FaultKind::Timeout) =>
                {
                    fault.line = Some(line as usize).filter(|&it| it > 0);
                    if let Value::Text(words) = value {
                        fault.words = words.to_string();
                    }
                    Event::Line { line, function: name }
                }
                _ if is_of_a_queue(&name) => continue,
                Operation::Table => {
                    let before = events.iter().rfind(|it| !it.may_open_a_search());
                    let table = tables.learn(at, report, matches!(before, Some(Event::Search { .. })));
                    let shared = slot.parts().iter().filter_map(Value::index).collect();
                    Event::Table { table, line, shared, contents: value.clone() }
                }
                // A list inside a table has changed, and nothing says which.
                Operation::Put | Operation::Front | Operation::Heap | Operation::Take
                    if let Some((whole, _)) = name.split_once('[')
                        && !have_entries.contains(&Name::from(whole)) =>
                {
                    Event::Table { table: whole.into(), line, shared: [].into(), contents: Value::Null }
                }
                Operation::Set if let Some(table) = tables.of_an_entry(at, report) => {
                    Event::Write { table, at: slot.flat(), value: value.clone(), line, listed: false }
                }
                Operation::Put | Operation::Front | Operation::Heap | Operation::Take
                    if is_a_list()
                        && let Some(table) = tables.of_an_entry(at, report) =>
                {
                    let member = if kind == Operation::Take { Value::Null } else { Value::Bool(true) };
                    Event::Write { table, at: value.flat(), value: member, line, listed: true }
                }
                _ => continue,
            };
            events.push(event);
        }
        let is_cut = was_stopped(reports) || pops > MOST_POPS;
        Trace { start, events, end, is_cut }
    }

    /// Each with the arguments that are its state. One that writes nothing, such as one that prints a path, counts only
    /// if there is no other search.
    fn searching_recursions(&self, reports: &[Report], scopes: &Scopes) -> FxHashMap<&Name, Vec<usize>> {
        /// More than this is a table or a path, and no state.
        const MOST_PARTS: usize = 4;
        let writes = |name: &&Name| {
            let mut writes = reports.iter().positions(|it| matches!(it.kind, Operation::Set | Operation::Put));
            writes.any(|at| scopes.around(at).any(|it| it.name == *name))
        };
        let is_any_needed = self.queues.is_empty() && !self.recursions.iter().any(|it| writes(&it));
        let kept = |name: &Name| {
            let calls = reports.iter().filter(|it| it.kind == Operation::Call && it.name == *name);
            let arguments = calls.clone().next().and_then(|it| it.slot.index()).unwrap_or(0);
            let calls = calls.map(|it| it.value.parts());
            let is_kept = |&place: &usize| {
                let mut values = calls.clone().filter_map(|it| it.get(place));
                let is_small = |it: &Value| *it != Value::Null && it.flat().len() <= MOST_PARTS;
                // A cell may happen to stay the same, but anything else that does is a table or an object.
                let is_a_pair = values.clone().all(|it| it.parts().len() == 2);
                let is_plain = values.clone().all(|it| !matches!(it, Value::List(_)));
                values.clone().all(is_small)
                    && (is_plain
                        || values.clone().map(|it| it.flat().len()).all_equal() && (is_a_pair || !values.all_equal()))
            };
            (0..arguments).filter(is_kept).collect()
        };
        self.recursions.iter().filter(|it| is_any_needed || writes(it)).map(|it| (it, kept(it))).collect()
    }
}

/// Each at the index of a report, and what the queues among them are called.
fn puts_and_takes(queue: &Queue, reports: &[Report], scopes: &Scopes) -> (Vec<(usize, Event)>, Vec<Name>) {
    let (mut puts, takes) = (queue.puts(reports, scopes), moves(&queue.takes, reports));
    let is_a_pop = |it: &Move| queue.lines.contains(&it.line) && scopes.is_in_any(it.at, &queue.outer_loops);
    let (pops, others): (Vec<_>, Vec<_>) = takes.iter().partition(|it| is_a_pop(it));
    let container = |it: &Move| reports[it.at].container;
    // A helper may have a queue of its own by the same name.
    let only_of_a_helper =
        &others.into_iter().map(container).collect::<FxHashSet<_>>() - &pops.iter().copied().map(container).collect();
    puts.retain(|it| !only_of_a_helper.contains(&container(it)));
    let next_level = puts.iter().find(|it| scopes.is_in_any(it.at, &queue.inner_loops)).and_then(|put| {
        let (put, take) = (&reports[put.at], &reports[takes.iter().rfind(|it| it.at < put.at)?.at]);
        let is_another = queue.takes.streams.iter().all(|it| it.name != put.name) && put.container != take.container;
        is_another.then(|| format!("{AND_THE_NEXT_LEVEL}{}", put.name))
    });
    let own = Name::from(queue.takes.streams.iter().map(|it| &it.name).join(", ") + &next_level.unwrap_or_default());
    let is_a_start = |it: &&Move| !scopes.is_in_any(it.at, &queue.outer_loops);
    // One function may serve several queues, which then go by the names under which they got their starts.
    let starts = puts.iter().filter(is_a_start).map(|it| &reports[it.at]).filter(|it| it.container != 0);
    let mut labels: FxHashMap<u64, Name> = starts.map(|it| (it.container, it.name.clone())).collect();
    if queue.feeders.is_empty() || labels.values().all_equal() {
        labels.clear();
    }
    let label = |at: usize| labels.get(&reports[at].container).unwrap_or(&own).clone();

    let is_one_at_a_time = pops.iter().copied().map(container).dedup().all_unique();
    let pops_before = |at: usize| pops.partition_point(|it| it.at < at);
    let takes = pops.iter().map(|&&Move { at, line, ref state }| {
        let (moved_to, line) = early_look(queue, reports, at).map_or((at, line as u32), |it| (it, reports[it].line));
        (moved_to, Event::Take { state: Flat::clone(state), line, queue: label(at) })
    });
    let put = |put @ &Move { at, line, ref state }: &Move| {
        let Report { kind, slot, name, .. } = &reports[at];
        let side = match kind {
            Operation::Front => Side::Front,
            Operation::Heap => Side::Heap,
            _ => Side::Back,
        };
        // Within a search, states may also wait in the list of another level, or of a search around this one.
        let holds_all = is_a_start(&put)
            || queue.removes()
                && is_one_at_a_time
                && queue.takes.streams.iter().any(|it| it.name == *name)
                && pops
                    .get(pops_before(at))
                    .is_none_or(|it| container(it) == container(put) || queue.takes.streams.len() > 1);
        let behind =
            slot.index().filter(|_| *kind != Operation::Write && holds_all).map(|it| (it / queue.takes.each) as u32);
        (at, Event::Put { state: Flat::clone(state), line: line as u32, queue: label(at), side, behind })
    };
    let unfinished = last_looks(queue, reports)
        .into_iter()
        .map(|at| (at, Event::Take { state: reports[at].value.flat(), line: reports[at].line, queue: label(at) }));
    let is_emptied = |(at, it): (usize, &Report)| {
        let is_empty = it.kind == Operation::Table && it.value.length() == Some(0);
        let last_pop = || pops[..pops_before(at)].last().copied().map(container);
        (is_empty
            && queue.feeders.is_empty()
            && last_pop() == Some(it.container)
            && scopes.is_in_any(at, &queue.inner_loops))
        .then(|| (at, Event::Clear { queue: label(at) }))
    };
    let clears = reports.iter().enumerate().filter_map(is_emptied);
    let events = puts.iter().map(put).chain(takes).chain(unfinished).chain(clears).collect();
    (events, if labels.is_empty() { vec![own] } else { labels.into_values().sorted().dedup().collect() })
}

/// Some look at the front, put its neighbours and remove it last. Their take is the look.
fn early_look(queue: &Queue, reports: &[Report], take: usize) -> Option<usize> {
    let is_its_own = |at: &usize| reports[*at].name == queue.takes.streams[0].name;
    let is_a_turn =
        |at: usize| reports[at].kind == Operation::Turn || (reports[at].kind == Operation::Take && is_its_own(&at));
    let turn =
        (0..take).rev().take_while(|&at| !is_a_turn(at)).last().filter(|_| reports[take].kind == Operation::Take)?;
    let look = (turn..take)
        .filter(is_its_own)
        .find(|&at| reports[at].kind == Operation::Read && reports[at].value == reports[take].value)?;
    reports[look..take]
        .iter()
        .any(|it| matches!(it.kind, Operation::Put | Operation::Front | Operation::Set))
        .then_some(look)
}

/// A search may end between its look at the front and the removal. That look is its last take.
fn last_looks(queue: &Queue, reports: &[Report]) -> Vec<usize> {
    let ([only], 1, true) = (&queue.takes.streams[..], queue.takes.each, queue.removes()) else { return Vec::new() };
    let (mut looks, mut look, mut is_open) = (Vec::new(), None, false);
    for (at, Report { kind, name, .. }) in reports.iter().enumerate() {
        match kind {
            Operation::Turn if queue.inner_loops.contains(name) => (look, is_open) = (None, true),
            Operation::Read if is_open && *name == only.name => look = look.or(Some(at)),
            Operation::Take if *name == only.name => (look, is_open) = (None, false),
            Operation::Leave if queue.inner_loops.contains(name) => {
                looks.extend(look.take());
                is_open = false;
            }
            _ => {}
        }
    }
    looks
}
