//! How a program prints its states. It is learned from a run on a board whose start cannot be mistaken.

use std::{borrow::Cow, ops::Range};

use itertools::Itertools;

use crate::{
    judge::{Exit, Printed, Run, attempt::read_ruling, debug::Numbering, suite},
    puzzle::{Board, Direction, Game, State},
    recording::{Act, Event},
    search::Problem,
    timeline::reading::{
        Cells,
        moves::{has_a_fall, moves},
    },
};

/// Its start is R(2,4) B(6,8): four numbers that differ from each other, and from themselves plus
/// one, and from a first count. Its search is short, however it is written.
const PROBE: &str = "8 10
##########
##########
####R..###
######.###
######O###
##########
######..B#
##########
";

/// More than this many states are not read.
pub const MOST_STATES: usize = 50_000;
/// So many of the last states are kept, to show where a search ended.
pub const LAST_KEPT: usize = 4;
/// What stands where there is no value yet, such as a last direction or a parent at the start.
const NO_VALUE: [&str; 5] = ["None", "null", "nil", "undefined", "start"];

#[derive(Clone, Debug)]
pub struct PrintedLayout {
    is_on_errors: bool,
    /// The line as it is, and with a number for each word of [`NO_VALUE`].
    patterns: Vec<Pattern>,
    pub numbering: Numbering,
    /// The line that it printed for the start.
    pub example: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pattern {
    /// Which of a line's numbers are red's row and column, then blue's.
    places: Vec<usize>,
    /// What a line has between its numbers, as far as the state goes.
    body: String,
    /// The first mark after that, which is empty at the line's end. `None` where a value of any kind may follow.
    tail: Option<String>,
}

/// The states that one run printed, but for those in which a marble has fallen.
#[derive(Default)]
pub struct PrintedStates {
    pub takes: Vec<Event<Cells>>,
    /// Whether these are all of them.
    pub is_whole: bool,
    /// The very last ones, even if the middle is missing.
    pub last: Vec<State>,
    pub ends_on_a_fall: bool,
}

impl PrintedLayout {
    pub fn probe(game: Game) -> Board {
        if game.is_a_maze() { suite::probe_maze() } else { suite::board_in(PROBE, game) }
    }

    /// Of the kinds of line that hold the start, the one that is printed most.
    pub fn learn(probe: &Board, run: &Run) -> Option<Self> {
        const LINES_LOOKED_AT: usize = 200;
        // A maze starts at (0,0), so its numbers may be any two zeros of a line, in either order.
        let placings = if probe.game().is_a_maze() { 6 } else { 1 };
        let of_line = move |line: &str, is_on_errors: bool, counts_from_one: bool, placing: usize| {
            let start = Numbering::start(probe, counts_from_one);
            let patterns = [Pattern::of(line, &start, placing)?, Pattern::of(&with_zeros(line), &start, placing)?];
            let numbering = Numbering::of(&patterns[0].places, counts_from_one);
            Some(Self {
                is_on_errors,
                patterns: patterns.into_iter().unique().collect(),
                numbering,
                example: line.trim().into(),
            })
        };
        let first_lines = |is_on_errors| stream(run, is_on_errors).lines().take(LINES_LOOKED_AT);
        let choices = [false, true].into_iter().flat_map(|is_on_errors| {
            let lines = first_lines(is_on_errors).flat_map(without_an_answer);
            lines.flat_map(move |line| (0..placings).map(move |it| (line, it))).filter_map(move |(line, placing)| {
                of_line(line, is_on_errors, false, placing).or_else(|| of_line(line, is_on_errors, true, placing))
            })
        });
        let choices = choices.unique_by(|it| (it.is_on_errors, it.patterns.clone())).collect_vec();
        // Two numbers of a traceback can be those of a lone marble by chance.
        let is_no_chance = |it: &Self| {
            let taken = it.states(probe, run).takes.into_iter().filter_map(|it| it.state.state()).collect_vec();
            let has_moved = moves(probe, probe.start()).any(|tilt| tilt.moved() && taken.contains(&tilt.after()));
            match probe.game() {
                Game::Maze(_) => has_moved && !taken.iter().any(|it| probe.is_wall(it.red)),
                game => game.has_blue() || run.exit == Exit::Clean || has_moved,
            }
        };
        choices
            .into_iter()
            .filter(is_no_chance)
            .rev()
            .max_by_key(|it| first_lines(it.is_on_errors).filter_map(|line| it.numbers_in(line)).unique().count())
    }

    /// A line that has enough numbers, of which only some are the start's: the start was misread.
    pub fn near_miss(probe: &Board, run: &Run) -> Option<String> {
        let start = probe.start().numbers().iter().map(u8::to_string).collect_vec();
        let is_near = |line: &&str| {
            let fields = numbers(line).map(|it| &line[it]).collect_vec();
            !probe.game().is_a_maze()
                && fields.len() >= start.len()
                && start.iter().filter(|it| fields.contains(&it.as_str())).count() >= start.len() / 2
        };
        [&run.errors, &run.output].into_iter().find_map(|it| it.lines().next().filter(is_near)).map(String::from)
    }

    /// Whether the first line of a run's standard error has the start's numbers.
    pub fn is_printed(board: &Board, run: &Run) -> bool {
        let line = run.errors.lines().next().unwrap_or_default();
        let printed = numbers(line).filter_map(|it| line[it].parse::<u8>().ok()).counts();
        let start = board.start().numbers().into_iter().counts();
        start.iter().all(|(number, times)| printed.get(number) >= Some(times))
    }

    /// `None` for a line of another shape.
    fn numbers_in(&self, line: &str) -> Option<Vec<Option<i64>>> {
        let as_it_is = |line: &str| self.patterns.iter().find_map(|it| it.numbers_in(line));
        as_it_is(line).or_else(|| as_it_is(&with_zeros(line)))
    }

    /// `None` if a marble has fallen.
    fn state(&self, board: &Board, numbers: Vec<Option<i64>>) -> Option<State> {
        self.numbering.cells(board, &numbers).state().filter(|&it| !has_a_fall(board, it))
    }

    pub fn states(&self, board: &Board, run: &Run) -> PrintedStates {
        let printed = stream(run, self.is_on_errors);
        let state_in = |line| self.numbers_in(line).map(|numbers| self.state(board, numbers));
        let first = printed.start.lines().filter_map(state_in).take(MOST_STATES).collect_vec();
        let last = printed.lines().rev().filter_map(state_in);
        let take = |State { red, blue }| Event {
            act: Act::Take,
            state: Cells { red: Some(red), blue: Some(blue) },
            line: None,
        };
        PrintedStates {
            is_whole: printed.end.is_none() && first.len() < MOST_STATES,
            ends_on_a_fall: last.clone().next() == Some(None),
            last: last.flatten().take(LAST_KEPT).collect_vec().into_iter().rev().collect(),
            takes: first.into_iter().flatten().map(take).collect(),
        }
    }

    /// `printf` and `cout` together can put the answer first, with no line break after it.
    pub fn part_a_glued_answer(&self, problem: Problem, board: &Board, run: &mut Run) {
        let Some(line) = run.output.start.lines().next().filter(|_| !self.is_on_errors) else { return };
        let is_the_start =
            |line: &&str| self.numbers_in(line).and_then(|it| self.state(board, it)) == Some(board.start());
        let length = without_an_answer(line).find(is_the_start).map_or(0, |rest| line.len() - rest.len());
        if length > 0 && !run.output.lines().any(|line| read_ruling(problem, line).is_some()) {
            run.output.start.insert(length, '\n');
        }
    }

    pub fn remove_states(&self, run: &mut Run) {
        let printed = if self.is_on_errors { &mut run.errors } else { &mut run.output };
        let rest = printed.lines().filter(|line| self.numbers_in(line).is_none()).join("\n");
        *printed = rest.into();
    }
}

impl Pattern {
    fn of(line: &str, start: &[i64], placing: usize) -> Option<Self> {
        let fields = numbers(line).map(|it| line[it].parse::<i64>().ok()).collect_vec();
        let places = start.iter().map(|&it| fields.iter().positions(|&field| field == Some(it)).collect_vec());
        let places = places.multi_cartesian_product().filter(|it| it.iter().all_unique()).nth(placing)?;
        let (body, rest) = shape(line, &places)?;
        let next_word = rest.trim_start_matches([' ', ',', '\t']);
        Some(Self {
            places,
            body,
            tail: (!NO_VALUE.iter().any(|it| next_word.starts_with(it))).then(|| first_mark(rest)),
        })
    }

    fn numbers_in(&self, line: &str) -> Option<Vec<Option<i64>>> {
        let (body, rest) = shape(line, &self.places)?;
        (body == self.body && self.tail.as_ref().is_none_or(|tail| *tail == first_mark(rest))).then_some(())?;
        let fields = numbers(line).collect_vec();
        Some(self.places.iter().map(|&place| line[fields[place].clone()].parse().ok()).collect())
    }
}

fn with_zeros(line: &str) -> Cow<'_, str> {
    NO_VALUE
        .iter()
        .fold(line.into(), |line, word| if line.contains(word) { line.replace(word, "0").into() } else { line })
}

fn stream(run: &Run, is_on_errors: bool) -> &Printed {
    if is_on_errors { &run.errors } else { &run.output }
}

/// The line, and what is left of it if it starts with an answer.
fn without_an_answer(line: &str) -> impl Iterator<Item = &str> {
    const LONGEST_ANSWER: usize = 2;
    let cuts = (1..=LONGEST_ANSWER).filter_map(|length| line.split_at_checked(length));
    std::iter::once(line).chain(cuts.filter(|(answer, _)| answer.parse::<i64>().is_ok()).map(|(_, rest)| rest))
}

/// Where the whole numbers of a line are, with their signs.
fn numbers(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at + line[at..].find(|it: char| it.is_ascii_digit())?;
        at = line[start..].find(|it: char| !it.is_ascii_digit()).map_or(line.len(), |length| start + length);
        let before = line[..start].strip_suffix('-');
        let is_negative = before.is_some_and(|it| !it.ends_with(|it: char| it.is_ascii_digit() || it == '-'));
        Some(start - usize::from(is_negative)..at)
    })
}

/// The marks of a line as far as its state goes, with a 0 for each number, and the rest of the line.
fn shape<'a>(line: &'a str, places: &[usize]) -> Option<(String, &'a str)> {
    let (mut shape, mut end, mut fields) = (String::new(), 0, numbers(line));
    for _ in 0..=*places.iter().max()? {
        let field = fields.next()?;
        shape += &(marks(&line[end..field.start]) + "0");
        end = field.end;
    }
    Some((shape, &line[end..]))
}

fn first_mark(rest: &str) -> String {
    let number = numbers(rest).next();
    let marks = marks(&rest[..number.clone().map_or(rest.len(), |it| it.start)]);
    String::from_iter(marks.chars().next().or(number.map(|_| '0')))
}

/// Without spaces, and without the words that are values: they change from line to line.
fn marks(text: &str) -> String {
    let is_a_value = |word: &str| {
        let others = Direction::ALL.map(Direction::name).into_iter().chain(["true", "false"]).chain(NO_VALUE);
        word.bytes().all(|it| b"UDLR".contains(&it)) || others.into_iter().any(|it| word.eq_ignore_ascii_case(it))
    };
    let words = text.chars().chunk_by(char::is_ascii_alphabetic);
    let words = words.into_iter().map(|(_, word)| word.filter(|it| !it.is_whitespace()).collect::<String>());
    words.filter(|word| !is_a_value(word)).collect()
}
