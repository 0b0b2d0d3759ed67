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
            "state_in_a_global",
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
            "state_in_a_global",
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
            "stateInFields",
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
    let story = step["lines"].take();
    let bug = json!(number_of_the_line(&text, &language.comparison.replace('>', "<")));
    // A recording cannot yet tell the pops of a state whose numbers are taken in a loop, so that has no story.
    let has_a_story = (language.file, style) != ("styles.cpp", "four_numbers");
    assert_eq!(story.as_array().map(|it| it.contains(&bug)), has_a_story.then_some(true), "{story}");
    let (state, right, yours) = ([[1, 2], [1, 3]], [[1, 1], [1, 2]], [[1, 2], [1, 1]]);
    let expected = json!({"kind": "wrong-state", "state": state, "direction": "L", "right": right, "yours": yours, "line": null, "lines": null, "dropped_at": null});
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
    let ran = ran.says(&format!("At line {}:", number_of_the_line(&crashes, "1 / (depth"))).says("rr=1 rc=1");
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

pub fn a_recursion_that_only_chooses_tilts_is_not_taken_for_the_search() {
    let chooses =
        "def choose(left, start):\n    if left:\n        choose(left - 1, start)\nchoose(3, START)\nprint(-1)";
    debugged(&edited("print(deque_of_tuples())", chooses), &[]).exits(2).complains("cannot be seen");
}

pub fn a_limit_in_a_loop_that_repeats_the_search_is_in_the_story() {
    let search = "def wins(state, left):
    if left == 0: return False
    for after in next_states(*state):
        if in_hole(*after[:2]) or (after != state and wins(after, left - 1)): return True
    return False
for most in range(1, LIMIT):
    if wins(START, most): break
else: most = -1
print(most)";
    let text = edited("print(deque_of_tuples())", search);
    let ran = debugged(&text, &["--board", "###### #...## #O#.## #B..## ##R.## ######"]).exits(1);
    ran.says("for most in range(1, LIMIT):");
}

pub fn its_prompt_calls_the_program_by_its_name() {
    let place = PYTHON.place("").with("mine.py", PYTHON.swapped("deque_of_tuples"));
    place
        .run(&["debug", "mine.py", "--board", "board.txt", "-e", "substep; list"])
        .says("mine.py, with what each test");
}

pub fn a_move_that_is_looked_up_has_the_line_that_worked_it_out() {
    let search = "ends = [[[None] * 10 for r in range(10)] for d in range(4)]
for d, r, c in ((d, r, c) for d in range(4) for r in range(1, 9) for c in range(1, 9)):
    if r < n - 1 and c < m - 1:
        if d < 3: ends[d][r][c] = roll(r, c, *DIRECTIONS[d])[:2]
        else:
            ends[d][r][c] = (r, c + (board[r][c + 1] != '#'))
def search():
    q, seen = deque([(*START, 0)]), {START}
    while q:
        r, c, a, b, depth = q.popleft()
        for d in range(4 if depth < LIMIT else 0):
            red = ends[d][r][c]
            blue = ends[d][a][b]
            if in_hole(*blue): continue
            if in_hole(*red): return depth + 1
            after = tilt(r, c, a, b, *DIRECTIONS[d]) if red == blue else red + blue
            if after not in seen:
                seen.add(after)
                q.append((*after, depth + 1))
    return -1
print(search())";
    let text = edited("print(deque_of_tuples())", search);
    let lines = debugged(&text, &["--json"]).exits(1).json()[0]["step"]["lines"].take();
    let is_told = |part| lines.as_array().unwrap().contains(&json!(number_of_the_line(&text, part)));
    assert!(is_told("ends[d][r][c] = (r, c +") && !is_told("if d < 3"), "{lines}");
}

pub fn a_false_win_of_a_recursion_is_told_from_the_call_that_counted_it() {
    let search = "best = 11
def go(state, d, count):
    global best
    if count >= best: return
    after = tilt(*state, *d)
    if in_hole(*after[:2]) or in_hole(*after[2:]):
        best = count
        return
    for turned in (d[::-1], (-d[1], -d[0])): go(after, turned, count + 1)
for d in DIRECTIONS: go(START, d, 1)
print(best if best < 11 else -1)";
    let text = edited("print(deque_of_tuples())", search);
    let ran = debugged(&text, &["--board", "#### #RB# ##O# ####", "--json"]).exits(1);
    let lines = ran.json()[0]["step"]["lines"].take();
    assert!(lines.as_array().unwrap().contains(&json!(number_of_the_line(&text, "best = count"))), "{lines}");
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

fn edited(right: &str, wrong: &str) -> String {
    PYTHON.right("deque_of_tuples").replace(right, wrong)
}

pub fn a_story_has_the_lines_of_one_move_and_the_prompt_has_their_variables() {
    let text = PYTHON.swapped("deque_of_tuples");
    let ran = debugged(&text, &["--board", "board.txt", "-e", "list; print depth; visited; back; substep"]).exits(1);
    let ran =
        ran.says("if red_far < blue_far: yes red_far=1 blue_far=2").says("depth = 0").says("visited holds 3 entries");
    ran.says("Pop 1, line").says("It takes (1,2,1,3,0)");
}

pub fn a_dropped_state_has_its_test_and_the_write_that_this_read() {
    let text = edited("(nrr, nrc, nbr, nbc) not in visited", "(nrr, nrc) not in visited");
    let text = text.replace("visited.add((nrr, nrc, nbr, nbc))", "visited.add((nrr, nrc))");
    let (test, mark) = (number_of_the_line(&text, "not in visited"), number_of_the_line(&text, "visited.add"));
    assert_eq!(debugged(&text, &["--json"]).exits(1).json()[0]["step"]["dropped_at"], test);
    debugged(&text, &[])
        .says(&format!("last test that ran was on line {test}"))
        .says(&format!("line {mark} added it in pop"));
}

pub fn an_endless_roll_is_shown_where_it_runs() {
    let text = edited("        row += dr\n        col += dc\n", "");
    let ran = PYTHON.place(&text).run(&["debug", PYTHON.file, "--timeout", "3", "--board", "board.txt", "--json"]);
    let (line, head) =
        (ran.exits(1).json()[0]["line"].as_u64().unwrap() as usize, number_of_the_line(&text, "while not"));
    assert!(
        [head, head + 1, number_of_the_line(&text, "def in_hole")].iter().any(|it| (*it..=it + 1).contains(&line)),
        "{line}"
    );
}

pub fn no_fix_switches_visited_off_and_hint_says_so_once() {
    let text = edited("(nrr, nrc, nbr, nbc) not in visited", "visited.get((nrr, nrc), 0) < 1");
    let text = text.replace("visited.add((nrr, nrc, nbr, nbc))", "visited[nrr, nrc] = 1").replace("{START}", "{}");
    let ran = debugged(&text, &["-e", "hint; hint"]).exits(1);
    assert_eq!(ran.says("There is no further hint").output.matches("No fix was found").count(), 1);
}

pub fn a_right_program_passes_although_it_cannot_be_watched() {
    let text =
        edited("deque([(*START, 0)])", "deque([repr((*START, 0))])").replace("= q.popleft()", "= eval(q.popleft())");
    let text =
        text.replace("q.append((nrr, nrc, nbr, nbc, depth + 1))", "q.append(repr((nrr, nrc, nbr, nbc, depth + 1)))");
    debugged(&text, &[]).exits(0).says("Passed.").says("Its search cannot be shown");
}

pub fn a_stray_print_hides_no_mistake_from_check() {
    let text = edited("LIMIT = 10", "LIMIT = 11; print('start')");
    PYTHON.place(&text).run(&["check", PYTHON.file]).exits(1).says("nothing like `start`").says("limit-plus-one");
}

pub fn a_maze_search_may_test_for_walls_late_and_is_told_if_it_marks_late() {
    let text = "from collections import deque
rows = open(0).read().split()[2:]
start = next((r, row.index('R')) for r, row in enumerate(rows) if 'R' in row)
q, seen, answer = deque([(*start, 0)]), set(), -1
while q and answer < 0:
    r, c, far = q.popleft()
    if rows[r][c] == '#': continue
    if rows[r][c] == 'O': answer = far
    seen.add((r, c))
    for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if cell not in seen: q.append((*cell, far + 1))
print(answer)
";
    let ran = PYTHON.place(text).run(&["check", "--game", "walk", "--json", PYTHON.file]).exits(0);
    assert_eq!(ran.json()[0]["notes"][0]["kind"], "marked-late");
    let ran = debugged(&text.replace("*start, 0", "*start, 1"), &["--game", "walk", "--json"]).exits(1);
    assert_eq!(ran.json()[0]["step"]["kind"], "miscount");
}

pub fn the_lesson_quotes_the_story_of_its_program() {
    let place = Place::new().with("a.py", include_str!("../../docs/tutorial/mystery.py"));
    for (language, folder) in [("en", "docs/tutorial"), ("ko", "docs/ko/tutorial")] {
        let lesson = fs::read_to_string(in_project(folder).join("find-your-own-bug.md")).unwrap();
        let quoted = lesson.lines().skip_while(|it| !it.starts_with(" 31 ")).take(3).collect_vec();
        assert_eq!(quoted.len(), 3);
        quoted
            .into_iter()
            .fold(place.run(&["debug", "--lang", language, "a.py"]), |ran, it| ran.says(unwrapped(it).trim()));
    }
}

pub fn a_story_fits_80x24_with_its_boards_in_both_languages() {
    let forgets_blue = edited("(nrr, nrc, nbr, nbc) not in", "(nrr, nrc) not in")
        .replace("add((nrr, nrc, nbr, nbc))", "add((nrr, nrc))");
    let programs = [PYTHON.swapped("deque_of_tuples"), edited("LIMIT = 10", "LIMIT = 11"), forgets_blue];
    for (text, language) in programs.iter().cartesian_product(["en", "ko"]) {
        let ran = debugged(text, &["--lang", language, "-e", "diverge"]).exits(1);
        let screen = ran.output.split_once("(marbles) diverge\n").unwrap().1.trim_end();
        // Three lines go to the command, a blank line and the next prompt.
        assert!(screen.lines().count() <= 21 && screen.contains("\n>") && screen.contains(" R("), "{screen}");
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
