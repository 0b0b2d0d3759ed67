//! How a tilt came by its verdict: in a sentence, and in full for `why DIRECTION`.

use super::{
    Block, Dialect, Line, Panel, Screen, Tag, Weight,
    listing::tests_up_to,
    pop::{by_rule_panel, state_panel, taken_panel, tilt_panel},
    say, tell,
    tilt::roll,
    words,
};
use crate::{
    puzzle::{Board, Direction, Outcome},
    search::{Node, Settings, Verdict},
    timeline::{Frame, Known, Reason, Tried, reading::moves::tilts},
    view::text::Look,
};

/// The tilt's direction, its verdict, and why.
pub fn tilt_because(dialect: Dialect, taken: Node, tried: Tried) -> Line {
    say!(dialect, "label-direction", direction = tried.tilt.toward).also(because(dialect, taken, tried))
}

pub fn because(dialect: Dialect, taken: Node, Tried { tilt, reason, .. }: Tried) -> Line {
    let (state, direction) = (tilt.after(), tilt.toward);
    match reason {
        Reason::MadeThisState => say!(dialect, "because-made-this-state", id = words::name(dialect, taken), direction),
        Reason::OnlyRedFell => say!(dialect, "because-only-red-fell"),
        Reason::RedFell => say!("because-red-fell"),
        Reason::BlueFell { ends_the_search } if tilt.red.fell() => say!("because-both-fell", ends_the_search),
        Reason::BlueFell { ends_the_search } => say!("because-blue-fell", ends_the_search),
        Reason::NothingMoved => say!(dialect, "because-nothing-moved"),
        Reason::RedStayed => say!("because-red-stayed"),
        Reason::Visited(id) => say!(dialect, "because-visited", state, id),
        Reason::RedVisited(id) => say!("because-red-visited", red = state.red, id),
        Reason::EachVisited(_) => say!("because-each-visited", red = state.red, blue = state.blue),
        Reason::NoTiltLeft => say!(dialect, "because-no-tilt-left", depth = taken.depth + 1),
        Reason::New(_) => say!("because-new", state),
        Reason::Called(id) => say!("because-called", state, id),
        Reason::Unchecked(_) => say!("because-unchecked", state),
    }
}

pub fn why_tilt<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, frame: &Frame, toward: Direction) {
    let Some(taken) = frame.taken.as_ref().map(|it| it.node) else { return };
    if frame.known != Known::Everything {
        return by_the_rules(screen, board, frame, taken, toward);
    }
    let (dialect, pop) = (screen.dialect, frame.moment.current_pop());
    let heading = say!(dialect, "why-tilt", pop, direction = toward, id = words::name(dialect, taken));
    let Some(&tried @ Tried { tilt, reason, .. }) = frame.tried().iter().find(|it| it.tilt.toward == toward) else {
        return why_untried(screen, heading, frame);
    };
    let is_rolled = reason != Reason::MadeThisState;
    let earlier = match reason {
        Reason::Visited(id) | Reason::RedVisited(id) => frame.tape.get(id).map(|it| it.node),
        _ => None,
    };
    let mut shown = vec![taken_panel(dialect, taken)];
    shown.extend(is_rolled.then(|| tilt_panel(tilt)));
    shown.extend(earlier.map(|node| state_panel(dialect, node).titled(Tag::Card(Look::Seen))));
    screen.say(heading);
    screen.boards(board, shown);
    screen.gap();
    if is_rolled {
        screen.add_as(Weight::Roomy, Block::Prose(tilt.marbles().map(|it| roll(dialect, tilt, it)).collect()));
        screen.gap();
    }
    screen.add_as(Weight::Aside, Block::Code(tests_up_to(dialect, reason.verdict(), settings)));
    screen.paragraph(tilt_because(dialect, taken, tried));
    if let Some(node) = earlier.filter(|_| matches!(reason, Reason::Visited(_))) {
        let id = words::name(dialect, node);
        screen.aside(say!(dialect, "reached-before", id, tilts = node.depth, now = taken.depth + 1));
    }
}

/// In the middle of a pop, this does not let on whether the tilt will be tried.
fn why_untried(screen: &mut Screen, heading: Line, frame: &Frame) {
    if let Some(last) = frame.tried().last().filter(|it| frame.end.is_some() || it.reason.verdict() == Verdict::Won) {
        return screen.say(heading.also(say!(screen.dialect, "untried-for-good", direction = last.tilt.toward)));
    }
    screen.say(heading.also(say!("untried-so-far")));
    screen.hint(say!(screen.dialect, "untried-so-far.hint"));
}

/// Where tilts are not known: what the rules give, beside the state that the search went on to.
fn by_the_rules<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame, taken: Node, direction: Direction) {
    let Some(tilt) = tilts(board, taken.state).find(|it| it.toward == direction) else {
        return tell!(screen, "no-tilt-from-there", state = taken.state);
    };
    tell!(screen, "by-the-rules", direction, id = words::name(screen.dialect, taken), right = words::ends(tilt));
    let child = frame.children.iter().find(|it| it.node.state == tilt.after() || it.toward == Some(direction));

    let yours = child.map(|it| Panel::of_state(say!("title-its-own"), it.node.state).with_cells());
    screen.boards(board, [taken_panel(screen.dialect, taken), by_rule_panel(tilt)].into_iter().chain(yours).collect());
    screen.paragraph(match child.map(|it| (it.node, it.is_wrong, words::line_number(it.line))) {
        Some((Node { id, state, .. }, true, line)) => say!(screen.dialect, "goes-on-wrongly", id, state, line),
        Some((Node { id, .. }, false, line)) => say!(screen.dialect, "goes-on-rightly", id, line),
        None if frame.known != Known::Tree => say!(screen.dialect, "tilts-unseen"),
        None if !tilt.moved() || tilt.outcome() == Outcome::Lost => say!(screen.dialect, "rightly-does-not-go-on"),
        None => say!(screen.dialect, "does-not-go-on"),
    });
}
