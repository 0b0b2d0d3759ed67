//! `list`: the pop as pseudo-code, line for line as in `search/pop.rs`.

use itertools::Itertools;

use super::reason::tilt_because;
use crate::{
    search::{
        End, Key, Limit, LossRule, MoveRule, Problem, QueueEnd, Rules, Settings, Store, TiltRule, Verdict, WinRule,
    },
    timeline::Frame,
    view::{
        catalogue::say,
        draw::widest,
        screen::Screen,
        text::{Line, Look, Tag},
        words,
    },
};

/// Where the verdicts stand, beside the code.
const VERDICT_COLUMN: usize = 62;
const ANSWER_COLUMN: usize = 54;
const INDENT: usize = 3;
const LONGEST_VERDICT: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Take,
    Gives(Verdict),
    NoWin,
    Other,
}

struct Statement {
    role: Role,
    indent: usize,
    code: String,
}

impl Statement {
    fn numbered(&self, index: usize, is_current: bool, indent: usize) -> Line {
        let (mark, tag) = if is_current { (">", Tag::Strong) } else { (" ", Tag::Plain) };
        let number = Line::of(Tag::Warning, mark).and(Tag::Faint, format_args!("{:>2} ", index + 1));
        number.then(Line::of(tag, &self.code).indented(indent * self.indent))
    }
}

/// At most `height` lines of the listing, all of one width. The loop's body is the last to be left out.
pub fn around_the_current_line(settings: Settings, frame: &Frame, height: usize) -> Vec<Line> {
    let (statements, (role, _)) = (statements(settings.rules(), settings), current_line(frame));
    let current = statements.iter().position(|it| it.role == role).unwrap_or(0);
    let first = if height >= statements.len() { 0 } else { statements.len() - 1 - height };
    let first = first.min(current).max((current + 1).saturating_sub(height));
    let lines = statements.iter().enumerate().map(|(index, it)| it.numbered(index, index == current, 2)).collect_vec();
    let width = widest(&lines) + 1;
    let draw = |(index, line): (usize, Line)| {
        if index != current {
            return line.padded(width);
        }
        // After a whole pop, the line is that of its last tilt.
        let named = frame.tried().last().map(|it| line.clone().also(say!("for-tilt", direction = it.tilt.toward)));
        named.filter(|it| it.width() <= width).unwrap_or(line).padded(width).tagged(Tag::Card(Look::Taken))
    };
    lines.into_iter().enumerate().skip(first).take(height).map(draw).collect()
}

/// The lines that a tilt goes through, down to the one that gives it this verdict.
pub fn tests_up_to(verdict: Verdict, settings: Settings, width: usize) -> Vec<Line> {
    let statements = statements(settings.rules(), settings);
    let tests = statements.iter().enumerate().filter(|(_, it)| matches!(it.role, Role::Gives(_)));
    let draw = |(index, statement): (usize, &Statement)| {
        let decides = statement.role == Role::Gives(verdict);
        let answer = match verdict {
            _ if !decides => say!("test-fails"),
            Verdict::Queued => words::verdict(verdict),
            _ => say!("test-holds", verdict = words::verdict(verdict)),
        };
        statement.numbered(index, decides, 0).padded(ANSWER_COLUMN.min(width / 4 * 3)).also(answer).wrapped(width)
    };
    tests.take_while_inclusive(|(_, it)| it.role != Role::Gives(verdict)).flat_map(draw).collect()
}

pub fn listing(screen: &mut Screen, settings: Settings, frame: &Frame) {
    let (current, remark) = current_line(frame);
    let right = statements(settings.right_rules(), settings);
    screen.say(say!("listing", algorithm = settings.algorithm));
    screen.gap();
    for (index, statement) in statements(settings.rules(), settings).iter().enumerate() {
        let line = statement.numbered(index, statement.role == current, INDENT);
        let beside = match &statement.role {
            _ if right.iter().all(|it| it.code != statement.code) => say!("code-is-mistaken"),
            Role::Gives(verdict) => words::verdict(*verdict),
            _ => Line::default(),
        };
        screen.rows([line.padded(VERDICT_COLUMN.min(screen.width() - LONGEST_VERDICT)).also(beside)]);
    }
    screen.gap();
    screen.say(remark);
}

fn current_line(frame: &Frame) -> (Role, Line) {
    if matches!(frame.end, Some(End::RanDry | End::CutShort)) {
        return (Role::NoWin, say!("listing-over"));
    }
    let Some(taken) = &frame.taken else { return (Role::Start, say!("listing-start")) };
    let (pop, node) = (frame.moment.current_pop(), taken.node);
    match taken.tried.last() {
        None => (Role::Take, say!("listing-taken", pop, id = node.id, state = node.state)),
        Some(&last) => (Role::Gives(last.reason.verdict()), say!("listing-pop", pop).also(tilt_because(node, last))),
    }
}

fn statements(rules: Rules, Settings { problem, limit: limit_set, .. }: Settings) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut add = |indent, role, code: Line| statements.push(Statement { role, indent, code: code.to_string() });
    let directions = rules.order.0.iter().map(|direction| say!("direction", direction)).join(", ");

    add(0, Role::Start, start(rules));
    add(0, Role::Other, say!("code-while"));
    add(1, Role::Take, take(rules));
    if rules.store.is_none() && rules.limit != Limit::None {
        add(1, Role::Other, say!("code-break", limit = rules.limit));
    }
    add(1, Role::Other, say!("code-for", directions));
    if rules.skips_repeats() {
        add(2, Role::Gives(Verdict::Repeat), say!("code-repeat"));
    }
    add(2, Role::Other, tilt(rules));
    add(2, Role::Gives(Verdict::Won), won(rules, problem));
    add(2, Role::Gives(Verdict::Lost), lost(rules, problem));
    add(2, Role::Gives(Verdict::Unmoved), unmoved(rules));
    if rules.store.is_some() {
        add(2, Role::Gives(Verdict::Seen), seen(rules));
        if rules.limit != Limit::None {
            add(2, Role::Gives(Verdict::TooDeep), say!("code-too-deep", limit = rules.limit));
        } else if limit_set != Limit::None {
            add(2, Role::Other, say!("code-no-limit-test"));
        }
        add(2, Role::Gives(Verdict::Queued), say!("code-mark-and-queue"));
    } else {
        add(2, Role::Gives(Verdict::Queued), say!("code-queue"));
    }
    add(0, Role::NoWin, say!("code-no-win", no_win = problem.no_win()));
    statements
}

fn start(rules: Rules) -> Line {
    match rules.store {
        Some(Store::Set) => say!("code-start-set"),
        Some(Store::List) => say!("code-start-list"),
        None => say!("code-start"),
    }
}

fn take(rules: Rules) -> Line {
    match rules.take {
        QueueEnd::Front => say!("code-take-front"),
        QueueEnd::Back => say!("code-take-back"),
    }
}

fn tilt(rules: Rules) -> Line {
    match rules.game.tilt {
        TiltRule::Real => say!("code-tilt"),
        TiltRule::EachAlone => say!("code-tilt-alone"),
        TiltRule::RedFirst => say!("code-tilt-red-first"),
        TiltRule::PluggedHole => say!("code-tilt-plugged"),
    }
}

fn won(rules: Rules, problem: Problem) -> Line {
    let win = if problem == Problem::CanWin { Line::plain(1) } else { say!("code-fewest-tilts") };
    match rules.game.win {
        WinRule::OnlyRedFalls => say!("code-won", win),
        WinRule::RedFalls => say!("code-won-by-red", win),
    }
}

fn lost(rules: Rules, problem: Problem) -> Line {
    match rules.loss {
        LossRule::ThatTilt => say!("code-lost"),
        LossRule::WholeSearch => say!("code-lost-aborts", no_win = problem.no_win()),
    }
}

fn unmoved(rules: Rules) -> Line {
    match rules.must_move {
        MoveRule::EitherMarble => say!("code-unmoved"),
        MoveRule::Red => say!("code-red-unmoved"),
    }
}

fn seen(rules: Rules) -> Line {
    match rules.key {
        Key::Pair if rules.store == Some(Store::List) => say!("code-scan"),
        Key::Pair => say!("code-seen"),
        Key::Red => say!("code-red-seen"),
        Key::EachMarble => say!("code-each-seen"),
    }
}
