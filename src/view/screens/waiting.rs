//! `queue boards`: the states that wait, each as a board.

use itertools::Itertools;

use super::lists::queue_holds;
use crate::{
    puzzle::Board,
    search::QueueEnd,
    timeline::{Extent, Frame, Listed, Standing},
    view::{
        Room,
        catalogue::say,
        draw::{
            CellSize, Gallery, Panel, Picture, SIZES,
            card::{self, card},
            room_at,
        },
        fit::Weight,
        screen::Screen,
        text::{Line, Tag},
        words,
    },
};

pub fn waiting<'a>(screen: &mut Screen<'a>, board: &'a Board, frame: &'a Frame, extent: Extent) {
    if frame.tape.queue_length() == 0 {
        return screen.say(say!("queue-is-empty"));
    }
    screen.say(queue_holds(frame));
    let gallery = Gallery::new(board, screen.room(), CellSize::large(board, screen.room()));
    if extent == Extent::Whole {
        let states = frame.tape.queue().collect_vec();
        let rows = by_depth(&states, gallery.per_row()).into_iter().map(<[_]>::to_vec).collect_vec();
        let draw = move |row: Vec<&Listed>| gallery.row(&panels(frame, &row), Weight::Picture);
        return screen.long_list(rows.into_iter().flat_map(move |row| [vec![Line::default()], draw(row)].concat()));
    }
    screen.gap();
    screen.part(&SIZES, move |weight, room| next_out(gallery, frame, weight, room_at(weight, room)));
}

/// Those that are taken next, in as many rows as fit. Each depth starts a row, if there is room for that.
fn next_out(gallery: Gallery, frame: &Frame, weight: Weight, room: Room) -> Vec<Line> {
    let draw = |rows: &[&[&Listed]]| {
        let lines =
            rows.iter().map(|row| gallery.row(&panels(frame, row), weight)).collect_vec().join(&Line::default());
        [lines, left_out(frame, &rows.concat()).map_or(Vec::new(), |note| note.wrapped(room.width))].concat()
    };
    let per_row = gallery.per_row();
    let most_rows = (room.height / gallery.rows_of_cells()).max(1);
    let first = |count| next_to_be_taken(frame, count);
    let all = first(most_rows * per_row);
    let tidy =
        Some(by_depth(&all, per_row)).filter(|rows| all.len() == frame.tape.queue_length() && rows.len() <= most_rows);
    let packed = |rows: usize| draw(&first(rows * per_row).chunks(per_row).collect_vec());
    let mut choices = tidy.map(|rows| draw(&rows)).into_iter().chain((2..=most_rows).rev().map(packed));
    choices.find(|lines| lines.len() <= room.height).unwrap_or_else(|| packed(1))
}

/// One row, to stand beside a pop. The tape says the rest.
pub fn one_row(gallery: Gallery, frame: &Frame, weight: Weight) -> Vec<Line> {
    gallery.row(&next_to_be_taken(frame, gallery.per_row()).iter().map(|it| panel(frame, it)).collect_vec(), weight)
}

/// Front first, whichever end they are taken from.
fn next_to_be_taken(frame: &Frame, count: usize) -> Vec<&Listed> {
    match frame.takes_from {
        QueueEnd::Front => frame.tape.queue().take(count).collect(),
        QueueEnd::Back => frame.tape.queue().tail(count).collect(),
    }
}

fn by_depth<'s, 'a>(states: &'s [&'a Listed], per_row: usize) -> Vec<&'s [&'a Listed]> {
    states.chunk_by(|a, b| a.node.depth == b.node.depth).flat_map(|level| level.chunks(per_row)).collect()
}

fn panels(frame: &Frame, states: &[&Listed]) -> Vec<Panel> {
    states.iter().map(|state| panel(frame, state).caption(say!("depth-label", depth = state.node.depth))).collect()
}

fn panel(frame: &Frame, state: &Listed) -> Panel {
    let is_this = |end: Option<&Listed>| end.is_some_and(|it| it.node == state.node);
    let end = if is_this(frame.tape.queue().next()) {
        say!("tape-front")
    } else if is_this(frame.tape.queue().next_back()) {
        say!("tape-back")
    } else {
        Line::default()
    };
    let panel = Panel::new(card(state, 0).also(end), Picture::of_state(state.node.state));
    panel.titled(Tag::Card(card::look(state))).caption(words::state(state.node.state))
}

/// The rest of the queue, counted under its own depths.
fn left_out(frame: &Frame, shown: &[&Listed]) -> Option<Line> {
    let states = frame.tape.queue_length() - shown.len();
    let shown = shown.first()?.node.id.index()..shown.last()?.node.id.number();
    let runs = frame.tape.runs.iter().filter(|run| run.standing == Standing::Waiting);
    let partly_hidden = runs.filter(|run| run.indices.start < shown.start || run.indices.end > shown.end);
    let (least, most) = partly_hidden.map(|run| run.depth).minmax().into_option()?;
    Some(say!("boards-left-out", states, depths = card::depths(&(least..=most))))
}
