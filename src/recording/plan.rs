//! Finding the searches of any program in a survey: the containers that a loop takes from and feeds, and the recursions.

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use super::{
    Flat, Name, Value,
    report::{Focus, MOST_POPS, Operation, Report},
    scopes::{Scope, Scopes},
    streams::{Bundle, Stream, StreamKind, streams},
};

pub struct Plan {
    pub(super) queues: Vec<Queue>,
    pub(super) recursions: Vec<Name>,
}

#[derive(Clone)]
pub(super) struct Queue {
    pub takes: Bundle,
    /// A queue may also be emptied somewhere, and that is no pop.
    pub lines: Vec<usize>,
    /// Other names that its states are put under, such as the list for the next level.
    pub feeders: Vec<Stream>,
    /// Each of their turns is a pop.
    pub inner_loops: Vec<Name>,
    /// Each of their runs is a search.
    pub outer_loops: Vec<Name>,
    /// Nothing leaves it, and it gets at most one item for each that is read: a corridor, or a path that is rebuilt.
    is_a_chain: bool,
}

/// A put or a take, at the index of its last report.
pub(super) struct Move {
    pub at: usize,
    pub line: usize,
    pub state: Flat,
}

pub(super) fn moves(bundle: &Bundle, reports: &[Report]) -> Vec<Move> {
    bundle.events(reports).map(|(at, it)| Move { at, line: it.line.unwrap_or(0), state: it.state.flat() }).collect()
}

impl Queue {
    pub(super) fn puts(&self, reports: &[Report], scopes: &Scopes) -> Vec<Move> {
        let own = Bundle { streams: self.takes.streams.iter().map(Stream::puts).collect(), ..self.takes };
        // Between two levels the next is copied into it, and those states were put already.
        let is_a_copy = |at| {
            !self.feeders.is_empty()
                && scopes.is_in_any(at, &self.outer_loops)
                && !scopes.is_in_any(at, &self.inner_loops)
        };
        let own = moves(&own, reports).into_iter().filter(|it| !is_a_copy(it.at));
        let fed = self.feeders.iter().flat_map(|it| moves(&it.clone().alone(), reports));
        own.chain(fed).sorted_by_key(|it| it.at).collect()
    }

    pub(super) fn removes(&self) -> bool {
        self.takes.streams[0].kind == StreamKind::Removals
    }
}

impl Plan {
    pub fn find(reports: &[Report]) -> Option<Self> {
        Self::find_among(reports, &[])
    }

    /// For whoever knows the names of the queue or the recursion already. With none, any will do.
    pub fn find_among(reports: &[Report], names: &[Name]) -> Option<Self> {
        let streams = streams(reports).into_iter().filter(|it| names.is_empty() || names.contains(&it.name)).collect();
        let survey = Survey { reports, scopes: Scopes::of(reports), streams };
        let of_kind = |is_wanted: fn(StreamKind) -> bool| survey.streams.iter().filter(move |it| is_wanted(it.kind));
        let mut queues = Vec::<Queue>::new();
        let removals = of_kind(|it| it == StreamKind::Removals);
        let takes = removals.chain(of_kind(|it| matches!(it, StreamKind::Looks { .. })));
        for stream in takes.clone() {
            let is_known = queues.iter().flat_map(|it| &it.takes.streams).any(|it| it.name == stream.name);
            let Some(queue) = (!is_known).then(|| survey.queue(stream, &queues, Proof::Fed)).flatten() else {
                continue;
            };
            match queues.iter_mut().find(|it| it.inner_loops[0] == queue.inner_loops[0]) {
                Some(first) if survey.are_side_by_side(first, &queue) => first.takes.streams.push(stream.clone()),
                Some(_) if !queue.removes() => {}
                _ => queues.push(queue),
            }
        }
        let loops = queues.iter().flat_map(|it| it.outer_loops.clone()).collect_vec();
        let recursions = of_kind(|it| it == StreamKind::Calls).map(|it| it.name.clone());
        let recursions = recursions.filter(|it| survey.is_a_search_by_calls(it, &loops)).collect_vec();
        if !recursions.is_empty() || queues.iter().any(|it| !it.is_a_chain) {
            queues.retain(|it| !it.is_a_chain);
        }
        // A search may find no move at all, or end before it takes what it has put.
        if queues.is_empty() && recursions.is_empty() {
            let proof = if names.is_empty() { Proof::Started } else { Proof::Named };
            queues.push(takes.into_iter().find_map(|it| survey.queue(it, &[], proof))?);
        } else {
            let searches = chain![&loops, &recursions].cloned().collect_vec();
            let removals = takes.filter(|it| it.kind == StreamKind::Removals);
            let unfed = removals.filter_map(|it| survey.queue(it, &[], Proof::Started));
            queues.extend(unfed.filter(|it| survey.only_tries_moves(it, &searches)));
        }
        Some(Self { queues, recursions })
    }

    pub fn focus(&self, is_interpreted: bool) -> Focus {
        let searches = self.queues.iter().flat_map(|it| &it.outer_loops).chain(&self.recursions).cloned().collect_vec();
        let of_queues = self
            .queues
            .iter()
            .flat_map(|it| chain![&it.takes.streams, &it.feeders].map(|it| &it.name).chain(&it.inner_loops));
        let names = of_queues.chain(&searches).unique().cloned().collect();
        Focus { names, searches, most_of_a_place: MOST_POPS, ..Focus::survey(is_interpreted) }
    }
}

/// What it takes for a container to count as a queue.
#[derive(Clone, Copy)]
enum Proof {
    /// The loop that takes from it also puts into it.
    Fed,
    /// It has its start, and gets no further.
    Started,
    /// Its takes are known to be a search's. Its levels may be made by operations on sets, which put nothing.
    Named,
}

struct Survey<'a> {
    reports: &'a [Report],
    scopes: Scopes<'a>,
    streams: Vec<Stream>,
}

impl Survey<'_> {
    /// `found` are the queues so far.
    fn queue(&self, stream: &Stream, found: &[Queue], proof: Proof) -> Option<Queue> {
        let takes = Bundle { each: self.items_to_a_state(stream), ..stream.clone().alone() };
        let taken = moves(&takes, self.reports);
        let by_line = taken.iter().map(|it| it.line).unique().filter_map(|line| {
            let taken = taken.iter().filter(|it| it.line == line).collect_vec();
            let inner_loops = vec![self.inner_loop(&taken)?];
            let (lines, outer_loops) = (vec![line], inner_loops.clone());
            let (takes, feeders) = (takes.clone(), Vec::new());
            let mut queue = Queue { takes, lines, feeders, inner_loops, outer_loops, is_a_chain: false };
            // What a pop reads from some other array is part of that pop.
            let is_in_a_pop =
                |it: &Queue| it.inner_loops != queue.inner_loops && self.scopes.is_in_any(taken[0].at, &it.inner_loops);
            // And a loop that starts searches reads a grid, to find their starts.
            let starts_one = |it: &Queue| {
                let entered = self.reports.iter().position(|report| it.outer_loops[0] == report.name);
                it.inner_loops != queue.inner_loops
                    && entered.is_some_and(|at| self.scopes.is_in_any(at, &queue.inner_loops))
            };
            let is_a_state = taken[0].state.iter().any(|it| *it != Value::Null);
            (is_a_state && (queue.removes() || !found.iter().any(|it| is_in_a_pop(it) || starts_one(it))))
                .then_some(())?;
            self.add_feeders(&mut queue, &taken);
            let puts = queue.puts(self.reports, &self.scopes);
            // The loop that holds the whole search is the widest that began after the start was put.
            let start = puts.iter().rfind(|it| it.at < taken[0].at && it.state == taken[0].state);
            let outer = self.scopes.loops(taken[0].at).filter(|it| start.is_some_and(|start| it.began > start.at));
            let outer = outer.map(|it| it.name.clone()).collect_vec();
            // A loop that reads its input, and a path that grows and shrinks, take only what they have put themselves.
            let is_outside = |it: &Move| !self.scopes.is_in_any(it.at, &queue.inner_loops);
            start.is_none_or(is_outside).then_some(())?;
            queue.outer_loops = outer.last().map_or(queue.outer_loops, |it| vec![it.clone()]);
            queue.is_a_chain = !queue.removes() && puts_after_each(&puts, &taken).all(|it| it <= 1);
            let is_fed = self.is_fed(&queue) && (queue.removes() || self.is_read_from_an_end(&puts, &taken));
            let is_a_queue = match (proof, queue.removes()) {
                (Proof::Fed, true) => is_fed,
                (Proof::Fed, false) => is_fed && self.taken_from_its_own_puts(&queue, &puts, &taken) > 0,
                // Lists of neighbours may be used up as a search goes.
                (Proof::Started, true) if stream.name.ends_with("[]") => false,
                (Proof::Started, true) => start.is_some() && puts.iter().all(|it| it.at < taken[0].at),
                (Proof::Started, false) => is_fed && start.is_some() && taken.len() == 1,
                (Proof::Named, _) => true,
            };
            is_a_queue.then_some(queue)
        });
        // A search within a pop, whose queue only has the same name, is part of that pop.
        let by_line = by_line.collect_vec();
        let first_take = |queue: &Queue| taken.iter().find(|it| it.line == queue.lines[0]).map_or(0, |it| it.at);
        let is_within = |inner: &Queue, outer: &Queue| {
            let [at, other] = [inner, outer].map(first_take);
            let is_another = self.reports[at].container != self.reports[other].container;
            is_another && inner.inner_loops != outer.inner_loops && self.scopes.is_in_any(at, &outer.inner_loops)
        };
        by_line.iter().filter(|inner| !by_line.iter().any(|it| is_within(inner, it))).cloned().reduce(
            |mut all, more| {
                all.lines.extend(more.lines);
                all.feeders = chain![all.feeders, more.feeders].unique().collect();
                all.inner_loops.extend(more.inner_loops);
                all.outer_loops.extend(more.outer_loops);
                all
            },
        )
    }

    /// More than one if the places that take always do so in turn: `x = q.pop(); y = q.pop()`.
    fn items_to_a_state(&self, stream: &Stream) -> usize {
        let takes = self.reports.iter().filter(|it| it.kind == Operation::Take && it.name == stream.name);
        let places = takes.map(|it| (it.line, it.column)).collect_vec();
        let count = places.iter().unique().count();
        let take_turns = places.len() > count && places.iter().zip(&places[count..]).all(|(a, b)| a == b);
        if take_turns { count } else { 1 }
    }

    /// The innermost one that takes twice in one run. `q[head]` may be read within the loop over the directions, and
    /// `q.pop()` may stand in the head of that loop.
    fn inner_loop(&self, taken: &[&Move]) -> Option<Name> {
        let run_of =
            |take: &Move, name: &Name| self.scopes.loops(take.at).find(|it| it.name == name).map(|it| it.began);
        let takes_twice = |name: &Name| !taken.iter().filter_map(|it| run_of(it, name)).all_unique();
        let (first, loops) = (&self.reports[taken[0].at], || self.scopes.loops(taken[0].at));
        let may_be_too_deep = |it: &Scope| {
            first.kind == Operation::Read
                || (first.kind == Operation::Take && self.reports[it.began].line == first.line)
        };
        loops().find(|it| !may_be_too_deep(it) || takes_twice(it.name)).or(loops().next()).map(|it| it.name.clone())
    }

    /// Within one search.
    fn taken_from_its_own_puts(&self, queue: &Queue, puts: &[Move], taken: &[&Move]) -> usize {
        let run = |it: &Move| self.scopes.loops(it.at).find(|it| *it.name == queue.outer_loops[0]).map(|it| it.began);
        let in_a_run = |takes: &[&Move]| {
            let (first, last) = (takes[0], takes[takes.len() - 1]);
            matched(
                &puts[puts.partition_point(|it| it.at < first.at)..puts.partition_point(|it| it.at < last.at)],
                takes,
            )
        };
        taken.chunk_by(|a, b| run(a) == run(b)).map(in_a_run).sum()
    }

    fn is_fed(&self, queue: &Queue) -> bool {
        queue.puts(self.reports, &self.scopes).iter().any(|it| self.scopes.is_in_any(it.at, &queue.inner_loops))
    }

    /// Other names of the same container, and then, if nothing feeds it yet, the list that best explains what it takes.
    fn add_feeders(&self, queue: &mut Queue, taken: &[&Move]) {
        let containers =
            taken.iter().map(|it| self.reports[it.at].container).filter(|&it| it != 0).unique().collect_vec();
        let others =
            self.streams.iter().filter(|it| it.kind == StreamKind::Puts && it.name != queue.takes.streams[0].name);
        let others =
            others.map(|it| (it, moves(&it.clone().alone(), self.reports))).filter(|it| matched(&it.1, taken) > 0);
        let (aliases, rest): (Vec<_>, Vec<_>) =
            others.partition(|(_, puts)| puts.iter().any(|it| containers.contains(&self.reports[it.at].container)));
        queue.feeders = aliases.into_iter().map(|it| it.0.clone()).collect();
        // Any list of constants is read by index, and may happen to hold what is put somewhere.
        let is_a_constant =
            self.reports[taken[0].at].kind == Operation::Read && queue.puts(self.reports, &self.scopes).is_empty();
        if !self.is_fed(queue) && !is_a_constant {
            // The next level is taken in the order in which it was put.
            let is_next = |puts: &[Move]| {
                let put =
                    puts.iter().filter(|it| self.scopes.is_in_any(it.at, &queue.inner_loops)).take(3).collect_vec();
                let later = taken
                    .iter()
                    .skip_while(|take| put.first().is_none_or(|it| take.at < it.at || take.state != it.state));
                later.clone().next().is_some() && later.zip(&put).all(|(take, put)| take.state == put.state)
            };
            // A list of visited states gets the same puts, but the start as well.
            let fit = |(_, puts): &(_, Vec<Move>)| matched(puts, &taken[1..]) as i64 * 2 - puts.len() as i64;
            // What the same loop takes from is a queue of its own, and this is only struck off as that goes.
            let is_taken_from = |name: &Name| {
                let mut takes = self
                    .reports
                    .iter()
                    .positions(|it| it.name == *name && matches!(it.kind, Operation::Take | Operation::Read));
                takes.any(|at| self.scopes.is_in_any(at, &queue.inner_loops))
            };
            let best = rest.into_iter().filter(|it| is_next(&it.1) && !is_taken_from(&it.0.name)).max_by_key(fit);
            queue.feeders.extend(best.map(|it| it.0.clone()));
        }
    }

    /// As a queue or as a stack. A table of distances is also read where it was written, but not from one end to the
    /// other. A table of sums is, but it gets one entry for each that is read.
    fn is_read_from_an_end(&self, puts: &[Move], taken: &[&Move]) -> bool {
        let slots = taken.iter().filter_map(|it| self.reports[it.at].slot.int()).collect_vec();
        let strides = slots.iter().tuple_windows().map(|(a, b)| b.wrapping_sub(*a)).filter(|&it| it >= 0);
        let counts = strides.sorted().dedup_with_count().map(|it| it.0).collect_vec();
        // A vector moves as it grows, and so do the addresses of its items.
        let grows = puts.iter().all(|it| self.reports[it.at].kind != Operation::Write);
        let is_in_order = grows || counts.iter().max().is_none_or(|most| most * 2 > counts.iter().sum());
        let branches = puts_after_each(puts, taken).any(|it| it != 1);
        let moves_on = puts.iter().any(|it| it.state != taken[0].state);
        // A grid is written where it has been read too, and a queue only further on.
        let slot = |it: &Move| self.reports[it.at].slot.int();
        let is_behind = |put: &&Move| {
            let last = taken[..taken.partition_point(|it| it.at < put.at)].last();
            self.reports[put.at].kind == Operation::Write && last.is_some_and(|it| slot(put) <= slot(it))
        };
        let is_written_ahead =
            puts.iter().filter(is_behind).count() * 2 < puts.iter().filter(|it| it.at > taken[0].at).count();
        // A counter in a cell is read and written in turn too, but never gets two entries for one.
        let is_a_stack =
            !grows && puts_after_each(puts, taken).any(|it| it > 1) && self.is_read_as_a_stack(puts, taken);
        let has_an_end = (is_in_order && is_written_ahead) || is_a_stack;
        has_an_end && branches && moves_on && (matched(puts, taken) + 1) * 10 >= taken.len() * 9
    }

    /// Each read is of the newest entry that has not been read, and its slot is the next to be written.
    fn is_read_as_a_stack(&self, puts: &[Move], taken: &[&Move]) -> bool {
        let all = puts.iter().map(|it| (it.at, true)).merge(taken.iter().map(|it| (it.at, false)));
        let (mut waiting, mut free) = (Vec::new(), None);
        all.take_while(|&(at, _)| Some(at) <= puts.last().map(|it| it.at)).all(|(at, is_a_put)| {
            let slot = &self.reports[at].slot;
            if is_a_put {
                waiting.push(slot);
                free.take().is_none_or(|it| it == slot)
            } else {
                free = waiting.pop();
                free == Some(slot)
            }
        })
    }

    fn are_side_by_side(&self, first: &Queue, second: &Queue) -> bool {
        let take_turns = |streams: [Stream; 2]| {
            let [a, b] = streams.map(|it| moves(&it.alone(), self.reports));
            let is_paired = |(a, b): (&[Move], &[Move])| a[0].at.max(b[0].at) < a[1].at.min(b[1].at);
            a.len().abs_diff(b.len()) <= 1 && a.windows(2).zip(b.windows(2)).all(is_paired)
        };
        let takes = [first, second].map(|it| it.takes.streams[0].clone());
        first.removes() == second.removes() && take_turns(takes.each_ref().map(Stream::puts)) && take_turns(takes)
    }

    /// Whether it takes one state and runs a loop for it, apart from all other searches. Whatever holds a path to be
    /// printed, or the starts of those searches, does not.
    fn only_tries_moves(&self, queue: &Queue, searches: &[Name]) -> bool {
        let inside = (0..self.reports.len()).filter(|&at| self.scopes.is_in_any(at, &queue.inner_loops));
        let begins_a_loop = |at: usize| {
            self.reports[at].kind == Operation::Enter && !queue.inner_loops.contains(&self.reports[at].name)
        };
        moves(&queue.takes, self.reports).len() == 1
            && inside.clone().any(begins_a_loop)
            && !{ inside }.any(|at| self.scopes.is_in_any(at, searches))
    }

    /// A recursion that runs a search with a queue, or that such a search runs, is only its helper.
    fn is_a_search_by_calls(&self, function: &Name, searches: &[Name]) -> bool {
        let is_within = |at: usize| self.scopes.around(at).skip(1).any(|it| it.name == function);
        let calls = || self.reports.iter().positions(|it| it.kind == Operation::Call && it.name == *function);
        let mut loops = self.reports.iter().positions(|it| it.kind == Operation::Enter && searches.contains(&it.name));
        calls().any(is_within) && !calls().any(|at| self.scopes.is_in_any(at, searches)) && !loops.any(is_within)
    }
}

/// For each take, how many puts come before the next.
fn puts_after_each(puts: &[Move], taken: &[&Move]) -> impl Iterator<Item = usize> {
    let before = taken.iter().map(|take| puts.partition_point(|it| it.at < take.at)).chain([puts.len()]);
    before.tuple_windows().map(|(a, b)| b - a)
}

/// How many of the takes took a state that had been put, and not taken since.
fn matched(puts: &[Move], taken: &[&Move]) -> usize {
    let (mut waiting, mut puts, mut count) = (FxHashMap::<&Flat, usize>::default(), puts.iter().peekable(), 0);
    for take in taken {
        while let Some(put) = puts.next_if(|it| it.at < take.at) {
            *waiting.entry(&put.state).or_default() += 1;
        }
        if let Some(copies @ 1..) = waiting.get_mut(&take.state) {
            (*copies, count) = (*copies - 1, count + 1);
        }
    }
    count
}
