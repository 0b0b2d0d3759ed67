//! The numbers of a number line that fit in so many characters: those around the centre, and those that it jumps to.

use itertools::{Itertools, chain};

use super::{value, window};
use crate::view::{
    catalogue::say,
    drawn::figure::{NumberLine, Spot},
    layout::window::pieces,
    text::Line,
};

/// A break and three numbers. They are kept free, so that one far jump does not move the rest.
const STRETCH: usize = 4;
/// With fewer, a line that is mostly out of view takes one, where its jumps are easier to follow.
const MANY_ROWS: usize = 4;

pub struct Numbers {
    /// `None` is a break.
    pub slots: Vec<Option<(i64, Spot)>>,
    pub per_row: usize,
    /// The width of a slot.
    pub pitch: usize,
    /// The slots of the centre, and of its jumps.
    pub from: Option<usize>,
    pub to: Vec<usize>,
    /// What is left out.
    pub note: Option<Line>,
}

impl Numbers {
    pub fn of(line: &NumberLine, width: usize, rows: usize) -> Self {
        let mut pitch = "[+n]".len();
        loop {
            let per_row = (width / pitch).max(1);
            let (length, room) = (line.range.end.saturating_sub(line.range.start), (per_row * rows) as i64);
            let rows = if length <= 2 * room || rows >= MANY_ROWS { rows.max(1) } else { 1 };
            let shown = shown(line, per_row * rows, if length <= room { 0 } else { STRETCH });
            let slots = shown.iter().map(|it| it.map(|number| (number, (line.spot)(number)))).collect_vec();
            let needs = |(number, spot): &(i64, Spot)| (number.to_string().len() + 2).max(value(spot).width() + 1);
            if slots.iter().flatten().all(|it| needs(it) <= pitch) {
                let slot = |number: &i64| shown.iter().position(|it| *it == Some(*number));
                let (from, to) = (slot(&line.centre), line.jumps.iter().filter_map(slot).collect_vec());
                let count = line.jumps.len() - to.len();
                let note = (count > 0).then(|| say!("figure-jumps-left-out", count));
                return Self { slots, per_row, pitch, from, to, note };
            }
            pitch += 1;
        }
    }
}

/// The centre and its neighbours come first, then its jumps, then the other numbers near it, and last those beside a jump.
fn shown(NumberLine { range, centre, jumps, .. }: &NumberLine, room: usize, kept_free: usize) -> Vec<Option<i64>> {
    let beside = |&it: &i64| [it.saturating_sub(1), it.saturating_add(1)].into_iter().filter(|it| range.contains(it));
    let near = window(*centre, range, room.saturating_sub(kept_free)).sorted_by_key(|it| it.abs_diff(*centre));
    pieces(chain![[*centre], beside(centre), jumps.iter().copied(), near, jumps.iter().flat_map(beside)], room)
}
