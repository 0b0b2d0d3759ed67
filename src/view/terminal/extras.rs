//! What a large terminal adds to a pop: the code, the map, and the next states as boards.

use itertools::Itertools;

use super::{
    boards,
    fit::{Part, Room},
    map,
    text::{COLUMN_GAP, Column, numbered, side_by_side},
};
use crate::view::{
    blocks::{Code, CodeLine, Extras, Mapped, Weight},
    text::{Line, Look, Tag, widest},
};

/// A blank line, and most of the loop.
const FEWEST_LINES: usize = 8;
/// A blank line, and all of the loop.
const USEFUL_LINES: usize = 11;
/// Enough for a tree that is seven tilts deep.
const MAP_WIDTH: usize = 72;
/// Three small boards.
const NARROWEST_QUEUE: usize = 48;

pub fn part(extras: Extras) -> Part {
    Part::new(&[Weight::Roomy, Weight::Gap, Weight::Spare], move |weight, room| {
        let height = match weight {
            // A large wave has taken their room.
            Weight::Spare if room.height < FEWEST_LINES => return vec![Line::default(); room.height],
            Weight::Roomy => FEWEST_LINES,
            Weight::Gap => room.height.clamp(FEWEST_LINES, USEFUL_LINES),
            _ => room.height.max(FEWEST_LINES),
        };
        let mut lines = vec![Line::default()];
        lines.extend(draw(&extras, room.high(height - 1)));
        // Every pop then fills the terminal, so its boards and its tape stay where they were.
        lines.resize(height, Line::default());
        lines
    })
}

fn draw(Extras { code, cards, queue, .. }: &Extras, room: Room) -> Vec<Line> {
    let code = Column::snug(around_the_current_line(code, room.height));
    let rest = room.width.saturating_sub(code.width + COLUMN_GAP);
    let for_the_queue =
        rest.checked_sub(MAP_WIDTH + COLUMN_GAP).filter(|&width| width >= NARROWEST_QUEUE && queue.is_some());
    let for_the_map = Room { width: if for_the_queue.is_some() { MAP_WIDTH } else { rest }, ..room };
    let search = [Mapped { title: Line::default(), cards: cards.clone() }];
    let map = map::trees(&search, false, for_the_map).unwrap_or_else(|| map::all_bars(&search, for_the_map));
    let queue = for_the_queue.and_then(|width| boards::one_row(queue.as_deref()?, Room { width, ..room }));
    side_by_side([code, Column { lines: map, width: for_the_map.width }].into_iter().chain(queue.map(Column::snug)))
}

/// At most `height` lines, all of one width. The loop's body is the last to be left out.
fn around_the_current_line(Code(code): &Code, height: usize) -> Vec<Line> {
    let current = code.iter().position(|it| it.is_current).unwrap_or(0);
    let first = if height >= code.len() { 0 } else { code.len() - 1 - height };
    let first = first.min(current).max((current + 1).saturating_sub(height));
    let lines = code.iter().map(|it| numbered(it, 2)).collect_vec();
    let width = widest(&lines) + 1;
    let draw = |(line, it): (Line, &CodeLine)| {
        let remarked = Some(line.clone().also(it.remark.clone())).filter(|it| it.width() <= width);
        let line = remarked.unwrap_or(line).padded(width);
        if it.is_current { line.tagged(Tag::Card(Look::Taken)) } else { line }
    };
    lines.into_iter().zip(code).skip(first).take(height).map(draw).collect()
}
