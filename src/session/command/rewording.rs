//! Other words for our commands, such as `show queue` and `move left`. These are all.

use itertools::Itertools;

use super::{Command, Parsed, parse::as_it_stands};

/// One of our commands, and what a line may start with in its place.
pub const REWORDINGS: &[(&str, &[&str])] = &[
    ("up", &["north", "upward", "upwards", "위로", "위쪽"]),
    ("down", &["south", "downward", "downwards", "아래로", "아래쪽"]),
    ("left", &["west", "왼쪽으로"]),
    ("right", &["east", "오른쪽으로"]),
    ("step", &["pop", "steps", "forward", "advance", "dequeue", "popleft", "next step", "단계"]),
    ("back", &["prev", "previous", "backward", "backwards", "rewind", "step back", "뒤로", "이전"]),
    ("goto", &["step to", "back to"]),
    ("restart", &["back all"]),
    ("next", &["다음", "건너뛰기"]),
    ("undo", &["취소", "되돌리기", "무르기"]),
    ("reset", &["undo all", "처음부터", "초기화"]),
    ("stop", &["leave", "cancel", "그만"]),
    ("quit", &["bye", "quit()", "exit()", "종료", "나가기"]),
    ("lesson resume", &["resume", "next lesson", "이어서", "이어하기"]),
    ("help", &["man", "usage", "commands", "command", "menu", "info", "how"]),
    ("help", &["what", "explain", "--help", "help me", "what is"]),
    ("help", &["what is a", "도움말", "도움", "도와줘", "명령", "명령어"]),
    ("help rules", &["rules", "instructions", "how to play", "규칙"]),
    ("help keys", &["keys", "controls"]),
    ("hint", &["hints", "clue", "힌트"]),
    ("lesson", &["lessons", "tutorial", "learn", "chapter", "course", "progress", "수업", "레슨", "강의"]),
    ("predict", &["quiz", "guess", "practice", "퀴즈"]),
    ("puzzles", &["boards", "examples", "levels", "maps", "퍼즐"]),
    ("load", &["open", "puzzle", "choose", "select", "use"]),
    ("board", &["show", "look", "position", "state", "where", "status", "보드"]),
    ("queue", &["frontier", "call stack", "큐", "스택"]),
    ("visited", &["방문"]),
    ("map", &["지도"]),
    ("graph", &["그래프"]),
    ("list", &["code", "pseudocode", "코드"]),
    ("mistakes", &["bugs", "bug"]),
    ("break", &["breakpoint", "breakpoints"]),
    ("set", &["settings", "options", "config", "설정"]),
    ("set mistake none", &["mistake off", "mistakes off", "set mistake off", "no mistakes"]),
    ("set limit", &["limit"]),
    ("set algorithm", &["algorithm"]),
];

/// Verbs for a command that only shows something. English has them first, and Korean last.
const SHOWS: &[&str] = &["show", "print", "display", "view", "see", "draw", "cat", "list", "보여줘", "보기", "목록"];
/// Verbs for a tilt or a step.
const MOVES: &[&str] = &["move", "go", "roll", "turn", "push", "기울여", "기울이기"];
/// They may follow such a verb.
const LINKS: &[&str] = &["me", "to", "the"];
/// A guess passes over these too.
const FILLER: &[&str] =
    &["a", "my", "it", "is", "all", "one", "please", "s", "does", "mean", "보여", "줘", "한", "배열", "기록"];

pub(super) fn reworded(line: &str) -> Option<Parsed> {
    let words = line.split_whitespace().collect_vec();
    let is_in = |list: &[&str], word: &str| list.iter().any(|it| it.eq_ignore_ascii_case(word));
    let is_a_verb = |word: &str| is_in(SHOWS, word) || is_in(MOVES, word);
    let (verb, rest) = match words[..] {
        [verb, ref rest @ ..] if is_a_verb(verb) && !rest.is_empty() => (verb, rest),
        [ref rest @ .., verb] if is_a_verb(verb) && !verb.is_ascii() => (verb, rest),
        _ => return as_it_stands(&in_our_words(&words)).ok(),
    };
    let command = &rest[rest.iter().position(|word| !is_in(LINKS, word))?..];
    // `show reset` does not reset.
    let fits_the_verb = if is_in(SHOWS, verb) { Command::shows } else { Command::moves };
    as_it_stands(&in_our_words(command)).ok().filter(|it| fits_the_verb(&it.command))
}

/// The longest phrase that the words start with is replaced.
fn in_our_words(words: &[&str]) -> String {
    let replaced = |length: usize| {
        let phrase = words[..length].join(" ").to_lowercase();
        let (ours, _) = REWORDINGS.iter().find(|(_, theirs)| theirs.contains(&phrase.as_str()))?;
        Some([*ours].iter().chain(&words[length..]).join(" "))
    };
    (1..=words.len()).rev().find_map(replaced).unwrap_or_else(|| words.join(" "))
}

/// What is left of a line without the words that say nothing.
pub(super) fn gist(line: &str) -> String {
    in_our_words(&telling_words(line).iter().map(String::as_str).collect_vec())
}

pub(super) fn telling_words(line: &str) -> Vec<String> {
    let empty_words = [SHOWS, MOVES, LINKS, FILLER].concat();
    words(line).into_iter().filter(|word| !empty_words.contains(&word.as_str())).collect()
}

/// Without the punctuation of other prompts, as in `print(queue)`, `--help` and `:quit`. `step3` is two words.
fn words(line: &str) -> Vec<String> {
    let line = line.to_lowercase().replace(['(', ')', '`', '"', '\'', ':', '/', '=', '?', '!'], " ");
    let split = |word: &str| {
        let name = word.trim_end_matches(|it: char| it.is_ascii_digit());
        let is_numbered = name.len() > 1 && name.ends_with(char::is_alphabetic);
        if is_numbered { [name, &word[name.len()..]] } else { [word, ""] }.map(String::from)
    };
    let words = line.split_whitespace().map(|word| word.trim_start_matches("--").trim_end_matches('.'));
    words.flat_map(split).filter(|word| !word.is_empty()).collect()
}
