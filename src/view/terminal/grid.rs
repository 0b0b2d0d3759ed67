//! The visited set as a table, with the key to its cards.

use std::{iter::once, mem::take};

use super::{
    Drawn,
    fit::{Part, Room},
    text,
};
use crate::view::{
    blocks::{Truncation, Weight},
    catalogue::say,
    drawn::{Cell, Extent},
    layout::{
        card,
        grid::{Pair, PairGrid, Patch},
    },
    text::{Colour, Line, Tag},
};

/// The columns' heading, and a row for each state that one pop can touch.
const FEWEST_LINES: usize = 6;

pub fn draw(grid: PairGrid, Truncation { extent, hint }: Truncation, room: Room) -> Vec<Drawn<'static>> {
    let key = text::key(card::key(grid.dialect, None), room);
    let table = if extent == Extent::Whole {
        let patches = grid.patches(columns_in(&grid, room)).into_iter();
        let lines = patches.flat_map(move |it| once(Line::default()).chain(patch(&grid, &it, room)));
        Drawn::Long(Box::new(lines.skip(1)))
    } else {
        // It stretches only once the remarks under it, and the gaps, have their lines.
        Drawn::Fitted(Part::stretching(FEWEST_LINES, Weight::Spare, move |room| cut(&grid, &hint, room)))
    };
    let below = [Part::fixed(Weight::Gap, vec![Line::default()]), Part::fixed(Weight::Aside, key)];
    once(table).chain(below.map(Drawn::Fitted)).collect()
}

fn cut(grid: &PairGrid, hint: &Line, room: Room) -> Vec<Line> {
    let above = |note: &[Line]| grid.patch(room.height.saturating_sub(1 + note.len()).max(1), columns_in(grid, room));
    let note = |patch: &Patch| match grid.left_out(patch) {
        0 => Vec::new(),
        states => say!("grid-left-out", states).also(hint.clone()).wrapped(room.width),
    };
    let shown = above(&note(&above(&[])));
    [patch(grid, &shown, room), note(&shown)].concat()
}

fn margin(grid: &PairGrid) -> usize {
    let [red, blue] = [Colour::Red, Colour::Blue].map(|marble| say!("tape-marble", marble).width());
    (red + 1 + grid.cell_width).max(blue) + 1
}

fn columns_in(grid: &PairGrid, room: Room) -> usize {
    ((room.width + 1).saturating_sub(margin(grid)) / (grid.card_width + 1)).max(1)
}

fn patch(grid: &PairGrid, Patch { reds, blues }: &Patch, room: Room) -> Vec<Line> {
    let (margin, width) = (margin(grid), grid.card_width);
    let row = |label: Line, entry: &dyn Fn(Cell) -> Line| {
        text::spaced(label.padded(margin), width + 1, blues.iter().copied().map(entry)).clipped(room.width)
    };
    let [mut red_label, blue_label] = [Colour::Red, Colour::Blue].map(|marble| say!("tape-marble", marble));
    let (indent, corner) = (red_label.width() + 1, blue_label.clone().indented(margin - 1 - blue_label.width()));
    let mut lines = vec![row(corner, &|blue| Line::of(Tag::About(Colour::Blue), blue).centred(width, ' '))];
    for &red in reds {
        let label = take(&mut red_label).padded(indent).and(Tag::About(Colour::Red), red);
        lines.push(row(label, &|blue| grid.entry(Pair { red, blue }, width)));
    }
    lines
}
