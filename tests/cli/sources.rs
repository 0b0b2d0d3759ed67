//! `check` and `debug` on source files. A language that is not installed must be named as missing.

use std::{fs, process::Command};

use crate::place::{Place, Ran, in_project};

/// `None` if the tool is missing, which must then have been said.
fn run(tool: &str, place: &Place, arguments: &[&str]) -> Option<Ran> {
    let ran = place.run(arguments);
    if Command::new(tool).arg("--version").output().is_ok() {
        return Some(ran);
    }
    ran.exits(2).complains(tool);
    None
}

#[test]
fn a_source_is_built_elsewhere_whatever_it_is_called() {
    let java =
        "package week3;\npublic class Escape { public static void main(String[] a) { System.out.println(\"a b\"); } }";
    let sources = [
        ("gcc", "a b.c", "#include <stdio.h>\nint main() { puts(\"a b\"); }"),
        ("g++", "풀이.cpp", "#include <iostream>\nint main() { std::cout << \"a b\"; }"),
        ("javac", "hand-in.java", java),
        ("node", "a.js", "console.log('a b')"),
        ("python3", "a.py", "print('a b')"),
    ];
    for (tool, name, text) in sources {
        // `debug` stops after one run, as no state is printed.
        let place = Place::new().with(name, text);
        run(tool, &place, &["debug", name]).map(|it| it.exits(2).complains("prints no states"));
        assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 1);
        if let Some(ran) = run(tool, &Place::new().with(name, "int main( {"), &["check", name, "--json"]) {
            assert_eq!(ran.exits(1).json()[0]["fault"]["kind"], "compile-error");
        }
    }
}

#[test]
fn debug_finds_the_step_and_sees_an_edit() {
    let right = fs::read_to_string(in_project("docs/tutorial/solution.py")).unwrap();
    let wrong = fs::read_to_string(in_project("docs/tutorial/swapped.py")).unwrap();
    let place = Place::new().with("right.py", &right).with("mine.py", wrong);
    let Some(ran) = run("python3", &place, &["debug", "mine.py", "--json"]) else { return };
    let step = &ran.exits(1).json()[0]["step"];
    assert_eq!((&step["kind"], &step["yours"][0]), (&"wrong-state".into(), &step["right"][1]));

    let edits = "python3 mine.py; test -f edit && cp right.py mine.py && rm edit; true";
    let talk = "save edit; debug; dump";
    place.run(&["debug", "--board", "blocker", "-e", talk, "--", "sh", "-c", edits]).says("Passed");
}
