//! Which of a pop's lines ran for one move. A program makes its moves in the turns of a `for`, or in four
//! calls. It may make them all in a helper first, and then go through the results in a second loop.

use itertools::{Itertools, chain};
use rustc_hash::FxHashMap;

use crate::{
    judge::text::ProgramText,
    puzzle::Direction,
    recording::{
        Value, Watched,
        moment::Step,
        trace::Event,
        watched::{Pop, Time},
    },
};

const MOVES: usize = Direction::ALL.len();
const EXITS: [&str; 5] = ["break", "return", "exit", "quit", "goto"];

pub struct Lines<'a> {
    pub watched: &'a Watched,
    pub text: &'a ProgramText,
    words: FxHashMap<u32, Vec<&'a str>>,
    indents: Vec<usize>,
}

/// A line, one time that it ran.
#[derive(derive_more::Deref)]
pub struct Ran<'a> {
    #[deref]
    step: Step<'a>,
    pub function: &'a str,
    /// In calls, below the function that searches.
    pub depth: usize,
    pub turn: Option<Turn>,
    /// When its function went on to the next line.
    pub done: Option<Time>,
}

/// Of the outermost loop, or repeated call, that begins at this line.
#[derive(Clone, Copy)]
pub struct Turn {
    line: u32,
    number: usize,
}

/// What is known of a move.
#[derive(Default)]
pub struct Move {
    /// How many the program tries before it.
    pub turn: Option<usize>,
    /// When it put its state.
    pub put: Option<Time>,
    /// It may be the one that ended the search.
    pub may_win: bool,
    /// Of the state that it should give, in each order in which the program may have them.
    pub numbers: Vec<Vec<i64>>,
}

impl<'a> Lines<'a> {
    pub fn new(watched: &'a Watched, text: &'a ProgramText) -> Self {
        let words = text.tokens().into_iter().map(|it| (it.line as u32, it.text)).into_group_map();
        let indent = |line: &str| line.replace('\t', "    ").chars().take_while(|&it| it == ' ').count();
        let indents = chain![[0], text.text.lines().map(indent)].collect();
        Self { watched, text, words: words.into_iter().collect(), indents }
    }

    pub fn words(&self, line: u32) -> &[&'a str] {
        self.words.get(&line).map_or(&[], |it| it)
    }

    pub fn is_a_for(&self, line: u32) -> bool {
        self.words(line).first() == Some(&"for")
    }

    /// The head of the loop in whose body this line stands, by its indent.
    pub fn loop_around(&self, line: u32) -> Option<u32> {
        let head = (1..line).rev().find(|&it| self.is_deeper(line, it) && !matches!(self.words(it), [] | ["{"]))?;
        self.is_a_loop(head).then_some(head)
    }

    fn is_deeper(&self, line: u32, other: u32) -> bool {
        self.indents.get(line as usize) > self.indents.get(other as usize)
    }

    fn is_a_loop(&self, line: u32) -> bool {
        matches!(self.words(line), ["for" | "while", ..])
    }

    fn leaves(&self, ran: &Ran, by: &[&str]) -> bool {
        ran.test.is_none() && self.words(ran.line).iter().any(|it| by.contains(it))
    }

    pub fn variable(&self, ran: &Ran, name: &str, time: Time) -> Option<&'a Value> {
        self.watched.variables(ran.function, time).into_iter().find(|it| it.0 == name).map(|it| it.1)
    }

    /// Of a call, those up to its return, without those of the calls that it makes.
    fn steps(&self, pop: &Pop) -> Vec<Step<'a>> {
        let (watched, span) = (self.watched, &self.watched.taken_in(pop).span);
        if !watched.searches[pop.search].queues.is_empty() {
            return watched.steps(pop).collect();
        }
        let calls = watched.put_during(span.clone()).iter().filter(|it| it.parent == Some(pop.held));
        let edges = chain![[span.start], calls.flat_map(|it| [it.span.start + 1, it.span.end]), [span.end]];
        edges.map(|it| it.min(watched.events.len())).tuples().flat_map(|(a, b)| watched.steps_in(a..b)).collect()
    }

    pub fn of(&self, pop: &Pop) -> Vec<Ran<'a>> {
        let steps = self.steps(pop);
        let begun_in = |it: &Step| match &self.watched.events[it.span.start] {
            Event::Line { function, .. } => Some(&**function),
            _ => None,
        };
        let functions: FxHashMap<_, _> = steps.iter().filter_map(|it| Some((it.line, begun_in(it)?))).collect();
        let first_lines = steps.iter().unique_by(|it| functions.get(&it.line)).map(|it| it.line).collect_vec();
        let (mut all, mut turns) = (Vec::<Ran>::new(), FxHashMap::<u32, usize>::default());
        // The last line so far of each call that is open, and the first line of each call that is in no turn.
        let (mut open, mut calls) = (Vec::<usize>::new(), Vec::new());
        for step in steps {
            let (line, function) = (step.line, functions.get(&step.line).copied().unwrap_or_default());
            let called_by = || Some(open.iter().rposition(|&it| self.words(all[it].line).contains(&function))? + 1);
            let depth =
                open.iter().position(|&it| all[it].function == function).or_else(called_by).unwrap_or(open.len());
            let before = open.drain(depth..).next().filter(|&it| all[it].function == function);
            before.into_iter().for_each(|it| all[it].done = Some(step.span.start));
            // What the head of a loop calls makes its items, and is in none of its turns.
            let outer = open.last().and_then(|&it| all[it].turn.filter(|turn| turn.line != all[it].line));
            let own = before.and_then(|it| all[it].turn).filter(|it| it.line == line || self.is_deeper(line, it.line));
            // One above the pop's first line is the loop that takes.
            let is_a_head = self.is_a_for(line) && begun_in(&step).is_some() && (depth > 0 || line >= first_lines[0]);
            let turn = outer.or_else(|| match is_a_head && own.is_none_or(|it| it.line == line) {
                true => Some(Turn { line, number: *turns.entry(line).and_modify(|it| *it += 1).or_default() }),
                false => own,
            });
            let begins =
                before.is_none() || (first_lines.contains(&line) && begun_in(&step).is_some() && !self.is_a_loop(line));
            calls.extend((begins && depth > 0 && outer.is_none()).then_some(all.len()));
            open.push(all.len());
            all.push(Ran { step, function, depth, turn, done: None });
        }
        with_calls_as_turns(all, &calls)
    }

    /// Says too whether the lines of all other moves could be told apart, and are left out.
    pub fn of_a_move(&self, pop: &Pop, wanted: &Move) -> (Vec<Ran<'a>>, bool) {
        let mut all = self.of(pop);
        let (first, count) = (all.first().map_or(0, |it| it.line), all.len());
        all.truncate(all.iter().position(|it| it.depth == 0 && it.line < first).unwrap_or(count));
        let is_the_last =
            self.watched.searches[pop.search].pops.last().map(|&it| self.watched.pops[it].held) == Some(pop.held);
        let exit = all.last().filter(|it| wanted.may_win && is_the_last && self.leaves(it, &EXITS));
        let time = wanted.put.or(exit.map(|it| it.span.start));
        all.retain(|it| time.is_none_or(|time| it.span.start <= time));
        let puts = |ran: &Ran| !self.watched.put_during(ran.span.clone()).is_empty();
        let ends_early = all.last().is_some_and(|it| self.leaves(it, &EXITS) || self.leaves(it, &["continue"]));
        let mut is_exact = all.iter().any(|it| it.turn.is_some()) || (ends_early && !all.iter().any(puts));
        let (mut has_moved, mut is_dropped) = (false, false);
        for line in all.iter().filter_map(|it| Some(it.turn?.line)).unique().collect_vec() {
            let number = |it: &Ran| it.turn.filter(|it| it.line == line).map(|it| it.number);
            let body = all.iter().filter(|it| it.line != line || !self.is_a_for(line));
            let turns = body.filter_map(|it| Some((number(it)?, it))).into_group_map();
            let ends_by = |turn: usize, words| {
                let last = turns.get(&turn).and_then(|it| it.last());
                self.is_a_for(line) && last.is_some_and(|it| self.leaves(it, words))
            };
            let Some(&last) = turns.keys().max().filter(|&&it| it < MOVES) else {
                is_exact &= has_moved || turns.is_empty();
                continue;
            };
            // In the variables that the loop's head names, or those of its last test.
            let has_the_state = |turn: &usize| {
                let test = turns[turn].iter().rfind(|it| it.test.is_some()).map(|it| (it, it.line));
                chain![[(&turns[turn][0], line)], test].any(|(ran, line)| {
                    let values = self.words(line).iter().filter_map(|it| self.variable(ran, it, ran.span.start));
                    let held = values.flat_map(|it| it.flat().to_vec()).filter_map(|it| it.int()).collect_vec();
                    wanted.numbers.iter().any(|numbers| held.windows(numbers.len()).contains(&numbers[..]))
                })
            };
            let without_a_put = turns.keys().copied().filter(|it| !turns[it].iter().any(|it| puts(it))).collect_vec();
            let is_by_direction = last + 1 == MOVES || (!has_moved && ends_by(last, &EXITS));
            let chosen = match wanted.turn.filter(|_| is_by_direction) {
                _ if time.is_some() && all.last().and_then(number).is_some() => vec![last],
                Some(turn) => vec![turn.min(last)],
                None if is_dropped => Vec::new(),
                None if let Ok(only) = without_a_put.iter().copied().filter(has_the_state).exactly_one() => vec![only],
                None => {
                    is_exact &= last == 0 && ends_by(last, &EXITS);
                    if without_a_put.is_empty() || time.is_some() { (0..=last).collect() } else { without_a_put }
                }
            };
            has_moved |= is_by_direction || chosen.len() == 1;
            is_dropped |= matches!(chosen[..], [only] if ends_by(only, &["continue", "break"]));
            all.retain(|it| number(it).is_none_or(|it| chosen.contains(&it)));
        }
        (all, is_exact)
    }
}

/// Four calls of one function, or else four calls in all, at the least depth that has any such.
fn with_calls_as_turns<'a>(mut all: Vec<Ran<'a>>, calls: &[usize]) -> Vec<Ran<'a>> {
    let fours_at = |depth| {
        let calls = calls.iter().copied().filter(|&it| all[it].depth == depth).collect_vec();
        let by_function = calls.iter().copied().into_group_map_by(|&it| all[it].function).into_values();
        Some(chain![by_function, [calls]].filter(|it| it.len() == MOVES).collect_vec()).filter(|it| !it.is_empty())
    };
    for four in (1..=2).find_map(fours_at).unwrap_or_default() {
        // The line above stands for the function's head.
        let (line, depth) = (all[four[0]].line.saturating_sub(1), all[four[0]].depth);
        for (number, &first) in four.iter().enumerate() {
            let is_after = |&at: &usize| all[at].depth < depth || (all[at].depth == depth && calls.contains(&at));
            let end = (first + 1..all.len()).find(is_after).unwrap_or(all.len());
            all[first..end].iter_mut().for_each(|it| it.turn = Some(Turn { line, number }));
        }
    }
    all
}
