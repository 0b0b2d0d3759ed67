//! `visited grid`: why a state is the pair of cells.

use super::{Block, Screen, lists::keeps_no_visited, say, wave::wave};
use crate::{
    puzzle::{Board, State},
    search::Key,
    session::reply::Visited,
    timeline::{
        Extent, Tape,
        lost::{Collision, first_collision},
    },
    view::{
        blocks::Truncation,
        drawn::Ground,
        layout::grid::{Pair, PairGrid},
    },
};

pub fn grid<'a>(screen: &mut Screen<'a>, board: &'a Board, visited: &'a Visited, extent: Extent) {
    let Visited { frame, lost } = visited;
    let states = frame.tape.visited;
    if frame.store.is_none() {
        return keeps_no_visited(screen);
    } else if states == 0 {
        return screen.say(say!("grid-is-empty"));
    }
    screen.say(say!(screen.dialect, "grid", states));
    if !frame.wave.is_empty() {
        return wave(screen, board, frame);
    }
    screen.gap();
    let pair = |it: &State| Pair { red: it.red.into(), blue: it.blue.into() };
    let grid = PairGrid::new(
        screen.dialect,
        Ground::size(board),
        &frame.tape.map(pair),
        &Vec::from_iter(lost.iter().flatten().map(pair)),
    );
    screen.add(Block::Grid(grid, Truncation { extent, hint: say!("grid-left-out.hint") }));
    match lost {
        Some(lost) if lost.is_empty() => screen.say(say!("grid-nothing-lost")),
        Some(lost) => screen.say(say!("grid-lost", states = lost.len())),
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
