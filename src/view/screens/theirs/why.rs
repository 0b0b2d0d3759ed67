//! `why`, on a learner's search: what was seen of a state, or of one tilt.

use itertools::Itertools;

use super::{direction, line_number};
use crate::{
    puzzle::{Direction, Outcome},
    session::reply::Glimpse,
    timeline::learner::{Form, Held, moves::tilts},
    view::screens::{
        Line, Panel, Screen,
        pop::{state_panel, taken_panel},
        say, words,
    },
};

pub fn held<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse, held: &Held) {
    const MOST_COPIES_NAMED: usize = 8;
    let search = glimpse.search();
    let (id, state, depth, line) = (held.node.id, held.node.state, held.node.depth, line_number(held.line));
    screen.say(if search.has_a_tree() {
        say!("state-is", id, state, depth)
    } else {
        say!("their-state-is", id, state)
    });
    let own = state_panel(held.node);
    let panels = match held.parent {
        Some(parent) => vec![state_panel(search[parent].node), own.caption(direction(search, held))],
        None => vec![own],
    };
    screen.boards(&search.board, panels);
    screen.gap();
    screen.say(match (search.form, held.parent) {
        (Form::Calls, Some(parent)) => say!("called-within", line, parent),
        (Form::Calls, None) => say!("called-first", line),
        (Form::Queue(_), Some(parent)) => say!("put-after", line, pop = held.after, parent),
        (Form::Queue(_), None) => say!("born-as-start"),
        (Form::Takes, _) => say!("origin-unseen"),
    });
    if let Some(parent) = held.parent.filter(|_| held.is_wrong) {
        screen.say(match held.toward {
            Some(direction) => say!("that-tilt-does-not-give-it", parent, direction),
            None => say!("no-tilt-gives-it", parent),
        });
    }
    screen.say(match held.taken_by.filter(|&pop| pop <= glimpse.pop()) {
        _ if search.form == Form::Calls => Line::default(),
        Some(pop) => say!("was-taken", pop),
        None => say!("still-waits"),
    });
    let copies = search.held_at(glimpse.frame.moment).iter().filter(|it| it.node.state == state && it.node.id != id);
    let copies = copies.map(|it| it.node.id).collect_vec();
    if !copies.is_empty() {
        screen.say(say!("their-copies", times = copies.len(), ids = copies.iter().take(MOST_COPIES_NAMED).join(", ")));
    }
}

pub fn tilt<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse, direction: Direction) {
    let search = glimpse.search();
    let Some(taken) = search.taken_in(glimpse.pop()) else { return };
    let id = taken.node.id;
    let Some(tilt) = tilts(&search.board, taken.node.state).find(|it| it.toward == direction) else {
        return screen.say(say!("no-tilt-from-there", state = taken.node.state));
    };
    screen.say(say!("by-the-rules", direction, id, right = words::ends(tilt)));
    let so_far = glimpse.frame.tape.length();
    let mut children = search.children(id).filter(|it| search.form == Form::Calls || it.node.id.index() < so_far);
    let child = children.find(|it| it.node.state == tilt.after() || it.toward == Some(direction));
    let correct = Panel::of_tilt(say!("title-correct-tilt", direction), tilt).with_cells();
    let yours = child.map(|it| Panel::of_state(say!("title-its-own"), it.node.state).with_cells());
    screen.boards(&search.board, [taken_panel(taken.node), correct].into_iter().chain(yours).collect());
    screen.gap();
    screen.say(match child {
        Some(it) if it.is_wrong => {
            say!("goes-on-wrongly", id = it.node.id, state = it.node.state, line = line_number(it.line))
        }
        Some(it) => say!("goes-on-rightly", id = it.node.id, line = line_number(it.line)),
        None if search.has_a_tree() && (!tilt.moved() || tilt.outcome() == Outcome::Lost) => {
            say!("rightly-does-not-go-on")
        }
        None if search.has_a_tree() => say!("does-not-go-on"),
        None => say!("tilts-unseen"),
    });
}
