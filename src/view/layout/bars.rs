//! Bars: of anything that is counted, and of a search that is too large for its tree.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::card;
use crate::view::{
    catalogue::{Dialect, grouped, say},
    drawn::{Standing, Tape},
    text::{Line, Look, Tag},
};

/// Bars that are drawn to one scale.
#[derive(Default)]
pub struct Chart {
    pub title: Line,
    /// One for each of a bar's figures, or none.
    pub head: Vec<Line>,
    pub bars: Vec<Bar>,
    /// What a bar of the full length counts.
    pub most: u64,
}

#[derive(Default)]
pub struct Bar {
    pub name: Line,
    pub figures: Vec<Line>,
    /// From left to right.
    pub segments: Vec<Segment>,
    pub remark: Line,
}

pub struct Segment {
    pub tag: Tag,
    pub count: u64,
}

pub const LOOKS: [Look; 4] = [Look::Done, Look::Taken, Look::Waiting, Look::New];

/// A chart for each tape, with a bar for each depth, or for several if there are more depths than `most_bars`.
/// The charts share their scale and their depths, so that they can be compared.
pub fn by_depth(dialect: Dialect, tapes: &[&Tape<()>], most_bars: usize) -> Vec<Chart> {
    let deepest = tapes.iter().map(|tape| tape.deepest()).max().unwrap_or(0);
    let together = (deepest + 1).div_ceil(most_bars.max(1) as u32);
    let counts = tapes.iter().map(|tape| counts(tape, together)).collect_vec();
    let most = counts.iter().flatten().map(|it| it.iter().sum()).max().unwrap_or(1);
    let depths = |row: u32| row * together..=deepest.min((row + 1) * together - 1);
    let chart = |counts: Vec<[u64; 4]>| Chart {
        head: vec![say!("bars-depth"), say!("bars-done"), say!(dialect, "bars-waiting")],
        bars: (0..).zip(counts).map(|(row, it)| bar(depths(row), it)).collect(),
        most,
        ..Chart::default()
    };
    counts.into_iter().map(chart).collect()
}

/// For each bar, one for each of [`LOOKS`].
fn counts(tape: &Tape<()>, together: u32) -> Vec<[u64; 4]> {
    let mut counts = vec![[0; 4]; (tape.deepest() / together) as usize + 1];
    let first_new = tape.length() - tape.states.iter().filter(|it| it.is_new).count();
    for run in &tape.runs {
        let [done, taken, waiting, new] = &mut counts[(run.depth / together) as usize];
        let joined = run.indices.end.saturating_sub(first_new.max(run.indices.start));
        *new += joined as u64;
        *match run.standing {
            Standing::Done => done,
            Standing::Taken => taken,
            Standing::Waiting => waiting,
        } += (run.indices.len() - joined) as u64;
    }
    counts
}

fn bar(depths: RangeInclusive<u32>, counts @ [done, taken, waiting, new]: [u64; 4]) -> Bar {
    let figure = |count| Line::plain(grouped(count));
    Bar {
        figures: vec![Line::of(Tag::Strong, card::depths(&depths)), figure(done + taken), figure(waiting + new)],
        segments: LOOKS.into_iter().zip(counts).map(|(look, count)| Segment { tag: Tag::Card(look), count }).collect(),
        ..Bar::default()
    }
}
