//! What a program printed, as it printed it. A traceback that is wrapped can no longer be read.

use itertools::Itertools;

use crate::{
    judge::Run,
    view::screens::{Block, Line, Screen, say},
};

pub const LINES_SHOWN: usize = 8;
const LONGEST_LINE: usize = 300;

pub fn errors(screen: &mut Screen, run: &Run) {
    if !run.errors.is_empty() {
        screen.gap();
        screen.say(say!("end-of-errors"));
        verbatim(screen, run.errors.lines().tail(LINES_SHOWN));
    }
}

pub fn verbatim<'a>(screen: &mut Screen, lines: impl IntoIterator<Item = &'a str>) {
    let line = |text: &str| Line::plain(text.chars().take(LONGEST_LINE).collect::<String>()).indented(4);
    screen.add(Block::Verbatim(lines.into_iter().map(line).collect()));
}
