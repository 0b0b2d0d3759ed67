//! A list of states, in columns.

use itertools::Itertools;

use crate::{
    puzzle::Size,
    timeline::{Frame, Listed},
    view::{
        catalogue::say,
        text::{Line, Tag},
        words,
    },
};

const GAP: usize = 2;

pub struct List {
    pub label: Line,
    /// The command that shows it whole.
    pub command: &'static str,
    pub length: usize,
    pub by_depth: bool,
}

#[derive(Clone, Copy)]
pub struct Table {
    width: usize,
    /// Columns taken by the labels at the left.
    margin: usize,
    /// Columns for a state's number and its mark.
    number: usize,
    /// Columns from one entry to the next.
    pitch: usize,
    per_line: usize,
}

/// An entry, and the depth whose label it stands beside.
struct Placed {
    depth: Option<u32>,
    entry: Line,
}

impl Table {
    pub fn new(size: Size, frame: &Frame, margin: usize, width: usize) -> Self {
        let digits = |number: usize| number.to_string().len();
        let number = 1 + digits(frame.known);
        let state = " R(,) B(,)".len() + 2 * (digits(size.rows() - 2) + digits(size.columns() - 2));
        let star = usize::from(frame.store.is_none());
        let pitch = number + state + star + GAP;
        Self { width, margin, number, pitch, per_line: ((width + GAP).saturating_sub(margin) / pitch).max(1) }
    }

    pub fn depth_label(depth: u32) -> Line {
        say!("depth-label", depth).and(Tag::Plain, " ")
    }

    /// All of these states, beside the label of their depth if one is given.
    pub fn whole(self, mut depth: Option<u32>, states: &[Listed]) -> impl Iterator<Item = Line> {
        states.chunks(self.per_line).flat_map(move |row| {
            let entries = row.iter().map(|&listed| self.entry(Listed { is_met_again: false, ..listed }));
            self.line(depth.take(), entries).wrapped(self.width)
        })
    }

    /// As many of `wanted` as fit in so many lines, in the list's order, with a count of the rest.
    pub fn cut<'a>(self, list: &List, wanted: impl Iterator<Item = &'a Listed>, lines: usize) -> Vec<Line> {
        let wanted = wanted.copied().unique_by(|it| it.node.id).take(lines * self.per_line).collect_vec();
        let widest = self.width.min(self.margin + self.per_line * self.pitch);
        let fits = |rows: &Vec<Line>| rows.len() <= lines && rows.iter().all(|row| row.width() <= widest);
        let mut choices = (1..=wanted.len()).rev().map(|shown| self.lay_out(list, &wanted[..shown]));
        let mut rows = choices.find(fits).unwrap_or_else(|| self.lay_out(list, &[]));
        if rows.is_empty() {
            rows.push(self.line(None, [say!("list-is-empty").indented(1)]));
        }
        rows[0] = rows[0].clone().over_padding(list.label.clone());
        rows
    }

    fn lay_out(self, list: &List, shown: &[Listed]) -> Vec<Line> {
        let shown = shown.iter().copied().sorted_by_key(|it| it.node.id).collect_vec();
        let place = |&it: &Listed| Placed { depth: list.by_depth.then_some(it.node.depth), entry: self.entry(it) };
        let mut placed = shown.iter().map(place).collect_vec();
        if shown.len() < list.length {
            let hole = shown.windows(2).position(|pair| pair[0].node.id.number() + 1 != pair[1].node.id.number());
            let at = hole.filter(|_| list.by_depth).map_or(shown.len(), |before| before + 1);
            let entry = say!("list-has-more", count = list.length - shown.len(), command = list.command);
            placed.insert(at, Placed { depth: placed[..at].last().and_then(|before| before.depth), entry });
        }
        let mut rows = Vec::new();
        for level in placed.chunk_by(|a, b| a.depth == b.depth) {
            let mut depth = level[0].depth;
            for row in level.chunks(self.per_line) {
                // The count is wider than a state, so it may push its neighbours along.
                let spaced = row.iter().map(|it| it.entry.clone().and(Tag::Plain, " "));
                rows.push(self.line(depth.take(), spaced).trimmed());
            }
        }
        rows
    }

    fn line(self, depth: Option<u32>, entries: impl IntoIterator<Item = Line>) -> Line {
        let label = depth.map(Self::depth_label).unwrap_or_default();
        let mut line = Line::default().padded(self.margin.saturating_sub(label.width())).then(label);
        for (index, entry) in entries.into_iter().enumerate() {
            line = line.padded(self.margin + index * self.pitch).then(entry);
        }
        line
    }

    fn entry(self, listed: Listed) -> Line {
        let (mark, tag) = if listed.is_new {
            ("+", Tag::Good)
        } else if listed.is_met_again {
            ("=", Tag::Warning)
        } else {
            ("", Tag::Strong)
        };
        let number = format!("{:>1$} ", format!("{mark}{}", listed.node.id), self.number);
        let star = if listed.has_copies { "*" } else { "" };
        Line::of(tag, number).then(words::state(listed.node.state)).and(Tag::Warning, star)
    }
}
