//! Prose, tables, code and lists.

use std::{iter::once, mem::take};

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
pub const GAP: usize = 2;

pub fn prose(lines: Vec<Line>, room: Room) -> Vec<Line> {
    lines.into_iter().filter(|it| !it.is_empty()).flat_map(|it| it.wrapped(room.prose_width())).collect()
}

/// One is wrapped only if the terminal is too narrow for it.
pub fn rows(lines: Vec<Line>, room: Room) -> Vec<Line> {
    lines.into_iter().flat_map(|row| row.trimmed().wrapped(room.width)).collect()
}

/// Text beside a label, with its later lines under its first.
pub fn hang(mut label: Line, text: Line, room: Room) -> Vec<Line> {
    let indent = label.width().min(room.width / 2);
    let lines = text.wrapped(room.prose_width() - indent).into_iter();
    rows(lines.map(|line| take(&mut label).padded(indent).then(line)).collect(), room)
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
    let widths = column_widths(&rows.iter().map(|&(_, cells)| cells).collect_vec());
    let label = |cells: &[Line]| {
        let padded = cells.iter().zip(&widths).map(|(cell, width)| cell.clone().padded(width + GAP));
        padded.fold(Line::default(), Line::then)
    };
    rows.iter().flat_map(|&(last, cells)| row(label(cells), last.clone())).collect()
}

pub fn column_widths(rows: &[impl AsRef<[Line]>]) -> Vec<usize> {
    let widest = |column: usize| rows.iter().filter_map(|cells| cells.as_ref().get(column)).map(Line::width).max();
    (0..).map_while(widest).collect()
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
        paste(&mut lines, 0, left, column.into_iter().map(|it| it.clipped(width)));
        left += width + COLUMN_GAP;
    }
    lines
}

/// Puts a picture to the right of what is there, with its corner so many lines down and columns across.
pub fn paste(lines: &mut Vec<Line>, top: usize, left: usize, picture: impl IntoIterator<Item = Line>) {
    for (at, more) in (top..).zip(picture) {
        lines.resize(lines.len().max(at + 1), Line::default());
        lines[at] = take(&mut lines[at]).padded(left).then(more);
    }
}

/// After the label, each entry has a column that is `pitch` wide.
pub fn spaced(label: Line, pitch: usize, entries: impl IntoIterator<Item = Line>) -> Line {
    entries.into_iter().fold(label, |line, entry| line.then(entry.padded(pitch))).trimmed()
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
    Part::stretching(0, Weight::Border, move |room| {
        let draw = |shown: usize| {
            let mut rows = code(&Code(by_weight[..shown].iter().sorted().map(|&it| lines[it].clone()).collect()), room);
            rows.extend((shown < lines.len()).then(|| say!("story-left-out", count = lines.len() - shown).indented(4)));
            rows
        };
        let most = lines.len().min(room.height);
        (2..=most).rev().map(draw).find(|it| it.len() <= room.height).unwrap_or_else(|| draw(lines.len().min(1)))
    })
}

pub fn numbered(CodeLine { number, indent, text, is_current, .. }: &CodeLine, per_level: usize) -> Line {
    let (mark, tag) = if *is_current { (">", Tag::Strong) } else { (" ", Tag::Plain) };
    let number = Line::of(Tag::Warning, mark).and(Tag::Faint, format_args!("{number:>2} "));
    number.then(Line::of(tag, text).indented(per_level * indent))
}

pub fn long_table(table: Table, count: usize, truncation: Truncation, room: Room) -> Drawn<'static> {
    /// The head, two rows, and the count of the rest.
    const FEWEST_LINES: usize = 4;
    let lines = tables(&[table], room).into_iter().map(Line::trimmed);
    list(List { items: Box::new(lines), count: count + 1, truncation }, FEWEST_LINES, room)
}

/// Unless it is to be whole, the first items, and a count of those that do not fit.
pub fn list(List { items, count, truncation }: List, fewest: usize, terminal: Room) -> Drawn {
    let indented = move |item: Line| item.indented(GAP).wrapped(terminal.width);
    if truncation.extent == Extent::Whole {
        return Drawn::Long(Box::new(items.flat_map(indented)));
    }
    let items = items.take(terminal.height).collect_vec();
    Drawn::Fitted(Part::stretching(fewest, Weight::Roomy, move |room| {
        let shown = if count <= room.height { count } else { room.height.saturating_sub(1) };
        let rest = (shown < count).then(|| say!("list-left-out", count = count - shown).also(truncation.hint.clone()));
        items.iter().take(shown).cloned().chain(rest).flat_map(indented).collect()
    }))
}

/// The label stands beside the first of them.
pub fn columns(Columns { mut label, entries, widest, .. }: Columns, room: Room) -> Lines {
    let (margin, pitch) = (label.width(), widest + GAP);
    let per_line = ((room.width + GAP).saturating_sub(margin) / pitch).max(1);
    let rows = entries.batching(move |entries| Some(entries.take(per_line).collect_vec()).filter(|it| !it.is_empty()));
    Box::new(rows.flat_map(move |row| spaced(take(&mut label).padded(margin), pitch, row).wrapped(room.width)))
}
