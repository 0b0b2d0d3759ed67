//! What Tab can offer.

use super::{
    arguments::{SETTINGS, TESTS},
    parse::{find, names},
    table::Takes,
};
use crate::{
    named::Named,
    puzzle::{Direction, Game, Order, Piece, library},
    search::{Algorithm, Mistake, Problem, Verdict},
    session::course::{Chapter, TutorialProgram},
};

#[derive(Debug, PartialEq)]
pub struct Completion {
    /// Where the word being typed starts.
    pub start: usize,
    pub words: Vec<String>,
    /// Where a file's name starts, if one fits there too. It may have spaces in it.
    pub file_from: Option<usize>,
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
        file_from: takes.and_then(|takes| file_part(takes, command)).map(|name| typed.len() - name.len()),
    }
}

fn file_part(takes: Takes, command: &str) -> Option<&str> {
    let rest = command.trim_start().split_once(char::is_whitespace)?.1.trim_start();
    match takes {
        Takes::Save => Some(rest.strip_prefix("script ").map_or(rest, str::trim_start)),
        Takes::Board | Takes::File => Some(rest),
        _ => None,
    }
}

fn values(takes: Takes, before: &[&str]) -> Vec<String> {
    match (takes, before) {
        (Takes::Board, []) => owned(library::all().map(|puzzle| puzzle.name)),
        (Takes::Save, []) => owned(["script"]),
        (Takes::Direction, _) => owned(Direction::ALL),
        (Takes::Piece, []) => owned(Piece::ALL.map(Piece::name)),
        (Takes::Picture(word) | Takes::Word(word), []) => owned([word]),
        (Takes::Picture(_), [_]) => owned(["all"]),
        (Takes::Program, []) => owned(TutorialProgram::names()),
        (Takes::Condition, [] | [.., "and"]) => owned(TESTS.into_iter().chain(Verdict::names())),
        (Takes::Condition, [.., last]) if !TESTS.contains(last) => owned(["and"]),
        (Takes::Setting, []) => owned(SETTINGS),
        (Takes::Setting, ["algorithm"]) => owned(Algorithm::names()),
        (Takes::Setting, ["game"]) => owned(Game::names()),
        (Takes::Setting, ["problem"]) => owned(Problem::names()),
        (Takes::Setting, ["order"]) => [owned(Order::all()), owned(["default"])].concat(),
        (Takes::Setting, ["limit"]) => owned(["none"]),
        (Takes::Setting, ["mistake", ..]) => owned(Mistake::names().chain(["none"])),
        (Takes::Mistake, []) => owned(Mistake::names()),
        (Takes::Lesson, []) => [owned(1..=Chapter::COUNT), owned(["resume"])].concat(),
        (Takes::Topic, []) => owned(names().chain(["words", "tape", "talks", "keys", "rules", "games", "bfs"])),
        _ => Vec::new(),
    }
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
