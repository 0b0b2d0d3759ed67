//! A moment of a recursion: the innermost calls as boards, the call stack, and the best win so far.

use std::iter::once;

use itertools::Itertools;

use super::{
    Block, Dialect, Line, Panel, Screen, Tag,
    pop::{asking_why, direction, whereabouts},
    reason::tilt_because,
    say, wave, words,
};
use crate::{
    puzzle::{Board, Order},
    search::Node,
    timeline::{Best, CallStack, Child, Extent, Frame, Latest, OpenCall, Reason},
    view::{
        blocks::{Table, Truncation},
        text::Look,
        words::short_path,
    },
};

const CALLS_DRAWN: usize = 5;

pub fn moment<'a>(screen: &mut Screen<'a>, board: &'a Board, order: Order, frame: &Frame, stack: &CallStack) {
    screen.say(heading(screen.dialect, frame, stack));
    let tilt = frame.taken.as_ref().zip(frame.tried().last()).filter(|_| stack.latest == Latest::Tilt);
    let tilt = tilt.map(|(taken, &tried)| (taken.node, tried));
    let calls = stack.open.iter().take(CALLS_DRAWN - usize::from(tilt.is_some())).enumerate().rev();
    let calls = calls.map(|(index, it)| panel(&it.call, index == 0));
    let start = stack.open.is_empty().then(|| Panel::of_state(say!("title-start"), board.start()).with_cells());
    wave::or_boards(
        screen,
        board,
        frame,
        calls.chain(tilt.map(|(node, it)| asking_why(screen.dialect, node, it))).chain(start).collect(),
    );
    screen.gap();
    if stack.count > 0 {
        table(screen, order, stack, Extent::Screenful);
    }
    let Some(so_far) = &stack.best else { return };
    screen.gap();
    if let Some((node, tried)) = tilt {
        screen.say(tilt_because(screen.dialect, node, tried));
    }
    screen.say(best(screen.dialect, so_far));
}

fn panel(call @ &Child { node, .. }: &Child, is_running: bool) -> Panel {
    let caption = match node.depth {
        0 => Line::default(),
        _ if call.is_wrong => say!("called-wrongly"),
        _ => direction(call),
    };
    let panel = Panel::of_state(title(node, is_running), node.state).with_cells().caption(caption);
    panel.running(format_args!("why {}", node.id.number()))
}

fn title(node: Node, is_running: bool) -> Line {
    say!("title-call", id = node.id).tagged(Tag::Card(if is_running { Look::Taken } else { Look::Waiting }))
}

/// `queue`, where there is none.
pub fn whole_stack(screen: &mut Screen, order: Order, stack: &CallStack) {
    if stack.count == 0 {
        return screen.say(say!("no-call-is-open"));
    }
    screen.say(say!("stack-for-a-queue"));
    screen.gap();
    table(screen, order, stack, Extent::Whole);
}

/// Each call has its own loop over the directions, and goes on with it when the call above returns.
fn table(screen: &mut Screen, order: Order, stack: &CallStack, extent: Extent) {
    let row = |(index, OpenCall { call: Child { node, .. }, tried, .. }): (usize, &OpenCall)| {
        let callee = index.checked_sub(1).map(|above| stack.open[above].call.node.id);
        let cell = |place: usize| match tried.get(place).map(|it| it.reason) {
            None => Line::of(Tag::Faint, '.'),
            Some(Reason::Called(id)) if Some(id) == callee => say!("title-call", id),
            Some(Reason::Called(id)) if stack.latest == Latest::Tilt && index == 0 && place + 1 == tried.len() => {
                say!("title-call", id)
            }
            Some(Reason::Called(_)) => say!("call-has-returned"),
            Some(reason) => words::verdict(reason.verdict()),
        };
        let cells = (0..order.0.len()).map(cell);
        once(title(*node, index == 0)).chain([words::state(node.state)]).chain(cells).collect_vec()
    };
    let (columns, rows) = match stack.best {
        Some(_) => {
            let directions = order.0.map(|direction| say!("title-direction", direction).padded(WIDEST_VERDICT));
            (directions.into(), stack.open.iter().enumerate().map(row).collect())
        }
        None => (vec![Line::default()], stack.open.iter().map(row_without_tilts).collect()),
    };
    let head = [say!("call-stack"), say!("call-stack-open", calls = stack.count)].into_iter().chain(columns).collect();
    screen.add(Block::LongTable(
        Table { head, rows },
        stack.count,
        Truncation { extent, hint: say!("call-stack.hint") },
    ));
}

/// It is in the last of the calls that it has made.
fn row_without_tilts(OpenCall { call: Child { node, .. }, made, .. }: &OpenCall) -> Vec<Line> {
    const MOST_NAMED: usize = 3;
    let doing = match made.split_last() {
        None => say!("call-is-running"),
        Some((&now, [])) => say!("call-is-in", now),
        Some((&now, done)) => say!("call-is-in-after", now, done = done.iter().tail(MOST_NAMED).join(", ")),
    };
    vec![title(*node, made.is_empty()), words::state(node.state), doing]
}

/// So that the columns stay where they are, from call to call.
const WIDEST_VERDICT: usize = "too-deep".len();

fn heading(dialect: Dialect, frame: &Frame, stack: &CallStack) -> Line {
    let Some(taken) = &frame.taken else { return say!("call-0") };
    let (id, place) = (taken.node.id, whereabouts(taken));
    let begins = match taken.line {
        Some(line) => say!("their-call", call = id.number(), line = line.to_string()),
        None => say!("call-begins", id),
    };
    match stack.latest {
        Latest::Call { after_returns: 0 } => begins.also(place),
        Latest::Call { after_returns } => begins.also(place).also(say!("calls-returned", calls = after_returns)),
        Latest::Tilt => say!(dialect, "call-goes-on", id).also(place),
        Latest::Return(_) if stack.count == 0 => say!("first-call-returns"),
        Latest::Return(returned) => say!("call-returns", returned, id).also(place),
    }
}

fn best(dialect: Dialect, Best { path: best, limit, change }: &Best) -> Line {
    let Some(best) = best else { return say!("no-best", limit) };
    let (path, tilts) = (short_path(best), best.len());
    match change {
        Some(it) => {
            let earlier = (it.earlier_wins > 0).then(|| say!("earlier-wins", wins = it.earlier_wins));
            earlier.unwrap_or_default().also(say!(
                dialect,
                "limit-is-lowered",
                id = it.by,
                path,
                tilts,
                from = it.from,
                limit
            ))
        }
        None => say!(dialect, "best-so-far", path, tilts, limit),
    }
}
