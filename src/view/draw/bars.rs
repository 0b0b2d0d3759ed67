//! A search too large for its tree: a bar for each depth.

use std::{iter::once, ops::RangeInclusive};

use itertools::Itertools;

use super::card;
use crate::{
    timeline::{Standing, Tape},
    view::{
        Room,
        catalogue::{grouped, say},
        text::{Line, Look, Tag},
    },
};

/// A bar's stretches, from left to right.
const LOOKS: [Look; 4] = [Look::Done, Look::Taken, Look::Waiting, Look::New];
/// A state is never drawn wider than this.
const WIDEST_STATE: usize = 2;
const GAP: usize = 2;

/// The states of one depth, or of several when there are more depths than lines.
struct Level {
    depths: RangeInclusive<u32>,
    /// One for each of [`LOOKS`].
    counts: [usize; 4],
}

impl Level {
    fn total(&self) -> usize {
        self.counts.iter().sum()
    }

    fn figures(&self) -> [Line; 3] {
        let [done, taken, waiting, new] = self.counts;
        let figure = |count: usize| Line::plain(grouped(count as u64));
        [Line::of(Tag::Strong, card::depths(&self.depths)), figure(done + taken), figure(waiting + new)]
    }
}

/// One picture for each tape. They share their scale and their rows, so that they can be compared.
pub fn bars(tapes: &[&Tape], room: Room) -> Vec<Vec<Line>> {
    let deepest = tapes.iter().map(|tape| tape.deepest()).max().unwrap_or(0);
    let depths_a_row = (deepest + 1).div_ceil(room.height.saturating_sub(1).max(1) as u32);
    let pictures = tapes.iter().map(|tape| levels(tape, depths_a_row, deepest)).collect_vec();

    let headings = [say!("bars-depth"), say!("bars-done"), say!("bars-waiting")];
    let all_figures = pictures.iter().flatten().map(Level::figures).chain([headings.clone()]).collect_vec();
    let widths = [0, 1, 2].map(|column| all_figures.iter().map(|row| row[column].width()).max().unwrap_or(0));
    let label = |figures: [Line; 3]| {
        let right_aligned =
            |(figure, width): (Line, usize)| figure.clone().indented(width - figure.width()).padded(width + GAP);
        figures.into_iter().zip(widths).map(right_aligned).fold(Line::default(), Line::then)
    };
    let most = pictures.iter().flatten().map(Level::total).max().unwrap_or(1);
    let room_for_bars = room.width.saturating_sub(label(headings.clone()).width());
    let scale = match room_for_bars / most {
        // Each stretch is rounded up, so that even one state shows.
        0 => room_for_bars.saturating_sub(LOOKS.len()) as f64 / most as f64,
        columns => columns.min(WIDEST_STATE) as f64,
    };
    let draw = |levels: &Vec<Level>| {
        let rows = levels.iter().map(|level| label(level.figures()).then(bar(level, scale)));
        once(label(headings.clone())).chain(rows).map(|line| line.clipped(room.width)).collect()
    };
    pictures.iter().map(draw).collect()
}

fn levels(tape: &Tape, depths_a_row: u32, deepest: u32) -> Vec<Level> {
    let empty =
        |row: u32| Level { depths: row * depths_a_row..=deepest.min((row + 1) * depths_a_row - 1), counts: [0; 4] };
    let mut levels = (0..=tape.deepest() / depths_a_row).map(empty).collect_vec();
    let first_new = tape.length() - tape.states.iter().filter(|it| it.is_new).count();
    for run in &tape.runs {
        let [done, taken, waiting, new] = &mut levels[(run.depth / depths_a_row) as usize].counts;
        let joined = run.indices.end.saturating_sub(first_new.max(run.indices.start));
        *new += joined;
        *match run.standing {
            Standing::Done => done,
            Standing::Taken => taken,
            Standing::Waiting => waiting,
        } += run.indices.len() - joined;
    }
    levels
}

fn bar(level: &Level, scale: f64) -> Line {
    let stretch = |line: Line, (look, count): (Look, usize)| {
        line.and(Tag::Card(look), symbol(look).repeat((count as f64 * scale).ceil() as usize))
    };
    LOOKS.into_iter().zip(level.counts).fold(Line::default(), stretch)
}

pub fn key() -> Line {
    card::key_to(&LOOKS, symbol)
}

fn symbol(look: Look) -> &'static str {
    match look {
        Look::Done => "#",
        Look::Taken => ">",
        Look::Waiting => "o",
        Look::New => "+",
        Look::Seen => "=",
    }
}
