//! Charts, with their bars made of symbols.

use itertools::Itertools;

use super::text::{GAP, column_widths};
use crate::view::{
    drawn::Cards,
    layout::{
        bars::{Bar, Chart, LOOKS},
        card,
    },
    text::{Line, Look, Tag},
};

/// One that is counted is never drawn wider than this.
const WIDEST_UNIT: u64 = 2;

/// The lines of each. Their columns are alike.
pub fn charts(charts: &[Chart], width: usize) -> Vec<Vec<Line>> {
    let rows = charts.iter().map(rows).collect_vec();
    let widths = column_widths(&rows.concat());
    let label = |cells: &Vec<Line>| {
        let columns = cells.iter().zip(&widths).enumerate().filter(|(_, (_, width))| **width > 0);
        columns.fold(Line::default(), |line, (column, (cell, &width))| {
            let indent = if column < NAMES { 0 } else { width - cell.width() };
            line.then(cell.clone().indented(indent).padded(width + GAP))
        })
    };
    let draw = |(chart, rows): (&Chart, &Vec<Vec<Line>>)| {
        let room = width.saturating_sub(label(&rows[0]).width());
        let bars = chart.bars.iter().map(|it| bar(it, scale(chart, room)).also(it.remark.clone()));
        let ends = (!chart.head.is_empty()).then(Line::default).into_iter().chain(bars);
        rows.iter().zip(ends).flat_map(|(cells, end)| label(cells).then(end).trimmed().wrapped(width)).collect()
    };
    charts.iter().zip(&rows).map(draw).collect()
}

/// The cells of a row before its figures: the chart's title, and the bar's name.
const NAMES: usize = 2;

fn rows(Chart { title, head, bars, .. }: &Chart) -> Vec<Vec<Line>> {
    let head = (!head.is_empty()).then(|| [&[Line::default(), Line::default()], &head[..]].concat());
    let titles = [title.clone()].into_iter().pad_using(bars.len(), |_| Line::default());
    let rows = bars.iter().zip(titles).map(|(bar, title)| [&[title, bar.name.clone()], &bar.figures[..]].concat());
    head.into_iter().chain(rows).collect()
}

fn scale(chart: &Chart, room: usize) -> f64 {
    match room as u64 / chart.most.max(1) {
        // Each segment is rounded up, so that even one state shows.
        0 => room.saturating_sub(chart.bars[0].segments.len()) as f64 / chart.most as f64,
        columns => columns.min(WIDEST_UNIT) as f64,
    }
}

fn bar(bar: &Bar, scale: f64) -> Line {
    bar.segments.iter().fold(Line::default(), |line, it| {
        let symbol = if let Tag::Card(look) = it.tag { symbol(look) } else { "#" };
        line.and(it.tag, symbol.repeat((it.count as f64 * scale).ceil() as usize))
    })
}

pub fn key(cards: &Cards) -> Vec<Line> {
    card::key_to(cards.dialect, &LOOKS, symbol, Some(cards))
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
