//! `why DIRECTION`: how one tilt of the pop on screen came by its verdict.

use super::{
    listing::tests_up_to,
    pop::{state_panel, taken_panel},
    reason::because,
    tilt::roll,
};
use crate::{
    puzzle::{Board, Direction},
    search::Settings,
    timeline::{Frame, Reason, Taken, Tried},
    view::{
        catalogue::say,
        draw::{Panel, Picture, panels},
        fit::Weight,
        screen::Screen,
        text::{Line, Look, Tag},
        words,
    },
};

pub fn why_tilt<'a>(
    screen: &mut Screen<'a>,
    board: &'a Board,
    settings: Settings,
    frame: &Frame,
    direction: Direction,
) {
    let Some(taken) = &frame.taken else { return };
    let heading = say!("why-tilt", pop = frame.moment.current_pop(), direction, id = taken.node.id);
    let Some(&tried) = taken.tried.iter().find(|it| it.tilt.toward == direction) else {
        return screen.say(heading.also(why_untried(frame, taken)));
    };
    let Tried { tilt, reason, .. } = tried;
    let is_rolled = reason != Reason::MadeThisState;
    screen.say(heading);
    screen.gap();
    let mut shown = vec![taken_panel(taken.node)];
    if is_rolled {
        shown.push(Panel::new(say!("title-direction", direction), Picture::of_tilt(tilt)).caption(words::ends(tilt)));
    }
    let earlier = match reason {
        Reason::Visited(id) | Reason::RedVisited(id) => frame.tape.get(id).map(|it| it.node),
        _ => None,
    };
    shown.extend(earlier.map(|node| state_panel(node).titled(Tag::Card(Look::Seen))));
    panels(screen, board, shown);
    screen.gap();
    if is_rolled && !matches!(reason, Reason::Impossible(_)) {
        let rolls = [tilt.first, tilt.first.other()].map(|marble| roll(tilt, marble).wrapped(screen.width())).concat();
        screen.part(&[Weight::Roomy], move |_, _| rolls.clone());
        screen.gap();
    }
    if !frame.is_inferred {
        let tests = tests_up_to(reason.verdict(), settings, screen.width());
        screen.part(&[Weight::Aside], move |_, _| tests.clone());
    }
    screen.gap();
    screen.say(say!("label-direction", direction).also(because(taken.node, tried)));
    if let Some(node) = earlier.filter(|_| matches!(reason, Reason::Visited(_))) {
        screen.aside(say!("reached-before", id = node.id, tilts = node.depth, now = taken.node.depth + 1));
    }
}

/// In the middle of a pop, this does not let on whether the tilt will be tried.
fn why_untried(frame: &Frame, taken: &Taken) -> Line {
    match taken.tried.last() {
        Some(last) if frame.moment.tilts.is_none() => say!("untried-for-good", direction = last.tilt.toward),
        _ => say!("untried-so-far"),
    }
}
