//! What a solution must print for a board, and what is wrong with one run of a learner's program.

use std::fmt;

use super::{Exit, Printed, Resource, Run};
use crate::{
    puzzle::{Board, Path},
    search::{Play, Problem, Search},
};

/// What a solution prints for one board.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgeOutput {
    pub number: i64,
    pub path: Option<Path>,
}

impl Problem {
    /// `None` for a search that was stopped.
    pub fn ruling(self, search: &Search) -> Option<JudgeOutput> {
        let path = if self == Self::WithPath { search.winning_path() } else { None };
        Some(JudgeOutput { number: self.prints(search.answer()?), path })
    }

    /// The right output for a board of the judge's size.
    pub fn solve(self, board: &Board) -> JudgeOutput {
        let search = Search::finished(board.clone(), self.settings());
        self.ruling(&search).expect("such a board has fewer states than the most allowed")
    }
}

impl JudgeOutput {
    pub fn on_one_line(&self) -> String {
        self.to_string().replace('\n', " ").trim_end().into()
    }

    /// `None` if its path wins, in as many tilts as its number says.
    pub(super) fn path_error(&self, board: &Board, play: Play) -> Option<PathError> {
        let Some(path) = &self.path else { return Some(PathError::Missing) };
        match play.along(board, board.start(), path).zip(1..).last() {
            _ if path.len() as i64 != self.number => Some(PathError::Length(path.len())),
            Some((last, tilt)) if tilt == path.len() && play.is_won(last) => None,
            Some((last, tilt)) if last.blue.fell() => Some(PathError::BlueFalls { tilt }),
            _ => Some(PathError::RedStays),
        }
    }

    /// The same number and, where a path is asked for, any path of that length that wins.
    pub(super) fn is_as_good_as(&self, expected: &Self, board: &Board, play: Play) -> bool {
        self.number == expected.number && (expected.path.is_none() || self.path_error(board, play).is_none())
    }
}

impl fmt::Display for JudgeOutput {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number.fmt(f)?;
        self.path.iter().try_for_each(|path| write!(f, "\n{path}"))
    }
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
            Some(got) => (!got.is_as_good_as(&expected, &board, Play::REAL)).then_some(Fault::WrongPath),
        };
        Self { board, run, expected, got, fault }
    }

    pub fn ends_the_check(&self) -> bool {
        self.fault.is_some_and(Fault::ends_the_check)
    }

    /// For a [`Fault::WrongPath`].
    pub fn path_error(&self) -> PathError {
        self.got.as_ref().and_then(|got| got.path_error(&self.board, Play::REAL)).unwrap_or(PathError::Missing)
    }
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
