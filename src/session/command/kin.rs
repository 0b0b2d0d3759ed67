//! What beginners type in place of our commands. What can mean only one thing is done. What could mean
//! several, or would give the answer away, gets advice.

use itertools::Itertools;

use crate::{
    named::Named,
    puzzle::{Direction, library},
    search::{Algorithm, Mistake},
    session::lesson::Chapter,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Try(String),
    Begin,
    Run,
    Play,
    Clear,
    Lists,
    Answer,
    DepthFirst,
    BreadthFirst,
    BothRoll(Direction),
    /// It is a line of a program.
    InAnEditor,
    /// This line is for the shell.
    InAShell(String),
}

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
const LOOKS: &[&str] = &["보여줘", "보여", "보기", "show", "print", "display", "view", "see", "draw", "cat"];
const TERMS: [&str; 8] = ["state", "queue", "visited", "pop", "depth", "path", "verdict", "tilt"];
const FILLER: &[&str] = &[
    "목록",
    "기울여",
    "기울이기",
    "줘",
    "한",
    "배열",
    "move",
    "go",
    "roll",
    "turn",
    "push",
    "list",
    "the",
    "a",
    "me",
    "my",
    "it",
    "to",
    "is",
    "all",
    "one",
    "please",
];

/// Lines that it may have meant, the likeliest first.
pub(super) fn rewordings(line: &str) -> Vec<String> {
    let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let words = words(line);
    let is_idle = |word: &&str| LOOKS.contains(word) || FILLER.contains(word);
    let kept = words.iter().map(String::as_str).filter(|word| !is_idle(word)).collect_vec();
    let ours = kept.iter().map(|word| our_word(word)).dedup().collect_vec();
    let mut lines = match ours[..] {
        [] if words.iter().any(|word| LOOKS.contains(&word.as_str())) => vec!["board".into()],
        ["help", ..] if kept[1..].iter().any(|word| TERMS.contains(word)) => vec!["help words".into()],
        ["help", ..] if kept.contains(&"play") => vec!["help rules".into()],
        ["mistake" | "mistakes", "none"] | ["no", "mistake" | "mistakes"] => vec!["set mistake none".into()],
        ["step", "back", ..] | ["next", "step" | "lesson", ..] => vec![next_or_back(&ours)],
        _ => vec![kept.join(" "), ours.join(" ")],
    };
    // A file's name must stay as it was typed, and `delete one` must not delete all.
    if ours.first().is_some_and(|word| ["load", "save", "source", "copy", "delete"].contains(word)) {
        lines.clear();
    }
    if ours.first() != Some(&"help") {
        lines.insert(0, format!("{} {rest}", our_word(&first.to_lowercase())));
    }
    lines.retain(|line| !line.trim().is_empty());
    lines
}

fn next_or_back(words: &[&str]) -> String {
    if words[1] == "lesson" { "lesson resume".into() } else { words[1..].join(" ") }
}

fn our_word(word: &str) -> &str {
    SYNONYMS.iter().find(|it| it.theirs.contains(&word)).map_or(word, |it| it.ours)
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

pub(super) fn advice(line: &str) -> Option<Advice> {
    let words = words(line);
    let words = words.iter().map(String::as_str).filter(|word| !FILLER.contains(word) && !LOOKS.contains(word));
    let words = words.collect_vec();
    let source = line.split_whitespace().find(|word| is_a_source(word)).unwrap_or("FILE");
    let in_a_shell = |subcommand: &str| Advice::InAShell(format!("marbles {subcommand} {source}"));
    Some(match words[..] {
        ["if" | "def" | "return" | "import", ..] => Advice::InAnEditor,
        _ if ["==", "!=", "sys."].iter().any(|it| line.contains(it)) => Advice::InAnEditor,
        ["marbles", _, ..] => Advice::InAShell(line.into()),
        ["debug", ..] => in_a_shell("debug"),
        ["check" | "test" | "submit" | "judge" | "python" | "java" | "g++" | "검사" | "채점", ..]
        | ["help", "check"] => in_a_shell("check"),
        _ if line.split_whitespace().any(is_a_source) && !line.starts_with("copy") => in_a_shell("check"),
        ["generate" | "handout" | "worksheet" | "trace" | "present", ..] => Advice::InAShell(format!("marbles {line}")),
        ["slide", ..] => Advice::InAShell("marbles present".into()),
        ["random" | "shuffle", ..] => Advice::InAShell("marbles generate".into()),
        ["help", name @ ("generate" | "handout" | "worksheet" | "trace")] => {
            Advice::InAShell(format!("marbles {name} --help"))
        }
        [.., "dfs" | "depth-first"] => Advice::DepthFirst,
        ["set", .., "bfs" | "queue"] | ["algorithm", "bfs"] => Advice::BreadthFirst,
        ["start" | "begin" | "lesson", "lesson" | "tutorial", ..] => Advice::Try("lesson 1".into()),
        ["start", "over" | "again"] | ["again" | "retry" | "다시"] | ["new", "game"] => Advice::Try("reset".into()),
        [] if line.trim().eq_ignore_ascii_case("go") => Advice::Run,
        ["run" | "search" | "bfs" | "auto" | "finish" | "end" | "실행", ..] | ["start", "bfs" | "search"] => {
            Advice::Run
        }
        ["start" | "begin" | "hello" | "teach" | "i" | "how" | "what" | "marbles" | "시작" | "안녕" | "어떻게", ..] => {
            Advice::Begin
        }
        [] if line.contains(char::is_alphabetic) => Advice::Play,
        ["play" | "game" | "게임", ..] => Advice::Play,
        ["clear" | "cls" | "clean", ..] => Advice::Clear,
        ["ls" | "dir" | "files" | "pwd" | "cd", ..] => Advice::Lists,
        ["answer" | "solution" | "result" | "정답" | "답" | "풀어" | "풀어줘"] => Advice::Answer,
        ["red" | "blue", toward] if let Ok(toward) = toward.parse() => Advice::BothRoll(toward),
        [name] if library::find(name).is_some() => Advice::Try(format!("load {name}")),
        [name] | ["set", .., name] if Mistake::from_name(name).is_ok() => Advice::Try(format!("set mistake {name}")),
        [name] | ["set", name] if Algorithm::from_name(name).is_ok() => Advice::Try(format!("set algorithm {name}")),
        [name] if name.ends_with(".txt") => Advice::Try(format!("load {}", line.trim())),
        [number] if line.parse().is_ok_and(|it: usize| (1..=Chapter::COUNT).contains(&it)) => {
            Advice::Try(format!("lesson {number}"))
        }
        ["red" | "blue", ..] => Advice::Play,
        [word, "뭐야" | "뭐예요" | "뭔가요"] => {
            Advice::Try(if word.starts_with("bfs") { "help bfs" } else { "help words" }.into())
        }
        _ => return None,
    })
}

fn is_a_source(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(_, kind)| ["py", "c", "cpp", "cc", "java", "js"].contains(&kind))
}
