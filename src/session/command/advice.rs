//! What to tell a beginner whose line could mean several things, would give the answer away, or is not for this prompt.

use itertools::Itertools;

use super::rewording::telling_words;
use crate::{
    judge::Language,
    named::Named,
    puzzle::{Direction, Game},
    search::{Algorithm, Mistake},
    session::course::{Chapter, built_in_names},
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

pub(super) fn advice(line: &str) -> Option<Advice> {
    let words = telling_words(line);
    let words = words.iter().map(String::as_str).collect_vec();
    if ["==", "!=", "sys."].iter().any(|code| line.contains(code)) {
        return Some(Advice::InAnEditor);
    }
    for_the_shell(line, &words)
        .map(in_a_shell)
        .or_else(|| command_for(line, &words).map(Advice::Try))
        .or_else(|| for_a_phrase(line, &words))
        .or_else(|| for_a_first_word(words.first()?))
}

/// The page has no shell, and runs its own program.
fn in_a_shell(line: String) -> Advice {
    match line.split(' ').nth(1) {
        Some(name @ ("check" | "debug")) if cfg!(target_family = "wasm") => Advice::Try(name.into()),
        _ => Advice::InAShell(line),
    }
}

fn for_the_shell(line: &str, words: &[&str]) -> Option<String> {
    let is_a_source = |word: &&str| Language::of_file(word).is_some();
    let source = line.split_whitespace().find(is_a_source);
    let file = source.unwrap_or("FILE");
    Some(match words {
        ["marbles", _, ..] => line.into(),
        ["copy", ..] => return None,
        ["debug", ..] => format!("marbles debug {file}"),
        ["check" | "test" | "submit" | "judge" | "python" | "java" | "g++" | "검사" | "채점", ..] => {
            format!("marbles check {file}")
        }
        _ if source.is_some() => format!("marbles check {file}"),
        ["generate" | "handout" | "worksheet" | "trace" | "present", ..] => format!("marbles {line}"),
        ["help", name @ ("generate" | "handout" | "worksheet" | "trace")] => format!("marbles {name} --help"),
        ["slide", ..] => "marbles present".into(),
        ["random" | "shuffle", ..] => "marbles generate".into(),
        _ => return None,
    })
}

/// The one command that was most likely wanted.
fn command_for(line: &str, words: &[&str]) -> Option<String> {
    Some(match words {
        ["start" | "begin" | "lesson", "lesson" | "tutorial", ..] => "lesson 1".into(),
        ["start", "over" | "again"] | ["again" | "retry" | "다시"] | ["new", "game"] => "reset".into(),
        [name] if built_in_names().any(|it| it == *name) => format!("load {name}"),
        [name] if name.ends_with(".txt") => format!("load {line}"),
        [name] | ["set", .., name] if Mistake::from_name(name).is_ok() => format!("set mistake {name}"),
        [name] | ["set", name] if Algorithm::from_name(name).is_ok() => format!("set algorithm {name}"),
        [name @ ("walk" | "roll")] | ["set" | "game" | "play", name] if Game::from_name(name).is_ok() => {
            format!("set game {name}")
        }
        _ if let Ok(number @ 1..=Chapter::COUNT) = line.parse() => format!("lesson {number}"),
        [word, "뭐야" | "뭐예요" | "뭔가요"] => {
            if word.starts_with("bfs") { "help bfs" } else { "help words" }.into()
        }
        _ => return None,
    })
}

fn for_a_phrase(line: &str, words: &[&str]) -> Option<Advice> {
    Some(match words {
        [.., "dfs" | "depth-first" | "recursion" | "재귀"] => Advice::DepthFirst,
        ["set", .., "bfs" | "queue"] | ["algorithm", "bfs"] => Advice::BreadthFirst,
        ["start", "bfs" | "search"] | ["step"] => Advice::Run,
        ["red" | "blue", toward] => Advice::BothRoll(toward.parse().ok()?),
        [] if line.eq_ignore_ascii_case("go") => Advice::Run,
        // Nothing but words such as `move`.
        [] if line.contains(char::is_alphabetic) => Advice::Play,
        _ => return None,
    })
}

fn for_a_first_word(word: &str) -> Option<Advice> {
    Some(match word {
        "run" | "search" | "bfs" | "auto" | "finish" | "end" | "실행" => Advice::Run,
        "start" | "begin" | "hello" | "teach" | "i" | "how" | "what" | "marbles" => Advice::Begin,
        "시작" | "안녕" | "어떻게" => Advice::Begin,
        "play" | "game" | "red" | "blue" | "게임" => Advice::Play,
        "clear" | "cls" | "clean" => Advice::Clear,
        "ls" | "dir" | "files" | "pwd" | "cd" => Advice::Lists,
        "answer" | "solution" | "result" | "정답" | "답" | "풀어" | "풀어줘" => Advice::Answer,
        "if" | "def" | "return" | "import" => Advice::InAnEditor,
        _ => return None,
    })
}
