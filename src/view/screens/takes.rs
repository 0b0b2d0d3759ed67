//! A search of which only the takes were seen: a list of states, and nothing more.

use itertools::Itertools;

use super::{Block, Line, Panel, Screen, Tag, lists::state_width, say, words};
use crate::{
    puzzle::Board,
    timeline::{Frame, Known, Listed, Taken},
    view::{blocks::Columns, layout::card::digits},
};

const TAKES_DRAWN: usize = 5;

pub fn pop<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &Frame, &Taken { node, line, .. }: &Taken) {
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

/// In place of the queue, the tree and the map.
pub fn all<'a>(screen: &mut Screen<'a>, board: &Board, frame: &'a Frame) {
    let count = frame.tape.length();
    screen.say(why_only_takes(frame).also(say!("takes-so-far", states = count)));
    screen.gap();
    let entry = move |it: &Listed| {
        Line::of(Tag::Strong, format_args!("{:>1$} ", it.node.id.number(), digits(count)))
            .then(words::state(it.node.state))
    };
    let widest = digits(count) + state_width(board);
    screen.add(Block::Columns(Columns {
        label: Line::default(),
        entries: Box::new(frame.tape.states.iter().map(entry)),
        count,
        widest,
    }));
}

fn why_only_takes(frame: &Frame) -> Line {
    match frame.known {
        Known::Takes { never_put: Some(state) } => say!("only-takes-never-put", state),
        _ if frame.taken.as_ref().is_some_and(|it| it.line.is_some()) => say!("only-takes-watched"),
        _ => say!("only-takes-printed"),
    }
}
