//! Other words for our commands, such as `show queue` and `move left`. They are done only if they can mean one thing.

use itertools::Itertools;

use super::parse::find;

/// One of our words, and the others that people use for it.
struct Synonyms {
    ours: &'static str,
    theirs: &'static [&'static str],
}

macro_rules! synonyms {
    ($($ours:literal <= $($theirs:literal)*;)*) => {
        &[$(Synonyms { ours: $ours, theirs: &[$($theirs),*] }),*]
    };
}

const SYNONYMS: &[Synonyms] = synonyms! {
    "up" <= "north" "upward" "upwards" "위로" "위쪽";
    "down" <= "south" "downward" "downwards" "아래로" "아래쪽";
    "left" <= "west" "왼쪽으로";
    "right" <= "east" "오른쪽으로";
    "step" <= "pop" "steps" "forward" "advance" "dequeue" "popleft" "단계";
    "back" <= "prev" "previous" "backward" "backwards" "rewind" "뒤로" "이전";
    "next" <= "다음" "건너뛰기";
    "undo" <= "취소" "되돌리기" "무르기";
    "reset" <= "처음부터" "초기화";
    "stop" <= "leave" "cancel" "그만";
    "quit" <= "bye" "종료" "나가기";
    "lesson resume" <= "resume" "이어서" "이어하기";
    "help" <= "man" "usage" "commands" "command" "menu" "info" "how" "what" "explain" "도움말" "도움" "도와줘" "명령" "명령어";
    "help rules" <= "rules" "instructions" "규칙";
    "help keys" <= "keys" "controls";
    "hint" <= "hints" "clue" "힌트";
    "lesson" <= "lessons" "tutorial" "learn" "chapter" "course" "progress" "수업" "레슨" "강의";
    "predict" <= "quiz" "guess" "practice" "퀴즈";
    "puzzles" <= "boards" "examples" "levels" "maps" "퍼즐";
    "load" <= "open" "puzzle" "choose" "select" "use";
    "board" <= "look" "position" "state" "where" "status" "보드";
    "queue" <= "frontier" "큐";
    "visited" <= "방문";
    "map" <= "graph" "지도";
    "list" <= "code" "pseudocode" "코드";
    "mistakes" <= "bugs" "bug";
    "break" <= "breakpoint" "breakpoints";
    "set" <= "settings" "options" "config" "설정";
    "none" <= "off";
    "set limit" <= "limit";
    "set algorithm" <= "algorithm";
};

/// Alone, these ask for the board.
const LOOKS: &[&str] = &["show", "print", "display", "view", "see", "draw", "cat", "보여줘", "보여", "보기"];
#[rustfmt::skip]
const FILLER: &[&str] = &[
    "move", "go", "roll", "turn", "push", "list", "the", "a", "me", "my", "it", "to", "is", "all", "one", "please",
    "목록", "기울여", "기울이기", "줘", "한", "배열",
];
/// What `help words` explains.
const TERMS: &[&str] = &["state", "queue", "visited", "pop", "depth", "path", "verdict", "tilt"];
/// No word after these is dropped: it may be in a file's name, and `delete one` must not delete all.
const EXACT: &[&str] = &["load", "save", "source", "copy", "delete"];

/// Lines that it may have meant, the likeliest first.
pub(super) fn rewordings(line: &str) -> Vec<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let first_replaced = format!("{} {rest}", our_word(&first.to_lowercase()));
    let (kept, all) = (telling_words(line), words(line));
    let has = |words: &[&str]| all.iter().any(|word| words.contains(&word.as_str()));
    let ours = kept.iter().map(|word| our_word(word)).dedup().collect_vec();
    match ours[..] {
        [] if has(LOOKS) => vec!["board".into()],
        [] => vec![first_replaced],
        [name, ..] if find(name).is_ok_and(|spec| EXACT.contains(&spec.name)) => vec![first_replaced],
        ["help", ..] if has(TERMS) => vec!["help words".into()],
        ["help", ..] if has(&["play"]) => vec!["help rules".into()],
        ["help", ..] => vec![ours.join(" ")],
        ["step" | "back", .., pop] if has(&["to"]) => vec![format!("goto {pop}")],
        ["undo"] if has(&["all"]) => vec!["reset".into()],
        ["back"] if has(&["all"]) => vec!["restart".into()],
        _ if has(&["all"]) && !has(LOOKS) && !has(&["list"]) => Vec::new(),
        ["mistake" | "mistakes", "none"] | ["no", "mistake" | "mistakes"] => vec!["set mistake none".into()],
        ["next", "lesson"] => vec!["lesson resume".into()],
        ["step", "back", ..] | ["next", "step", ..] => vec![ours[1..].join(" ")],
        _ => vec![first_replaced, kept.join(" "), ours.join(" ")],
    }
}

fn our_word(word: &str) -> &str {
    SYNONYMS.iter().find(|it| it.theirs.contains(&word)).map_or(word, |it| it.ours)
}

/// Those that say what is wanted.
pub(super) fn telling_words(line: &str) -> Vec<String> {
    words(line).into_iter().filter(|word| !LOOKS.contains(&&**word) && !FILLER.contains(&&**word)).collect()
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
