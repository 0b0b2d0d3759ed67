//! A pop of a learner's queue: the state that it took, and those that it put before its next take.

use std::iter::once;

use super::{direction, is_unmoved, line_number, source, whereabouts};
use crate::{
    session::reply::Glimpse,
    timeline::learner::{Held, TheirSearch},
    view::{
        screens::{
            Block, Line, Panel, Screen, Tag, Weight,
            pop::{state_panel, taken_panel},
            say,
            waiting::Queue,
            wave,
        },
        text::Look,
    },
};

/// As many as there are directions. The tape has any others.
const MOST_PUTS_DRAWN: usize = 4;

pub fn pop<'a>(screen: &mut Screen<'a>, glimpse @ Glimpse { frame, .. }: &'a Glimpse) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let puts = search.put_in(pop);
    let puts = &puts[..frame.moment.tilts.unwrap_or(puts.len())];
    let panels: Vec<Panel> = match search.taken_in(pop) {
        None => {
            screen.say(say!("their-pop-0"));
            puts.iter().map(|it| state_panel(it.node)).take(MOST_PUTS_DRAWN).collect()
        }
        Some(taken) => {
            let (id, line) = (taken.node.id, line_number(search.takes[pop - 1].line));
            screen.say(say!("their-take-at", pop, id, line).also(whereabouts(search, taken)));
            once(taken_panel(taken.node))
                .chain(puts.iter().map(|it| put_panel(search, it)).take(MOST_PUTS_DRAWN))
                .collect()
        }
    };
    wave::or_boards(screen, &search.board, frame, panels);
    screen.add_as(Weight::Lists, Block::Tape(search.board.size(), frame));
    if pop > 0 {
        screen.aside(note(glimpse, puts));
    }
    source::under_a_pop(screen, glimpse, Some(Box::new(Queue::of(&search.board, frame))));
}

fn put_panel(search: &TheirSearch, held: &Held) -> Panel {
    let id = held.node.id;
    let caption =
        if held.is_wrong { say!("put-wrongly-as", id) } else { say!("put-as", id).tagged(Tag::Card(Look::New)) };
    Panel::of_state(direction(search, held), held.node.state).with_cells().caption(caption)
}

fn note(glimpse @ Glimpse { frame, .. }: &Glimpse, puts: &[Held]) -> Line {
    let older =
        frame.tape.queue().filter(|it| frame.taken.as_ref().is_some_and(|taken| it.node.id < taken.node.id)).count();
    let order = (older > 0).then(|| say!("older-states-wait", states = older));
    let about_the_puts = match puts {
        [] if frame.moment.tilts.is_none() => Some(say!("puts-nothing")),
        _ if puts.iter().any(|it| it.is_wrong) => Some(say!("wrong-put-note")),
        _ => puts
            .iter()
            .any(|it| it.toward.is_none() && !is_unmoved(glimpse.search(), it))
            .then(|| say!("unsettled-note")),
    };
    order.unwrap_or_default().also(about_the_puts.unwrap_or_default())
}
