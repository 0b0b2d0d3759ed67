//! One line, as words. Quotes, commas, brackets and comment marks only separate them.

use std::ops::Range;

use crate::puzzle::Piece;

/// Where a word is in its line. 32 bits will do, as input is capped, and a line can be huge.
#[derive(Clone, Copy)]
pub struct Word {
    start: u32,
    end: u32,
}

impl Word {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn of(self, line: &str) -> &str {
        &line[self.range()]
    }

    fn gap_to(self, next: Self, line: &str) -> &str {
        &line[self.end as usize..next.start as usize]
    }
}

/// What a row is made of, right or wrong.
pub fn is_row_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'#' || byte == b'.'
}

/// Whether no two cells touch, as in `# . R #`.
pub fn cells_stand_apart(text: &str) -> bool {
    !text.as_bytes().windows(2).any(|pair| is_row_byte(pair[0]) && is_row_byte(pair[1]))
}

/// Whether there is more than the `#` that starts a comment.
pub fn has_text(line: &str, words: &[Word]) -> bool {
    words.iter().any(|word| word.of(line) != "#")
}

pub fn is_cell(symbol: char) -> bool {
    Piece::from_char(symbol).is_some()
}

/// At least two walls, and mostly cells. `#include` and `'#'` are no rows.
pub fn is_row(word: &str) -> bool {
    let symbols = || word.bytes().filter(|&byte| is_row_byte(byte));
    let length = symbols().count();
    let cells = symbols().filter_map(Piece::from_byte).count();
    length >= 3 && 2 * cells > length && symbols().filter(|&byte| byte == b'#').nth(1).is_some()
}

/// The line's words. Cells that stand apart, as in `# . R #` or `['#', '.']`, come as one word.
pub fn split(line: &str, words: &mut Vec<Word>) {
    const LINE_BREAKS: [&str; 6] = ["\\n", "\\r", "\\t", "<br>", "<br/>", "<br />"];
    words.clear();
    let mut at = 0;
    while let Some(first) = line[at..].chars().next() {
        let rest = &line[at..];
        let length = match first {
            _ if first.is_ascii() && is_row_byte(first as u8) => rest.bytes().position(|byte| !is_row_byte(byte)),
            _ if first.is_alphabetic() => rest.find(|c: char| c.is_ascii() || !c.is_alphabetic()),
            _ => {
                at += LINE_BREAKS.iter().find(|it| rest.starts_with(**it)).map_or(first.len_utf8(), |it| it.len());
                continue;
            }
        };
        let end = at + length.unwrap_or(rest.len());
        words.push(Word { start: at as u32, end: end as u32 });
        at = end;
    }
    join_spaced_cells(line, words);
}

fn join_spaced_cells(line: &str, words: &mut Vec<Word>) {
    let (mut read, mut written) = (0, 0);
    while read < words.len() {
        let last = read + spaced_run(line, &words[read..]) - 1;
        words[written] = Word { start: words[read].start, end: words[last].end };
        (read, written) = (last + 1, written + 1);
    }
    words.truncate(written);
}

/// How many of these words are the cells of one row: single characters, with the same thing
/// between each and the next. A row's number or a note is not among them.
fn spaced_run(line: &str, words: &[Word]) -> usize {
    let can_be_an_end = |word: &Word| matches!(word.of(line), "#" | "." | "R" | "B" | "O");
    let is_number = |word: &Word| word.of(line).starts_with(|c| ('1'..='9').contains(&c));
    if words.len() < 3 || !can_be_an_end(&words[0]) || words[1..3].iter().all(is_number) {
        return 1;
    }
    let first_gap = words[0].gap_to(words[1], line);
    if first_gap.contains(['\\', '<']) {
        return 1;
    }
    let goes_on = |pair: &&[Word]| {
        let gap = pair[0].gap_to(pair[1], line);
        let marks = |gap| str::split_whitespace(gap).flat_map(str::chars);
        let may_end_the_row = pair[0].of(line) == "#" && gap.trim().is_empty();
        let alike = if may_end_the_row { gap.chars().count() == first_gap.chars().count() } else { true };
        pair[1].of(line).chars().nth(1).is_none() && alike && marks(gap).eq(marks(first_gap))
    };
    let run = &words[..=words.windows(2).take_while(goes_on).count()];
    run.iter().rposition(can_be_an_end).filter(|&last| last >= 2).map_or(1, |last| last + 1)
}

/// What a size line says.
#[derive(Clone, Copy)]
pub struct Announced {
    pub rows: usize,
    pub columns: usize,
    /// Where the first number is.
    pub offset: usize,
}

/// The smallest board has 12, and one may be damaged.
pub const WALLS_OF_A_BOARD: usize = 11;

/// Whether the size's own line goes on with walls enough for a board.
pub fn has_a_board_after(text: &str, size: Announced) -> bool {
    let rest_of_line = text[size.offset..].bytes().take(1000).take_while(|&byte| byte != b'\n');
    rest_of_line.filter(|&byte| byte == b'#').count() >= WALLS_OF_A_BOARD
}

/// Exactly two numbers side by side, at the start or the end of these words.
pub fn size_in(line: &str, words: &[Word]) -> Option<Announced> {
    let number = |index: usize| {
        let digits = words.get(index)?.of(line).trim_start_matches('#');
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let side_by_side = |index: usize| {
        let gap = || words[index].gap_to(words[index + 1], line).trim();
        number(index).and(number(index + 1)).is_some() && (gap().is_empty() || (gap() == "," && words.len() == 2))
    };
    let pair = |index: usize| {
        let alone = side_by_side(index) && !side_by_side(index + 1) && !(index > 0 && side_by_side(index - 1));
        alone.then(|| {
            Some(Announced { rows: number(index)?, columns: number(index + 1)?, offset: words[index].range().start })
        })?
    };
    let last = words.iter().rposition(|word| !word.of(line).ends_with('#'))?.checked_sub(1)?;
    pair(last).or_else(|| pair(words.iter().position(|word| word.of(line) != "#")?))
}

/// What a line typed at the prompt looks like.
pub enum LineKind {
    /// Two numbers and nothing else.
    Size {
        rows: usize,
    },
    Row,
    Other,
}

pub fn classify(line: &str) -> LineKind {
    let mut words = Vec::new();
    split(line, &mut words);
    match size_in(line, &words) {
        Some(size) if words.len() == 2 => LineKind::Size { rows: size.rows },
        _ if line.trim_start().starts_with('#') || words.first().is_some_and(|it| is_row(it.of(line))) => LineKind::Row,
        _ => LineKind::Other,
    }
}
