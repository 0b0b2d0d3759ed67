//! What `check` tells a learner.

mod call;
pub mod class;
pub mod debug;
pub(super) mod fault;
pub mod feedback;
pub mod own_tests;
pub mod page;
pub(super) mod printed;
mod shell;
pub mod spreadsheet;
pub mod watch;

pub use self::{
    call::{Call, CommandLine},
    shell::Shell,
};
use super::{Block, Dialect, Line, Panel, Screen, mistakes::describe, path, say, tell, words};
use crate::{
    judge::{Attempt, Checked, Diagnosis, Fault, Language, Printed, Report, Resource},
    puzzle::{Board, Path},
    view::marks::{HandedIn, Remark},
};

const COMPILER_LINES: usize = 20;

/// A board as a program reads it, to be copied from the screen.
fn as_input(board: &Board) -> Block<'static> {
    Block::Verbatim(board.to_string().lines().map(Line::plain).collect())
}

/// What a program reads and prints.
pub fn about_the_input(dialect: Dialect) -> Line {
    say!(dialect, "about-the-input").also(say!(dialect, "one-marble-input"))
}

fn remark(remark: &Remark) -> Line {
    match remark {
        Remark::ProblemOfThePath(problem) => say!("problem-of-the-path", problem),
        Remark::ReachesOutside => say!("reaches-outside"),
        Remark::NotUtf8 { name, line } => say!("source-is-not-utf8", name, line = line.to_string()),
    }
}

pub fn remarks(remarks: &[Remark]) -> Screen<'static> {
    let mut screen = Screen::default();
    remarks.iter().for_each(|it| screen.say(remark(it)));
    screen
}

/// Its remarks come last, where they do not scroll away.
pub fn handed_in<'a>(only: &'a HandedIn, call: &Call) -> Screen<'a> {
    let mut screen = only.checked.as_ref().map_or_else(|reason| Screen::of(reason.clone()), |it| checked(it, call));
    for it in &only.remarks {
        screen.paragraph(remark(it));
    }
    screen
}

pub fn checked<'a>(checked: &'a Checked, call: &Call) -> Screen<'a> {
    let mut screen = Screen::new(Dialect::of(call.game));
    match checked {
        Checked::Ran(report) => ran(&mut screen, report, call),
        Checked::NotCompiled(messages) => return not_compiled(messages),
        Checked::Tested(tested) => {
            screen = own_tests::tested(tested);
            tested.failure.iter().for_each(|_| call.offer_to_debug(&mut screen));
        }
    }
    screen
}

pub fn not_compiled(messages: &Printed) -> Screen<'static> {
    let mut screen = Screen::of(say!("fault-compile-error"));
    printed::verbatim(&mut screen, messages.lines().take(COMPILER_LINES));
    screen
}

fn ran<'a>(screen: &mut Screen<'a>, report: &'a Report, call: &Call) {
    let is_for_another_problem = report.agreed * 2 < report.boards && call.offer_to_watch(screen);
    verdict(screen, report, call.language);
    if is_for_another_problem {
        // A board and its shortest win would push the offer off the screen.
        return report.failure.iter().for_each(|it| printed::errors(screen, &it.run));
    }
    if let Some(failure @ Attempt { fault: Some(fault), got, .. }) = &report.failure {
        screen.gap();
        evidence(screen, report, failure);
        if has_answered(report, failure) {
            screen.gap();
            cause(screen, &report.diagnosis);
        }
        let has_searched = matches!(fault, Fault::Crash | Fault::Timeout | Fault::RanOutOf(Resource::Stack))
            && (report.agreed > 0 || failure.run.read_its_input);
        if (got.is_some() || has_searched) && !report.never_read_input {
            // By now the first line has scrolled away.
            screen.paragraph(say!("in-short").also(headline(screen.dialect, report, *fault)));
            call.what_next(screen, report, failure);
        }
    }
    if report.left_children {
        screen.paragraph(say!("left-children"));
    }
}

/// What it printed is an answer to this board.
fn has_answered(report: &Report, failure: &Attempt) -> bool {
    failure.got.is_some() && !report.never_read_input
}

fn headline(dialect: Dialect, report: &Report, fault: Fault) -> Line {
    let boards = report.boards;
    fault::headline(dialect, fault).also(if fault.ends_the_check() {
        say!("stopped-at-board", board = boards)
    } else {
        say!("fails-on", failed = boards - report.agreed, boards)
    })
}

fn verdict(screen: &mut Screen, report: &Report, language: Option<Language>) {
    if let Some(file) = &report.own_file {
        screen.say(debug::own_file(file));
        screen.gap();
    }
    let marks_late =
        report.marks_late.as_ref().map(|it| super::watch::notes::sentence(it).also(say!("on-an-open-room")));
    let Some(failure @ &Attempt { fault: Some(fault), .. }) = report.failure.as_ref() else {
        if report.own_file.is_some() {
            return tell!(screen, "right-but-for-its-file", boards = report.boards);
        }
        tell!(screen, "passed", boards = report.boards, problem = report.problem);
        tell!(screen, "no-proof");
        return screen.say(marks_late);
    };
    if report.never_read_input {
        screen.say(say!("fault-unread").also(say!("never-read-input")));
        screen.say(about_the_input(screen.dialect));
        screen.gap();
        return call::reading(screen, language);
    }
    screen.say(headline(screen.dialect, report, fault));
    screen.say(fault::advice(screen.dialect, fault, report.problem, failure));
    screen.say(marks_late);
    screen.say(report.prints_more.as_deref().map(|it| super::debug::prints_more(it).also(say!("judged-without-it"))));
    if let Some(last) = report.stopped_by.as_ref() {
        let size = last.board.size();
        screen.say(match last.fault {
            Some(Fault::Timeout) => say!("also-timed-out", size),
            Some(Fault::EndlessOutput) => say!("also-flooded", size),
            _ => say!("also-ran-out", size),
        });
    }
    if fault == Fault::Crash && report.agreed == 0 && failure.run.read_its_input {
        screen.say(about_the_input(screen.dialect));
    }
}

/// The board, both answers and a shortest win.
fn evidence<'a>(screen: &mut Screen<'a>, report: &Report, failure: &'a Attempt) {
    screen.say(if failure.ends_the_check() { say!("the-board") } else { say!("the-smallest-board") });
    screen.set_off(as_input(&failure.board));
    tell!(screen, "correct-answer", answer = failure.expected.on_one_line());
    match &failure.got {
        Some(got) => tell!(screen, "your-answer", answer = got.on_one_line()),
        None => printed::output(screen, &failure.run.output),
    }
    if let Some(other) = &report.other_answer {
        tell!(screen, "answer-varies", answer = other.number);
    }
    printed::errors(screen, &failure.run);
    if has_answered(report, failure) {
        screen.gap();
        right_answer(screen, report, failure);
    }
}

fn right_answer<'a>(screen: &mut Screen<'a>, report: &Report, Attempt { board, .. }: &'a Attempt) {
    let Some(win) = &report.shortest_win else {
        tell!(screen, "no-path-wins");
        return screen.add(Block::Boards(board, vec![Panel::of_state(Line::default(), board.start())]));
    };
    let (path, tilts, limit) = (Path::of(win), win.len(), report.problem.limit());
    if limit.allows(tilts) {
        tell!(screen, "shortest-win", path, tilts);
    } else {
        tell!(screen, "late-win", path, tilts, limit);
    }
    path::win(screen, board, win, &[], Line::default());
}

fn cause(screen: &mut Screen, diagnosis: &Diagnosis) {
    const MOST_SHOWN: usize = 4;
    match diagnosis {
        Diagnosis::Match(found) => {
            tell!(screen, "likely-cause", mistakes = found.mistakes, count = found.mistakes.iter().count());
            for mistake in found.mistakes.iter() {
                screen.gap();
                describe(screen, mistake);
            }
        }
        Diagnosis::Tie(sets) => {
            let choices = sets.iter().take(MOST_SHOWN).map(|set| Line::plain(format_args!("({set})")));
            tell!(screen, "several-causes", choices = words::one_of(choices));
        }
        Diagnosis::OtherProblem(problem) => tell!(screen, "other-problem", problem),
        Diagnosis::OtherGame(game) => tell!(screen, "other-game", game),
        Diagnosis::None => tell!(screen, "no-known-cause"),
    }
}
