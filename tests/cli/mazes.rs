//! Mazes, in each place that takes a board.

use serde_json::json;

use crate::place::{Place, in_project};

const MAZE: &str = "3 5\n10111\n10101\n11101\n";

#[test]
fn solve_counts_moves_and_for_the_judge_cells() {
    let place = Place::new().with("maze", MAZE).with("letters", "E.#\n#.S\n").with("shut", "10\n01\n");
    assert_eq!(place.run(&["solve", "maze", "letters", "shut"]).exits(0).output, "10\n3\n-1\n");
    assert_eq!(place.run(&["solve", "--problem", "2178", "maze", "shut"]).exits(0).output, "11\n-1\n");
    assert_eq!(place.run(&["solve", "--game", "walk", "#### #RO# ####"]).exits(0).output, "1\n");
    place.run(&["solve", "--game", "roll", "maze"]).exits(2).complains("game walk");
    for command in ["solve", "trace", "handout", "worksheet"] {
        place.run(&[command, "maze", "--mistake", "red-first"]).exits(2).complains("needs two marbles");
    }
    place.feed(&["solve"], "2 3\n0 0 -1\n0 1 0\n").exits(2).complains("input:2:5").complains("marbles watch");
}

#[test]
fn a_trace_starts_at_the_first_cell() {
    let trace = Place::new().feed(&["trace"], MAZE).exits(0).json();
    assert_eq!([&trace[0]["rows"][0], &trace[0]["game"]], ["10111", "walk"]);
    assert_eq!([&trace[1]["red"], &trace[1]["blue"]], [&json!([0, 0]), &json!(null)]);
    assert_eq!(
        [0, 1, 2, 3].map(|it| trace[1]["tilts"][it]["verdict"].clone()),
        ["unmoved", "queued", "unmoved", "unmoved"]
    );
}

#[test]
fn a_maze_that_is_typed_or_edited_is_saved_and_its_game_does_not_linger() {
    let place = Place::new();
    for typed in [MAZE, "2 2\n0 1\n0 0\n", "S..#\n#..G\n\n", "1011\n1111\n\n", &format!("{MAZE}put S 2,2; put # 0,0\n")]
    {
        let script = format!("{typed}step; dump; save script a --force; save b --force; load intro; dump");
        let dumps = place.feed(&[], script).exits(0).json();
        assert_eq!([&dumps[0]["search"]["game"], &dumps[1]["search"]["game"]], ["walk", "marbles"]);
        assert_eq!(place.run(&["-e", "source a; dump"]).exits(0).json()[..1], dumps[..1], "{typed}");
        assert_eq!(place.run(&["b", "-e", "step; dump"]).exits(0).json(), dumps[..1], "{typed}");
    }
}

#[test]
fn a_script_with_mazes_in_the_first_format_still_opens() {
    let script = in_project("tests/cli/saved/script-1-mazes.txt");
    let dump = Place::new().run(&["-e", &format!("source \"{}\"; dump", script.display())]).exits(0).json().remove(0);
    assert_eq!([&dump["rows"], &dump["search"]["answer"]], [&json!(["G.#", "#.S"]), &json!(3)]);
}

#[test]
fn generated_mazes_have_a_way_of_the_length_asked_for() {
    let place = Place::new();
    let answers = |options: &[&str]| {
        let mazes = place.run(&[&["generate", "--problem", "2178", "--count", "20", "--seed", "1"], options].concat());
        place.feed(&["solve", "--problem", "2178"], mazes.exits(0).output).exits(0).output
    };
    assert_eq!(answers(&["--answer", "15"]), "15\n".repeat(20));
    assert_eq!(answers(&["--size", "4x6"]).lines().filter(|it| *it != "-1").count(), 20);
}
