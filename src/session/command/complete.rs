//! What Tab can offer.

use super::{
    arguments::{SETTINGS, TESTS},
    parse::{find, names},
    table::TabOffers,
};
use crate::{
    named::Named,
    puzzle::{Direction, Game, Order, Piece},
    search::{Algorithm, Mistake, Problem, Verdict},
    session::course::{Chapter, TutorialProgram, built_in_names},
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
    let offers = before.first().map(|word| find(word).map_or(TabOffers::Nothing, |spec| spec.offers));
    let mut words = offers.map_or_else(|| owned(names()), |offers| values(offers, &before[1..]));
    words.retain(|word| word.to_lowercase().starts_with(&partial.to_lowercase()));
    words.sort();
    Completion {
        start: typed.len() - partial.len(),
        words,
        file_from: offers.and_then(|offers| file_part(offers, command)).map(|name| typed.len() - name.len()),
    }
}

fn file_part(offers: TabOffers, command: &str) -> Option<&str> {
    let rest = command.trim_start().split_once(char::is_whitespace)?.1.trim_start();
    match offers {
        TabOffers::Save => Some(rest.strip_prefix("script ").map_or(rest, str::trim_start)),
        TabOffers::Board | TabOffers::File => Some(rest),
        _ => None,
    }
}

fn values(offers: TabOffers, before: &[&str]) -> Vec<String> {
    match (offers, before) {
        (TabOffers::Board, []) => owned(built_in_names()),
        (TabOffers::Save, []) => owned(["script"]),
        (TabOffers::Direction, _) => owned(Direction::ALL),
        (TabOffers::Piece, []) => owned(Piece::ALL.map(Piece::name)),
        (TabOffers::Picture(word) | TabOffers::Word(word), []) => owned([word]),
        (TabOffers::Picture(_), [_]) => owned(["all"]),
        (TabOffers::Program, []) => owned(TutorialProgram::names()),
        (TabOffers::Condition, [] | [.., "and"]) => owned(TESTS.into_iter().chain(Verdict::names())),
        (TabOffers::Condition, [.., last]) if !TESTS.contains(last) => owned(["and"]),
        (TabOffers::Setting, []) => owned(SETTINGS),
        (TabOffers::Setting, ["algorithm"]) => owned(Algorithm::names()),
        (TabOffers::Setting, ["game"]) => owned(Game::names()),
        (TabOffers::Setting, ["problem"]) => owned(Problem::names()),
        (TabOffers::Setting, ["order"]) => [owned(Order::all()), owned(["default"])].concat(),
        (TabOffers::Setting, ["limit"]) => owned(["none"]),
        (TabOffers::Setting, ["mistake", ..]) => owned(Mistake::names().chain(["none"])),
        (TabOffers::Mistake, []) => owned(Mistake::names()),
        (TabOffers::Lesson, []) => [owned(1..=Chapter::COUNT), owned(["resume"])].concat(),
        (TabOffers::Topic, []) => owned(names().chain(["words", "tape", "talks", "keys", "rules", "games", "bfs"])),
        _ => Vec::new(),
    }
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
