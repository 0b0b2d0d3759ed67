//! A search of which only the takes were seen: a list of states, and nothing more.

use itertools::Itertools;

use super::{line_number, source};
use crate::{
    session::reply::Glimpse,
    timeline::learner::Held,
    view::{
        blocks::Columns,
        layout::card::{digits, state_width},
        screens::{Block, Line, Panel, Screen, Tag, Weight, say, words},
        text::Look,
    },
};

const TAKES_DRAWN: usize = 5;

pub fn pop<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse) {
    let (search, pop) = (glimpse.search(), glimpse.pop());
    let Some(taken) = search.taken_in(pop) else { return };
    let (state, line) = (taken.node.state, search.takes[pop - 1].line);
    screen.say(match line {
        Some(_) => say!("their-take-alone-at", pop, state, line = line_number(line)),
        None => say!("their-take-alone", pop, state),
    });
    let panel = |held: &Held| {
        let look = if held.node == taken.node { Look::Taken } else { Look::Done };
        Panel::of_state(say!("title-pop", pop = held.node.id), held.node.state).titled(Tag::Card(look)).with_cells()
    };
    screen.boards(&search.board, search.held[pop.saturating_sub(TAKES_DRAWN)..pop].iter().map(panel).collect_vec());
    screen.gap();
    screen.aside(why_only_takes(glimpse));
    if let Some(code) = source::marked_lines(glimpse) {
        screen.add_as(Weight::Roomy, Block::Code(code));
    }
}

/// In place of the queue, the tree and the map.
pub fn all<'a>(screen: &mut Screen<'a>, glimpse: &'a Glimpse) {
    let (search, count) = (glimpse.search(), glimpse.pop());
    screen.say(why_only_takes(glimpse).also(say!("takes-so-far", states = count)));
    screen.gap();
    let entry = move |it: &Held| {
        Line::of(Tag::Strong, format_args!("{:>1$} ", it.node.id.number(), digits(count)))
            .then(words::state(it.node.state))
    };
    let widest = digits(count) + state_width(&search.board);
    screen.add(Block::Columns(Columns {
        label: Line::default(),
        entries: Box::new(search.held[..count].iter().map(entry)),
        count,
        widest,
    }));
}

fn why_only_takes(glimpse: &Glimpse) -> Line {
    match glimpse.search() {
        search if let Some(state) = search.never_put => say!("only-takes-never-put", state),
        search if search.takes[0].line.is_some() => say!("only-takes-watched"),
        _ => say!("only-takes-printed"),
    }
}
