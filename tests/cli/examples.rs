//! The examples, on a machine with no Python.

use serde_json::json;

use crate::place::{Place, transcript};

const LISTED: [&str; 7] = ["subway", "subway-dfs", "islands", "tomatoes", "number-line", "knight", "one-wall"];

#[test]
fn each_is_listed_and_opens_with_no_python_no_note_and_no_answer() {
    let place = Place::new();
    let list = place.run(&["-e", "puzzles"]).exits(0).output;
    for name in LISTED {
        assert!(list.split_whitespace().any(|it| it == name), "{list}");
        let mut marbles = place.marbles(&["-e", &format!("load {name}; notes")]);
        marbles.env("PATH", std::path::Path::new(env!("CARGO_BIN_EXE_marbles")).parent().unwrap());
        let shown = transcript(marbles, "");
        assert!(shown.contains("Pop 1:") && shown.contains("no notes") && !shown.contains("printed"), "{shown}");
        assert!(shown.split("(marbles) ").all(|it| it.lines().count() <= 23), "{shown}");
    }
}

#[test]
fn a_table_of_names_is_listed() {
    Place::new().run(&["subway", "-e", "goto 3; print parent"]).exits(0).says("Mall: Home").says("Zoo: Mall");
}

#[test]
fn a_saved_script_opens_the_example_even_beside_a_file_of_its_name() {
    let place = Place::new();
    place.run(&["islands", "-e", "break 2,2; continue; save script mine"]).exits(0);
    let elsewhere = Place::new().with("mine", place.read("mine")).with("islands", "no board");
    assert_eq!(elsewhere.run(&["-e", "source mine; dump"]).exits(0).json()[0]["watch"]["taken"], json!([2, 2]));
}

#[test]
fn a_recording_gives_a_slide_for_each_pop_and_is_no_board() {
    let handout = Place::new().run(&["handout", "subway"]).exits(0).output;
    assert_eq!(handout.matches("<section id=").count(), 10);
    Place::new().run(&["solve", "subway"]).exits(2).complains("is a recording of a program");
}
