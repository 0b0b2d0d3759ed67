//! `hint` on a wrong program, and `--fix`: the part, then the lines, then the change.

use super::clues::suspect;
use crate::{
    judge::{
        Fault,
        debug::Finding,
        fix::{Fix, Mending},
    },
    session::reply::BugHint,
    view::screens::{Block, Line, Screen, Tag, report::printed, say, source::excerpt},
};

/// The source is cut into stretches this long, so that the line's place in its stretch tells nothing.
const STRETCH: usize = 6;
const WIDTH: usize = 150;

pub fn hint(screen: &mut Screen, finding: &Finding, hint: &BugHint) {
    match hint {
        BugHint::Part => {
            let attempt = &finding.sample.attempt;
            match finding.suspect() {
                Some(part) => screen.say(suspect(screen.dialect, part)),
                None if attempt.fault == Some(Fault::Crash) => {
                    screen.say(say!("look-at-the-crash"));
                    printed::errors(screen, &attempt.run);
                }
                None => screen.say(say!("no-part-singled-out")),
            }
            screen.gap();
            screen.hint(say!("hint-for-the-lines"));
        }
        BugHint::Lines(Mending::Found(Fix { line, .. })) if let Some(text) = &finding.text => {
            let first = (line - 1) / STRETCH * STRETCH + 1;
            screen.say(say!("fix-is-in-these-lines"));
            screen.gap();
            screen.add(Block::Code(excerpt(text, first..first + STRETCH, &[], WIDTH)));
            screen.gap();
            screen.hint(say!("hint-for-the-change"));
        }
        BugHint::Lines(mending) | BugHint::Change(mending) => change(screen, finding, mending),
    }
}

pub fn change(screen: &mut Screen, finding: &Finding, mending: &Mending) {
    let Fix { line, text, boards } = match mending {
        Mending::Found(fix) => fix,
        Mending::NotFound => return screen.say(say!("no-fix-found")),
        Mending::OutOfTime => return screen.say(say!("no-fix-in-time")),
        Mending::NoSource => return screen.say(say!("no-source-to-fix")),
    };
    screen.say(say!("fix-found", line = line.to_string(), boards));
    screen.gap();
    let old = finding.text.as_ref().and_then(|it| it.line(*line)).unwrap_or_default();
    let row = |tag, sign, text: &str| Line::of(tag, format_args!("  {sign} {}", text.trim()));
    screen.add(Block::Source(vec![row(Tag::Bad, '-', old), row(Tag::Good, '+', text)]));
    screen.gap();
    screen.aside(say!("fix-is-not-made"));
}
