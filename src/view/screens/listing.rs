//! `list`: the pop as pseudo-code, line for line as in `search/pop.rs`.

use itertools::Itertools;

use super::pop::reason;
use crate::{
    named::Named,
    search::{Algorithm, End, Mistake, Mistakes, Settings, Snapshot, Verdict},
    view::{
        page::Page,
        text::{Line, Tag},
        words,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Start,
    Take,
    Gives(Verdict),
    NoWin,
    Other,
}

struct Statement {
    part: Part,
    indent: usize,
    code: String,
}

pub fn listing(page: &mut Page, now: Snapshot) {
    let settings = now.search.settings();
    let (current, remark) = current_line(now);
    let right = statements(settings.with_mistakes(Mistakes::NONE));
    page.say(format!("The **{}** search. The > marks the line that ran last.", settings.algorithm.name()));
    page.blank();
    for (index, Statement { part, indent, code }) in statements(settings).into_iter().enumerate() {
        let is_mistaken = right.iter().all(|it| it.code != code);
        let (mark, tag) = if part == current { (">", Tag::Strong) } else { (" ", Tag::Plain) };
        let line = Line::of(Tag::Warning, mark).and(Tag::Faint, format_args!("{:>2} ", index + 1));
        let line = line.then(Line::of(tag, code).indented(3 * indent)).padded(62.min(page.width() - 10));
        page.extend([match part {
            _ if is_mistaken => line.and(Tag::Warning, " MISTAKE"),
            Part::Gives(verdict) => line.and(Tag::Plain, " ").then(words::verdict(verdict)),
            _ => line,
        }]);
    }
    page.blank();
    page.write(remark);
}

fn current_line(now: Snapshot) -> (Part, Line) {
    let number = now.moment.current_pop();
    if matches!(now.end(), Some(End::RanDry | End::CutShort)) {
        return (Part::NoWin, Line::plain("The search is over, and found no win."));
    } else if number == 0 {
        return (Part::Start, Line::prose("Nothing is taken yet. `substep` runs one part of a pop."));
    }
    let pop = now.search.replay(number);
    match pop.trials[..now.moment.tilts.unwrap_or(pop.trials.len())].last() {
        None => {
            (Part::Take, Line::prose(&format!("Pop {number} has taken state {}, {}.", pop.taken.id, pop.taken.state)))
        }
        Some(trial) => (
            Part::Gives(trial.verdict),
            Line::plain(format_args!("Pop {number}. ")).then(reason(now.search, &pop, trial)),
        ),
    }
}

fn statements(settings: Settings) -> Vec<Statement> {
    use {Mistake::*, Verdict::*};
    let pick = |right: &'static str, wrong: &[(Mistake, &'static str)]| {
        wrong.iter().find(|(mistake, _)| settings.mistakes.iter().contains(mistake)).map_or(right, |&(_, code)| code)
    };
    let (keeps_visited, limit) = (settings.rules().store.is_some(), settings.rules().limit.tilts());
    let mut statements = Vec::new();
    let mut add = |indent, part, code: &str| statements.push(Statement { part, indent, code: code.into() });

    add(
        0,
        Part::Start,
        match settings.algorithm {
            Algorithm::Textbook => "queue = [start]; visited = {start}",
            Algorithm::VisitedList => "queue = [start]; visited = []",
            Algorithm::NoVisited => "queue = [start]",
        },
    );
    add(0, Part::Other, "while the queue is not empty:");
    add(1, Part::Take, pick("state = take the front of the queue", &[(Stack, "state = take the back of the queue")]));
    if let Some(limit) = limit.filter(|_| !keeps_visited) {
        add(1, Part::Other, &format!("if depth == {limit}: break"));
    }
    add(1, Part::Other, &format!("for direction in {}:", settings.order().0.iter().join(", ")));
    if !keeps_visited {
        add(2, Part::Gives(Repeat), "if direction made this state: continue");
    }
    add(
        2,
        Part::Other,
        pick(
            "next = tilt(state, direction)",
            &[
                (Overlap, "next = roll each marble as if alone"),
                (RedFirst, "next = roll red, then roll blue"),
                (PluggedHole, "next = tilt, but a marble can plug the hole"),
            ],
        ),
    );
    add(
        2,
        Part::Gives(Won),
        pick("if red fell and blue did not: return depth + 1", &[(BothFallWins, "if red fell: return depth + 1")]),
    );
    add(2, Part::Gives(Lost), pick("if blue fell: continue", &[(BlueAborts, "if blue fell: return -1")]));
    add(
        2,
        Part::Gives(Unmoved),
        pick("if next == state: continue", &[(RedMustMove, "if next.red == state.red: continue")]),
    );
    if keeps_visited {
        let is_a_list = settings.algorithm == Algorithm::VisitedList;
        add(
            2,
            Part::Gives(Seen),
            pick(
                if is_a_list { "if a scan of visited finds next: continue" } else { "if next is in visited: continue" },
                &[
                    (RedOnlyVisited, "if next.red was visited: continue"),
                    (SplitVisited, "if next.red and next.blue were visited: continue"),
                ],
            ),
        );
        match limit {
            Some(limit) => add(2, Part::Gives(TooDeep), &format!("if depth + 1 == {limit}: continue")),
            None if settings.limit.tilts().is_some() => add(2, Part::Other, "(no test of the limit)"),
            None => {}
        }
    }
    add(
        2,
        Part::Gives(Queued),
        if keeps_visited {
            "add next to visited and to the back of the queue"
        } else {
            "add next to the back of the queue"
        },
    );
    add(0, Part::NoWin, "return -1");
    statements
}
