//! `list`: the pop as pseudo-code, line for line as in `search/pop.rs`, or the call as in `search/call.rs`.

use itertools::Itertools;

use super::{Block, Dialect, Line, Screen, message, reason::tilt_because, say, words};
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

struct Statement {
    role: Role,
    indent: usize,
    code: String,
}

impl Statement {
    fn line(&self, index: usize, is_current: bool, remark: Line) -> CodeLine {
        CodeLine { number: index + 1, indent: self.indent, text: self.code.clone(), is_current, remark }
    }
}

/// To stand beside a pop. After a whole pop, the current line is that of its last tilt.
pub fn beside_a_pop(dialect: Dialect, settings: Settings, frame: &Frame) -> Code {
    let current = current_role(frame);
    let line = |(index, it): (usize, &Statement)| {
        let tilt = frame.tried().last().filter(|_| it.role == current);
        it.line(
            index,
            it.role == current,
            tilt.map(|it| say!("for-tilt", direction = it.tilt.toward)).unwrap_or_default(),
        )
    };
    Code(statements(dialect, settings.rules(), settings).iter().enumerate().map(line).collect())
}

/// The lines that a tilt goes through, down to the one that gives it this verdict.
pub fn tests_up_to(dialect: Dialect, verdict: Verdict, settings: Settings) -> Code {
    let statements = statements(dialect, settings.rules(), settings);
    let tests = statements.iter().enumerate().filter(|(_, it)| matches!(it.role, Role::Gives(_)));
    let line = |(index, statement): (usize, &Statement)| {
        let decides = statement.role == Role::Gives(verdict);
        let answer = match verdict {
            _ if !decides => say!("test-fails"),
            _ if verdict.goes_on() => words::verdict(verdict),
            _ => say!("test-holds", verdict = words::verdict(verdict)),
        };
        CodeLine { indent: 0, ..statement.line(index, decides, answer) }
    };
    Code(tests.take_while_inclusive(|(_, it)| it.role != Role::Gives(verdict)).map(line).collect())
}

pub fn listing(screen: &mut Screen, settings: Settings, frame: &Frame) {
    let (current, right) = (current_role(frame), statements(screen.dialect, settings.right_rules(), settings));
    let line = |(index, statement): (usize, &Statement)| {
        let remark = match statement.role {
            _ if right.iter().all(|it| it.code != statement.code) => say!("code-is-mistaken"),
            Role::Gives(verdict) => words::verdict(verdict),
            _ => Line::default(),
        };
        statement.line(index, statement.role == current, remark)
    };
    screen.say(say!("listing", algorithm = settings.algorithm));
    screen.gap();
    screen.add(Block::Code(Code(
        statements(screen.dialect, settings.rules(), settings).iter().enumerate().map(line).collect(),
    )));
    screen.gap();
    let pop = frame.moment.current_pop();
    screen.say(match (&frame.taken, frame.tried().last()) {
        _ if current == Role::NoWin => say!(screen.dialect, "listing-over"),
        (Some(taken), _) if current == Role::Return => say!("listing-returned", id = taken.node.id),
        (None, _) => say!(screen.dialect, "listing-start"),
        (Some(taken), None) => say!(screen.dialect, "listing-taken", pop, id = taken.node.id, state = taken.node.state),
        (Some(taken), Some(&last)) => {
            say!(screen.dialect, "listing-pop", pop = if frame.is_a_recursion() { taken.node.id.number() } else { pop })
                .also(tilt_because(screen.dialect, taken.node, last))
        }
    });
    if current == Role::Start {
        screen.hint(say!(screen.dialect, "listing-start.hint"));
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

fn statements(dialect: Dialect, rules: Rules, settings: Settings) -> Vec<Statement> {
    let (mut statements, problem, game) = (Vec::new(), settings.answered_as(), settings.game);
    let mut add = |indent, role, code: Line| statements.push(Statement { role, indent, code: code.to_string() });
    let directions = rules.order.0.iter().map(|direction| say!("direction", direction)).join(", ");

    if rules.recurses {
        add(0, Role::Start, say!("code-no-best", no_win = problem.no_win(), limit = rules.limit));
        add(0, Role::Take, say!("code-def"));
    } else {
        add(
            0,
            Role::Start,
            rules.store.map_or_else(|| say!("code-start"), |it| message(dialect, &format!("code-start-{it}"), &[])),
        );
        add(0, Role::Other, say!("code-while"));
        add(
            1,
            Role::Take,
            if rules.take == QueueEnd::Front { say!("code-take-front") } else { say!("code-take-back") },
        );
    }
    match rules.store {
        Some(store) if store == Store::Late || rules.recurses => add(1, Role::Other, say!("code-mark-state")),
        None if rules.limit != Limit::None && !rules.recurses => {
            add(1, Role::Other, say!("code-break", limit = rules.limit))
        }
        _ => {}
    }
    add(1, Role::Other, say!("code-for", directions));
    if rules.skips_repeats {
        add(2, Role::Gives(Verdict::Repeat), say!("code-repeat"));
    }
    add(2, Role::Other, message(dialect, &format!("code-tilt-{}", rules.play.tilt), &[]));
    let win = if problem == Problem::CanWin {
        Line::plain(1)
    } else {
        say!("code-fewest-tilts", more = 1 + problem.counts_the_start())
    };
    let won = if rules.play.wins_when_both_fall {
        say!(dialect, "code-won-by-red", win)
    } else {
        say!(dialect, "code-won", win)
    };
    add(2, Role::Gives(Verdict::Won), won);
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
    if rules.store.is_some() || rules.recurses {
        if rules.limit != Limit::None {
            add(2, Role::Gives(Verdict::TooDeep), say!(dialect, "code-too-deep", limit = rules.limit));
        } else if settings.limit() != Limit::None {
            add(2, Role::Other, say!("code-no-limit-test"));
        }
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
