//! What Tab can offer. It goes by how the table writes a command's arguments.

use super::{
    arguments::{SETTINGS, TESTS},
    parse::{find, names},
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
    let arguments = before.first().map(|word| find(word).map_or("", |spec| spec.arguments));
    let mut words = arguments.map_or_else(|| owned(names()), |it| values(it, &before[1..]));
    words.retain(|word| word.to_lowercase().starts_with(&partial.to_lowercase()));
    words.sort();
    let file = arguments.and_then(|it| file_part(it, command));
    Completion { start: typed.len() - partial.len(), words, file_from: file.map(|it| typed.len() - it.len()) }
}

fn file_part<'a>(arguments: &str, command: &'a str) -> Option<&'a str> {
    let rest = command.trim_start().split_once(char::is_whitespace)?.1.trim_start();
    match arguments {
        "[script] FILE" => Some(rest.strip_prefix("script ").map_or(rest, str::trim_start)),
        "BOARD [N]" | "FILE" => Some(rest),
        _ => None,
    }
}

fn values(arguments: &str, before: &[&str]) -> Vec<String> {
    let is_a_keyword = |word: &&str| word.starts_with(char::is_lowercase) && *word != "or";
    match (arguments, before) {
        _ if arguments.starts_with("DIRECTION") => owned(Direction::ALL),
        ("BOARD [N]", []) => owned(built_in_names()),
        ("CELL R,C", []) => owned(Piece::ALL.map(Piece::name)),
        ("PROGRAM", []) => owned(TutorialProgram::names()),
        ("[CONDITION]", [] | [.., "and"]) => owned(TESTS.into_iter().chain(Verdict::names())),
        ("[CONDITION]", [.., last]) if !TESTS.contains(last) => owned(["and"]),
        ("[NAME VALUE]", []) => owned(SETTINGS),
        ("[NAME VALUE]", ["algorithm"]) => owned(Algorithm::names()),
        ("[NAME VALUE]", ["game"]) => owned(Game::names()),
        ("[NAME VALUE]", ["problem"]) => owned(Problem::names()),
        ("[NAME VALUE]", ["order"]) => [owned(Order::all()), owned(["default"])].concat(),
        ("[NAME VALUE]", ["limit"]) => owned(["none"]),
        ("[NAME VALUE]", ["mistake", ..]) => owned(Mistake::names().chain(["none"])),
        ("[NAME]", []) => owned(Mistake::names()),
        ("[N [PAGE] or resume]", []) => [owned(1..=Chapter::COUNT), owned(["resume"])].concat(),
        ("[COMMAND]", []) => owned(names().chain(["words", "tape", "talks", "keys", "rules", "games", "bfs"])),
        // The next of the words that are typed as they stand, as in `[boards [all]]`.
        _ => owned(arguments.split([' ', '[', ']']).filter(is_a_keyword).nth(before.len())),
    }
}

fn owned(words: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    words.into_iter().map(|word| word.to_string()).collect()
}
