//! The search as pictures: `map`, `tree`, `graph` and `visited grid`.

use super::{Block, Cards, Dialect, Line, Picture, Screen, Weight, say, tell, wave::wave};
use crate::{
    puzzle::{Board, State},
    search::{End, Key, QueueEnd},
    session::reply::{Map, Visited},
    timeline::{
        Extent, Frame, Tape,
        graph::{Graph, Target},
        lost::{Collision, first_collision},
    },
    view::{
        blocks::{Mapped, Placing, Truncation},
        drawn::Ground,
        layout::grid::{Pair, PairGrid},
    },
};

/// The search by depth, and the right search beside a mistaken one.
pub fn map<'a>(screen: &mut Screen<'a>, board: &'a Board, Map { frame, right }: &'a Map) {
    let (dialect, pop, tape) = (screen.dialect, frame.moment.current_pop(), &frame.tape);
    let cards = |frame| Cards::of(dialect, board, frame);
    let Some(right) = right else {
        tell!(screen, "map", pop, states = tape.length(), waiting = tape.queue_length());
        screen.add(Block::Map(vec![Mapped { title: Line::default(), cards: cards(frame) }]));
        return note_unsettled_edges(screen, frame);
    };
    let [correct, mistaken] = match frame.takes_from {
        QueueEnd::Front => [say!("map-correct"), say!("map-mistaken")],
        QueueEnd::Back => [say!("map-correct-queue"), say!("map-mistaken-stack")],
    };

    let titled = |title: Line, frame| Mapped { title: title.also(news(dialect, frame)), cards: cards(frame) };
    tell!(screen, "map-of-both", pop);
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

pub fn tree<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame) {
    tell!(screen, "tree", states = frame.tape.length());
    screen.gap();
    screen.add(Block::Tree(Cards::of(screen.dialect, board, frame)));
    note_unsettled_edges(screen, frame);
}

fn note_unsettled_edges(screen: &mut Screen, frame: &Frame) {
    if frame.tape.states.iter().any(|it| it.edge.is_some_and(|it| it.letter.is_none())) {
        screen.aside(say!(screen.dialect, "unsettled-edge-note"));
    }
}

/// The states as nodes, and the moves as edges.
pub fn graph<'a>(screen: &mut Screen<'a>, board: &'a Board, graph: &Graph<State>, pop: usize) {
    tell!(screen, "graph", pop, states = graph.count);
    let placing = match board.game() {
        game if game.has_blue() => Placing::ByDepth,
        game if game.rolls() => Placing::OnTheirCells,
        _ => Placing::Lattice,
    };
    let states = graph.states.iter().map(|it| it.map(|&state| Picture::of_state(state))).collect();
    screen.set_off(Block::Graph(board, Graph { states, links: graph.links.clone(), count: graph.count }, placing));
    if graph.links.iter().any(|it| matches!(it.to, Target::Known(_))) {
        screen.add_as(Weight::Lists, Block::Prose(vec![say!(screen.dialect, "graph-has-cycles")]));
    } else {
        tell!(screen, "graph-is-a-tree");
    }
}

/// Shows why a state is the pair of cells.
pub fn grid<'a>(screen: &mut Screen<'a>, board: &'a Board, visited: &'a Visited, extent: Extent) {
    let Visited { frame, lost } = visited;
    let states = frame.tape.visited;
    if frame.store.is_none() {
        return tell!(screen, "keeps-no-visited");
    } else if states == 0 {
        return tell!(screen, "grid-is-empty");
    }
    tell!(screen, "grid", states);
    if !frame.wave.is_empty() {
        return wave(screen, board, frame);
    }
    screen.gap();
    let pair = |it: &State| Pair { red: it.red.into(), blue: it.blue.into() };
    let lost_pairs = Vec::from_iter(lost.iter().flatten().map(pair));
    let grid = PairGrid::new(screen.dialect, Ground::size(board), &frame.tape.map(pair), &lost_pairs);
    screen.add(Block::Grid(grid, Truncation { extent, hint: say!("grid-left-out.hint") }));
    match lost {
        Some(lost) if lost.is_empty() => tell!(screen, "grid-nothing-lost"),
        Some(lost) => tell!(screen, "grid-lost", states = lost.len()),
        None => what_mistakes_would_lose(screen, &frame.tape),
    }
}

fn what_mistakes_would_lose(screen: &mut Screen, tape: &Tape) {
    match first_collision(tape, Key::Red) {
        Some(Collision { node, with }) => screen.aside(say!("grid-red-only", id = node.id, with, red = node.state.red)),
        None => screen.aside(say!("grid-no-shared-row")),
    }
    if let Some(Collision { node, .. }) = first_collision(tape, Key::EachMarble) {
        screen.aside(say!("grid-split", id = node.id));
    }
}
