//! A moment of a recursion: the innermost calls as boards, the call stack, and the best win so far.

use itertools::Itertools;

use super::{
    Block, Dialect, Line, Panel, Screen, Tag,
    pop::{asking_why, direction, last_tilt, start_panel, whereabouts},
    say, short_path, tell, wave,
    why_tilt::tilt_because,
    words,
};
use crate::{
    puzzle::{Board, Order},
    search::Node,
    timeline::{Best, CallStack, Child, Extent, Frame, Latest, OpenCall, Reason},
    view::{
        blocks::{Table, Truncation},
        text::Look,
    },
};

const CALLS_DRAWN: usize = 5;

pub fn moment<'a>(screen: &mut Screen<'a>, board: &'a Board, order: Order, frame: &Frame, stack: &CallStack) {
    let dialect = screen.dialect;
    screen.say(heading(dialect, frame, stack));
    let tilt = last_tilt(frame).filter(|_| stack.latest == Latest::Tilt);
    let calls = stack.open.iter().take(CALLS_DRAWN - usize::from(tilt.is_some())).enumerate().rev();
    let mut panels = calls.map(|(index, it)| panel(&it.call, index == 0)).collect_vec();
    panels.extend(tilt.map(|(node, tried)| asking_why(dialect, node, tried)));
    panels.extend(stack.open.is_empty().then(|| start_panel(board)));
    wave::or_boards(screen, board, frame, panels);
    screen.gap();
    if stack.count > 0 {
        screen.add(table(order, stack, Extent::Screenful));
    }
    if let Some(so_far) = &stack.best {
        screen.gap();
        screen.say(tilt.map(|(node, tried)| tilt_because(dialect, node, tried)));
        screen.say(best(dialect, so_far));
    }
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
        return tell!(screen, "no-call-is-open");
    }
    tell!(screen, "stack-for-a-queue");
    screen.set_off(table(order, stack, Extent::Whole));
}

/// Each call has its own loop over the directions, and goes on with it when the call above returns.
fn table(order: Order, stack: &CallStack, extent: Extent) -> Block<'static> {
    let row = |(index, OpenCall { call: Child { node, .. }, tried, .. }): (usize, &OpenCall)| {
        let callee = index.checked_sub(1).map(|above| stack.open[above].call.node.id);
        let is_about_to_call = |place| stack.latest == Latest::Tilt && index == 0 && place + 1 == tried.len();
        let cell = |place: usize| match tried.get(place).map(|it| it.reason) {
            None => Line::of(Tag::Faint, '.'),
            Some(Reason::Called(id)) if Some(id) == callee || is_about_to_call(place) => say!("title-call", id),
            Some(Reason::Called(_)) => say!("call-has-returned"),
            Some(reason) => words::verdict(reason.verdict()),
        };
        [title(*node, index == 0), words::state(node.state)].into_iter().chain((0..order.0.len()).map(cell)).collect()
    };
    let (columns, rows) = match stack.best {
        Some(_) => {
            let directions = order.0.map(|direction| say!("title-direction", direction).padded(WIDEST_VERDICT));
            (directions.into(), stack.open.iter().enumerate().map(row).collect())
        }
        None => (vec![Line::default()], stack.open.iter().map(row_without_tilts).collect()),
    };
    let head = [say!("call-stack"), say!("call-stack-open", calls = stack.count)].into_iter().chain(columns).collect();
    Block::LongTable(Table { head, rows }, stack.count, Truncation { extent, hint: say!("call-stack.hint") })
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
    let Some(change) = change else { return say!(dialect, "best-so-far", path, tilts, limit) };
    let earlier = (change.earlier_wins > 0).then(|| say!("earlier-wins", wins = change.earlier_wins));
    let lowered = say!(dialect, "limit-is-lowered", id = change.by, path, tilts, from = change.from, limit);
    earlier.unwrap_or_default().also(lowered)
}
