//! What both renderers need of a snapshot: a spot as text, the part of a figure to show, a queue's ends and the key.

pub mod grid;
pub mod network;
pub mod number_line;

use std::{collections::BTreeSet, ops::Range};

use super::card;
use crate::view::{
    catalogue::say,
    drawn::{
        Code, CodeLine,
        figure::{Paint, Queue, Spot, Variable},
    },
    text::{Line, Look, Tag},
};

/// In columns, of a value in a figure, and of any name.
pub const LONGEST_VALUE: usize = 7;
pub const LONGEST_NAME: usize = 12;
/// Of a state in a queue, and of a variable's value.
const LONGEST_ITEM: usize = 24;

/// If it is wider than that, it ends in dots.
pub fn shortened(line: Line, width: usize) -> Line {
    if line.width() <= width {
        return line;
    }
    let dots = ".".repeat(width.div_ceil(2).min(3));
    let (start, room) = (line.clipped(width), width - dots.len());
    // An emoji may be wider than the sum of its characters.
    let start = (0..=room).rev().map(|it| start.clone().clipped(it)).find(|it| it.width() <= room).unwrap_or_default();
    let tag = start.spans.last().map_or(Tag::Faint, |it| it.tag);
    start.and(tag, dots)
}

pub fn tag(paint: Paint) -> Tag {
    match paint {
        Paint::Untouched => Tag::Faint,
        Paint::Wall => Tag::Wall,
        Paint::Reached(Look::Done, depth) => Tag::Ring(depth),
        Paint::Reached(look, _) => Tag::Card(look),
    }
}

/// Between the marks of a card, and at most so wide. With no room for `[+12]`, a new one is `+12`.
pub fn marked(text: &str, paint: Paint, width: usize) -> Line {
    let text = Line::plain(text);
    let marks = match paint {
        Paint::Reached(Look::New, _) if text.width() + 3 > width => "+n",
        Paint::Reached(look, _) => card::sample(look).trim(),
        Paint::Untouched | Paint::Wall => "n",
    };
    let (before, after) = marks.split_once('n').unwrap_or_default();
    let text = shortened(text, width.saturating_sub((before.len() + after.len()).max(1)));
    Line::plain(before).then(text).and(Tag::Plain, after).tagged(tag(paint))
}

/// What the table holds, to stand by a number or a node.
pub fn value(spot: &Spot) -> Line {
    let tag = if let Paint::Reached(..) = spot.paint { Tag::Plain } else { Tag::Faint };
    shortened(Line::of(tag, &spot.text), LONGEST_VALUE)
}

/// So many places around the centre. It moves by half its length, so most pops leave it where it was.
pub fn window(centre: i64, all: &Range<i64>, room: usize) -> Range<i64> {
    let (room, stride) = (room as i64, (room as i64 / 2).max(1));
    let middle = centre.saturating_add(stride / 2).div_euclid(stride).saturating_mul(stride);
    let start = middle.saturating_sub(room / 2).min(all.end.saturating_sub(room)).max(all.start);
    start..start.saturating_add(room).min(all.end)
}

/// The same, among the first `count` places.
pub fn window_of(centre: usize, count: usize, room: usize) -> Range<usize> {
    let Range { start, end } = window(centre.min(count) as i64, &(0..count as i64), room);
    start as usize..end as usize
}

/// At most so many lines: those around the current one, or else the last. Each indent among them is one level.
pub fn code_in_view(Code(code): &Code, count: usize) -> Vec<CodeLine> {
    const DEEPEST_INDENT: usize = 8;
    const LONGEST_LINE: usize = 160;
    let end = code.iter().position(|it| it.is_current).map_or(code.len(), |it| it + 1 + count / 3).min(code.len());
    let shown = code.iter().skip(end.saturating_sub(count)).take(count);
    let indent = |it: &CodeLine| (it.indent, it.text.len() - it.text.trim_start().len());
    let indents: BTreeSet<_> = code.iter().map(indent).collect();
    let line = |it: &CodeLine| CodeLine {
        indent: indents.range(..indent(it)).count().min(DEEPEST_INDENT),
        text: shortened(Line::plain(it.text.trim_start()), LONGEST_LINE).to_string(),
        remark: it.remark.clone(),
        ..*it
    };
    shown.map(line).collect()
}

pub fn variable(Variable { name, value, has_changed }: &Variable) -> Line {
    let [of_name, of_value] = if *has_changed { [Tag::Strong, Tag::Warning] } else { [Tag::Faint, Tag::Plain] };
    shortened(Line::of(of_name, name), LONGEST_ITEM).also(shortened(Line::of(of_value, value), LONGEST_ITEM))
}

/// Its words and its states, each with what a tap on it runs. With a space after each they are about so wide.
pub fn queue(queue: &Queue, width: usize) -> Vec<(Line, Option<String>)> {
    let name = shortened(Line::of(Tag::Strong, &queue.name), LONGEST_ITEM).and(Tag::Plain, " ");
    if queue.count == 0 {
        return vec![(name, None), (say!("figure-empty"), None)];
    }
    let [first, last] = queue.ends.clone().map(|it| it.tagged(Tag::Faint));
    let mut room = width.saturating_sub(name.width() + first.width() + last.width() + 2);
    let [mut front, mut back] = [vec![(name, None), (first, None)], vec![(last, None)]];
    let for_the_rest = say!("figure-more", count = queue.count).width() + 1;
    for shown in 0..queue.count {
        let (side, index) =
            if shown % 2 == 0 { (&mut front, shown / 2) } else { (&mut back, queue.count - 1 - shown / 2) };
        let Spot { text, paint, command } = (queue.item)(index);
        let tag = if paint == Paint::Untouched { Tag::Plain } else { tag(paint) };
        let item = shortened(Line::of(tag, text), LONGEST_ITEM.min(width / 4));
        if item.width() + 1 + if shown + 1 < queue.count { for_the_rest } else { 0 } > room {
            front.push((say!("figure-more", count = queue.count - shown), None));
            break;
        }
        room -= item.width() + 1;
        side.push((item, command));
    }
    front.into_iter().chain(back.into_iter().rev()).collect()
}

pub fn key() -> Vec<Line> {
    let meanings = [
        (Look::Done, " n ", say!("figure-done")),
        (Look::Taken, "n", say!("figure-taken")),
        (Look::Waiting, "n", say!("figure-waiting")),
        (Look::New, "n", say!("key-new")),
    ];
    meanings.into_iter().map(|(look, n, meaning)| marked(n, Paint::Reached(look, 1), 4).also(meaning)).collect()
}
