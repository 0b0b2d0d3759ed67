//! What `check` tells a learner.

mod call;
pub mod class;
pub mod debug;
pub(super) mod fault;
pub mod page;
pub(super) mod printed;
mod shell;

use itertools::Itertools;

pub use self::call::{Call, CommandLine};
use super::{Block, Line, Panel, Screen, mistakes::explain, say, strip, words};
use crate::{
    judge::{Attempt, Checked, Diagnosis, Fault, Report},
    puzzle::{Board, Path},
};

const COMPILER_LINES: usize = 20;

/// A board as a program reads it, to be copied from the screen.
fn as_input(board: &Board) -> Block<'static> {
    Block::Verbatim(board.to_string().lines().map(Line::plain).collect())
}

/// What a program reads and prints.
pub fn about_the_input() -> Line {
    say!("about-the-input").also(say!("one-marble-input"))
}

pub fn checked<'a>(checked: &'a Checked, call: &Call) -> Screen<'a> {
    let mut screen = Screen::default();
    let report = match checked {
        Checked::Ran(report) => report,
        Checked::NotCompiled(messages) => {
            screen.say(say!("fault-compile-error"));
            printed::first_lines(&mut screen, messages, COMPILER_LINES);
            return screen;
        }
    };
    if let Some(file) = &report.own_file {
        screen.say(debug::own_file(file));
        screen.gap();
    }
    match &report.failure {
        None if report.own_file.is_some() => screen.say(say!("right-but-for-its-file", boards = report.boards)),
        None => {
            screen.say(say!("passed", boards = report.boards, problem = report.problem));
            screen.say(say!("no-proof"));
        }
        Some(failure) => failed(&mut screen, report, failure, call),
    }
    if report.left_children {
        screen.gap();
        screen.say(say!("left-children"));
    }
    screen
}

fn failed<'a>(screen: &mut Screen<'a>, report: &Report, failure: &'a Attempt, call: &Call) {
    let Some(fault) = failure.fault else { return };
    let boards = report.boards;
    let headline = fault::headline(fault).also(if fault.ends_the_check() {
        say!("stopped-at-board", board = boards)
    } else {
        say!("fails-on", failed = boards - report.agreed, boards)
    });
    screen.say(headline.clone());
    if let Some(advice) = fault::advice(fault, report.problem, failure) {
        screen.say(advice);
    }
    if let Some(last) = report.stopped_by.as_ref() {
        let size = last.board.size();
        screen.say(match last.fault {
            Some(Fault::Timeout) => say!("also-timed-out", size),
            Some(Fault::EndlessOutput) => say!("also-flooded", size),
            _ => say!("also-ran-out", size),
        });
    }
    if report.never_read_input {
        screen.say(say!("never-read-input"));
    } else if fault == Fault::Crash && report.agreed == 0 {
        screen.say(about_the_input());
    }

    screen.gap();
    screen.say(if fault.ends_the_check() { say!("the-board") } else { say!("the-smallest-board") });
    screen.gap();
    screen.add(as_input(&failure.board));
    screen.gap();
    outputs(screen, failure);
    if let Some(other) = &report.other_answer {
        screen.say(say!("answer-varies", answer = other.number));
    }
    printed::errors(screen, &failure.run);
    if failure.got.is_some() {
        screen.gap();
        right_answer(screen, report, failure);
        screen.gap();
        cause(screen, &report.diagnosis);
    }
    if failure.got.is_some() || (matches!(fault, Fault::Crash | Fault::Timeout) && !report.never_read_input) {
        screen.gap();
        // By now the first line has scrolled away.
        screen.say(say!("in-short").also(headline));
        call.what_next(screen, report, failure);
    }
}

fn outputs(screen: &mut Screen, failure: &Attempt) {
    let on_one_line = |text: String| text.split_whitespace().join(" ");
    screen.say(say!("correct-answer", answer = on_one_line(failure.expected.to_string())));
    let output = &failure.run.output;
    match &failure.got {
        Some(got) => screen.say(say!("your-answer", answer = on_one_line(got.to_string()))),
        None if output.is_empty() => screen.say(say!("printed-nothing")),
        None if output.lines().nth(printed::LINES_SHOWN).is_none() => {
            screen.say(say!("printed"));
            printed::last_lines(screen, output);
        }
        None => {
            screen.say(say!("ends-of-output"));
            printed::first_lines(screen, output, printed::LINES_SHOWN / 2);
            printed::verbatim(screen, std::iter::once("...").chain(output.lines().tail(printed::LINES_SHOWN / 2)));
        }
    }
}

fn right_answer<'a>(screen: &mut Screen<'a>, report: &Report, Attempt { board, .. }: &'a Attempt) {
    let Some(win) = &report.shortest_win else {
        screen.say(say!("no-path-wins"));
        return screen.add(Block::Boards(board, vec![Panel::of_state(Line::default(), board.start())]));
    };
    let (path, tilts, limit) = (Path::of(win), win.len(), report.problem.limit());
    screen.say(if limit.allows(tilts) {
        say!("shortest-win", path, tilts)
    } else {
        say!("late-win", path, tilts, limit)
    });
    strip::win(screen, board, win, &[], Line::default());
}

fn cause(screen: &mut Screen, diagnosis: &Diagnosis) {
    const MOST_SHOWN: usize = 4;
    match diagnosis {
        Diagnosis::Match(found) => {
            screen.say(say!("likely-cause", mistakes = found.mistakes, count = found.mistakes.iter().count()));
            for mistake in found.mistakes.iter() {
                screen.gap();
                explain(screen, mistake);
            }
        }
        Diagnosis::Tie(sets) => {
            let choices = sets.iter().take(MOST_SHOWN).map(|set| Line::plain(format_args!("({set})")));
            screen.say(say!("several-causes", choices = words::one_of(choices)));
        }
        Diagnosis::OtherProblem(problem) => screen.say(say!("other-problem", problem)),
        Diagnosis::OtherGame(game) => screen.say(say!("other-game", game)),
        Diagnosis::None => screen.say(say!("no-known-cause")),
    }
}
