//! `debug` on sources as they are. Each file in `styles/` is a right solution in many styles, and gets a bug here.

use std::fs;

use itertools::Itertools;
use serde_json::json;

use crate::{
    place::{Place, Ran, in_project, unwrapped},
    tool::Tool,
};

pub struct Language {
    pub tool: Tool,
    pub file: &'static str,
    /// Each is a function. The file runs the first.
    pub styles: &'static [&'static str],
    /// The test for who steps back.
    comparison: &'static str,
}

pub const LANGUAGES: [Language; 3] = [
    Language {
        tool: Tool::Python,
        file: "styles.py",
        styles: &[
            "deque_of_tuples",
            "list_of_objects",
            "queue_module",
            "list_for_each_level",
            "two_queues",
            "four_numbers",
            "head_index",
            "whole_boards",
            "recursion",
        ],
        comparison: "red_far > blue_far",
    },
    Language {
        tool: Tool::Cpp,
        file: "styles.cpp",
        styles: &[
            "queue_of_structs",
            "nested_pairs",
            "pop_at_the_end",
            "vector_for_each_level",
            "two_queues",
            "four_numbers",
            "array_with_head",
            "rows_with_head",
            "pointers",
            "recursion",
            "recursive_lambda",
        ],
        comparison: "red_far > blue_far",
    },
    Language {
        tool: Tool::Java,
        file: "Styles.java",
        styles: &[
            "queueOfObjects",
            "dequeOfArrays",
            "listRemove",
            "listForEachLevel",
            "twoQueues",
            "fourNumbers",
            "arrayWithHead",
            "parallelArrays",
            "recursion",
        ],
        comparison: "redFar > blueFar",
    },
];
const PYTHON: &Language = &LANGUAGES[0];

/// Left and down win. With the marbles swapped by the first tilt, blue falls.
const BOARD: &str = "4 5\n#####\n#.RB#\n#O###\n#####\n";

impl Language {
    fn right(&self, style: &str) -> String {
        let text = fs::read_to_string(in_project("tests/tools/styles").join(self.file)).unwrap();
        let (before, after) = text.rsplit_once(self.styles[0]).unwrap();
        [before, style, after].concat()
    }

    fn swapped(&self, style: &str) -> String {
        self.right(style).replace(self.comparison, &self.comparison.replace('>', "<"))
    }

    fn place(&self, text: &str) -> Place {
        Place::new().with(self.file, text).with("board.txt", BOARD)
    }
}

fn number_of_the_line(text: &str, words: &str) -> usize {
    text.lines().position(|it| it.contains(words)).unwrap() + 1
}

pub fn a_wrong_state_is_seen_with_its_line(language: &Language, style: &str) {
    let text = language.swapped(style);
    let ran =
        language.place(&text).run(&["debug", language.file, "--board", "board.txt", "--json", "--timeout", "600"]);
    let mut step = ran.exits(1).json()[0]["step"].take();
    let line = text.lines().nth(step["line"].take().as_u64().unwrap() as usize - 1).unwrap();
    let (state, right, yours) = ([[1, 2], [1, 3]], [[1, 1], [1, 2]], [[1, 2], [1, 1]]);
    let expected =
        json!({"kind": "wrong-state", "state": state, "direction": "L", "right": right, "yours": yours, "line": null});
    assert_eq!(step, expected);
    let puts = ["append(", "put(", "+= [", "push", "emplace", "add", "offer(", "[tail", "descend(", "explore("];
    assert!(puts.iter().any(|it| line.contains(it)), "{line}");
}

pub fn a_fix_is_found(language: &Language) {
    let (right, wrong) = (language.right(language.styles[0]), language.swapped(language.styles[0]));
    let place = language.place(&wrong);
    let ran = place.run(&["debug", language.file, "--board", "board.txt", "--json", "--fix", "--timeout", "600"]);
    let line = number_of_the_line(&right, language.comparison);
    assert_eq!(ran.exits(1).json()[0]["fix"], json!({"line": line, "text": right.lines().nth(line - 1)}));
    assert_eq!(place.read(language.file), wrong);
}

fn debugged(text: &str, options: &[&str]) -> Ran {
    PYTHON.place(text).run(&[&["debug", PYTHON.file, "--timeout", "600"], options].concat())
}

pub fn a_level_made_all_at_once_shows_takes_alone() {
    let ran = debugged(&PYTHON.swapped("level_by_comprehension"), &["--board", "board.txt", "-e", "queue"]);
    ran.says("takes from `frontier`").says("The marbles are swapped").says("Where its states came from was not seen");
}

pub fn the_trace_has_each_put_and_take() {
    let text = PYTHON.right("list_of_objects");
    let (take, put) = (number_of_the_line(&text, "nodes.pop(0)"), number_of_the_line(&text, "nodes.append"));
    let start = number_of_the_line(&text, "nodes = [");
    let expected = [
        json!({"event": "put", "red": [1, 2], "blue": [1, 3], "line": start}),
        json!({"event": "take", "red": [1, 2], "blue": [1, 3], "line": take}),
        json!({"event": "put", "red": [1, 1], "blue": [1, 2], "line": put}),
        json!({"event": "take", "red": [1, 1], "blue": [1, 2], "line": take}),
    ];
    assert_eq!(debugged(&text, &["--board", "board.txt", "--trace"]).exits(0).json(), expected);
}

pub fn hint_gives_the_lines_then_the_change() {
    let ran = debugged(&PYTHON.swapped("recursion"), &["--board", "board.txt", "-e", "hint; hint"]).exits(1);
    let [lines, change] = ran.output.split("(marbles) hint").skip(1).map(unwrapped).collect_array().unwrap();
    assert!(lines.contains("red_far < blue_far") && !lines.contains("red_far > blue_far"), "{lines}");
    assert!(change.contains("+ if red_far > blue_far:"), "{change}");
}

pub fn a_program_s_own_file_and_prompts_do_not_get_in_the_way() {
    let chatty = "import sys\nsys.stdin = open('input.txt')\nprint('size? ', end='')\nn, m =";
    let text = PYTHON.swapped("deque_of_tuples").replace("n, m =", chatty);
    let text = text.replace("= q.popleft()", "= q.popleft(); print('at', depth)");
    debugged(&text, &[]).exits(1).says("opens the file `input.txt`").says("The marbles are swapped");
    let prompts = PYTHON.right("deque_of_tuples").replace("int, input()", "int, input('size? ')");
    debugged(&prompts, &["--board", "board.txt"]).says("only with its other output left out").says("like `size?");
}

pub fn a_long_search_states_the_cap_and_a_crash_shows_its_last_steps() {
    let right = PYTHON.right("deque_of_tuples");
    let forgetful = right.replace("(nrr, nrc, nbr, nbc) not in visited", "True");
    let ran = debugged(&forgetful, &["--board", "ten", "-e", "continue"]).exits(0);
    ran.says("where the counting stopped").says("Watching stops a long run");

    let crashes = right.replace("= q.popleft()", "= q.popleft(); 1 / (depth - 1)");
    let ran = debugged(&crashes, &["--board", "board.txt"]).exits(1);
    ran.says("What it took last").says("R(1,2) B(1,3) R(1,1) B(1,2)").says("ZeroDivisionError");
}

pub fn a_wrong_limit_is_singled_out_in_a_search_too_long_to_watch() {
    let forgetful = PYTHON.right("deque_of_tuples").replace("(nrr, nrc, nbr, nbc) not in visited", "True");
    let ran = debugged(&forgetful.replace("LIMIT = 10", "LIMIT = 9"), &["--board", "ten"]).exits(1);
    ran.says("uses all of the tilts allowed").says("Watching stops");
}

pub fn a_search_that_cannot_be_watched_says_why_and_falls_back_on_its_prints() {
    let packed = PYTHON.swapped("deque_of_tuples").replace("deque([(*START, 0)])", "deque([repr((*START, 0))])");
    let packed =
        packed.replace("q.append((nrr, nrc, nbr, nbc, depth + 1))", "q.append(repr((nrr, nrc, nbr, nbc, depth + 1)))");
    let packed = packed.replace("= q.popleft()", "= eval(q.popleft()) # here");
    debugged(&packed, &[]).exits(2).complains("packed whole into one number or a text").complains("Add one line");
    let ran = debugged(&packed.replace(" # here", "; print(rr, rc, br, bc)"), &[]).exits(1);
    ran.says("So its printed states are read").says("The marbles are swapped");
}

pub fn a_marble_packed_into_one_number_is_read() {
    for stride in ["m", "16"] {
        let text = PYTHON.swapped("deque_of_tuples").replace("rr, rc, br, bc, depth = q.popleft()", "TAKE");
        let text = text.replace("TAKE", "r, b, depth = q.popleft(); rr, rc, br, bc = *divmod(r, W), *divmod(b, W)");
        let text =
            text.replace("deque([(*START, 0)])", "deque([(START[0] * W + START[1], START[2] * W + START[3], 0)])");
        let text = text.replace("q.append((nrr, nrc, nbr, nbc,", "q.append((nrr * W + nrc, nbr * W + nbc,");
        let text = text.replace("START =", &format!("W = {stride}\nSTART ="));
        debugged(&text, &["--board", "board.txt"]).exits(1).says("and then put R(1,2) B(1,1)");
    }
}

pub fn check_runs_at_the_prompt_of_debug() {
    let place = Place::new().with("a.py", include_str!("../../docs/tutorial/swapped.py"));
    place.run(&["debug", "-e", "check; step", "a.py"]).exits(1).says("fails on 78 of").says("Pop 2");
}

pub fn a_command_that_fails_is_not_exit_0() {
    let right = PYTHON.right("deque_of_tuples");
    debugged(&right, &["--board", "board.txt", "-e", "step"]).exits(0);
    debugged(&right, &["--board", "board.txt", "-e", "bogus"]).exits(1).complains("bogus");
}
