//! `why DIRECTION`: how one tilt of the pop on screen came by its verdict.

use super::{
    Block, Line, Panel, Screen, Tag, Weight,
    listing::tests_up_to,
    pop::{state_panel, taken_panel},
    reason::because,
    say,
    tilt::roll,
    words,
};
use crate::{
    puzzle::{Board, Direction, Outcome},
    search::{Node, Settings, Verdict},
    timeline::{Frame, Known, Reason, Tried, reading::moves::tilts},
    view::text::Look,
};

pub fn why_tilt<'a>(
    screen: &mut Screen<'a>,
    board: &'a Board,
    settings: Settings,
    frame: &Frame,
    direction: Direction,
) {
    let Some(taken) = &frame.taken else { return };
    if frame.known != Known::Everything {
        return by_the_rules(screen, board, frame, taken.node, direction);
    }
    let heading = say!(
        screen.dialect,
        "why-tilt",
        pop = frame.moment.current_pop(),
        direction,
        id = words::name(screen.dialect, taken.node)
    );
    let Some(&tried) = taken.tried.iter().find(|it| it.tilt.toward == direction) else {
        return why_untried(screen, heading, frame);
    };
    let Tried { tilt, reason, .. } = tried;
    let is_rolled = reason != Reason::MadeThisState;
    screen.say(heading);
    let mut shown = vec![taken_panel(screen.dialect, taken.node)];
    if is_rolled {
        shown.push(Panel::of_tilt(say!("title-direction", direction), tilt).with_cells());
    }
    let earlier = match reason {
        Reason::Visited(id) | Reason::RedVisited(id) => frame.tape.get(id).map(|it| it.node),
        _ => None,
    };
    shown.extend(earlier.map(|node| state_panel(screen.dialect, node).titled(Tag::Card(Look::Seen))));
    screen.boards(board, shown);
    screen.gap();
    if is_rolled {
        screen.add_as(Weight::Roomy, Block::Prose(tilt.marbles().map(|it| roll(screen.dialect, tilt, it)).collect()));
        screen.gap();
    }
    screen.add_as(Weight::Aside, Block::Code(tests_up_to(screen.dialect, reason.verdict(), settings)));
    screen.gap();
    screen.say(say!(screen.dialect, "label-direction", direction).also(because(screen.dialect, taken.node, tried)));
    if let Some(node) = earlier.filter(|_| matches!(reason, Reason::Visited(_))) {
        screen.aside(say!(
            screen.dialect,
            "reached-before",
            id = words::name(screen.dialect, node),
            tilts = node.depth,
            now = taken.node.depth + 1
        ));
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
        return screen.say(say!(screen.dialect, "no-tilt-from-there", state = taken.state));
    };
    screen.say(say!("by-the-rules", direction, id = words::name(screen.dialect, taken), right = words::ends(tilt)));
    let child = frame.children.iter().find(|it| it.node.state == tilt.after() || it.toward == Some(direction));
    let correct = Panel::of_tilt(say!("title-correct-tilt", direction), tilt).with_cells();
    let yours = child.map(|it| Panel::of_state(say!("title-its-own"), it.node.state).with_cells());
    screen.boards(board, [taken_panel(screen.dialect, taken), correct].into_iter().chain(yours).collect());
    screen.gap();
    screen.say(match child.map(|it| (it.node, it.is_wrong, words::line_number(it.line))) {
        Some((Node { id, state, .. }, true, line)) => say!(screen.dialect, "goes-on-wrongly", id, state, line),
        Some((Node { id, .. }, false, line)) => say!(screen.dialect, "goes-on-rightly", id, line),
        None if frame.known != Known::Tree => say!(screen.dialect, "tilts-unseen"),
        None if !tilt.moved() || tilt.outcome() == Outcome::Lost => say!(screen.dialect, "rightly-does-not-go-on"),
        None => say!(screen.dialect, "does-not-go-on"),
    });
}
