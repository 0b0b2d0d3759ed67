//! The rows in one line, found without a look at any other line.

use std::{iter::from_fn, ops::Range};

use super::words::{SymbolCount, Word, Words, has_words, is_wall};

#[derive(Clone)]
pub struct Row {
    pub bytes: Range<usize>,
    pub count: SymbolCount,
    pub kind: RowKind,
    /// Its cells stand apart, as in `# . R #` or `['#', '.']`.
    pub is_spaced: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum RowKind {
    /// Nothing but walls.
    Border,
    /// Cells from a wall to a wall.
    Inner,
    /// What a slip leaves of a row.
    Broken,
    /// A heading or a banner, unless it stands where a row must be.
    Doubtful,
}

const NARROWEST: usize = 3;

pub fn rows(line: &str) -> impl Iterator<Item = Row> {
    let mut words = Words::new(line);
    let has_a_wall = line.contains(is_wall);
    let mut all = from_fn(move || has_a_wall.then(|| next_row(&mut words))?);
    let first = match [all.next(), all.next(), all.next()] {
        [None, ..] => [doubtful(line), None, None],
        [Some(row), Some(other), None] => pair(line, row, other),
        first => first,
    };
    first.into_iter().flatten().chain(all)
}

/// Two on a line are a row and a note on it, or two rows of a list, or the halves of one row.
fn pair(line: &str, row: Row, other: Row) -> [Option<Row>; 3] {
    let between = &line[row.bytes.end..other.bytes.start];
    let is_a_call = ["(\"", "('", "()"].iter().any(|it| between.contains(it));
    let is_note = !is_a_call && Words::new(between).any(|word| word.count.strays > 1);
    let are_alike = row.width() == other.width() && row.kind != RowKind::Broken && other.kind != RowKind::Broken;
    let may_be_halves =
        row.kind == other.kind && row.kind == RowKind::Border && (row.is_spaced || between.chars().count() == 1);
    if is_note {
        [Some(row), None, None]
    } else if (are_alike && !may_be_halves) || between.contains("\",") {
        [Some(row), Some(other), None]
    } else {
        let halves = Words { line: &line[..other.bytes.end], at: row.bytes.end }.fold(row, Row::with);
        [Some(Row { kind: RowKind::Broken, is_spaced: false, ..halves }), None, None]
    }
}

fn next_row(words: &mut Words) -> Option<Row> {
    loop {
        words.peek()?;
        let Some(row) =
            tight(words).or_else(|| spaced(words)).or_else(|| broken(words)).filter(|it| it.count.walls > 0)
        else {
            continue;
        };
        let is_titled = || {
            let title = words.peek().filter(|it| it.count.walls == 0 && it.text.starts_with(char::is_alphanumeric));
            title.is_some_and(|title| &words.line[row.bytes.end..title.start] == " ")
        };
        let is_a_mark = !row.is_spaced && (row.kind == RowKind::Border || row.width() < NARROWEST);
        return Some(if is_a_mark && is_titled() { Row { kind: RowKind::Doubtful, ..row } } else { row });
    }
}

/// `#..R#`
fn tight(words: &mut Words) -> Option<Row> {
    let word = words.peek()?;
    let is_walled = word.text.starts_with(is_wall) && word.text.ends_with(is_wall);
    (is_walled && word.count.strays == 0 && word.count.width() >= NARROWEST).then_some(())?;
    words.at = word.end();
    Some(Row::of(word).closed())
}

/// `# . . R #`: single symbols, with the same marks between each and the next.
fn spaced(words: &mut Words) -> Option<Row> {
    let (line, mut ahead) = (words.line, words.clone());
    // A zero is more often a row's number than a hole in its wall.
    let can_be_an_end = |word: &Word| word.count.width() == 1 && word.count.strays == 0 && word.text != "0";
    let first = ahead.next().filter(can_be_an_end)?;
    let first_gap = &line[first.end()..ahead.peek()?.start];
    let marks = |gap| str::split_whitespace(gap).flat_map(str::chars);
    let (mut last, mut so_far, mut row) = (first, Row { is_spaced: true, ..Row::of(first) }, None);
    let mut narrowest = usize::MAX;
    for word in ahead {
        let gap = &line[last.end()..word.start];
        narrowest = narrowest.min(gap.chars().count());
        let sets_a_note_apart = last.count.walls == 1 && gap.trim().is_empty() && gap.chars().count() > narrowest;
        so_far = Row { is_spaced: so_far.is_spaced && word.count.width() == 1, ..so_far.with(word) };
        if word.count.width() > 2 || so_far.count.strays > 1 || sets_a_note_apart || !marks(gap).eq(marks(first_gap)) {
            break;
        }
        if can_be_an_end(&word) && so_far.width() >= NARROWEST {
            let is_sound = first.count.walls + word.count.walls == 2 && so_far.count.strays == 0 && so_far.is_spaced;
            row = Some(if is_sound { so_far.clone().closed() } else { so_far.clone() });
        }
        last = word;
    }
    row.inspect(|row| words.at = row.bytes.end)
}

/// Cells, in however many words, with at most one stray. It takes at least one word.
fn broken(words: &mut Words) -> Option<Row> {
    let fits = |Word { count, .. }: Word| count.strays == 0 || count.walls + count.floors > 0 || count.width() == 1;
    let first =
        words.next().filter(|&it| fits(it) && it.count.strays <= 1 && it.count.width() > it.count.strays as usize)?;
    let starts_a_row = |words: &Words| tight(&mut words.clone()).or_else(|| spaced(&mut words.clone())).is_some();
    let is_code = |between: &str| between.matches(['[', ']', '(', ')', '=', '>']).count() > 1;
    let mut broken = Row::of(first);
    while let Some(word) = words.peek().filter(|&it| fits(it) && broken.count.strays + it.count.strays <= 1)
        && !starts_a_row(words)
        && !is_code(&words.line[broken.bytes.end..word.start])
    {
        words.at = word.end();
        broken = broken.with(word);
    }
    (broken.count.width() - broken.count.strays as usize >= 2).then_some(broken)
}

/// A line with no row in it may still have two walls, or a word of cells that has none.
fn doubtful(line: &str) -> Option<Row> {
    let is_all_cells = |Word { count, .. }: &Word| count.strays == 0 && count.floors > 0 && count.width() > NARROWEST;
    let mut walled = Words::new(line).filter(|word| word.count.walls > 0);
    let row = walled.next().map(|first| walled.fold(Row::of(first), Row::with));
    let row = row
        .filter(|it| it.count.walls > 1 && has_words(line))
        .or_else(|| Words::new(line).find(is_all_cells).map(Row::of))?;
    Some(Row { kind: RowKind::Doubtful, ..row })
}

impl Row {
    fn of(word: Word) -> Self {
        Self { bytes: word.start..word.end(), count: word.count, kind: RowKind::Broken, is_spaced: false }
    }

    fn with(self, word: Word) -> Self {
        Self { bytes: self.bytes.start..word.end(), count: self.count + word.count, ..self }
    }

    fn closed(self) -> Self {
        Self { kind: if self.count.is_all_walls() { RowKind::Border } else { RowKind::Inner }, ..self }
    }

    pub fn width(&self) -> usize {
        self.count.width()
    }
}
