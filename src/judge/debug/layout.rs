//! How a program prints its states. It is learned from a run on a board whose start cannot be mistaken.

use std::ops::Range;

use itertools::Itertools;

use crate::{
    judge::{Printed, Run, attempt::read_ruling},
    puzzle::{Board, Cell, Direction, State},
    search::Problem,
};

/// Its start is R(2,4) B(6,8): four numbers that differ from each other, and from themselves plus
/// one, and from a first count. Its search is short, however it is written.
pub const PROBE: &str = "8 10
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

#[derive(Clone, Debug)]
pub struct Layout {
    pub is_on_errors: bool,
    /// Which of a line's numbers are red's row and column, then blue's.
    places: [usize; 4],
    pub counts_from_one: bool,
    /// What a line has between its numbers, as far as the state goes.
    shape: String,
    /// The line that it printed for the start.
    pub example: String,
}

/// The states that one run took, but for those in which a marble has fallen.
#[derive(Clone, Default)]
pub struct Trace {
    pub taken: Vec<State>,
    /// Whether these are all of them.
    pub is_whole: bool,
    /// The very last ones, even if the middle is missing.
    pub last: Vec<State>,
    pub has_falls: bool,
    pub ends_on_a_fall: bool,
}

impl Layout {
    /// Of the kinds of line that hold the start, the one that is printed most.
    pub fn learn(probe: &Board, run: &Run) -> Option<Self> {
        const LINES_LOOKED_AT: usize = 200;
        let start = coordinates(probe.start()).map(i64::from);
        let of_line = |line: &str, is_on_errors: bool, base: i64| {
            let fields = numbers(line).map(|it| line[it].parse::<i64>().ok()).collect_vec();
            let places: [usize; 4] = start
                .iter()
                .map_while(|it| fields.iter().position(|&field| field == Some(it + base)))
                .collect_array()?;
            Some(Self {
                is_on_errors,
                places,
                counts_from_one: base == 1,
                shape: shape(line, &places)?,
                example: line.trim().into(),
            })
        };
        let choices = [false, true].into_iter().flat_map(|is_on_errors| {
            let lines = stream(run, is_on_errors).lines().take(LINES_LOOKED_AT).flat_map(without_an_answer);
            lines.filter_map(move |line| of_line(line, is_on_errors, 0).or_else(|| of_line(line, is_on_errors, 1)))
        });
        let choices = choices.collect_vec();
        choices.into_iter().rev().max_by_key(|it| {
            stream(run, it.is_on_errors).lines().filter_map(|line| it.numbers_in(line)).unique().count()
        })
    }

    /// A line that has four numbers, of which only some are the start's: the start was misread.
    pub fn near_miss(probe: &Board, run: &Run) -> Option<String> {
        let start = coordinates(probe.start()).map(|it| it.to_string());
        let is_near = |line: &&str| {
            let fields = numbers(line).map(|it| &line[it]).collect_vec();
            fields.len() >= start.len() && start.iter().filter(|it| fields.contains(&it.as_str())).count() >= 2
        };
        [&run.errors, &run.output].into_iter().find_map(|it| it.lines().next().filter(is_near)).map(String::from)
    }

    /// Whether the first line of a run's standard error has the start's four numbers.
    pub fn is_printed(board: &Board, run: &Run) -> bool {
        let line = run.errors.lines().next().unwrap_or_default();
        let printed = numbers(line).filter_map(|it| line[it].parse::<u8>().ok()).counts();
        let start = coordinates(board.start()).into_iter().counts();
        start.iter().all(|(number, times)| printed.get(number) >= Some(times))
    }

    pub fn is_blue_first(&self) -> bool {
        self.places[2] < self.places[0]
    }

    pub fn is_column_first(&self) -> bool {
        self.places[1] < self.places[0]
    }

    /// `None` for a line of another shape.
    fn numbers_in(&self, line: &str) -> Option<[i64; 4]> {
        (shape(line, &self.places)? == self.shape).then_some(())?;
        let fields = numbers(line).collect_vec();
        let number =
            |place: usize| line[fields[place].clone()].parse().unwrap_or(i64::MAX) - i64::from(self.counts_from_one);
        Some(self.places.map(number))
    }

    /// `None` if a marble has fallen: it is in the hole, or is given a place such as -1 or (0,0).
    fn state(board: &Board, numbers: [i64; 4]) -> Option<State> {
        let cell = |row: i64, column: i64| {
            let cell = Cell::new(row.try_into().ok()?, column.try_into().ok()?);
            (board.size().contains(cell) && !board.is_hole(cell) && cell != Cell::default()).then_some(cell)
        };
        Some(State { red: cell(numbers[0], numbers[1])?, blue: cell(numbers[2], numbers[3])? })
    }

    /// Takes the states out of a run, and leaves its answer as all of its output.
    pub fn read(&self, problem: Problem, board: &Board, run: &mut Run) -> Trace {
        const LAST_KEPT: usize = 4;
        let glued = self.part_a_glued_answer(problem, board, run);
        let printed = stream(run, self.is_on_errors);
        let state_in = |line| self.numbers_in(line).map(|numbers| Self::state(board, numbers));
        let first = printed.start.lines().filter_map(state_in).take(MOST_STATES).collect_vec();
        let last = printed.lines().rev().filter_map(state_in);
        let trace = Trace {
            is_whole: printed.end.is_none() && first.len() < MOST_STATES,
            has_falls: first.contains(&None),
            ends_on_a_fall: last.clone().next() == Some(None),
            last: last.flatten().take(LAST_KEPT).collect_vec().into_iter().rev().collect(),
            taken: first.into_iter().flatten().collect(),
        };
        let rest = |printed: &Printed, has_states: bool| {
            printed.lines().filter(|line| !has_states || self.numbers_in(line).is_none()).join("\n")
        };
        let output = rest(&run.output, !self.is_on_errors);
        run.output = glued.or_else(|| answer_in(problem, &output)).unwrap_or(output).into();
        run.errors = rest(&run.errors, self.is_on_errors).into();
        trace
    }

    /// `printf` and `cout` together can put the answer first, with no line break after it.
    fn part_a_glued_answer(&self, problem: Problem, board: &Board, run: &mut Run) -> Option<String> {
        let line = run.output.start.lines().next().filter(|_| !self.is_on_errors)?;
        let is_the_start =
            |line: &str| self.numbers_in(line).and_then(|it| Self::state(board, it)) == Some(board.start());
        let rest = without_an_answer(line).find(|it| is_the_start(it))?;
        let length = line.len() - rest.len();
        let others = run.output.lines().filter(|line| self.numbers_in(line).is_none()).join("\n");
        (length > 0 && answer_in(problem, &others).is_none()).then(|| run.output.start.drain(..length).collect())
    }
}

fn coordinates(State { red, blue }: State) -> [u8; 4] {
    [red.row(), red.column(), blue.row(), blue.column()]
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

/// The last line that is an answer, with its path if that follows.
fn answer_in(problem: Problem, output: &str) -> Option<String> {
    let lines = output.lines().collect_vec();
    let choices = (0..lines.len()).rev().flat_map(|at| [lines.get(at..at + 2), lines.get(at..=at)]).flatten();
    choices.map(|lines| lines.join("\n")).find(|it| read_ruling(problem, it).is_some())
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

/// The line as far as its state goes, and one mark further. Numbers, spaces and directions are left out.
fn shape(line: &str, places: &[usize; 4]) -> Option<String> {
    let is_a_path = |word: &str| {
        word.bytes().all(|it| b"UDLR".contains(&it))
            || word == "None"
            || Direction::ALL.iter().any(|it| word.eq_ignore_ascii_case(it.name()))
    };
    let marks = |text: &str| {
        let words = text.chars().chunk_by(char::is_ascii_alphabetic);
        let words = words.into_iter().map(|(_, word)| word.filter(|it| !it.is_whitespace()).collect::<String>());
        words.filter(|word| !is_a_path(word)).collect::<String>()
    };
    let (mut shape, mut end, mut fields) = (String::new(), 0, numbers(line));
    for _ in 0..=*places.iter().max()? {
        let field = fields.next()?;
        shape += &(marks(&line[end..field.start]) + "0");
        end = field.end;
    }
    let next = fields.next();
    let after = marks(&line[end..next.clone().map_or(line.len(), |it| it.start)]);
    shape.extend(after.chars().next().or(next.map(|_| '0')));
    Some(shape)
}
