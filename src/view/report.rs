//! What `check` tells a learner.

use itertools::Itertools;

use super::{
    Lines, Room,
    draw::{Panel, Picture, panels, strip},
    page::Page,
    screens::mistakes::explain,
    text::{Line, Tag},
    words::count,
};
use crate::{
    judge::{Attempt, Diagnosis, Exit, Fault, Problem, Report},
    named::Named,
    puzzle::{Board, Order, Outcome},
    search::Search,
};

/// `marbles` is how this program was called, so that the command it prints will run.
pub fn report(report: &Report, marbles: &str, room: Room) -> Lines<'static> {
    let mut page = Page::new(Room { height: 0, ..room });
    match &report.failure {
        None => {
            let all = format!(
                " Your program is right on all {} for problem {}.",
                count(report.boards, "board"),
                report.problem.name()
            );
            page.write(Line::of(Tag::Good, "Passed.").and(Tag::Plain, all));
            page.say("That is good evidence, but no proof: another board could still break it.");
        }
        Some(failure) => failed(&mut page, report, failure, marbles),
    }
    if report.left_children {
        page.blank();
        page.say("Your program left other processes running. They have been stopped.");
    }
    page.finish()
}

fn failed(page: &mut Page, report: &Report, failure: &Attempt, marbles: &str) {
    let Some(fault) = failure.fault else { return };
    let (headline, advice) = describe(fault, report.problem, failure);
    let tally = match fault.ends_the_check() {
        true => format!(" The check stopped at board {}.", report.boards),
        false => {
            format!(" Your program fails on {} of {}.", report.boards - report.agreed, count(report.boards, "board"))
        }
    };
    page.write(Line::of(Tag::Bad, headline).and(Tag::Plain, tally));
    advice.into_iter().for_each(|advice| page.say(advice));
    if report.never_read_input && matches!(failure.run.exit, Exit::Clean | Exit::Flooded) {
        page.say("It never read its input. The board comes on standard input, as at the judge, and not from a file.");
    }

    page.blank();
    page.say(if fault.ends_the_check() {
        "The board, ready to paste:"
    } else {
        "The smallest failing board found, ready to paste:"
    });
    page.blank();
    page.extend(failure.board.to_string().lines().map(Line::plain));
    page.blank();
    outputs(page, failure);
    if failure.got.is_some() {
        right_answer(page, report.problem, &failure.board);
    } else if !failure.run.errors.trim().is_empty() {
        page.blank();
        page.say("The end of its standard error:");
        page.code(Tag::Plain, &last_lines(&failure.run.errors, 8, page.width()));
    }
    if failure.got.is_some() {
        page.blank();
        cause(page, &report.diagnosis);
        page.blank();
        let matched = if let Diagnosis::Match(found) = &report.diagnosis { Some(found) } else { None };
        page.say(if matched.is_some() {
            "To watch it happen, run:"
        } else {
            "To step through a correct search of this board, run:"
        });
        let mut flags = String::new();
        if report.problem == Problem::NoLimit {
            flags += " --limit none";
        }
        if let Some(found) = matched {
            flags.extend(found.mistakes.iter().map(|it| format!(" --mistake {}", it.name())));
            flags.extend((found.order != Order::UDLR).then(|| format!(" --order {}", found.order)));
            flags += " -e diverge -i";
        }
        page.write(Line::of(Tag::Verbatim, format_args!("{marbles} \"{}\"{flags}", failure.board.rows().join(" "))));
    }
}

fn describe(fault: Fault, problem: Problem, failure: &Attempt) -> (&'static str, Option<String>) {
    let form = match problem {
        Problem::CanWin => "1 or 0",
        Problem::FewestTilts | Problem::NoLimit => "one number",
        Problem::WithPath => "the number, then the path in U, D, L and R on a second line",
    };
    let (headline, advice) = match (fault, &failure.run.exit) {
        (Fault::WrongAnswer, _) => return ("Wrong answer.", None),
        (Fault::WrongPath, _) => ("Wrong path.", format!("The number is right, but {}.", path_flaw(failure))),
        (Fault::NoOutput, _) => ("No output.", format!("It ended without printing anything. It must print {form}.")),
        (Fault::ExtraOutput, _) => ("Extra output.", "It prints something before the answer. Remove debug prints, or send them to standard error.".into()),
        (Fault::NoAnswer, _) => ("Not an answer.", format!("It must print {form}, and nothing else.")),
        (Fault::EndlessOutput, _) => ("Endless output.", "It printed over 1 MiB and was stopped. Look for a print in a loop that never ends.".into()),
        (Fault::Timeout, _) => ("Time-out.", "It did not finish in time. Look for a loop that never ends, or states that are never marked visited. `--timeout SECONDS` allows more time.".into()),
        (Fault::Crash, Exit::Crashed(how)) => ("Crash.", format!("It ended with {how}. The judge calls this a runtime error.")),
        (Fault::Crash, _) => return ("Crash.", None),
    };
    (headline, Some(advice))
}

fn path_flaw(failure: &Attempt) -> String {
    let Some(path) = failure.got.as_ref().and_then(|got| got.path.as_ref()) else {
        return "the path is missing".into();
    };
    let tilts = crate::search::Game::REAL.play(&failure.board, failure.board.start(), path).collect_vec();
    match tilts.last().map(|tilt| tilt.outcome()) {
        _ if path.len() as i64 != failure.expected.number => format!("the path has {}", count(path.len(), "tilt")),
        Some(Outcome::Lost) => format!("blue falls on tilt {} of the path", tilts.len()),
        _ => "red does not fall at the end of the path".into(),
    }
}

fn outputs(page: &mut Page, failure: &Attempt) {
    let on_one_line = |text: &str| text.split_whitespace().join(" ");
    page.write(Line::plain("Correct answer: ").and(Tag::Good, on_one_line(&failure.expected.to_string())));
    let output = failure.run.output.trim();
    match &failure.got {
        Some(got) => page.write(Line::plain("Your program:   ").and(Tag::Bad, on_one_line(&got.to_string()))),
        None if output.is_empty() => page.say("Your program printed nothing."),
        None => {
            page.say(if output.lines().nth(5).is_some() {
                "The end of your program's output:"
            } else {
                "Your program printed:"
            });
            page.code(Tag::Plain, &last_lines(output, 5, page.width()));
        }
    }
}

fn last_lines(text: &str, lines: usize, width: usize) -> String {
    text.trim_end().lines().tail(lines).map(|line| line.chars().take(2 * width).collect::<String>()).join("\n")
}

fn right_answer(page: &mut Page, problem: Problem, board: &Board) {
    let room = Room { width: page.width(), height: 2 * Room::STANDARD.height };
    page.blank();
    let Some(path) = Search::finished(board.clone(), Problem::NoLimit.settings()).winning_path() else {
        page.say("No path of any length wins on this board.");
        return page.extend(panels(board, &[Panel::new("", Picture::of_state(board.start()))], room));
    };
    let limit = problem.settings().limit;
    let late = if limit.allows(path.len()) { String::new() } else { format!(", over the limit of {limit}") };
    page.say(format!("A shortest win is **{path}**: {}{late}.", count(path.len(), "tilt")));
    page.extend(strip(board, &crate::search::Game::REAL.play(board, board.start(), &path).collect_vec(), room, ""));
}

fn cause(page: &mut Page, diagnosis: &Diagnosis) {
    match diagnosis {
        Diagnosis::Match(found) => {
            let which = super::words::the_mistakes(found.mistakes);
            page.say(format!("**Likely cause:** with {which}, our search gives your program's answer on every board. That is a match, not a proof."));
            for mistake in found.mistakes.iter() {
                page.blank();
                explain(page, mistake);
            }
        }
        Diagnosis::Tie(sets) => {
            let choices = sets.iter().take(4).map(|set| format!("({set})")).join(" or ");
            page.say(format!("Several known mistakes fit equally well, so none is named. It could be {choices}."));
        }
        Diagnosis::OtherProblem(other) => {
            page.say(format!(
                "Every answer is right for problem {0}. If you meant that one, add `--problem {0}`.",
                other.name()
            ));
        }
        Diagnosis::None => page.say("No known mistake explains all of your program's answers, so none is named."),
    }
}
