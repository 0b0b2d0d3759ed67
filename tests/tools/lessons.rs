//! The lessons that ask for a program, at the prompt.

use std::fs;

use itertools::Itertools;

use crate::place::{Place, in_project};

/// Each with its number, its file's name and its program.
pub const WITH_A_PROGRAM: [(usize, &str, &str); 4] = [
    (4, "write-the-loop", "walk.py"),
    (5, "rolling", "ice.py"),
    (15, "write-your-own", "starter.py"),
    (16, "find-your-own-bug", "mystery.py"),
];

/// What each of a lesson's edits replaces, and with what.
pub fn edits(folder: &str, name: &str) -> Vec<[String; 2]> {
    let markdown = fs::read_to_string(in_project(&format!("{folder}/{name}.md"))).unwrap();
    let side =
        |diff: &str, sign| diff.lines().take_while(|&it| it != "```").filter_map(|it| it.strip_prefix(sign)).join("\n");
    markdown.split("```diff\n").skip(1).map(|it| [side(it, '-'), side(it, '+')]).collect()
}

fn numbers_after(words: &str, text: &str) -> impl Iterator<Item = usize> {
    text.split(words).skip(1).filter_map(|it| it.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok())
}

pub fn a_page_that_asks_for_an_edit_is_turned_by_that_edit_alone() {
    for (number, name, file) in WITH_A_PROGRAM {
        let place = Place::new();
        let run = |script: &str| place.run(&["-e", script]).output;
        let all = run(&format!("copy {file}; lesson {number}{}", "; next".repeat(30)));
        assert!(!all.contains("Passed"), "{all}");
        let pages = all.split("(marbles) ").skip(2).positions(|it| it.contains("and type `check`"));
        let markdown = fs::read_to_string(in_project(&format!("docs/tutorial/{name}.md"))).unwrap();
        let mut failures = None;
        for ((page, [old, new]), allowed) in
            pages.zip_eq(edits("docs/tutorial", name)).zip_eq(numbers_after("data-fails=\"", &markdown))
        {
            let check = format!("lesson {number} {}; 0; check", page + 1);
            // The page before has checked this very program.
            if let Some(failures) = failures {
                assert!(failures > allowed, "{check}");
            } else {
                let before = run(&check);
                assert!(before.contains("Not yet.") && !before.contains("Passed"), "{before}");
            }
            fs::write(place.path(file), place.read(file).replace(&old, &new)).unwrap();
            let after = run(&check);
            assert!(after.contains(&format!("+{}", new.lines().next().unwrap())), "{after}");
            failures = numbers_after("program fails on ", after.split_once("(marbles) check").unwrap().1).next();
        }
    }
}

pub fn debug_runs_the_lesson_s_program_and_a_missing_one_is_named() {
    let place = Place::new();
    place.run(&["-e", "lesson 16; check"]).complains("mystery.py");
    let output = place.run(&["-e", "lesson 16; copy mystery.py; debug"]).output;
    assert!(output.contains("The marbles are swapped."), "{output}");
}
