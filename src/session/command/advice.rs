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

/// The first row that fits is taken.
pub(super) fn advice(line: &str) -> Option<Advice> {
    let words = telling_words(line);
    let source = line.split_whitespace().find(|word| Language::of_file(word).is_some());
    let file = source.unwrap_or("FILE");
    Some(match words.iter().map(String::as_str).collect_vec()[..] {
        _ if ["==", "!=", "sys."].iter().any(|code| line.contains(code)) => Advice::InAnEditor,

        ["marbles", _, ..] => in_a_shell(line.into()),
        ["watch", ..] if source.is_some() => in_a_shell(format!("marbles {line}")),
        ["debug", ..] => in_a_shell(format!("marbles debug {file}")),
        ["check" | "test" | "submit" | "judge" | "python" | "java" | "g++" | "검사" | "채점", ..] => {
            in_a_shell(format!("marbles check {file}"))
        }
        [first, ..] if source.is_some() && first != "copy" => in_a_shell(format!("marbles check {file}")),
        ["generate" | "handout" | "worksheet" | "trace" | "present", ..] => in_a_shell(format!("marbles {line}")),
        ["help", name @ ("generate" | "handout" | "worksheet" | "trace")] => {
            in_a_shell(format!("marbles {name} --help"))
        }
        ["slide", ..] => in_a_shell("marbles present".into()),
        ["random" | "shuffle", ..] => in_a_shell("marbles generate".into()),

        ["start" | "begin" | "lesson", "lesson" | "tutorial", ..] => Advice::Try("lesson 1".into()),
        ["start", "over" | "again"] | ["again" | "retry" | "다시"] | ["new", "game"] => Advice::Try("reset".into()),
        [name] if built_in_names().any(|it| it == name) => Advice::Try(format!("load {name}")),
        [name] if name.ends_with(".txt") => Advice::Try(format!("load {line}")),
        [name] | ["set", .., name] if Mistake::from_name(name).is_ok() => Advice::Try(format!("set mistake {name}")),
        [name] | ["set", name] if Algorithm::from_name(name).is_ok() => Advice::Try(format!("set algorithm {name}")),
        [name @ ("walk" | "roll")] | ["set" | "game" | "play", name] if Game::from_name(name).is_ok() => {
            Advice::Try(format!("set game {name}"))
        }
        _ if let Ok(number @ 1..=Chapter::COUNT) = line.parse() => Advice::Try(format!("lesson {number}")),
        [word, "뭐야" | "뭐예요" | "뭔가요"] if word.starts_with("bfs") => Advice::Try("help bfs".into()),
        [_, "뭐야" | "뭐예요" | "뭔가요"] => Advice::Try("help words".into()),

        [.., "dfs" | "depth-first" | "recursion" | "재귀"] => Advice::DepthFirst,
        ["set", .., "bfs" | "queue"] | ["algorithm", "bfs"] => Advice::BreadthFirst,
        ["start", "bfs" | "search"] | ["step"] => Advice::Run,
        ["red" | "blue", toward] if let Ok(toward) = toward.parse() => Advice::BothRoll(toward),
        [] if line.eq_ignore_ascii_case("go") => Advice::Run,
        // Nothing but words such as `move`.
        [] if line.contains(char::is_alphabetic) && !super::is_known(line) => Advice::Play,

        ["run" | "search" | "bfs" | "auto" | "finish" | "end" | "실행", ..] => Advice::Run,
        ["start" | "begin" | "hello" | "teach" | "i" | "how" | "what" | "marbles", ..] => Advice::Begin,
        ["시작" | "안녕" | "어떻게", ..] => Advice::Begin,
        ["play" | "game" | "red" | "blue" | "게임", ..] => Advice::Play,
        ["clear" | "cls" | "clean", ..] => Advice::Clear,
        ["ls" | "dir" | "files" | "pwd" | "cd", ..] => Advice::Lists,
        ["answer" | "solution" | "result" | "정답" | "답" | "풀어" | "풀어줘", ..] => Advice::Answer,
        ["if" | "def" | "return" | "import", ..] => Advice::InAnEditor,
        _ => return None,
    })
}

/// The page has no shell, and runs its own program.
fn in_a_shell(line: String) -> Advice {
    match line.split(' ').nth(1) {
        Some(name @ ("check" | "debug" | "watch")) if cfg!(target_family = "wasm") => Advice::Try(name.into()),
        _ => Advice::InAShell(line),
    }
}
