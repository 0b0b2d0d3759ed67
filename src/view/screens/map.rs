//! `map`: the search by depth, and the right search beside a mistaken one.

use super::{Block, Cards, Dialect, Line, Screen, lists::note_unsettled_edges, say};
use crate::{
    puzzle::Board,
    search::{End, QueueEnd},
    session::reply::Map,
    timeline::Frame,
    view::blocks::Mapped,
};

pub fn map<'a>(screen: &mut Screen<'a>, board: &'a Board, Map { frame, right }: &'a Map) {
    let (pop, tape) = (frame.moment.current_pop(), &frame.tape);
    let Some(right) = right else {
        screen.say(say!(screen.dialect, "map", pop, states = tape.length(), waiting = tape.queue_length()));
        screen.add(Block::Map(vec![Mapped { title: Line::default(), cards: Cards::of(screen.dialect, board, frame) }]));
        return note_unsettled_edges(screen, frame);
    };
    let [correct, mistaken] = match frame.takes_from {
        QueueEnd::Front => [say!("map-correct"), say!("map-mistaken")],
        QueueEnd::Back => [say!("map-correct-queue"), say!("map-mistaken-stack")],
    };
    let dialect = screen.dialect;
    let titled = |title: Line, frame| Mapped {
        title: title.also(news(dialect, frame)),
        cards: Cards::of(dialect, board, frame),
    };
    screen.say(say!(screen.dialect, "map-of-both", pop));
    screen.add(Block::Map(vec![titled(correct, right), titled(mistaken, frame)]));
}

/// How far a search has got.
fn news(dialect: Dialect, frame: &Frame) -> Line {
    let pop = frame.moment.pops;
    match (frame.end, &frame.taken) {
        (Some(End::Won { .. }), Some(taken)) => say!(dialect, "map-won", pop, tilts = taken.node.depth + 1),
        (Some(_), _) => say!(dialect, "map-ended", pop),
        (None, _) => say!("map-waiting", waiting = frame.tape.queue_length()),
    }
}
