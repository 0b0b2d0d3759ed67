//! Progress in the lessons, from one run to the next.

use std::fs;

use crate::{
    place::{Place, in_project},
    pty::*,
};

#[test]
fn the_first_screen_offers_to_go_on_and_the_list_marks_what_is_done() {
    let place = Place::new();
    fs::create_dir(place.path("marbles")).unwrap();
    fs::copy(in_project("tests/cli/saved/progress-1.txt"), place.path("marbles/progress")).unwrap();
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.shows("go on with lesson 10").press("lesson\r").prompts_after("at page 1");
    let done =
        terminal.text().lines().filter(|it| it.ends_with("  done")).map(|it| it[..8].to_owned()).collect::<Vec<_>>();
    assert_eq!(done, ["lesson 6", "lesson 7"], "{}", terminal.text());
    terminal.press("lesson resume\r").prompts_after("(1/").press("next; next\r").prompts_after("(3/").quit();
    let stored = "marbles progress, format 2\nfinished tilting\nfinished who-moves-first\nreading the-same-search 3\n";
    assert_eq!(place.read("marbles/progress"), stored);
}

#[test]
fn a_script_neither_reads_nor_writes_it() {
    let place = Place::new();
    place.run(&["-e", "lesson 5; next"]).exits(0);
    assert!(!place.path("marbles").exists());
}

#[test]
fn a_home_that_cannot_be_written_is_no_error() {
    // No user can make a folder where a file is.
    let place = Place::new().with("marbles", "");
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.press("lesson 2; next; next; stop; lesson\r").prompts_after("at page 3");
    assert!(!terminal.text().contains("error"), "{}", terminal.text());
    terminal.quit();
}
