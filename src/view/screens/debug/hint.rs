//! `hint` on a wrong program, and `--fix`: the lines, then the change.

use super::{Block, Line, Screen, excerpt, say, tell};
use crate::{
    judge::{
        debug::Finding,
        fix::{Fix, FixResult},
    },
    session::reply::BugHint,
    view::{screens::source::WHOLE, text::Tag},
};

/// The source is cut into stretches this long, so that the line's place in its stretch tells nothing.
const STRETCH: usize = 6;

pub fn hint(screen: &mut Screen, finding: &Finding, hint: &BugHint) {
    match hint {
        BugHint::Lines(FixResult::Found(Fix { line, .. })) if let Some(text) = &finding.text => {
            let first = (line - 1) / STRETCH * STRETCH + 1;
            tell!(screen, "fix-is-in-these-lines");
            screen.set_off(Block::Code(excerpt(&text.text, first..first + STRETCH, &[], WHOLE)));
            screen.hint(say!("hint-for-the-change"));
        }
        BugHint::NoMore => screen.say(say!("no-further-hint").also(say!("diverge-to-the-step"))),
        BugHint::Lines(fix_result) | BugHint::Change(fix_result) => change(screen, finding, fix_result),
    }
}

pub fn change(screen: &mut Screen, finding: &Finding, fix_result: &FixResult) {
    let Fix { line, text, boards } = match fix_result {
        FixResult::Found(fix) => fix,
        FixResult::NotFound => return tell!(screen, "no-fix-found"),
        FixResult::OutOfTime => return tell!(screen, "no-fix-in-time"),
        FixResult::NoSource => return tell!(screen, "no-source-to-fix"),
    };
    tell!(screen, "fix-found", line = line.to_string(), boards);
    let old = finding.text.as_ref().and_then(|it| it.line(*line)).unwrap_or_default();
    let row = |tag, sign, text: &str| Line::of(tag, format_args!("  {sign} {}", text.trim()));
    screen.set_off(Block::Source(vec![row(Tag::Bad, '-', old), row(Tag::Good, '+', text)]));
    screen.aside(say!("fix-is-not-made"));
}
