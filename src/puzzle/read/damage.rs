//! Telling a damaged row from text, so that it is reported and not passed over.

use std::ops::Range;

use itertools::Itertools;

use super::words::{cells_stand_apart, is_cell, is_row_byte};
use crate::puzzle::Piece;

/// Whether two widths are too far apart for rows of one board, even with a slip in one.
pub fn is_more_than_a_slip(width: usize, other: usize) -> bool {
    width.abs_diff(other) > 2
}

/// A row with an open side, like `..R..#`.
pub fn is_row_without_walls(word: &str) -> bool {
    let cells = || word.bytes().filter(|&byte| is_row_byte(byte));
    cells().count() >= 3
        && cells().all(|byte| Piece::from_byte(byte).is_some())
        && word.contains(['.', '#'])
        && word != "..."
}

/// From the line's first wall to its last, leaving out a `# ` that starts a comment.
pub fn wall_to_wall(line: &str) -> Option<Range<usize>> {
    let (first, last) = (line.find('#')?, line.rfind('#')?);
    let second = first + 1 + line[first + 1..].find('#')?;
    let is_comment_mark =
        second < last && line[first..].starts_with("# ") && !line[first..second].contains(['.', 'R', 'B', 'O']);
    Some(if is_comment_mark { second } else { first }..last + 1)
}

/// Two thirds cells, with a marble or a hole. The `#  title  #` of a banner is not.
pub fn is_nearly_a_row(span: &str) -> bool {
    let is_decoration = |c: char| c.is_whitespace() || "'\",".contains(c);
    let (length, cells) = (span.chars().count(), span.chars().filter(|&c| is_cell(c)).count());
    let strays = span.chars().filter(|&c| !is_cell(c) && !is_decoration(c)).count();
    let mostly_cells = if cells_stand_apart(span) { cells >= 4 && strays <= 1 } else { 3 * cells >= 2 * length };
    mostly_cells && span.contains(|c| Piece::from_char(c).is_some_and(Piece::is_single))
}

/// A part of the line that one changed character would turn into a row of this width.
pub fn one_slip_from_a_row(line: &str, width: usize) -> Option<Range<usize>> {
    const LONGEST_LINE: usize = 4096;
    if width < 3 || line.len() > LONGEST_LINE || !line.contains('#') {
        return None;
    }
    let is_decoration = |c: char| c.is_whitespace() || "'\",[]{}()|".contains(c);
    let symbols = line.char_indices().filter(|&(_, symbol)| !is_decoration(symbol)).collect_vec();
    let end = |index: usize| symbols[index].0 + symbols[index].1.len_utf8();
    let touches_the_last = |index: usize| (1..symbols.len()).contains(&index) && end(index - 1) == symbols[index].0;
    (0..(symbols.len() + 1).checked_sub(width)?).rev().find_map(|first| {
        let last = first + width - 1;
        let stands_alone = !touches_the_last(first) && !touches_the_last(last + 1);
        let is_wrong = |&index: &usize| match symbols[index].1 {
            '#' => false,
            symbol => index == first || index == last || !is_cell(symbol),
        };
        let fits = stands_alone
            && (first + 1..=last).map(touches_the_last).all_equal()
            && (first..=last).filter(is_wrong).nth(1).is_none();
        fits.then(|| symbols[first].0..end(last))
    })
}
