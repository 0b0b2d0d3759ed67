//! `solve`, `trace`, `generate`, `completions`, and what every subcommand shares.

use std::process::Stdio;

use itertools::Itertools;
use serde_json::json;

use crate::place::{BINARY, Place, check_current};

#[test]
fn solve_prints_what_each_problem_wants() {
    for (problem, answers) in
        [("13459", "1\n0\n0\n"), ("13460", "2\n-1\n-1\n"), ("15644", "2\nRD\n-1\n-1\n"), ("15653", "2\n11\n-1\n")]
    {
        let ran = Place::new().run(&["solve", "--problem", problem, "blocker", "eleven", "no-path"]);
        assert_eq!(ran.exits(0).output, answers);
    }
}

#[test]
fn solve_finds_the_boards_in_source_code() {
    let source =
        "#include <cstdio>\n/*\n * 3 5\n * #####\n * #BOR#\n * #####\n */\nchar wall = '#';\n// ##### #ORB# #####\n";
    assert_eq!(Place::new().feed(&["solve"], source).exits(0).output, "1\n-1\n");
}

#[test]
fn a_stopped_search_has_no_answer() {
    let solved = Place::new().run(&["solve", "--max-states", "20", "blocker", "crowd", "tiny"]);
    assert_eq!(solved.exits(1).complains("--max-states").output, "2\n");
    let events = Place::new().run(&["trace", "--max-states", "20", "crowd"]).exits(1).json();
    assert_eq!(events.last(), Some(&json!({"event": "stopped", "pops": events.len() - 2})));
}

#[test]
fn a_mistake_that_cannot_apply_is_mentioned_and_is_no_error() {
    let call = ["solve", "only-blue", "--algorithm", "no-visited", "--mistake", "red-only-visited"];
    let ran = Place::new().run(&call).exits(0).complains("red-only-visited has no effect");
    assert_eq!(ran.output, Place::new().run(&["solve", "only-blue"]).output);
}

#[test]
fn trace_is_one_object_a_line() {
    let events = Place::new().run(&["trace", "intro"]).exits(0).json();
    assert_eq!(events[0]["format"], 1);
    let up = json!({"direction": "U", "first": "blue", "red": [1, 1], "blue": null, "verdict": "lost"});
    assert_eq!(events[4]["tilts"][0], up);
    assert_eq!(events[11..], [json!({"event": "end", "answer": 5, "path": "LDRUL", "pops": 10})]);
}

#[test]
fn generated_boards_have_the_answer_asked_for() {
    let boards = Place::new().run(&["generate", "--answer", "12", "--count", "3", "--seed", "5"]).exits(0).output;
    assert_eq!(Place::new().feed(&["solve", "--limit", "none"], boards).output, "12\n12\n12\n");
    Place::new().run(&["generate", "--size", "3x5", "--answer", "9"]).exits(1);
}

#[test]
fn bad_input_is_exit_2_with_its_cause_and_place() {
    let place = Place::new()
        .with("stray.txt", "3 5\n#####\n#R\x1bO#\n#####\n")
        .with("short.txt", "4 5\n#####\n#RBO#\n#..#\n#####\n")
        .with("open.txt", "3 5\n#####\n#RBO.\n#####\n")
        .with("size.txt", "4 5\n#####\n#RBO#\n#####\n")
        .with("twice.txt", "3 6\n######\n#RBOR#\n######\n")
        .with("holeless.txt", "3 5\n#####\n#RB.#\n#####\n")
        .with("empty.txt", "");
    let calls = [
        "solve stray.txt",
        "solve short.txt",
        "solve open.txt",
        "solve size.txt",
        "solve twice.txt",
        "solve holeless.txt",
        "solve empty.txt",
        "solve blokcer",
        "solve .",
        "slove",
        "puzzles",
        "solve --order UDLL tiny",
        "solve --limit 0 tiny",
        "solve --problem 1 tiny",
        "solve --mistake overlap --mistake red-first tiny",
        "generate --size 3x3",
        "check --timeout 0 -- true",
        "check -- mine.py",
    ];
    let complaint = |call: &str| {
        let ran = place.run(&call.split(' ').collect_vec()).exits(2);
        assert_eq!(ran.output, "");
        format!("$ marbles {call}\n{}", ran.errors)
    };
    check_current("tests/cli/snapshots/bad-input.txt", calls.map(complaint).join("\n"));
}

#[test]
fn the_limits_are_refused_with_their_figures() {
    let wall = "#".repeat(257);
    let wide = format!("3 257\n{wall}\n#RBO{}#\n{wall}\n", ".".repeat(252));
    Place::new().feed(&["solve"], wide).exits(2).complains("256");
    Place::new().feed(&["solve"], vec![b' '; (64 << 20) + 1]).exits(2).complains("64 MiB");
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    assert!(!Place::new().run(&["-e", "step"]).output.contains('\x1b'));
    assert!(Place::new().run(&["--color", "always", "-e", "step"]).output.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for call in [&["trace", "explosion"][..], &["completions", "bash"], &["-e", "help"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended = Place::new().marbles(call).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{call:?}: {ended:?}");
    }
}

#[test]
fn every_subcommand_has_an_example_and_is_completed() {
    let scripts =
        ["bash", "zsh", "fish", "powershell"].map(|it| Place::new().run(&["completions", it]).exits(0).output);
    for name in ["solve", "trace", "check", "generate", "completions"] {
        let help = Place::new().run(&[name, "--help"]).exits(0).output;
        assert!(help.split_once("Example").unwrap().1.contains(&format!("marbles {name} ")), "{help}");
        assert!(scripts.iter().all(|script| script.contains(name)));
    }
    Place::new().run(&["--version"]).exits(0).says(env!("CARGO_PKG_VERSION"));
}

#[test]
fn zsh_looks_for_the_subcommand_in_the_first_word() {
    let script = Place::new().run(&["completions", "zsh"]).output;
    let (top, _) = script.split_once("(solve)").unwrap();
    assert!(top.contains("case $line[1] in") && !top.contains("::board"), "{top}");
}

#[test]
fn solve_answers_the_sound_boards_and_counts_the_damage_that_it_does_not_show() {
    let notes = "#####\n#ROB#\n#####\n\n".to_owned() + &"#####\n#RXB#\n#####\n\n".repeat(12);
    let ran = Place::new().feed(&["solve"], notes).exits(2).complains(":6:3:").complains("2 more boards");
    assert_eq!(ran.output, "1\n".to_owned() + &"?\n".repeat(12));
    assert_eq!(Place::new().feed(&["solve"], "#####\n#RXB#\n#####\n").exits(2).output, "");
}

#[test]
fn a_solution_given_as_a_board_is_pointed_to_check() {
    let place = Place::new().with("mine.py", "print(-1)").with("notes.py", "'''\n#####\n#RBO#\n#####\n'''");
    place.run(&["mine.py"]).exits(2).complains("`marbles check mine.py`");
    place.run(&["notes.py", "-e", "board"]).exits(0);
}

#[test]
fn another_problem_is_pointed_to_watch() {
    for language in ["en", "ko"] {
        let ran = Place::new().run(&["debug", "--problem", "7576", "a.py", "--lang", language]);
        ran.exits(2).complains("2178").complains("marbles watch SOURCE INPUT");
    }
}

#[test]
fn a_missing_compiler_is_named() {
    let python = if cfg!(windows) { "py" } else { "python3" };
    for (name, tool) in [("a.c", "gcc"), ("a.cpp", "g++"), ("A.java", "javac"), ("a.js", "node"), ("a.py", python)] {
        let place = Place::new().with(name, "");
        let ended = place.command(BINARY).args(["check", name]).env("PATH", place.path("")).output().unwrap();
        let errors = String::from_utf8_lossy(&ended.stderr);
        assert!(ended.status.code() == Some(2) && errors.contains(&format!("`{tool}`")), "{errors}");
    }
}
