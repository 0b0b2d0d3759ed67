//! Lines of the learner's source.

use itertools::Itertools;

use super::Line;
use crate::view::{
    blocks::{Code, CodeLine},
    layout::figure,
};

/// With its number and a remark, such a line fits 80 columns.
pub const WITH_A_REMARK: usize = 58;
pub const WHOLE: usize = 150;

pub struct MarkedLine {
    pub line: usize,
    pub remark: Line,
}

/// Those lines, less the indentation that they share, and cut to `width`. The last mark is the current line.
pub fn excerpt(text: &str, numbers: impl IntoIterator<Item = usize>, marks: &[MarkedLine], width: usize) -> Code {
    let all = text.lines().collect_vec();
    let lines = numbers
        .into_iter()
        .filter_map(|number| Some((number, all.get(number.checked_sub(1)?)?.replace('\t', "    "))))
        .collect_vec();
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let shared =
        lines.iter().filter(|(_, line)| !line.trim().is_empty()).map(|(_, line)| indent(line)).min().unwrap_or(0);
    let code_line = |(number, line): (usize, String)| CodeLine {
        number,
        indent: 0,
        text: shortened(line.get(shared..).unwrap_or_default().trim_end(), width),
        is_current: marks.last().is_some_and(|it| it.line == number),
        remark: marks
            .iter()
            .filter(|it| it.line == number)
            .fold(Line::default(), |all, it| all.also(it.remark.clone())),
    };
    Code(lines.into_iter().map(code_line).collect())
}

pub fn shortened(text: &str, width: usize) -> String {
    figure::shortened(Line::plain(text), width).to_string()
}
