//! What Tab can offer.

use super::{
    arguments::{SETTINGS, TESTS},
    parse::{find, names},
    table::Takes,
};
use crate::{
    named::Named,
    puzzle::{Direction, Order, Piece, library},
    search::{Algorithm, Mistake, Problem, Verdict},
    session::lesson::Chapter,
};

#[derive(Debug, PartialEq)]
pub struct Completion {
    /// Where the word being typed starts.
    pub start: usize,
    pub words: Vec<String>,
    /// Whether a file's name fits there too.
    pub files: bool,
}

/// `typed` is the line up to the cursor.
pub fn complete(typed: &str) -> Completion {
    let command = typed.rsplit(';').next().unwrap_or(typed);
    let (before, partial) = command.rsplit_once(char::is_whitespace).unwrap_or(("", command));
    let before: Vec<&str> = before.split_whitespace().collect();
    let takes = before.first().map(|word| find(word).map_or(Takes::Nothing, |spec| spec.takes));
    let mut words = takes.map_or_else(|| owned(names()), |takes| values(takes, &before[1..]));
    words.retain(|word| word.to_lowercase().starts_with(&partial.to_lowercase()));
    words.sort();
    Completion {
        start: typed.len() - partial.len(),
        words,
        files: matches!(takes, Some(Takes::Board | Takes::File | Takes::Save)),
    }
}

fn values(takes: Takes, before: &[&str]) -> Vec<String> {
    match (takes, before) {
        (Takes::Board, []) => owned(library::all().map(|puzzle| puzzle.name)),
        (Takes::Save, []) => owned(["script"]),
        (Takes::Direction, _) => owned(Direction::ALL),
        (Takes::Piece, []) => owned(Piece::ALL.map(Piece::name)),
        (Takes::Picture(word), []) => owned([word]),
        (Takes::All, []) | (Takes::Picture(_), [_]) => owned(["all"]),
        (Takes::Here, []) => owned(["here"]),
        (Takes::Condition, [] | [.., "and"]) => owned(TESTS.into_iter().chain(Verdict::names())),
        (Takes::Condition, [.., last]) if !TESTS.contains(last) => owned(["and"]),
        (Takes::Setting, []) => owned(SETTINGS),
        (Takes::Setting, ["algorithm"]) => owned(Algorithm::names()),
        (Takes::Setting, ["problem"]) => owned(Problem::names()),
        (Takes::Setting, ["order"]) => [owned(Order::all()), owned(["default"])].concat(),
        (Takes::Setting, ["limit"]) => owned(["none"]),
        (Takes::Setting, ["mistake", ..]) => owned(Mistake::names().chain(["none"])),
        (Takes::Mistake, []) => owned(Mistake::names()),
        (Takes::Lesson, []) => owned(1..=Chapter::COUNT),
        (Takes::Topic, []) => owned(names().chain(["words", "tape", "keys"])),
        _ => Vec::new(),
    }
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
