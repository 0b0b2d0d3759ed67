//! `visited grid`: why a state is the pair of cells.

use crate::{
    puzzle::Board,
    search::Key,
    session::reply::Visited,
    timeline::{
        Extent, Tape,
        lost::{Confusion, first_confusion},
    },
    view::{
        Room,
        catalogue::say,
        draw::{Cut, Grid, card},
        fit::Weight,
        screen::Screen,
        text::Line,
    },
};

/// The columns' heading, and a row for each state that one pop can touch.
const FEWEST_LINES: usize = 6;

pub fn grid<'a>(screen: &mut Screen<'a>, board: &Board, visited: &'a Visited, extent: Extent) {
    let Visited { frame, lost } = visited;
    let states = frame.tape.marked.len();
    if frame.store.is_none() {
        return screen.say(say!("keeps-no-visited"));
    } else if states == 0 {
        return screen.say(say!("grid-is-empty"));
    }
    screen.say(say!("grid", states));
    let grid = Grid::new(board.size(), &frame.tape, lost.as_deref().unwrap_or_default());
    if extent == Extent::Whole {
        screen.long_list(grid.whole(screen.width()));
    } else {
        screen.gap();
        // It stretches only once the remarks under it, and the gaps, have their lines.
        screen.part(&[Weight::Essential, Weight::Spare], move |weight, room| {
            let height = if weight == Weight::Essential { FEWEST_LINES } else { room.height };
            cut(&grid, Room { height, ..room })
        });
    }
    screen.gap();
    screen.aside(card::key());
    match lost {
        Some(lost) if lost.is_empty() => screen.say(say!("grid-nothing-lost")),
        Some(lost) => screen.say(say!("grid-lost", states = lost.len())),
        None => what_mistakes_would_lose(screen, &frame.tape),
    }
}

fn cut(grid: &Grid, room: Room) -> Vec<Line> {
    let Cut { lines, left_out } = grid.cut(room);
    if left_out == 0 {
        return lines;
    }
    let note = |states: usize| say!("grid-left-out", states).wrapped(room.width);
    let Cut { lines, left_out } = grid.cut(Room { height: room.height.saturating_sub(note(left_out).len()), ..room });
    [lines, note(left_out)].concat()
}

fn what_mistakes_would_lose(screen: &mut Screen, tape: &Tape) {
    match first_confusion(tape, Key::Red) {
        Some(Confusion { node, with }) => screen.aside(say!("grid-red-only", id = node.id, with, red = node.state.red)),
        None => screen.aside(say!("grid-no-shared-row")),
    }
    if let Some(Confusion { node, .. }) = first_confusion(tape, Key::EachMarble) {
        screen.aside(say!("grid-split", id = node.id));
    }
}
