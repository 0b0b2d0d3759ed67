//! A pop: the state taken, its four tilts with their verdicts, and the tape.

use itertools::Itertools;

use super::{
    Block, Cards, Dialect, Line, Panel, Screen, Tag, Weight, call, ending,
    listing::beside_a_pop,
    lists::Queue,
    say, short_path, tell, watch, wave,
    why_tilt::{because, tilt_because},
    words,
};
use crate::{
    puzzle::{Board, Direction, Tilt},
    search::{End, Node, QueueEnd, Store},
    session::{Scene, reply::Arrival},
    timeline::{Child, Frame, Known, Listed, Reason, Scan, Taken, Tried},
    view::{
        blocks::{Code, Content, Extras},
        drawn::figure::{self, Paint, Snapshot, Spot},
        layout::card,
        text::Look,
    },
};

/// As many as there are directions. The tape has any others.
const MOST_PUTS_DRAWN: usize = 4;
const TAKES_DRAWN: usize = 5;

pub fn arrived<'a>(screen: &mut Screen<'a>, scene: &'a Scene, frame: &'a Frame, arrival: &Arrival) {
    let board = scene.board();
    match arrival {
        Arrival::Breakpoint(hit) => {
            tell!(screen, "at-breakpoint", number = hit.number.to_string(), condition = hit.condition)
        }
        Arrival::Interrupted => tell!(screen, "at-ctrl-c"),
        Arrival::AsAsked | Arrival::End => {}
    }
    let code = match &scene.finding {
        Some(_) => scene.detail().map_or(Code(Vec::new()), watch::code::of_the_pop),
        None => beside_a_pop(screen.dialect, scene.settings, frame),
    };
    match (&frame.stack, frame.known, &frame.taken) {
        _ if frame.tape.length() == 0 => return nothing_yet(screen, board),
        (_, Known::Takes { .. }, Some(taken)) => return take_alone(screen, board, frame, taken),
        (Some(stack), ..) => call::moment(screen, board, scene.settings.order(), frame, stack),
        (None, ..) => moment(screen, board, frame, Weight::Lists),
    }
    let queue = frame.stack.is_none().then(|| Box::new(Queue::of(board, frame)) as _);
    screen.add(Block::Extras(Extras { code, cards: Cards::of(screen.dialect, board, frame), queue }));
    if let Some(end) = frame.end.filter(|&it| it != End::Stopped) {
        ending::in_brief(screen, end, Weight::Essential);
    } else if frame.moment.tilts.is_some() {
        last_reason(screen, frame);
    }
}

/// A recorded search that has had no state so far.
pub fn nothing_yet<'a>(screen: &mut Screen<'a>, board: &'a Board) {
    tell!(screen, "their-pop-0");
    screen.boards(board, vec![start_panel(board)]);
}

/// The tilt that was tried last, with the state that it was tried from.
pub fn last_tilt(frame: &Frame) -> Option<(Node, Tried)> {
    Some((frame.taken.as_ref()?.node, *frame.tried().last()?))
}

/// Why that got its verdict.
pub fn last_reason(screen: &mut Screen, frame: &Frame) {
    screen.say(last_tilt(frame).map(|(taken, tried)| tilt_because(screen.dialect, taken, tried)));
}

/// Where only the takes were seen there is a list of states, and nothing more.
fn take_alone<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame, &Taken { node, line, .. }: &Taken) {
    let (pop, state) = (frame.moment.current_pop(), node.state);
    screen.say(match line {
        Some(_) => say!("their-take-alone-at", pop, state, line = words::line_number(line)),
        None => say!("their-take-alone", pop, state),
    });
    let panel = |it: &Listed| {
        let title = say!("title-pop", pop = it.node.id).tagged(Tag::Card(it.standing.into()));
        Panel::of_state(title, it.node.state).with_cells()
    };
    screen.boards(board, frame.tape.states.iter().tail(TAKES_DRAWN).map(panel).collect());
    screen.gap();
    screen.aside(why_only_takes(frame));
}

pub fn why_only_takes(frame: &Frame) -> Line {
    match frame.known {
        Known::Takes { never_put: Some(state) } => say!("only-takes-never-put", state),
        _ if frame.taken.as_ref().is_some_and(|it| it.line.is_some()) => say!("only-takes-watched"),
        _ => say!("only-takes-printed"),
    }
}

/// The same for a moment whether it was reached forwards or backwards. `lists` is how much the
/// tape matters here.
pub fn moment<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, lists: Weight) {
    let dialect = screen.dialect;
    screen.say(heading(dialect, frame));
    wave::or_boards(screen, board, frame, panels(dialect, frame));
    if dialect.names_cells() {
        screen.gap();
        screen.add(Block::Snapshot(Snapshot { queues: vec![plain_queue(frame)], ..Snapshot::default() }));
    } else {
        screen.add_as(lists, Block::Tape(Cards::of(dialect, board, frame)));
    }
    if let Some(note) = note(dialect, board, frame) {
        screen.aside(note);
    }
}

fn panels(dialect: Dialect, frame: &Frame) -> Vec<Panel> {
    let Some(taken) = &frame.taken else {
        return frame.tape.queue().take(MOST_PUTS_DRAWN).map(|start| state_panel(dialect, start.node)).collect();
    };
    // In the middle of a pop, this does not let on that a win will cut the pop short.
    let untried = if frame.moment.tilts.is_some() { Line::of(Tag::Strong, "?") } else { say!("not-tried") };
    let mut panels = vec![taken_panel(dialect, taken.node)];
    panels.extend(taken.tried.iter().map(|&tried| asking_why(dialect, taken.node, tried)));
    panels.extend(taken.untried.iter().map(|&toward| in_words(toward, untried.clone()).caption(Line::default())));
    panels.extend(frame.children.iter().take(MOST_PUTS_DRAWN).map(|it| put_panel(dialect, it)));
    panels
}

/// The tape lists both ends of the queue, and no more than those are shown.
fn plain_queue(frame: &Frame) -> figure::Queue<'_> {
    let (listed, count) = (Vec::from_iter(frame.tape.queue()), frame.tape.queue_length());
    let item = move |index: usize| {
        let it = listed[if 2 * index < count { index } else { listed.len() + index - count }];
        let paint = Paint::Reached(card::look(it), it.node.depth);
        Spot { text: it.node.state.red.to_string(), paint, command: Some(format!("why {}", it.name())) }
    };
    let ends = [say!("watch-front"), say!("watch-back")];
    figure::Queue { name: say!("tape-queue").to_string(), ends, count, item: Box::new(item) }
}

fn heading(dialect: Dialect, frame: &Frame) -> Line {
    let Some(taken) = &frame.taken else {
        return if frame.known == Known::Everything { say!(dialect, "pop-0") } else { say!("their-pop-0") };
    };
    let (pop, id) = (frame.moment.current_pop(), words::name(dialect, taken.node));
    let take = match frame.takes_from {
        _ if let Some(line) = taken.line => say!(dialect, "their-take-at", pop, id, line = line.to_string()),
        QueueEnd::Front => say!(dialect, "pop-from-front", pop, id),
        QueueEnd::Back => say!(dialect, "pop-from-back", pop, id),
    };
    take.also(whereabouts(taken))
}

/// Its depth, and its path if that is known.
pub fn whereabouts(Taken { node: Node { depth, .. }, path, .. }: &Taken) -> Line {
    match path {
        Some(_) if *depth == 0 => say!("pop-of-start"),
        Some(path) => say!("pop-of-path", depth, path = short_path(path)),
        None => say!("their-depth", depth),
    }
}

/// The direction that it stands for, or else that it is its parent again, or a question mark.
pub fn direction(child: &Child) -> Line {
    match child.toward {
        Some(direction) => say!("title-direction", direction),
        None if child.is_unmoved => say!("title-unmoved"),
        None => say!("title-unsettled"),
    }
}

fn put_panel(dialect: Dialect, child @ &Child { node, is_wrong, .. }: &Child) -> Panel {
    let (panel, id) = (Panel::of_state(direction(child), node.state), words::name(dialect, node));
    let caption =
        if is_wrong { say!("put-wrongly-as", id) } else { say!(dialect, "put-as", id).tagged(Tag::Card(Look::New)) };
    if dialect.names_cells() { panel } else { panel.with_cells() }.caption(caption)
}

pub fn start_panel(board: &Board) -> Panel {
    Panel::of_state(say!("title-start"), board.start()).with_cells()
}

pub fn tilt_panel(tilt: Tilt) -> Panel {
    Panel::of_tilt(say!("title-direction", direction = tilt.toward), tilt).with_cells()
}

/// Beside what a learner's program did.
pub fn by_rule_panel(tilt: Tilt) -> Panel {
    Panel::of_tilt(say!("title-correct-tilt", direction = tilt.toward), tilt).with_cells()
}

pub fn state_panel(dialect: Dialect, node: Node) -> Panel {
    let panel = Panel::of_state(say!(dialect, "title-state", id = words::name(dialect, node)), node.state);
    if dialect.names_cells() { panel } else { panel.with_cells() }
}

/// Its title has the background of its card on the tape, as the verdicts that name a state have.
pub fn taken_panel(dialect: Dialect, node: Node) -> Panel {
    let command = format!("why {}", words::name(dialect, node));
    state_panel(dialect, node).titled(Tag::Card(Look::Taken)).running(command)
}

/// For a tilt of the moment on screen.
pub fn asking_why(dialect: Dialect, taken: Node, tried: Tried) -> Panel {
    tried_panel(dialect, taken, tried).running(format_args!("why {}", tried.tilt.toward))
}

pub fn tried_panel(dialect: Dialect, taken: Node, tried @ Tried { tilt, reason, scan }: Tried) -> Panel {
    let panel =
        if reason == Reason::MadeThisState { in_words(tilt.toward, say!("not-tried")) } else { tilt_panel(tilt) };
    let panel = Panel { reason: because(dialect, taken, tried), ..panel.caption(verdict_caption(dialect, tried)) };
    match scan {
        Some(Scan { compared, length }) => panel.caption(say!("scanned", compared, length)),
        None => panel,
    }
}

pub fn verdict_caption(dialect: Dialect, Tried { tilt, reason, .. }: Tried) -> Line {
    let name = |id| words::name(dialect, Node { id, state: tilt.after(), depth: 0 });
    let (new, seen) = (Tag::Card(Look::New), Tag::Card(Look::Seen));
    match reason {
        Reason::New(id) | Reason::Unchecked(id) => say!(dialect, "queued-as", id = name(id)).tagged(new),
        Reason::Called(id) => say!("called-as", id).tagged(new),
        Reason::Visited(id) | Reason::RedVisited(id) => say!(dialect, "seen-as", id = name(id)).tagged(seen),
        _ => words::verdict(reason.verdict()),
    }
}

/// For a tilt that has no board to show.
fn in_words(direction: Direction, words: Line) -> Panel {
    Panel::new(say!("title-direction", direction), Content::Words(words)).caption(Line::default())
}

/// What is special about this pop, for the verdicts that do not explain themselves.
fn note(dialect: Dialect, board: &Board, frame: &Frame) -> Option<Line> {
    let taken = frame.taken.as_ref()?;
    if frame.known != Known::Everything {
        return Some(note_on_the_puts(dialect, frame, taken));
    }
    let to_the_start = taken.tried.iter().filter(|tried| tried.tilt.after() == board.start());
    let start_again = to_the_start.filter_map(|tried| tried.reason.queued_as()).next();
    if let Some(id) = start_again.filter(|_| frame.store == Some(Store::List)) {
        return Some(say!(dialect, "start-again", id));
    }
    if frame.tape.queue().any(|it| it.copy_of.is_some()) {
        let states = frame.tape.visited;
        return Some(if frame.store.is_some() { say!("late-copies-note", states) } else { say!("copies-note") });
    }
    let was_too_deep = taken.tried.iter().any(|tried| tried.reason == Reason::NoTiltLeft);
    (was_too_deep && frame.moment.tilts.is_none()).then(|| say!(dialect, "too-deep-note", depth = taken.node.depth + 1))
}

fn note_on_the_puts(dialect: Dialect, frame: &Frame, taken: &Taken) -> Line {
    let older = frame.tape.queue().filter(|it| it.node.id < taken.node.id).count();
    let order = if older > 0 { say!("older-states-wait", states = older) } else { Line::default() };
    order.also(match &frame.children[..] {
        [] if frame.moment.tilts.is_none() => say!("puts-nothing"),
        puts if puts.iter().any(|it| it.is_wrong) => say!(dialect, "wrong-put-note"),
        puts if puts.iter().any(|it| it.toward.is_none() && !it.is_unmoved) => say!(dialect, "unsettled-note"),
        _ => Line::default(),
    })
}
