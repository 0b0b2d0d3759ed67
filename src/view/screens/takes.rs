//! A search of which only the takes were seen: a list of states, and nothing more.

use itertools::Itertools;

use super::{Line, Panel, Screen, Tag, lists::columns, say, words};
use crate::{
    puzzle::Board,
    timeline::{Frame, Known, Listed, Taken},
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
    screen.say(why_only_takes(frame).also(say!("takes-so-far", states = frame.tape.length())));
    screen.gap();
    screen.add(columns(board, frame, Line::default(), frame.tape.states.iter().map(|it| (it, "")).collect()));
}

fn why_only_takes(frame: &Frame) -> Line {
    match frame.known {
        Known::Takes { never_put: Some(state) } => say!("only-takes-never-put", state),
        _ if frame.taken.as_ref().is_some_and(|it| it.line.is_some()) => say!("only-takes-watched"),
        _ => say!("only-takes-printed"),
    }
}
