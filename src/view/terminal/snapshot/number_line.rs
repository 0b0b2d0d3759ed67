//! A number line in rows of three lines: this pop's jumps, the numbers, and what the table holds.

use itertools::Itertools;

use super::Drawing;
use crate::view::{
    catalogue::say,
    drawn::figure::NumberLine,
    layout::figure::{marked, number_line::Numbers, tag, value},
    terminal::Room,
    text::{Line, Tag},
};

pub fn draw(table: &str, line: &NumberLine, room: Room) -> Drawing {
    let Numbers { slots, per_row, pitch, from, to, note } =
        Numbers::of(line, room.width, room.height.saturating_sub(1) / 3);
    let ends = to.iter().copied().chain(from).minmax().into_option().filter(|_| !to.is_empty());
    let arrow = |slot: usize| {
        let Some((first, last)) = ends.filter(|&(first, last)| (first..=last).contains(&slot)) else {
            return Line::default().padded(pitch);
        };
        let middle = if to.contains(&slot) {
            "v"
        } else if from == Some(slot) {
            "+"
        } else {
            "-"
        };
        let side = |runs_on: bool, count| if runs_on { "-" } else { " " }.repeat(count);
        Line::of(Tag::Good, side(slot > first, (pitch - 1) / 2) + middle + &side(slot < last, pitch / 2))
    };
    let mut lines =
        vec![if table.is_empty() { Line::default() } else { say!("figure-under-numbers", table) }.also(note)];
    for row in &slots.iter().enumerate().chunks(per_row) {
        let [mut arrows, mut numbers, mut values] = Default::default();
        for (index, slot) in row {
            let (number, under) = match slot {
                Some((number, spot)) => (
                    marked(&number.to_string(), spot.paint, pitch).centred(pitch, ' ').tagged(tag(spot.paint)),
                    value(spot),
                ),
                None => (Line::of(Tag::Faint, "...").centred(pitch, ' '), Line::default()),
            };
            arrows = Line::then(arrows, arrow(index));
            numbers = Line::then(numbers, number);
            values = Line::then(values, under.centred(pitch, ' '));
        }
        lines.extend([arrows, numbers, values]);
    }
    Drawing { lines, is_whole: true }
}
