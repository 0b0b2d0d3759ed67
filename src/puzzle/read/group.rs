//! Rows into boards: where one ends and the next begins, and which rows are only decoration.

use std::{cmp::Reverse, collections::VecDeque, iter::Peekable, ops::Range};

use itertools::{Either, Itertools};

use super::{
    line::{self, Row, RowKind},
    words::{SizeLine, SymbolCount, Words, has_words, piece, size_in},
};
use crate::puzzle::{Piece, Size};

/// The rows that are meant as one board, sound or not.
pub struct RowGroup {
    pub size: Option<SizeLine>,
    pub rows: Vec<Row>,
}

/// A row, and what lies between it and the one before.
struct RowWithGap {
    row: Row,
    /// How many lines down it is. `None` after text, or a size.
    gap: Option<usize>,
    /// How many words stand before it, on its line.
    label: usize,
    size: Option<SizeLine>,
}

pub fn groups(text: &str, from: usize) -> impl Iterator<Item = RowGroup> {
    let (mut rows, mut block) = (placed_rows(text, from).peekable(), VecDeque::new());
    let groups = std::iter::from_fn(move || {
        fill(&mut block, &mut rows);
        let size = block.front()?.size;
        let count = Splitter { text, rows: &block }.first_board(size);
        Some(RowGroup { size, rows: block.drain(..count).map(|it| it.row).collect() })
    });
    groups.filter(RowGroup::is_meant_as_a_board)
}

fn placed_rows(text: &str, mut start: usize) -> impl Iterator<Item = RowWithGap> {
    let (mut gap, mut size, mut end_of_last) = (None, None, start);
    let lines = text[start..].split('\n').flat_map(move |line| {
        let bytes = start..start + line.len();
        start = bytes.end + 1;
        let mut rows = line::rows(line).peekable();
        let without_rows = rows.peek().is_none().then(|| Either::Left(bytes.clone()));
        let shift = move |it: Range<usize>| bytes.start + it.start..bytes.start + it.end;
        rows.map(move |row| Either::Right((bytes.start, Row { bytes: shift(row.bytes), ..row }))).chain(without_rows)
    });
    lines.filter_map(move |item| match item {
        Either::Left(line) => {
            if has_words(&text[line.clone()]) {
                (gap, size) = (None, size_in(text, line));
            } else {
                gap = gap.filter(|_| !text[line].contains("```")).map(|lines: usize| lines + 1);
            }
            None
        }
        Either::Right((line_start, row)) => {
            let before = line_start.max(end_of_last)..row.bytes.start;
            let (label, is_first) =
                (Words::new(&text[before.clone()]).filter(|it| it.count.strays > 1).count(), line_start >= end_of_last);
            if let Some(own) = size_in(text, before) {
                (gap, size) = (None, Some(own));
            }
            end_of_last = row.bytes.end;
            let gap = gap.replace(0).map(|lines| lines + usize::from(is_first));
            Some(RowWithGap { row, gap, label, size: size.take() })
        }
    })
}

/// Rows with no text between them: enough for the tallest board, and for the next one's marbles.
fn fill(block: &mut VecDeque<RowWithGap>, rows: &mut Peekable<impl Iterator<Item = RowWithGap>>) {
    while block.len() <= 2 * Size::MAX_SIDE
        && let Some(row) = rows.next_if(|row| block.is_empty() || row.gap.is_some())
    {
        block.push_back(row);
    }
}

/// A cut at `index` falls above that row.
struct Splitter<'a> {
    text: &'a str,
    rows: &'a VecDeque<RowWithGap>,
}

impl Splitter<'_> {
    /// How many rows it has. It ends at decoration, or at the best seam before the marbles come again.
    fn first_board(&self, size: Option<SizeLine>) -> usize {
        if size.is_some_and(|it| it.rows.checked_mul(it.columns) == Some(self.rows[0].row.width())) {
            return 1;
        }
        let owed = size.filter(|it| it.columns == self.rows[0].row.width()).map_or(0, |it| it.rows);
        let (mut singles, mut repeats, mut seam) = (Vec::new(), 0, None);
        for (index, RowWithGap { row, gap, label, .. }) in self.rows.iter().enumerate() {
            if index >= owed.max(1) && self.parts_from_decoration(index) {
                return index;
            }
            if singles.len() >= 2
                && let Some(open_cells) = self.seam(index)
            {
                let changes_width = row.width() != self.rows[index - 1].row.width();
                let rank = (
                    index == owed,
                    *gap != self.usual_gap(index),
                    label,
                    changes_width,
                    Reverse(open_cells),
                    singles.len(),
                );
                seam = seam.max(Some((rank, Reverse(index))));
            }
            let cells = if row.count.singles == 0 || row.kind == RowKind::Doubtful {
                ""
            } else {
                &self.text[row.bytes.clone()]
            };
            for single in cells.chars().filter_map(piece).filter(|it| Piece::is_single(*it)) {
                if singles.contains(&single) { repeats += 1 } else { singles.push(single) }
            }
            // One repeat may be a slip. Two are another board.
            if let Some((_, Reverse(index))) = seam.filter(|_| repeats >= 2) {
                return index;
            }
        }
        self.rows.len()
    }

    /// Where one board could end and another begin: how many cells of the two rows are no walls.
    fn seam(&self, index: usize) -> Option<usize> {
        let [above, below] =
            [index - 1, index].map(|it| self.rows[it].row.count).map(|it| it.width() - it.walls as usize);
        (above + below <= 1 || (above.min(below) == 0 && self.is_after_a_wider_gap(index))).then_some(above + below)
    }

    fn parts_from_decoration(&self, index: usize) -> bool {
        let pair = [index - 1, index].map(|it| &self.rows[it].row);
        let has = |kind| pair.iter().any(|row| row.kind == kind);
        let has_marbles = pair.iter().any(|row| row.kind == RowKind::Broken && row.count.singles > 0);
        let is_as_wide = pair[0].width() == pair[1].width();
        let has_a_heading =
            pair.iter().any(|row| row.kind == RowKind::Doubtful && !(is_as_wide && row.count.floors > 0));
        match self.rows[index].gap {
            _ if has(RowKind::Inner) => false,
            Some(0) => false,
            Some(2..) if self.is_after_a_wider_gap(index) => true,
            _ => !has_marbles && (has_a_heading || self.is_unlike(index)),
        }
    }

    fn is_after_a_wider_gap(&self, index: usize) -> bool {
        self.usual_gap(index).is_some_and(|usual| self.rows[index].gap > Some(usual))
    }

    /// Between the first two rows, unless that is the gap in question.
    fn usual_gap(&self, index: usize) -> Option<usize> {
        self.rows.get(if index == 1 { 2 } else { 1 })?.gap
    }

    /// Too different for a slip, whether by their cells or by the characters that they take.
    fn is_unlike(&self, index: usize) -> bool {
        const A_SLIP: usize = 2;
        let [above, below] = [index - 1, index].map(|it| &self.rows[it].row);
        let length = |row: &Row| self.text[row.bytes.clone()].chars().count();
        above.width().abs_diff(below.width()) > A_SLIP && length(above).abs_diff(length(below)) > A_SLIP
    }
}

impl RowGroup {
    /// Where it starts in the text.
    pub fn top(&self) -> usize {
        self.size.map_or(self.rows[0].bytes.start, |size| size.offset)
    }

    /// A banner has only borders, and a sketch in a comment has none.
    fn is_meant_as_a_board(&self) -> bool {
        const WALLS_OF_THE_SMALLEST_BUT_ONE: u32 = 11;
        let Self { size, rows } = self;
        let total =
            |kind| rows.iter().filter(|it| it.kind == kind).fold(SymbolCount::default(), |sum, it| sum + it.count);
        let (has_border, inner, broken) =
            (total(RowKind::Border).walls > 0, total(RowKind::Inner), total(RowKind::Broken));
        let is_as_announced = |size: SizeLine| {
            (rows.len() > 2 && rows.len() == size.rows)
                || (rows[0].width() == size.columns && rows[0].kind != RowKind::Doubtful)
                || (inner + broken).singles >= 2
        };
        let is_a_rectangle = rows.len() > 2 && rows.iter().map(Row::width).all_equal();
        let has_no_breaks = rows.iter().any(|it| it.count.walls >= WALLS_OF_THE_SMALLEST_BUT_ONE);
        size.is_some_and(is_as_announced)
            || (has_border && (inner.singles > 0 || (rows.len() > 2 && (inner.walls > 0 || broken.singles >= 2))))
            || (is_a_rectangle && has_border && rows.iter().any(|it| it.count.floors > 0))
            || (is_a_rectangle && (2..=3).contains(&inner.singles))
            || (has_no_breaks && (2..=4).contains(&(inner + broken).singles))
    }
}
