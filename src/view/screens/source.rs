//! The learner's source, with the lines that a pop ran.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Block, Line, Screen, say, words::line_number};
use crate::{
    judge::debug::{Finding, Method},
    timeline::Frame,
    view::blocks::{Code, CodeLine},
};

/// Of `list`: they fit 80x24 unless some are wrapped.
const LINES_LISTED: usize = 16;
/// Beside a map.
const NARROW: usize = 64;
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
    const CUT: &str = "...";
    let line = Line::plain(text);
    if line.width() <= width { line.to_string() } else { line.clipped(width - CUT.len()).to_string() + CUT }
}

/// In the order in which they ran.
fn marks(frame: &Frame) -> Vec<MarkedLine> {
    let take = frame.taken.as_ref().and_then(|taken| {
        let id = taken.node.id;
        let remark = if frame.is_a_recursion() { say!("mark-calls", id) } else { say!("mark-takes", id) };
        Some(MarkedLine { line: taken.line?, remark })
    });
    let by_line = frame.children.chunk_by(|a, b| a.line == b.line).filter(|_| !frame.is_a_recursion());
    let puts = by_line.filter_map(|puts| {
        let ids = match puts {
            [first, _, _, .., last] => format!("{}-{}", first.node.id, last.node.id),
            few => few.iter().map(|it| it.node.id).join(", "),
        };
        Some(MarkedLine { line: puts[0].line?, remark: say!("mark-puts", ids) })
    });
    take.into_iter().chain(puts).collect()
}

/// The lines that the pop ran, and no others.
pub fn marked_lines(finding: &Finding, frame: &Frame) -> Option<Code> {
    const MOST: usize = 3;
    let marks = marks(frame);
    let numbers = marks.iter().map(|it| it.line).unique().take(MOST).sorted().collect_vec();
    Some(excerpt(&finding.text.as_ref()?.text, numbers, &marks, WITH_A_REMARK)).filter(|it| !it.0.is_empty())
}

/// With all of the marks if they fit, and else with the last. Before the first take, around that.
fn around(finding: &Finding, marks: &[MarkedLine]) -> RangeInclusive<usize> {
    let middle = match marks.iter().map(|it| it.line).minmax().into_option() {
        Some((first, last)) if last - first < LINES_LISTED => (first + last).div_ceil(2),
        Some(_) => marks[marks.len() - 1].line,
        None => finding.sample.history().takes.first().and_then(|it| it.line).unwrap_or(1),
    };
    let from = middle.saturating_sub(LINES_LISTED / 2).max(1);
    from..=from + LINES_LISTED - 1
}

/// For a large terminal, beside the map.
pub fn beside_a_pop(finding: &Finding, frame: &Frame) -> Option<Code> {
    let marks = marks(frame);
    Some(excerpt(&finding.text.as_ref()?.text, around(finding, &marks), &marks, NARROW))
}

pub fn listing(screen: &mut Screen, finding: &Finding, frame: &Frame) {
    let Some(text) = &finding.text else { return screen.say(say!("no-source-to-list")) };
    let marks = marks(frame);
    screen.say(match (marks.last(), &finding.method) {
        (Some(last), _) if frame.is_a_recursion() => {
            say!("their-listing-of-a-call", call = frame.moment.current_pop(), line = line_number(Some(last.line)))
        }
        (Some(last), _) => say!("their-listing", pop = frame.moment.current_pop(), line = line_number(Some(last.line))),
        (None, Method::Watched(_)) => say!("their-listing-before"),
        (None, Method::Printed(..)) => say!("their-listing-unwatched"),
    });
    screen.gap();
    screen.add(Block::Code(excerpt(&text.text, around(finding, &marks), &marks, WHOLE)));
}
