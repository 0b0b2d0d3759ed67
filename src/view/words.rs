//! Small phrases that many screens share.

use itertools::Itertools;

use super::{
    catalogue::say,
    text::{Line, Tag},
};
use crate::{
    named::Named,
    puzzle::{Direction, Marble, Path, State, Tilt},
    search::{Mistakes, Verdict},
    session::Origin,
};

/// 1234567 as "1,234,567".
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string().chars().collect_vec();
    digits.rchunks(3).rev().map(String::from_iter).join(",")
}

/// "1 tilt", "2 tilts".
pub fn count(number: usize, thing: &str) -> String {
    format!("{} {thing}{}", grouped(number), if number == 1 { "" } else { "s" })
}

pub(super) fn capital(text: impl ToString) -> String {
    let mut text = text.to_string();
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

/// A path of any length, in a few columns.
pub(super) fn short_path(path: &[Direction]) -> String {
    const LONGEST: usize = 24;
    match path.len().checked_sub(LONGEST + 1) {
        None => Path(path.into()).to_string(),
        Some(_) => format!("...{}", Path(path[path.len() - (LONGEST - 3)..].into())),
    }
}

pub(super) fn state(state: State) -> Line {
    Line::prose(&state.to_string())
}

/// Where a tilt leaves the marbles: "R(1,1) B fell".
pub(super) fn ends(tilt: Tilt) -> Line {
    let end = |marble: Marble| {
        let place = tilt.roll(marble).rest().map_or(" fell".into(), |cell| cell.to_string());
        Line::of(Tag::About(marble), format_args!("{}{place}", marble.letter()))
    };
    end(Marble::Red).and(Tag::Plain, " ").then(end(Marble::Blue))
}

pub(super) fn verdict_tag(verdict: Verdict) -> Tag {
    match verdict {
        Verdict::Won | Verdict::Queued => Tag::Good,
        Verdict::Lost => Tag::Bad,
        Verdict::Seen | Verdict::TooDeep => Tag::Warning,
        Verdict::Unmoved | Verdict::Repeat => Tag::Plain,
    }
}

pub(super) fn verdict(verdict: Verdict) -> Line {
    Line::of(verdict_tag(verdict), verdict.name())
}

/// What a board's source is called.
pub fn origin(origin: &Origin) -> Line {
    match origin {
        Origin::BuiltIn(name) => Line::plain(name),
        Origin::File(name) => Line::plain(name),
        Origin::Pasted | Origin::Made => say!("pasted-text"),
    }
}

pub(super) fn one_of(choices: impl Iterator<Item = Line>) -> Line {
    choices.reduce(|first, second| say!("either", first, second)).unwrap_or_default()
}

/// "the mistake stack", "the mistakes overlap, stack".
pub(super) fn the_mistakes(mistakes: Mistakes) -> String {
    format!("the mistake{} {mistakes}", if mistakes.iter().count() == 1 { "" } else { "s" })
}
