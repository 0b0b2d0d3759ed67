//! A learner's recursion, as a stack of the calls that are open.

use itertools::Itertools;

use super::{direction, line_number, source, whereabouts};
use crate::{
    session::reply::Glimpse,
    timeline::{
        Extent,
        learner::{Held, TheirSearch},
    },
    view::screens::{
        Line, Screen,
        call::{self, CALLS_DRAWN},
        say, wave, words,
    },
};

const MORE_THAN_A_SCREEN: usize = 60;

pub fn call<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let Some(called) = search.taken_in(pop) else { return };
    let returned = search.taken_in(pop - 1).map_or(0, |last| last.node.depth + 1 - called.node.depth);
    let heading = say!("their-call", call = pop, line = line_number(called.line)).also(whereabouts(search, called));
    screen.say(if returned > 0 { heading.also(say!("calls-returned", calls = returned)) } else { heading });
    let panel =
        |held: &Held| call::panel(held.node, held.node == called.node).caption(how_it_was_reached(search, held));
    let innermost = search.ancestry(called.node.id).take(CALLS_DRAWN).collect_vec();
    wave::or_boards(screen, &search.board, &glimpse.frame, innermost.into_iter().rev().map(panel).collect());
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
pub fn stack(screen: &mut Screen, glimpse: &Glimpse, extent: Extent) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let Some(called) = search.taken_in(pop) else { return };
    let most = if extent == Extent::Whole { usize::MAX } else { MORE_THAN_A_SCREEN };
    let rows = search.ancestry(called.node.id).take(most).map(|held| row(search, held, pop)).collect();
    call::stack_of(screen, vec![Line::default()], rows, called.node.depth as usize + 1, extent);
}

/// With the calls that it has made so far. It is in the last of them.
fn row(search: &TheirSearch, held: &Held, pop: usize) -> Vec<Line> {
    const MOST_NAMED: usize = 4;
    let id = held.node.id;
    let made = search.children(id).take_while(|it| it.after < pop).map(|it| it.node.id).tail(MOST_NAMED).collect_vec();
    let doing = match made.split_last() {
        None => say!("call-is-running"),
        Some((&now, [])) => say!("call-is-in", now),
        Some((&now, done)) => say!("call-is-in-after", now, done = done.iter().join(", ")),
    };
    vec![call::title(held.node, made.is_empty()), words::state(held.node.state), doing]
}
