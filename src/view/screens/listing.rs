//! `list`: the pop as pseudo-code, line for line as in `search/pop.rs`, or the call as in `search/call.rs`.

use itertools::Itertools;

use super::{Block, Dialect, Line, Screen, message, say, tell, why_tilt::tilt_because, words};
use crate::{
    search::{End, Key, Limit, Problem, QueueEnd, Rules, Settings, Store, Verdict},
    timeline::{Frame, Latest},
    view::blocks::{Code, CodeLine},
};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Take,
    Gives(Verdict),
    Return,
    NoWin,
    Other,
}

/// To stand beside a pop. After a whole pop, the current line is that of its last tilt.
pub fn beside_a_pop(dialect: Dialect, settings: Settings, frame: &Frame) -> Code {
    let remark = frame.tried().last().map(|it| say!("for-tilt", direction = it.tilt.toward)).unwrap_or_default();
    let line = |(_, it): (Role, CodeLine)| if it.is_current { CodeLine { remark: remark.clone(), ..it } } else { it };
    Code(statements(dialect, settings.rules(), settings, current_role(frame)).into_iter().map(line).collect())
}

/// The lines that a tilt goes through, down to the one that gives it this verdict.
pub fn tests_up_to(dialect: Dialect, verdict: Verdict, settings: Settings) -> Code {
    let statements = statements(dialect, settings.rules(), settings, Role::Gives(verdict));
    let tests = statements.into_iter().filter_map(|(role, line)| matches!(role, Role::Gives(_)).then_some(line));
    let answer = |test: &CodeLine| match verdict {
        _ if !test.is_current => say!("test-fails"),
        _ if verdict.goes_on() => words::verdict(verdict),
        _ => say!("test-holds", verdict = words::verdict(verdict)),
    };
    let tried = tests.take_while_inclusive(|it| !it.is_current);
    Code(tried.map(|it| CodeLine { indent: 0, remark: answer(&it), ..it }).collect())
}

pub fn listing(screen: &mut Screen, settings: Settings, frame: &Frame) {
    let (dialect, current, pop) = (screen.dialect, current_role(frame), frame.moment.current_pop());
    let [ours, right] = [settings.rules(), settings.right_rules()].map(|it| statements(dialect, it, settings, current));
    let remarked = |(role, line): (Role, CodeLine)| match role {
        _ if right.iter().all(|(_, it)| it.text != line.text) => CodeLine { remark: say!("code-is-mistaken"), ..line },
        Role::Gives(verdict) => CodeLine { remark: words::verdict(verdict), ..line },
        _ => line,
    };
    tell!(screen, "listing", algorithm = settings.algorithm);
    screen.set_off(Block::Code(Code(ours.into_iter().map(remarked).collect())));
    match (frame.taken.as_ref().map(|it| it.node), frame.tried().last()) {
        _ if current == Role::NoWin => tell!(screen, "listing-over"),
        (Some(taken), _) if current == Role::Return => tell!(screen, "listing-returned", id = taken.id),
        (None, _) => tell!(screen, "listing-start"),
        (Some(taken), None) => tell!(screen, "listing-taken", pop, id = taken.id, state = taken.state),
        (Some(taken), Some(&last)) => {
            let pop = if frame.is_a_recursion() { taken.id.number() } else { pop };
            screen.say(say!(dialect, "listing-pop", pop).also(tilt_because(dialect, taken, last)));
        }
    }
}

/// That of the line that ran last.
fn current_role(frame: &Frame) -> Role {
    match frame.tried().last() {
        _ if frame.stack.as_ref().is_some_and(|it| matches!(it.latest, Latest::Return(_))) => {
            frame.end.map_or(Role::Return, |_| Role::NoWin)
        }
        _ if matches!(frame.end, Some(End::RanDry | End::CutShort)) => Role::NoWin,
        Some(last) => Role::Gives(last.reason.verdict()),
        None if frame.taken.is_some() => Role::Take,
        None => Role::Start,
    }
}

fn statements(dialect: Dialect, rules: Rules, settings: Settings, current: Role) -> Vec<(Role, CodeLine)> {
    let (mut statements, problem, game) = (Vec::new(), settings.answered_as(), settings.game);
    let mut add = |indent, role, code: Line| {
        let (number, text, is_current) = (statements.len() + 1, code.to_string(), role == current);
        statements.push((role, CodeLine { number, indent, text, is_current, remark: Line::default() }));
    };
    let directions = rules.order.0.iter().map(|direction| say!("direction", direction)).join(", ");

    if rules.recurses {
        add(0, Role::Start, say!("code-no-best", no_win = problem.no_win(), limit = rules.limit));
        add(0, Role::Take, say!("code-def"));
    } else {
        let with_visited = rules.store.map(|it| message(dialect, &format!("code-start-{it}"), &[]));
        add(0, Role::Start, with_visited.unwrap_or_else(|| say!("code-start")));
        add(0, Role::Other, say!("code-while"));
        let take = if rules.take == QueueEnd::Front { say!("code-take-front") } else { say!("code-take-back") };
        add(1, Role::Take, take);
    }
    let (limit, tests_each_tilt) = (rules.limit, rules.store.is_some() || rules.recurses);
    if rules.store.is_some_and(|it| it == Store::Late || rules.recurses) {
        add(1, Role::Other, say!("code-mark-state"));
    } else if !tests_each_tilt && limit != Limit::None {
        add(1, Role::Other, say!("code-break", limit));
    }
    add(1, Role::Other, say!("code-for", directions));
    if rules.skips_repeats {
        add(2, Role::Gives(Verdict::Repeat), say!("code-repeat"));
    }
    add(2, Role::Other, message(dialect, &format!("code-tilt-{}", rules.play.tilt), &[]));
    let fewest = say!("code-fewest-tilts", more = 1 + problem.counts_the_start());
    let win = if problem == Problem::CanWin { Line::plain(1) } else { fewest };
    let (won, by_red) = (say!(dialect, "code-won", win), say!(dialect, "code-won-by-red", win));
    add(2, Role::Gives(Verdict::Won), if rules.play.wins_when_both_fall { by_red } else { won });
    if rules.recurses {
        add(3, Role::Other, say!("code-keep-best", win));
    }
    if game.has_blue() {
        let aborts = say!(dialect, "code-lost-aborts", no_win = problem.no_win());
        add(2, Role::Gives(Verdict::Lost), if rules.loss_ends_the_search { aborts } else { say!("code-lost") });
    }
    let unmoved = if rules.needs_red_to_move { say!("code-red-unmoved") } else { say!("code-unmoved") };
    add(2, Role::Gives(Verdict::Unmoved), unmoved);
    if rules.store.is_some() {
        add(2, Role::Gives(Verdict::Seen), seen(rules));
    }
    if tests_each_tilt && limit != Limit::None {
        add(2, Role::Gives(Verdict::TooDeep), say!(dialect, "code-too-deep", limit));
    } else if tests_each_tilt && settings.limit() != Limit::None {
        add(2, Role::Other, say!("code-no-limit-test"));
    }
    match rules.store {
        _ if rules.recurses => {
            add(2, Role::Gives(Verdict::Called), say!("code-call"));
            add(1, Role::Return, say!("code-return"));
        }
        Some(Store::Set | Store::List) => add(2, Role::Gives(Verdict::Queued), say!("code-mark-and-queue")),
        Some(Store::Late) | None => add(2, Role::Gives(Verdict::Queued), say!("code-queue")),
    }
    add(0, Role::NoWin, say!(dialect, "code-no-win", no_win = problem.no_win()));
    statements
}

fn seen(rules: Rules) -> Line {
    match rules.key {
        Key::Pair if rules.store == Some(Store::List) => say!("code-scan"),
        Key::Pair => say!("code-seen"),
        Key::Red => say!("code-red-seen"),
        Key::EachMarble => say!("code-each-seen"),
    }
}
