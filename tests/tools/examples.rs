//! The built-in programs for other problems.

use crate::{
    common::docs::{files_in, read},
    place::{Place, check_current},
};

/// With the answer that was worked out by hand, or the wrong one that its lesson quotes.
const OUTPUTS: [(&str, &str); 11] = [
    ("subway", "2 Home Mall Zoo"),
    ("subway-dfs", "yes"),
    ("islands", "4"),
    ("tomatoes", "3"),
    ("number-line", "3"),
    ("knight", "2"),
    ("one-wall", "11"),
    ("subway-bug", "4 Home Park Bank Port Zoo"),
    ("tomatoes-bug", "6"),
    ("knight-bug", "4"),
    ("one-wall-bug", "-1"),
];

pub fn each_recording_is_that_of_the_program_and_the_input_that_copy_writes() {
    assert_eq!(files_in("puzzles/examples").filter(|it| it.ends_with(".py")).count(), OUTPUTS.len());
    for (name, output) in OUTPUTS {
        let (place, [program, input]) = (Place::new(), ["py", "txt"].map(|kind| format!("{name}.{kind}")));
        place.run(&["-e", &format!("copy {name}")]).exits(0);
        assert_eq!(place.read(&program), read(&format!("puzzles/examples/{program}")));
        let recording = place.run(&["watch", &program, &input, "--trace"]).exits(0);
        assert_eq!(recording.json().last().unwrap()["output"].as_str().unwrap().trim(), output);
        check_current(&format!("puzzles/examples/{name}.jsonl"), recording.output);
    }
}

pub fn a_copy_is_mended_and_watched_at_the_prompt_and_is_never_replaced() {
    let place = Place::new();
    place.run(&["-e", "load knight-bug; watch"]).exits(1).complains("no program of yours");
    place.run(&["-e", "copy knight-bug; watch"]).exits(0).says("It printed 4");
    let mended = place.read("knight-bug.py").replace("(2, 1), (2, 1)", "(2, -1), (2, 1)");
    let place = Place::new().with("knight-bug.py", mended);
    place.run(&["-e", "copy knight-bug.py; watch"]).exits(0).says("was left as it is").says("It printed 2");
}

pub fn the_line_that_a_lesson_gives_is_all_that_its_bug_needs() {
    let lessons = ["other-problems", "many-starts", "other-moves", "a-larger-state"];
    for (name, lesson) in ["subway", "tomatoes", "knight", "one-wall"].into_iter().zip(lessons) {
        let [right, wrong] = ["", "-bug"].map(|it| read(&format!("puzzles/examples/{name}{it}.py")));
        let new: Vec<_> = right.lines().filter(|line| !wrong.lines().any(|it| it == *line)).collect();
        assert!(
            matches!(new[..], [line] if read(&format!("docs/tutorial/{lesson}.md")).contains(line.trim())),
            "{new:?}"
        );
    }
}
