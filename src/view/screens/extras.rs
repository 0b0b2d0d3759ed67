//! What a large terminal adds to a pop: the code, the map, and the next states as boards.

use super::{listing, waiting};
use crate::{
    puzzle::Board,
    search::Settings,
    timeline::Frame,
    view::{
        Room,
        draw::{COLUMN_GAP, Column, Gallery, bars::bars, side_by_side, tree, widest},
        fit::Weight,
        screen::Screen,
        text::Line,
    },
};

/// A blank line, and most of the loop.
const FEWEST_LINES: usize = 8;
/// A blank line, and all of the loop.
const USEFUL_LINES: usize = 11;
/// Enough for a tree that is seven tilts deep.
const MAP_WIDTH: usize = 72;
/// Three small boards.
const NARROWEST_QUEUE: usize = 48;

pub fn extras<'a>(screen: &mut Screen<'a>, board: &'a Board, settings: Settings, frame: &'a Frame) {
    if !screen.room().is_large() || !screen.has_extras {
        return;
    }
    screen.part(&[Weight::Roomy, Weight::Gap, Weight::Spare], move |weight, room| {
        let height = match weight {
            Weight::Roomy => FEWEST_LINES,
            Weight::Gap => room.height.clamp(FEWEST_LINES, USEFUL_LINES),
            _ => room.height.max(FEWEST_LINES),
        };
        let mut lines = vec![Line::default()];
        lines.extend(draw(board, settings, frame, Room { height: height - 1, ..room }));
        // Every pop then fills the terminal, so its boards and its tape stay where they were.
        lines.resize(height, Line::default());
        lines
    });
}

fn draw(board: &Board, settings: Settings, frame: &Frame, room: Room) -> Vec<Line> {
    let code =
        if frame.is_inferred { Vec::new() } else { listing::around_the_current_line(settings, frame, room.height) };
    let rest = room.width.saturating_sub(widest(&code) + COLUMN_GAP);
    let for_the_queue = rest.checked_sub(MAP_WIDTH + COLUMN_GAP).filter(|&width| width >= NARROWEST_QUEUE);
    let for_the_map = Room { width: if for_the_queue.is_some() { MAP_WIDTH } else { rest }, ..room };
    let map = tree(frame, for_the_map).unwrap_or_else(|| bars(&[&frame.tape], for_the_map).concat());

    let mut columns =
        vec![Column { width: widest(&code), lines: code }, Column { lines: map, width: for_the_map.width }];
    if let Some(width) = for_the_queue.filter(|_| frame.tape.queue_length() > 0) {
        let room = Room { width, ..room };
        let sizes = [Weight::Picture, Weight::Essential].into_iter();
        let mut choices = sizes.map(|weight| waiting::one_row(Gallery::new(board, room, None), frame, weight));
        columns.extend(choices.find(|lines| lines.len() <= room.height).map(|lines| Column { lines, width }));
    }
    side_by_side(columns)
}
