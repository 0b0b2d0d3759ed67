//! A learner's recursion, as a stack of the calls that are open.

use itertools::Itertools;

use super::{direction, line_number, source, whereabouts};
use crate::{
    session::reply::Glimpse,
    timeline::{
        Extent,
        learner::{Held, TheirSearch},
    },
    view::{
        blocks::{List, Reach},
        layout::card::digits,
        screens::{Block, Line, Panel, Screen, Tag, say, words},
        text::Look,
    },
};

const CALLS_DRAWN: usize = 5;

pub fn call<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let Some(called) = search.taken_in(pop) else { return };
    let returned = search.taken_in(pop - 1).map_or(0, |last| last.node.depth + 1 - called.node.depth);
    let heading = say!("their-call", call = pop, line = line_number(called.line)).also(whereabouts(search, called));
    screen.say(if returned > 0 { heading.also(say!("calls-returned", calls = returned)) } else { heading });
    let panel = |held: &Held| {
        let look = if held.node == called.node { Look::Taken } else { Look::Waiting };
        let panel = Panel::of_state(say!("title-call", id = held.node.id), held.node.state).titled(Tag::Card(look));
        panel.with_cells().caption(how_it_was_reached(search, held))
    };
    let innermost = search.ancestry(called.node.id).take(CALLS_DRAWN).collect_vec();
    screen.boards(&search.board, innermost.into_iter().rev().map(panel).collect());
    screen.gap();
    stack(screen, glimpse, Extent::Screenful);
    source::under_a_pop(screen, glimpse, None);
}

fn how_it_was_reached(search: &TheirSearch, held: &Held) -> Line {
    match held.parent {
        None => Line::default(),
        Some(_) if held.is_wrong => say!("called-wrongly"),
        Some(_) => direction(search, held),
    }
}

/// The innermost call is on top.
pub fn stack<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse, extent: Extent) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let Some(called) = search.taken_in(pop) else { return };
    let count = called.node.depth as usize + 1;
    screen.say(say!("call-stack", calls = count));
    let rows = search.ancestry(called.node.id).map(move |held| row(search, held, pop));
    screen.add(Block::List(List {
        items: Box::new(rows),
        count,
        reach: Reach { extent, hint: say!("call-stack.hint") },
    }));
}

/// With the calls that it has made so far. It is in the last of them.
fn row(search: &TheirSearch, held: &Held, pop: usize) -> Line {
    const MOST_NAMED: usize = 4;
    let id = held.node.id;
    let made = search.children(id).take_while(|it| it.after < pop).map(|it| it.node.id).tail(MOST_NAMED).collect_vec();
    let (look, doing) = match made.split_last() {
        None => (Look::Taken, say!("call-is-running")),
        Some((&now, [])) => (Look::Waiting, say!("call-is-in", now)),
        Some((&now, done)) => (Look::Waiting, say!("call-is-in-after", now, done = done.iter().join(", "))),
    };
    let title = say!("title-call", id);
    let title = title.clone().padded(title.width() + digits(pop) - digits(id.number())).tagged(Tag::Card(look));
    title.and(Tag::Plain, "  ").then(words::state(held.node.state)).and(Tag::Plain, "  ").then(doing)
}
