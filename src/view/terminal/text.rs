//! Prose, tables, code and lists.

use std::iter::once;

use itertools::Itertools;

use super::{
    Drawn,
    fit::{Part, Room},
};
use crate::view::{
    blocks::{Code, CodeLine, Columns, List, Table, Truncation, Weight},
    catalogue::say,
    drawn::Extent,
    text::{Line, Lines, Tag, widest},
};

/// Between two pictures or tables.
pub const COLUMN_GAP: usize = 3;
/// Between two cells.
const GAP: usize = 2;

pub fn prose(lines: Vec<Line>, room: Room) -> Vec<Line> {
    lines.into_iter().filter(|it| !it.is_empty()).flat_map(|it| it.wrapped(room.prose_width())).collect()
}

/// One is wrapped only if the terminal is too narrow for it.
pub fn rows(lines: Vec<Line>, room: Room) -> Vec<Line> {
    lines.into_iter().flat_map(|row| row.trimmed().wrapped(room.width)).collect()
}

/// Text beside a label, with its later lines under its first.
pub fn hang(label: Line, text: Line, room: Room) -> Vec<Line> {
    let indent = label.width().min(room.width / 2);
    let mut label = Some(label);
    let lines = text.wrapped(room.prose_width() - indent).into_iter();
    rows(lines.map(|line| label.take().unwrap_or_default().padded(indent).then(line)).collect(), room)
}

/// The entries of a picture's key.
pub fn key(entries: Vec<Line>, room: Room) -> Vec<Line> {
    let line = entries.into_iter().reduce(|line, entry| line.and(Tag::Plain, "   ").then(entry));
    line.unwrap_or_default().wrapped(room.width)
}

pub fn tables(tables: &[Table], room: Room) -> Vec<Line> {
    let unwrapped = tables.iter().map(|it| table(it, |label, last| vec![label.then(last)]));
    let together = side_by_side(unwrapped.map(Column::snug));
    if (tables.len() > 1 && widest(&together) <= room.width) || tables.iter().any(|it| !it.head.is_empty()) {
        return together;
    }
    tables.iter().flat_map(|it| table(it, |label, last| hang(label, last, room))).collect()
}

/// `row` is given the last cell, and all before it.
fn table(Table { head, rows }: &Table, row: impl Fn(Line, Line) -> Vec<Line>) -> Vec<Line> {
    let rows = once(head).chain(rows).filter_map(|cells| cells.split_last()).collect_vec();
    let width =
        |column: usize| rows.iter().filter_map(|(_, cells)| cells.get(column)).map(Line::width).max().unwrap_or(0);
    let columns = rows.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
    let widths = (0..columns).map(width).collect_vec();
    let label = |cells: &[Line]| {
        cells
            .iter()
            .zip(&widths)
            .fold(Line::default(), |line, (cell, width)| line.then(cell.clone().padded(width + GAP)))
    };
    rows.iter().flat_map(|&(last, cells)| row(label(cells), last.clone())).collect()
}

pub struct Column {
    pub lines: Vec<Line>,
    pub width: usize,
}

impl Column {
    pub fn snug(lines: Vec<Line>) -> Self {
        Self { width: widest(&lines), lines }
    }
}

pub fn side_by_side(columns: impl IntoIterator<Item = Column>) -> Vec<Line> {
    let (mut lines, mut left) = (Vec::<Line>::new(), 0);
    for Column { lines: column, width } in columns {
        lines.resize(lines.len().max(column.len()), Line::default());
        for (line, more) in lines.iter_mut().zip(column) {
            *line = std::mem::take(line).padded(left).then(more.clipped(width));
        }
        left += width + COLUMN_GAP;
    }
    lines
}

/// The remarks stand in a column beside it.
pub fn code(Code(lines): &Code, room: Room) -> Vec<Line> {
    const INDENT: usize = 3;
    let numbered = lines.iter().map(|it| numbered(it, INDENT)).collect_vec();
    let longest_remark = lines.iter().map(|it| it.remark.width()).max().unwrap_or(0);
    // One long line must not push them far from the others.
    let column = (widest(&numbered) + GAP).min(room.width.min(Room::STANDARD.width).saturating_sub(longest_remark + 1));
    rows(numbered.into_iter().zip(lines).map(|(line, it)| line.padded(column).also(it.remark.clone())).collect(), room)
}

/// As many of its lines as fit, and a count of the rest.
pub fn story(Code(lines): Code, by_weight: Vec<usize>) -> Part<'static> {
    Part::new(&[Weight::Essential, Weight::Border], move |weight, room| {
        let draw = |shown: usize| {
            let mut rows = code(&Code(by_weight[..shown].iter().sorted().map(|&it| lines[it].clone()).collect()), room);
            rows.extend((shown < lines.len()).then(|| say!("story-left-out", count = lines.len() - shown).indented(4)));
            rows
        };
        let most = if weight == Weight::Essential { 0 } else { lines.len().min(room.height) };
        (2..=most).rev().map(draw).find(|it| it.len() <= room.height).unwrap_or_else(|| draw(lines.len().min(1)))
    })
}

pub fn numbered(CodeLine { number, indent, text, is_current, .. }: &CodeLine, per_level: usize) -> Line {
    let (mark, tag) = if *is_current { (">", Tag::Strong) } else { (" ", Tag::Plain) };
    let number = Line::of(Tag::Warning, mark).and(Tag::Faint, format_args!("{number:>2} "));
    number.then(Line::of(tag, text).indented(per_level * indent))
}

pub fn whole_list(list: List, room: Room) -> Lines {
    Box::new(list.items.flat_map(move |item| item.indented(GAP).wrapped(room.width)))
}

pub fn long_table(table: Table, count: usize, truncation: Truncation, room: Room) -> Drawn<'static> {
    /// The head, two rows, and the count of the rest.
    const FEWEST_LINES: usize = 4;
    let lines = tables(&[table], room).into_iter().map(Line::trimmed);
    let list = List { items: Box::new(lines), count: count + 1, truncation };
    match list.truncation.extent {
        Extent::Whole => Drawn::Long(whole_list(list, room)),
        Extent::Screenful => Drawn::Fitted(cut_list(list, FEWEST_LINES, room)),
    }
}

/// The first items, and a count of those that do not fit.
pub fn cut_list(List { items, count, truncation }: List, fewest: usize, terminal: Room) -> Part {
    let items = items.take(terminal.height).collect_vec();
    Part::new(&[Weight::Essential, Weight::Roomy], move |weight, room| {
        let height = if weight == Weight::Essential { fewest } else { room.height };
        let shown = if count <= height { count } else { height.saturating_sub(1) };
        let rest = (shown < count).then(|| say!("list-left-out", count = count - shown).also(truncation.hint.clone()));
        items.iter().take(shown).cloned().chain(rest).flat_map(|it| it.indented(GAP).wrapped(room.width)).collect()
    })
}

/// The label stands beside the first of them.
pub fn columns(Columns { label, entries, widest, .. }: Columns, room: Room) -> Lines {
    let (margin, pitch) = (label.width(), widest + GAP);
    let per_line = ((room.width + GAP).saturating_sub(margin) / pitch).max(1);
    let mut label = Some(label);
    let rows = entries.batching(move |entries| Some(entries.take(per_line).collect_vec()).filter(|it| !it.is_empty()));
    Box::new(rows.flat_map(move |row| {
        let place = |line: Line, (index, entry)| line.padded(margin + index * pitch).then(entry);
        row.into_iter().enumerate().fold(label.take().unwrap_or_default(), place).wrapped(room.width)
    }))
}
