//! The story of a step: the lines that ran for it, each once, with what its tests said.

use std::collections::HashMap;

use itertools::{Itertools, chain};

use super::{
    Clue, Details, Finding, Method, Step, StepKind,
    entry::Entry,
    turns::{Lines, Move, Ran},
};
use crate::{
    puzzle::{Direction, State},
    recording::{Form, Value, trace::Event, watched::Pop},
    timeline::reading::{Held, Reading},
};

/// Of the lines that write a table.
const MOST_WRITERS: usize = 3;

pub struct Story {
    /// In the order in which they first ran.
    pub lines: Vec<Told>,
    /// The last one that it tells of.
    pub pop: usize,
    pub has_earlier_pops: bool,
    /// If not, it also has lines of other moves.
    pub is_exact: bool,
    pub marked: Option<usize>,
    /// Before the program left a move that it should have followed.
    pub last_test: Option<usize>,
    pub entry: Option<Entry>,
}

#[derive(Default)]
pub struct Told {
    pub line: usize,
    /// In calls.
    pub depth: usize,
    pub times: usize,
    pub outcomes: Vec<bool>,
    /// The operand that decided its last test.
    pub part: String,
    /// Only of a line that ran once, or at which the story ends.
    pub values: Vec<(String, Value)>,
    is_in_a_move: bool,
    /// Where not all lines fit, the least are shown.
    pub rank: (usize, bool, usize),
    pub is_only_in_wrong_moves: bool,
    /// It did not run in the step, but it writes this table, which the step read.
    pub writes: Option<String>,
}

pub(super) struct Teller<'a> {
    pub finding: &'a Finding,
    pub details: &'a Details,
    pub lines: Lines<'a>,
}

impl Story {
    pub(super) fn of(finding: &Finding) -> Option<Self> {
        let details = finding.details.as_ref().filter(|_| finding.marks_late_without_end().is_none())?;
        let teller = Teller { finding, details, lines: Lines::new(&details.watched, finding.text.as_ref()?) };
        match &finding.step {
            Some(step) => teller.of_a_step(step),
            None => teller.of_the_end().filter(|_| !finding.is_right() && !finding.is_about_the_limit),
        }
    }
}

impl<'a> Teller<'a> {
    fn pop(&self, held: &Held) -> Option<&'a Pop> {
        self.details.watched.pops.get(self.details.position(held.taken_by?)?.pop - 1)
    }

    fn of_a_move(&self, from: &Held, toward: Option<Direction>, wanted: Move) -> Option<(Vec<Ran<'a>>, bool)> {
        let turn = toward.and_then(|it| self.details.turn_of(it));
        Some(self.lines.of_a_move(self.pop(from)?, &Move { turn, ..wanted })).filter(|it| !it.0.is_empty())
    }

    /// The move that put this state, which was later taken.
    fn making(&self, held: &Held, parent: &Held) -> Option<(Vec<Ran<'a>>, bool)> {
        let put = Some(self.details.watched.taken_in(self.pop(held)?).span.start);
        self.of_a_move(parent, self.finding.sample.reading.as_a_child(held).toward, Move { put, ..Move::default() })
    }

    fn of_a_step(&self, step: &Step) -> Option<Story> {
        use StepKind::*;
        let (sample, watched, taken) = (&self.finding.sample, &self.details.watched, step.taken.as_ref()?);
        let (history, is_a_count) = (sample.history(), matches!(step.kind, PastLimit | Miscount));
        let may_win = is_a_count || matches!(step.kind, FalseWin);
        let both_fall = step.clues.iter().find_map(|it| if let Clue::BothFall(it) = *it { Some(it) } else { None });
        let (toward, right) = (step.tilt.map(|it| it.toward).or(both_fall), step.tilt.map(|it| it.after()));
        // A program may put the state, and only later see that it wins, or end before it takes it.
        let is_next = |it: &&Held| match step.kind {
            MissingState => Some(it.node.state) == right,
            MissedWin | FalseWin | PastLimit | Miscount => sample.board().is_hole(it.node.state.red),
            _ => false,
        };
        let next = history.children(taken.node.id).filter(is_next).max_by_key(|it| Some(it.node.state) == right);
        let (later, waits) =
            (next.filter(|it| it.taken_by.is_some()), next.is_some_and(|it| it.taken_by.is_none()) && !may_win);
        let last = if waits { history.taken().next_back()? } else { later.unwrap_or(taken) };
        let mut parts = Vec::new();
        if is_a_count {
            let earlier = history.taken().take(taken.taken_by?).filter(|it| it.node.depth < taken.node.depth);
            parts.extend(earlier.last().and_then(|it| self.end_of(it)));
            parts.extend(taken.parent.and_then(|it| self.making(taken, &history[it])));
        }
        parts.extend(later.and_then(|it| self.making(it, taken)));
        parts.push(match step.kind {
            WrongState { yours, .. } => self.making(&yours, taken)?,
            _ if waits && let Some(end) = self.end_of(last) => end,
            _ if waits || later.is_some() => self.of_a_move(last, None, Move { may_win: true, ..Move::default() })?,
            _ => self.of_a_move(taken, toward, Move { may_win, numbers: self.numbers(right), ..Move::default() })?,
        });
        // Those moves were right, so how the marbles rolled is no part of it.
        let last_move_is_wrong = later.is_some_and(|it| Some(it.node.state) != right && it.node.state.has_blue());
        let rolled_rightly = parts.len() - usize::from(!is_a_count) - usize::from(last_move_is_wrong && !is_a_count);
        let ends_in = parts.last()?.0.last()?.function;
        parts[..rolled_rightly].iter_mut().for_each(|it| it.0.retain(|it| it.depth == 0 || it.function == ends_in));

        let (ran, is_exact) = parts.last().map(|(ran, is_exact)| (ran, *is_exact))?;
        let tests = || ran.iter().rev().filter(|it| it.test.is_some() && !self.lines.is_a_for(it.line));
        let last_test = tests().find(|it| it.turn.is_some()).or(tests().next());
        let last_test = last_test.filter(|_| matches!(step.kind, MissingState | MissedWin | LateState(_)));
        let mut lines = self
            .folded(parts.iter().map(|it| &it.0[..]), last_test.or(ran.last()).filter(|_| is_exact).map(|it| it.line));
        if is_a_count || step.clues.contains(&Clue::AtTheLimit) {
            // The count begins where the start is put, in the head of the search's loop, or in a loop that repeats the search.
            let search = &watched.searches[self.pop(taken)?.search];
            let start = watched.held[*search.held.first()?].line;
            let repeats = self.lines.loop_around(search.line).filter(|_| watched.searches.len() > 1);
            let first = chain![repeats, [start, search.line]].map(|it| it as usize).unique();
            let new = first.filter(|&line| line > 0 && lines.iter().all(|it| it.line != line)).collect_vec();
            lines.splice(..0, new.into_iter().map(|line| Told { line, ..Told::default() }));
        }
        let (in_right_moves, are_all_counted) = self.right_moves();
        for told in &mut lines {
            let in_right_moves = in_right_moves.get(&told.line).copied().unwrap_or(0);
            told.is_only_in_wrong_moves =
                in_right_moves == 0 && are_all_counted && is_exact && matches!(step.kind, WrongState { .. });
            // A line that few right moves ran says more than one that they all did. A count is mostly kept outside the moves.
            let dullness = match told.outcomes[..] {
                _ if told.times > 1 && told.outcomes.iter().all(|&it| it) => 2,
                [_, ..] if !told.outcomes.contains(&true) => 1,
                _ => 0,
            };
            // Where the moves cannot be told apart, their loop says which were tried.
            let in_right_moves = if !is_exact && self.lines.is_a_for(told.line as u32) { 0 } else { in_right_moves };
            // Within a move, a wrong count comes from a line that gave something a value.
            let gives_no_value = matches!(step.kind, Miscount) && told.values.is_empty();
            told.rank = if is_a_count {
                (0, told.is_in_a_move, gives_no_value.into())
            } else {
                (in_right_moves, !told.is_in_a_move, dullness)
            };
        }
        self.bring_forward_what_rare_lines_read(&mut lines);
        // The test may leave the reading to a helper.
        let readers = last_test.filter(|_| is_exact).into_iter().flat_map(|test| {
            let before = ran.iter().rev().skip_while(|it| it.span.start >= test.span.start);
            let helper =
                before.take(1).filter(|it| it.depth > test.depth && self.lines.words(it.line).contains(&"return"));
            chain![[test], helper]
        });
        let entry = readers.clone().find_map(|it| self.entry_read(it));
        let of_the_test = { readers }.find_map(|it| self.table_read(it)).into_iter().flat_map(|(_, table)| {
            let all = table.writes.iter().filter(|it| entry.as_ref().is_none_or(|entry| entry.line == it.line));
            all.map(|it| (it.line as usize, table.name.to_string()))
        });
        let looked_up = ran.iter().filter_map(|it| self.looked_up(it)).map(|it| (it.line as usize, it.table));
        let writers = chain![of_the_test, looked_up].unique_by(|it| it.0);
        let writers = writers.filter(|&(line, _)| line > 0 && lines.iter().all(|it| it.line != line));
        let writers = writers.map(|(line, table)| Told { line, writes: Some(table), ..Told::default() });
        lines.extend(writers.take(MOST_WRITERS).collect_vec());
        Some(Story {
            lines,
            pop: last.taken_by?,
            has_earlier_pops: is_a_count || waits || parts.len() > 1,
            is_exact,
            marked: match step.kind {
                WrongState { .. } | OutOfOrder => self.finding.line(),
                _ => last_test.or(ran.last()).filter(|_| is_exact).map(|it| it.line as usize),
            },
            last_test: last_test.map(|it| it.line as usize),
            entry,
        })
    }

    /// Such a line is hard to follow without the one that gave a variable its value.
    fn bring_forward_what_rare_lines_read(&self, lines: &mut [Told]) {
        let Some(least) = lines.iter().map(|it| it.rank.0).min() else { return };
        let rare = lines.iter().filter(|it| it.rank.0 == least).map(|it| (it.depth, self.lines.words(it.line as u32)));
        let rare = rare.collect_vec();
        for told in lines.iter_mut().filter(|it| it.outcomes.is_empty() && it.depth > 0) {
            let is_read = |name: &str| rare.iter().any(|(depth, words)| *depth == told.depth && words.contains(&name));
            if told.values.iter().any(|it| is_read(&it.0)) {
                told.rank.0 = least;
            }
        }
    }

    /// The last pop, or the call that was running when the program crashed or was stopped.
    fn of_the_end(&self) -> Option<Story> {
        let (watched, line) = (&self.details.watched, self.finding.line_of_the_fault());
        let open = watched.pops.iter().rposition(|it| watched.taken_in(it).span.end >= watched.events.len());
        let index = open.unwrap_or(watched.pops.len() - 1);
        let wanted = Move { put: line.map(|_| watched.events.len()), may_win: true, ..Move::default() };
        let (ran, is_exact) = self.lines.of_a_move(&watched.pops[index], &wanted);
        let mut lines = self.folded([&ran[..]].into_iter(), Some(ran.last()?.line));
        lines.extend(
            line.filter(|&line| lines.iter().all(|it| it.line != line)).map(|line| Told { line, ..Told::default() }),
        );
        let pop = self.details.pop_at(index + 1);
        (line.is_some() || !watched.is_cut).then_some(Story {
            lines,
            pop,
            has_earlier_pops: false,
            is_exact,
            marked: line,
            last_test: None,
            entry: None,
        })
    }

    /// What a pop ran after its moves. There a program that goes level by level counts, and a loop ends.
    fn end_of(&self, taken: &Held) -> Option<(Vec<Ran<'a>>, bool)> {
        let mut ran = self.lines.of(self.pop(taken).filter(|_| self.finding.sample.history().form != Form::Calls)?);
        let end = ran.split_off(ran.iter().rposition(|it| it.turn.is_some()).map_or(0, |it| it + 1));
        (!end.is_empty()).then_some((end, true))
    }

    pub fn numbers(&self, state: Option<State>) -> Vec<Vec<i64>> {
        let (Method::Watched(layout), Some(state)) = (&self.finding.method, state) else { return Vec::new() };
        let ours = state.numbers().into_iter().map(|it| i64::from(it) + i64::from(layout.numbering.counts_from_one));
        vec![layout.places.iter().zip(ours.clone()).sorted().map(|it| it.1).collect(), ours.collect()]
    }

    /// For each line, how many of the right states taken it ran for. Says too whether there are any, and all were counted.
    fn right_moves(&self) -> (HashMap<usize, usize>, bool) {
        const MOST_MOVES: usize = 100;
        let reading @ Reading { history, .. } = &self.finding.sample.reading;
        let right = history.taken().filter(|it| it.parent.is_some() && !reading.as_a_child(it).is_wrong);
        let moves = right.clone().take(MOST_MOVES).filter_map(|it| self.making(it, &history[it.parent?])).collect_vec();
        let lines = moves.iter().flat_map(|it| it.0.iter().map(|it| it.line as usize).unique());
        (lines.counts(), !moves.is_empty() && moves.len() == right.count())
    }

    /// And is not the rest of it, after a call.
    fn begins_its_line(&self, ran: &Ran) -> bool {
        matches!(self.details.watched.events[ran.span.start], Event::Line { .. })
    }

    /// A line that ran in several parts is told as it ran in the last of them.
    fn folded<'b>(
        &'b self,
        parts: impl DoubleEndedIterator<Item = &'b [Ran<'a>]> + Clone,
        end: Option<u32>,
    ) -> Vec<Told> {
        let events = self.details.watched.events.len();
        let told = |line: u32| {
            let mut in_each = parts.clone().rev().map(|it| it.iter().filter(|it| it.line == line).collect_vec());
            let all = in_each.find(|it| !it.is_empty())?;
            let tests = all.iter().copied().filter(|it| it.test.is_some() && !self.lines.is_a_for(line)).collect_vec();
            let runs = if tests.is_empty() {
                all.into_iter().filter(|it| self.begins_its_line(it)).collect()
            } else {
                tests.clone()
            };
            let last = runs.last()?;
            // Each statement of a line is noted as that line, and so is a crash. A loop's head runs once more than its body.
            let statements = 1 + self.lines.words(line).iter().rev().skip(1).filter(|&&it| it == ";").count();
            let times = runs.iter().filter(|it| it.span.start + 1 < events && !self.lines.is_a_for(line)).count();
            let part = tests.last().and_then(|it| it.test).map_or("", |it| it.1);
            Some(Told {
                line: line as usize,
                depth: last.depth,
                times: if statements > 1 && times > 1 { 0 } else { times },
                outcomes: tests.iter().filter_map(|it| Some(it.test?.0)).collect(),
                part: part.into(),
                values: if runs.len() == 1 || Some(line) == end {
                    self.values(last, !tests.is_empty())
                } else {
                    Vec::new()
                },
                is_in_a_move: last.turn.is_some(),
                ..Told::default()
            })
        };
        // An earlier part's own lines come first, and the last part keeps its order.
        let last = parts.clone().next_back().unwrap_or_default().iter().map(|it| it.line).unique().collect_vec();
        let earlier = parts.clone().flatten().map(|it| it.line).unique().filter(|it| !last.contains(it)).collect_vec();
        chain![earlier, last].filter_map(told).collect()
    }

    /// What it assigned, or else the variables that it names.
    fn values(&self, ran: &Ran, is_a_test: bool) -> Vec<(String, Value)> {
        let (words, is_a_for) = (self.lines.words(ran.line), self.lines.is_a_for(ran.line));
        let assigns = |it: &&str| ["=", "+=", "-=", "++", "--"].contains(it) || (is_a_for && ["in", ":"].contains(it));
        let (words, time) = match ran.done.filter(|_| !words.contains(&"return")) {
            _ if is_a_test => (words, ran.span.end),
            Some(done) => (&words[..words.iter().rposition(assigns).unwrap_or(words.len())], done),
            None => (words, ran.span.start),
        };
        let is_a_name = |at: &usize| *at == 0 || ![".", "->"].contains(&words[at - 1]);
        let names = (0..words.len()).filter(is_a_name).map(|at| words[at]).unique();
        let names = names.sorted_by_key(|name| ran.test.is_some_and(|it| !it.1.contains(name)));
        names.filter_map(|name| Some((name.into(), self.lines.variable(ran, name, time)?.clone()))).collect()
    }
}
