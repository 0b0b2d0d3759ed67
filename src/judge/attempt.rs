//! One run of a learner's program on one board, and what is wrong with it.

use std::time::Duration;

use super::JudgeOutput;
use crate::{
    puzzle::{Board, Path},
    search::{Play, Problem},
};

/// A program that prints more than this on standard output is stopped. In a browser it prints too slowly to get far.
pub const MOST_OUTPUT_MIB: usize = if cfg!(target_family = "wasm") { 1 } else { 64 };
pub const MOST_MEMORY_GIB: usize = 1;
/// Of each stream, no more than this is kept from the start.
pub const KEPT_MIB: usize = 2;

/// What came out of one stream.
#[derive(Clone, Debug, Default)]
pub struct Printed {
    pub start: String,
    /// Only if the middle was left out.
    pub end: Option<String>,
}

impl Printed {
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &str> + Clone {
        let all = self.start.lines().chain(self.end.iter().flat_map(|end| end.lines()));
        all.filter(|line| !line.trim().is_empty())
    }

    pub fn is_empty(&self) -> bool {
        self.lines().next().is_none()
    }
}

impl From<String> for Printed {
    fn from(start: String) -> Self {
        Self { start, end: None }
    }
}

/// What the program did.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub exit: Exit,
    pub output: Printed,
    pub errors: Printed,
    /// What a watcher reported.
    pub events: String,
    pub time: Duration,
    pub read_its_input: bool,
    pub left_children: bool,
}

impl Run {
    /// Of a helper that tries `count` edits in turn. The list ends with one that hung, or ended the process.
    pub fn outputs_of_edits(&self, count: usize) -> Vec<Option<String>> {
        self.events.lines().map_while(|line| serde_json::from_str(line).ok()).chain([None]).take(count).collect()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Exit {
    #[default]
    Clean,
    /// With the system's words for it, such as "exit status: 1".
    Crashed(String),
    TimedOut,
    /// Stopped for printing too much.
    Flooded,
    /// A crash that took as long as a time-out may.
    RanOutOf(Resource),
}

impl Exit {
    /// It was stopped, and every further board might cost as much.
    pub fn is_a_runaway(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::RanOutOf(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Resource {
    Memory,
    Stack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    WrongAnswer,
    WrongPath,
    NoOutput,
    /// It has an answer at one end, but something else is printed too.
    ExtraOutput,
    /// A number and a path, where only the number is asked for.
    UnaskedPath,
    NoAnswer,
    EndlessOutput,
    Crash,
    #[strum(to_string = "{0}")]
    RanOutOf(Resource),
    Timeout,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathError {
    Missing,
    Length(usize),
    BlueFalls { tilt: usize },
    RedStays,
}

impl Fault {
    pub fn of(exit: &Exit) -> Option<Self> {
        match *exit {
            Exit::Clean => None,
            Exit::TimedOut => Some(Self::Timeout),
            Exit::Flooded => Some(Self::EndlessOutput),
            Exit::RanOutOf(resource) => Some(Self::RanOutOf(resource)),
            Exit::Crashed(_) => Some(Self::Crash),
        }
    }

    /// Whether every further board would cost as much waiting.
    pub fn ends_the_check(self) -> bool {
        matches!(self, Self::Timeout | Self::EndlessOutput | Self::RanOutOf(_))
    }
}

#[derive(Clone, Debug)]
pub struct Attempt {
    pub board: Board,
    pub run: Run,
    pub expected: JudgeOutput,
    /// The output, if it has the form of an answer.
    pub got: Option<JudgeOutput>,
    pub fault: Option<Fault>,
}

impl Attempt {
    pub fn judge(problem: Problem, board: Board, run: Run) -> Self {
        let expected = problem.solve(&board);
        let got =
            read_ruling(problem, &run.output.start).filter(|_| run.exit == Exit::Clean && run.output.end.is_none());
        let fault = match &got {
            None => Fault::of(&run.exit).or_else(|| Some(why_unreadable(problem, &run.output))),
            Some(got) if got.number != expected.number => Some(Fault::WrongAnswer),
            Some(got) => (!is_as_good(got, &expected, &board, Play::REAL)).then_some(Fault::WrongPath),
        };
        Self { board, run, expected, got, fault }
    }

    pub fn ends_the_check(&self) -> bool {
        self.fault.is_some_and(Fault::ends_the_check)
    }

    /// For a [`Fault::WrongPath`].
    pub fn path_error(&self) -> PathError {
        let Some(path) = self.got.as_ref().and_then(|got| got.path.as_ref()) else { return PathError::Missing };
        let tilts: Vec<_> = Play::REAL.along(&self.board, self.board.start(), path).collect();
        if path.len() as i64 != self.expected.number {
            PathError::Length(path.len())
        } else if tilts.last().is_some_and(|last| last.blue.fell()) {
            PathError::BlueFalls { tilt: tilts.len() }
        } else {
            PathError::RedStays
        }
    }
}

/// The same number and, where a path is asked for, any path of that length that wins.
pub(super) fn is_as_good(got: &JudgeOutput, expected: &JudgeOutput, board: &Board, play: Play) -> bool {
    let wins = |path: &Path| {
        let tilts: Vec<_> = play.along(board, board.start(), path).collect();
        let last_wins = tilts.last().is_some_and(|&last| play.is_won(last));
        last_wins && tilts.len() == path.len() && path.len() as i64 == got.number
    };
    got.number == expected.number && (expected.path.is_none() || got.path.as_ref().is_some_and(wins))
}

pub(super) fn read_ruling(problem: Problem, output: &str) -> Option<JudgeOutput> {
    let mut words = output.split_whitespace();
    let digits = words.next()?;
    // `+5` and `05` are numbers to Rust, but the judge compares text.
    let number = digits.parse().ok().filter(|number: &i64| number.to_string() == digits)?;
    let path = match words.next() {
        None => None,
        Some(word) if problem == Problem::WithPath && number > 0 && word.bytes().all(|it| b"UDLR".contains(&it)) => {
            word.parse().ok()
        }
        Some(_) => return None,
    };
    words.next().is_none().then_some(JudgeOutput { number, path })
}

fn why_unreadable(problem: Problem, output: &Printed) -> Fault {
    let lines: Vec<&str> = output.lines().collect();
    let ends_with_answer =
        |count: usize| lines.len() > count && read_ruling(problem, &lines[lines.len() - count..].join("\n")).is_some();
    if lines.is_empty() {
        Fault::NoOutput
    } else if read_ruling(Problem::WithPath, &output.start).is_some() {
        Fault::UnaskedPath
    } else if ends_with_answer(1) || ends_with_answer(2) || read_ruling(problem, lines[0]).is_some() {
        Fault::ExtraOutput
    } else {
        Fault::NoAnswer
    }
}
