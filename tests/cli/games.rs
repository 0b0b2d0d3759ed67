//! The games with one marble, marking late and backtracking, from the command line.

use itertools::Itertools;
use serde_json::json;

use crate::place::Place;

const CORRIDOR: &str = "###### #O..R# ######";

#[test]
fn the_game_decides_the_answer_and_a_built_in_puzzle_brings_its_own() {
    let solved = |arguments: &[&str]| Place::new().run(&[&["solve"], arguments].concat()).exits(0).output;
    assert_eq!(solved(&[CORRIDOR, "--game", "walk"]), "3\n");
    assert_eq!(solved(&[CORRIDOR, "--game", "roll"]), "1\n");
    assert_eq!(solved(&["room", "blocker"]), "6\n2\n");
    assert_eq!(solved(&["room", "--game", "roll"]), "2\n");
}

#[test]
fn what_a_game_or_a_recursion_cannot_do_is_exit_2_with_the_way_out() {
    let refused = |arguments: &[&str], words| _ = Place::new().run(arguments).exits(2).complains(words);
    refused(&["solve", CORRIDOR], "--game walk");
    refused(&["solve", "room", "--mistake", "overlap"], "needs two marbles");
    refused(&["solve", "room", "--algorithm", "backtracking"], "--limit 10");
    refused(&["worksheet", "tiny", "--algorithm", "backtracking"], "queue");
}

#[test]
fn a_recursion_is_traced_as_calls_that_all_return() {
    let events = Place::new().run(&["trace", "intro", "--algorithm", "backtracking"]).exits(0).json();
    let counts = events.iter().counts_by(|it| it["event"].as_str().unwrap());
    assert_eq!((counts["call"], counts["return"], counts.get("pop")), (465, 465, None));
    assert_eq!(events.last(), Some(&json!({"event": "end", "answer": 5, "path": "LDRUL", "pops": 465})));
}

#[test]
fn a_recursion_stops_at_max_states() {
    let call = ["trace", "intro", "--algorithm", "backtracking", "--max-states", "40"];
    assert_eq!(Place::new().run(&call).exits(1).json().last(), Some(&json!({"event": "stopped", "pops": 40})));
}

#[test]
fn generated_mazes_have_no_blue_and_the_answer_asked_for() {
    for game in ["walk", "roll"] {
        let made = Place::new().run(&["generate", "--game", game, "--answer", "5", "--count", "2", "--seed", "3"]);
        let boards = made.exits(0).output;
        assert!(!boards.contains('B'), "{boards}");
        assert_eq!(Place::new().feed(&["solve", "--game", game], boards).output, "5\n5\n");
    }
}

#[test]
fn a_worksheet_for_a_walk_speaks_of_no_tilt_and_no_blue() {
    let page = Place::new().run(&["worksheet", "detour", "--key"]).exits(0).output;
    let (_, sheet) = page.split_once("<section").unwrap();
    assert!(sheet.contains("one cell at a time"), "{sheet}");
    assert!(!sheet.contains("tilt") && !sheet.contains("blue"), "{sheet}");
}

#[test]
fn a_saved_script_keeps_its_game_and_its_place_in_a_recursion() {
    let place = Place::new().with("script", include_str!("saved/script-1-game.txt"));
    let dump = place.run(&["-e", "source script; dump"]).exits(0).json().remove(0);
    assert_eq!((&dump["search"]["game"], &dump["blue"]), (&json!("walk"), &json!(null)));
    assert_eq!(dump["search"]["stack"], json!([[[2, 3], null], [[1, 3], null]]));
}
