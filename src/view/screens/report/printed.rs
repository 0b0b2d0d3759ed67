//! What a program printed, as it printed it. A traceback that is wrapped can no longer be read.

use itertools::Itertools;

use super::{Block, Line, Screen, say, tell};
use crate::judge::{Printed, Run};

pub const LINES_SHOWN: usize = 8;
const LONGEST_LINE: usize = 300;

pub fn output(screen: &mut Screen, output: &Printed) {
    if output.is_empty() {
        tell!(screen, "printed-nothing");
    } else {
        screen.say(if output.lines().nth(LINES_SHOWN).is_none() { say!("printed") } else { say!("ends-of-output") });
        ends(screen, output.lines(), LINES_SHOWN);
    }
}

/// Of more lines than that, the first and the last.
pub fn ends<'a>(screen: &mut Screen, lines: impl Iterator<Item = &'a str> + Clone, most: usize) {
    match lines.clone().nth(most) {
        None => verbatim(screen, lines),
        Some(_) => verbatim(screen, lines.clone().take(most / 2).chain(["..."]).chain(lines.tail(most / 2))),
    }
}

pub fn errors(screen: &mut Screen, run: &Run) {
    if !run.errors.is_empty() {
        screen.paragraph(say!("end-of-errors"));
        verbatim(screen, run.errors.lines().tail(LINES_SHOWN));
    }
}

pub fn verbatim<'a>(screen: &mut Screen, lines: impl IntoIterator<Item = &'a str>) {
    let line = |text: &str| Line::plain(text.chars().take(LONGEST_LINE).collect::<String>()).indented(4);
    screen.add(Block::Verbatim(lines.into_iter().map(line).collect()));
}
