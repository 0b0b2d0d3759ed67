//! What `check` tells a learner.

use itertools::Itertools;

use super::{
    Lines, Room,
    catalogue::say,
    draw::{Panel, Picture, Trim, cut_strip, draw_panels},
    fit::Weight,
    screen::Screen,
    screens::mistakes::explain,
    text::{Line, Tag},
    words,
};
use crate::{
    judge::{Attempt, Diagnosis, Exit, Fault, PathFlaw, Report},
    named::Named,
    puzzle::{Order, Path},
    search::Problem,
};

/// A report is read by scrolling, so its pictures may take two screens.
const PICTURE_HEIGHT: usize = 2 * Room::STANDARD.height;
const OUTPUT_LINES: usize = 5;
const ERROR_LINES: usize = 8;

/// `marbles` is how this program was called, so that the command it prints will run.
pub fn report(report: &Report, marbles: &str, room: Room) -> Lines<'static> {
    let mut screen = Screen::new(Room { height: usize::MAX, ..room });
    match &report.failure {
        None => {
            screen.say(say!("passed", boards = report.boards, problem = report.problem));
            screen.say(say!("no-proof"));
        }
        Some(failure) => failed(&mut screen, report, failure, marbles),
    }
    if report.left_children {
        screen.gap();
        screen.say(say!("left-children"));
    }
    screen.finish()
}

fn failed(screen: &mut Screen, report: &Report, failure: &Attempt, marbles: &str) {
    let Some(fault) = failure.fault else { return };
    let boards = report.boards;
    screen.say(headline(fault).also(if fault.ends_the_check() {
        say!("stopped-at-board", board = boards)
    } else {
        say!("fails-on", failed = boards - report.agreed, boards)
    }));
    if let Some(advice) = advice(fault, report.problem, failure) {
        screen.say(advice);
    }
    if report.never_read_input && matches!(failure.run.exit, Exit::Clean | Exit::Flooded) {
        screen.say(say!("never-read-input"));
    }

    screen.gap();
    screen.say(if fault.ends_the_check() { say!("the-board") } else { say!("the-smallest-board") });
    screen.gap();
    screen.unwrapped(failure.board.to_string().lines().map(Line::plain).collect());
    screen.gap();
    outputs(screen, failure);
    if failure.got.is_some() {
        screen.gap();
        right_answer(screen, report, failure);
        screen.gap();
        cause(screen, &report.diagnosis);
        screen.gap();
        command(screen, report, failure, marbles);
    } else if !failure.run.errors.trim().is_empty() {
        screen.gap();
        screen.say(say!("end-of-errors"));
        last_lines(screen, &failure.run.errors, ERROR_LINES);
    }
}

fn headline(fault: Fault) -> Line {
    match fault {
        Fault::WrongAnswer => say!("fault-wrong-answer"),
        Fault::WrongPath => say!("fault-wrong-path"),
        Fault::NoOutput => say!("fault-no-output"),
        Fault::ExtraOutput => say!("fault-extra-output"),
        Fault::NoAnswer => say!("fault-no-answer"),
        Fault::EndlessOutput => say!("fault-endless-output"),
        Fault::Timeout => say!("fault-timeout"),
        Fault::Crash => say!("fault-crash"),
    }
}

fn advice(fault: Fault, problem: Problem, failure: &Attempt) -> Option<Line> {
    Some(match (fault, &failure.run.exit) {
        (Fault::WrongPath, _) => match failure.path_flaw() {
            PathFlaw::Missing => say!("path-is-missing"),
            PathFlaw::Length(tilts) => say!("path-has-other-length", tilts),
            PathFlaw::BlueFalls { tilt } => say!("path-drops-blue", tilt),
            PathFlaw::RedStays => say!("path-keeps-red"),
        },
        (Fault::NoOutput, _) => say!("fault-no-output.advice", problem),
        (Fault::ExtraOutput, _) => say!("fault-extra-output.advice"),
        (Fault::NoAnswer, _) => say!("fault-no-answer.advice", problem),
        (Fault::EndlessOutput, _) => say!("fault-endless-output.advice"),
        (Fault::Timeout, _) => say!("fault-timeout.advice"),
        (Fault::Crash, Exit::Crashed(how)) => say!("fault-crash.advice", how),
        (Fault::WrongAnswer | Fault::Crash, _) => return None,
    })
}

fn outputs(screen: &mut Screen, failure: &Attempt) {
    let on_one_line = |text: String| text.split_whitespace().join(" ");
    screen.say(say!("correct-answer", answer = on_one_line(failure.expected.to_string())));
    let output = failure.run.output.trim();
    match &failure.got {
        Some(got) => screen.say(say!("your-answer", answer = on_one_line(got.to_string()))),
        None if output.is_empty() => screen.say(say!("printed-nothing")),
        None => {
            screen.say(if output.lines().count() > OUTPUT_LINES { say!("end-of-output") } else { say!("printed") });
            last_lines(screen, output, OUTPUT_LINES);
        }
    }
}

fn last_lines(screen: &mut Screen, text: &str, lines: usize) {
    let cut = |line: &str| line.chars().take(2 * screen.width()).collect::<String>();
    screen.code(Tag::Plain, &text.trim_end().lines().tail(lines).map(cut).join("\n"));
}

fn right_answer(screen: &mut Screen, report: &Report, Attempt { board, .. }: &Attempt) {
    let room = Room { width: screen.width(), height: PICTURE_HEIGHT };
    let Some(win) = &report.shortest_win else {
        screen.say(say!("no-path-wins"));
        let start = Panel::new(Line::default(), Picture::of_state(board.start()));
        return screen.unwrapped(draw_panels(board, &[start], Weight::Picture, room));
    };
    let (path, tilts, limit) = (Path::of(win), win.len(), report.problem.settings().limit);
    screen.say(if limit.allows(tilts) {
        say!("shortest-win", path, tilts)
    } else {
        say!("late-win", path, tilts, limit)
    });
    screen.unwrapped(cut_strip(board, win, Trim::Nothing, room, &Line::default()));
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
        Diagnosis::None => screen.say(say!("no-known-cause")),
    }
}

/// The command that opens the failing board in the REPL.
fn command(screen: &mut Screen, report: &Report, failure: &Attempt, marbles: &str) {
    let mut command = format!("{marbles} \"{}\"", failure.board.rows().join(" "));
    if report.problem != Problem::default() {
        command += &format!(" --problem {}", report.problem.name());
    }
    if let Diagnosis::Match(found) = &report.diagnosis {
        command.extend(found.mistakes.iter().map(|it| format!(" --mistake {}", it.name())));
        command.extend((found.order != Order::UDLR).then(|| format!(" --order {}", found.order)));
        command += " -e diverge -i";
        screen.say(say!("run-to-watch"));
    } else {
        screen.say(say!("run-to-step"));
    }
    screen.unwrapped(vec![Line::plain(command)]);
}
