//! A pop: the state taken, its four tilts with their verdicts, and the tape.

use std::iter::once;

use super::{
    Block, Line, Panel, Screen, Tag, Weight, call, ending,
    listing::beside_a_pop,
    reason::{because, tilt_because},
    say,
    waiting::Queue,
    wave, words,
};
use crate::{
    puzzle::{Board, Direction},
    search::{End, Node, QueueEnd, Settings, Store},
    session::reply::Arrival,
    timeline::{Frame, Reason, Scan, Taken, Tried},
    view::{
        blocks::{Content, Extras},
        text::Look,
        words::short_path,
    },
};

pub fn arrived<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, frame: &'a Frame, arrival: &Arrival) {
    why_here(screen, arrival);
    match &frame.stack {
        Some(stack) => call::moment(screen, board, settings.order(), frame, stack),
        None => moment(screen, board, frame, Weight::Lists),
    }
    let queue = frame.stack.is_none().then(|| Box::new(Queue::of(board, frame)) as _);
    screen.add(Block::Extras(Extras { code: beside_a_pop(settings, frame), otherwise: None, frame, queue }));
    if let Some(end) = frame.end.filter(|&it| it != End::Stopped) {
        ending::in_brief(screen, end, Weight::Essential);
    } else if frame.moment.tilts.is_some() {
        last_reason(screen, frame);
    }
}

pub fn why_here(screen: &mut Screen, arrival: &Arrival) {
    match arrival {
        Arrival::Breakpoint(hit) => {
            screen.say(say!("at-breakpoint", number = hit.number.to_string(), condition = hit.condition));
        }
        Arrival::Interrupted => {
            screen.say(say!("at-ctrl-c"));
            screen.hint(say!("at-ctrl-c.hint"));
        }
        Arrival::AsAsked | Arrival::End => {}
    }
}

/// Why the tilt that was tried last got its verdict.
pub fn last_reason(screen: &mut Screen, frame: &Frame) {
    if let Some(taken) = &frame.taken
        && let Some(&last) = taken.tried.last()
    {
        screen.say(tilt_because(taken.node, last));
    }
}

/// The same for a moment whether it was reached forwards or backwards. `lists` is how much the
/// tape matters here.
pub fn moment<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, lists: Weight) {
    let shown = match &frame.taken {
        None => {
            screen.say(say!("pop-0"));
            frame.tape.queue().map(|start| state_panel(start.node)).collect()
        }
        Some(taken) => {
            screen.say(heading(frame, taken));
            let tried = taken.tried.iter().map(|&tried| asking_why(taken.node, tried));
            let untried = taken.untried.iter().map(|&toward| untried_panel(toward, frame));
            once(taken_panel(taken.node)).chain(tried).chain(untried).collect()
        }
    };
    wave::or_boards(screen, board, frame, shown);
    screen.add_as(lists, Block::Tape(board.size(), frame));
    if let Some(note) = frame.taken.as_ref().and_then(|taken| note(board, frame, taken)) {
        screen.aside(note);
    }
}

fn heading(frame: &Frame, Taken { node, path, .. }: &Taken) -> Line {
    let (pop, id, depth) = (frame.moment.current_pop(), node.id, node.depth);
    let take = match frame.takes_from {
        QueueEnd::Front => say!("pop-from-front", pop, id),
        QueueEnd::Back => say!("pop-from-back", pop, id),
    };
    take.also(if depth == 0 { say!("pop-of-start") } else { say!("pop-of-path", depth, path = short_path(path)) })
}

pub fn state_panel(Node { id, state, .. }: Node) -> Panel {
    Panel::of_state(say!("title-state", id), state).with_cells()
}

/// Its title has the background of its card on the tape, as the verdicts that name a state have.
pub fn taken_panel(node: Node) -> Panel {
    state_panel(node).titled(Tag::Card(Look::Taken)).running(format_args!("why {}", node.id.number()))
}

/// For a tilt of the moment on screen.
pub fn asking_why(taken: Node, tried: Tried) -> Panel {
    tried_panel(taken, tried).running(format_args!("why {}", tried.tilt.toward))
}

pub fn tried_panel(taken: Node, tried @ Tried { tilt, reason, scan }: Tried) -> Panel {
    let title = say!("title-direction", direction = tilt.toward);
    let panel = if reason == Reason::MadeThisState {
        Panel::new(title, Content::Words(say!("not-tried"))).caption(Line::default())
    } else {
        Panel::of_tilt(title, tilt).with_cells()
    };
    let panel = Panel { reason: because(taken, tried), ..panel.caption(verdict_caption(reason)) };
    match scan {
        Some(Scan { compared, length }) => panel.caption(say!("scanned", compared, length)),
        None => panel,
    }
}

pub fn verdict_caption(reason: Reason) -> Line {
    match reason {
        Reason::New(id) | Reason::Unchecked(id) => say!("queued-as", id).tagged(Tag::Card(Look::New)),
        Reason::Called(id) => say!("called-as", id).tagged(Tag::Card(Look::New)),
        Reason::Visited(id) | Reason::RedVisited(id) => say!("seen-as", id).tagged(Tag::Card(Look::Seen)),
        _ => words::verdict(reason.verdict()),
    }
}

/// In the middle of a pop, this does not let on that a win will cut the pop short.
fn untried_panel(direction: Direction, frame: &Frame) -> Panel {
    let words = if frame.moment.tilts.is_some() { Line::of(Tag::Strong, "?") } else { say!("not-tried") };
    Panel::new(say!("title-direction", direction), Content::Words(words))
        .caption(Line::default())
        .caption(Line::default())
}

/// What is special about this pop, for the verdicts that do not explain themselves.
fn note(board: &Board, frame: &Frame, taken: &Taken) -> Option<Line> {
    let to_the_start = taken.tried.iter().filter(|tried| tried.tilt.after() == board.start());
    let start_again = to_the_start.filter_map(|tried| tried.reason.queued_as()).next();
    if let Some(id) = start_again.filter(|_| frame.store == Some(Store::List)) {
        return Some(say!("start-again", id));
    }
    if frame.tape.queue().any(|it| it.copy_of.is_some()) {
        return Some(if frame.store.is_some() {
            say!("late-copies-note", states = frame.tape.visited)
        } else {
            say!("copies-note")
        });
    }
    let was_too_deep = taken.tried.iter().any(|tried| tried.reason == Reason::NoTiltLeft);
    (was_too_deep && frame.moment.tilts.is_none()).then(|| say!("too-deep-note", depth = taken.node.depth + 1))
}
