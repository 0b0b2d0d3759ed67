//! A pop: the state taken, its four tilts with their verdicts, the queue and the visited set.

use std::iter::once;

use super::{ending, lists, reason::tilt_because};
use crate::{
    puzzle::{Board, Direction},
    search::{Node, QueueEnd, Store},
    session::Arrival,
    timeline::{Frame, Reason, Scan, Taken, Tried},
    view::{
        catalogue::say,
        draw::{Panel, Picture, panels},
        fit::Weight,
        screen::Screen,
        text::{Line, Tag},
        words::{self, short_path},
    },
};

pub fn arrived<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, arrival: &Arrival) {
    match arrival {
        Arrival::Breakpoint(hit) => {
            screen.say(say!("at-breakpoint", number = hit.number.to_string(), condition = hit.condition));
        }
        Arrival::Interrupted => screen.say(say!("at-ctrl-c")),
        Arrival::AsAsked | Arrival::End => {}
    }
    moment(screen, board, frame, Weight::Lists);
    if let Some(end) = frame.end.and_then(ending::in_brief) {
        screen.say(end);
    } else if frame.moment.tilts.is_some() {
        last_reason(screen, frame);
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
/// queue and the visited set matter here.
pub fn moment<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, lists: Weight) {
    let shown = match &frame.taken {
        None => {
            screen.say(say!("pop-0"));
            frame.queue.states.iter().map(|start| state_panel(start.node)).collect()
        }
        Some(taken) => {
            screen.say(heading(frame, taken));
            let tried = taken.tried.iter().map(|&tried| tried_panel(tried));
            let untried = taken.untried.iter().map(|&toward| untried_panel(toward, frame));
            once(state_panel(taken.node)).chain(tried).chain(untried).collect()
        }
    };
    screen.gap();
    panels(screen, board, shown);
    screen.gap();
    lists::both(screen, board, frame, lists);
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
    Panel::new(say!("title-state", id), Picture::of_state(state)).caption(words::state(state))
}

pub fn tried_panel(Tried { tilt, reason, scan }: Tried) -> Panel {
    let title = say!("title-direction", direction = tilt.toward);
    let panel = if reason == Reason::MadeThisState {
        Panel::blank(title, say!("not-tried")).caption(Line::default())
    } else {
        Panel::new(title, Picture::of_tilt(tilt)).caption(words::ends(tilt))
    };
    let panel = panel.caption(match reason {
        Reason::New(id) | Reason::Unchecked(id) => say!("queued-as", id),
        Reason::Visited(id) | Reason::RedVisited(id) => say!("seen-as", id),
        _ => words::verdict(reason.verdict()),
    });
    match scan {
        Some(Scan { compared, length }) => panel.caption(say!("scanned", compared, length)),
        None => panel,
    }
}

/// In the middle of a pop, this does not let on that a win will cut the pop short.
fn untried_panel(direction: Direction, frame: &Frame) -> Panel {
    let words = if frame.moment.tilts.is_some() { Line::of(Tag::Strong, "?") } else { say!("not-tried") };
    Panel::blank(say!("title-direction", direction), words).caption(Line::default()).caption(Line::default())
}

/// What is special about this pop, for the verdicts that do not explain themselves.
fn note(board: &Board, frame: &Frame, taken: &Taken) -> Option<Line> {
    let to_the_start = taken.tried.iter().filter(|tried| tried.tilt.after() == board.start());
    let start_again = to_the_start.filter_map(|tried| tried.reason.queued_as()).next();
    if let Some(id) = start_again.filter(|_| frame.store == Some(Store::List)) {
        return Some(say!("start-again", id));
    }
    let was_too_deep = taken.tried.iter().any(|tried| tried.reason == Reason::NoTiltLeft);
    (was_too_deep && frame.moment.tilts.is_none()).then(|| say!("too-deep-note", depth = taken.node.depth + 1))
}
