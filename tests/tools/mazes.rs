//! `check` and `debug` on a first maze search. It fills the whole board with depths, and so walks on past the goal.

use serde_json::json;

use crate::{
    common::docs::read,
    place::{Place, Ran},
};

const MAZE: &str = include_str!("styles/maze.py");

fn with_bug(right: &str, wrong: &str) -> Place {
    assert!(MAZE.contains(right), "{right}");
    Place::new().with("maze.py", MAZE.replace(right, wrong))
}

fn debugged(right: &str, wrong: &str) -> Ran {
    with_bug(right, wrong).run(&["debug", "--game", "walk", "maze.py", "--fix"]).exits(1)
}

pub fn a_right_one_passes_and_is_told_its_game_if_that_is_left_out() {
    let place = Place::new().with("maze.py", MAZE);
    place.run(&["check", "--game", "walk", "maze.py"]).exits(0).says("for the game walk");
    place.run(&["debug", "--game", "walk", "maze.py"]).exits(0).says("Passed.");
    place.run(&["check", "maze.py"]).exits(1).says("check --game walk maze.py");
    place.run(&["check", "--game", "roll", "maze.py"]).exits(1).says("Every answer is right for the game walk.");
    place.run(&["debug", "maze.py"]).exits(2).complains("add `--game walk`");
}

pub fn a_wrong_count_is_not_blamed_on_a_step_past_the_hole() {
    debugged("depth[r][c] + 1", "depth[r][c]").says("depth[nr][nc] = depth[r][c] nr=1 nc=1");
}

pub fn rows_that_are_one_list_miss_a_move_up() {
    let place = with_bug("[[-1] * m for _ in range(n)]", "[[-1] * m] * n");
    place.run(&["debug", "--game", "walk", "maze.py"]).exits(1).says("By the rules, a move up then wins");
}

pub fn a_fix_mends_the_slip_and_does_not_go_round_it() {
    debugged("0 <= nc < m", "0 <= nc < n").says("0 <= nr < n and 0 <= nc < m");
    debugged(r##"!= "#""##, r#"== ".""#).says(r##"maze[nr][nc] != "#""##);
}

pub fn marking_late_is_right_and_is_told_what_it_costs() {
    let late = MAZE
        .replace("deque([(sr, sc)])", "deque([(sr, sc, 0)])")
        .replace("r, c = queue.popleft()", "r, c, d = queue.popleft()\n    depth[r][c] = d")
        .replace("            depth[nr][nc] = depth[r][c] + 1\n", "")
        .replace("append((nr, nc))", "append((nr, nc, d + 1))");
    let place = Place::new().with("maze.py", late);
    place
        .run(&["debug", "--game", "walk", "maze.py", "--board", "room"])
        .exits(0)
        .says("as it is put is taken only once");
}

pub fn a_program_that_reads_another_form_is_told_ours() {
    // The crash is on line 4 of a file with a 2 in its name, and a board that `debug` uses starts at (2,4).
    let place = with_bug("[input() for", "[list(map(int, input())) for");
    let place = Place::new().with("maze2.py", place.read("maze.py"));
    place.run(&["check", "--game", "walk", "maze2.py"]).exits(1).says("A program reads a line `N M`");
    place.run(&["debug", "--game", "walk", "maze2.py"]).exits(2).complains("A program reads a line `N M`");
}

pub fn a_recursion_that_never_unmarks_is_named() {
    let recursion = "def search(r, c, d):
    depth[r][c] = d
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if maze[nr][nc] == 'O':
            wins.append(d + 1)
        elif maze[nr][nc] != '#' and depth[nr][nc] == -1:
            search(nr, nc, d + 1)
wins = []
search(sr, sc, 0)
print(min(wins, default=-1))
";
    let place = Place::new().with("maze.py", MAZE.split_once("queue =").unwrap().0.to_owned() + recursion);
    let report = place.run(&["check", "--game", "walk", "--json", "maze.py"]).exits(1).json().remove(0);
    assert_eq!(report["mistakes"], serde_json::json!(["visited-in-recursion"]));
}

fn for_the_judge(edits: &[(&str, &str)]) -> Place {
    let edit = |text: String, (right, wrong): &(&str, &str)| {
        assert!(text.contains(right), "{right}");
        text.replace(right, wrong)
    };
    Place::new().with("2178.py", edits.iter().fold(read("docs/tutorial/digits.py"), edit))
}

pub fn problem_2178_catches_bounds_swaps_and_counts() {
    for_the_judge(&[]).run(&["check", "2178.py"]).exits(0).says("for problem 2178");
    for edit in [
        ("0 <= a", "0 < a"),
        ("0 <= a", "-1 <= a"),
        ("0 <= b", "-1 <= b"),
        ("b < m", "b < min(n, m)"),
        ("(r - 1, c), ", ""),
    ] {
        for_the_judge(&[edit]).run(&["check", "2178.py"]).exits(1).says("Wrong answer");
    }
    for_the_judge(&[("[m - 1])", "[m - 1] - 1)")]).run(&["check", "2178.py"]).says("This problem counts cells");
    let small = [("[[0] * m for _ in range(n)]", "[[0] * 99 for _ in range(99)]")];
    for_the_judge(&small).run(&["check", "2178.py"]).exits(1).says("IndexError");
}

pub fn problem_2178_tells_a_search_that_marks_late_why_it_is_slow() {
    let late = for_the_judge(&[
        ("dist[a][b] = dist[r][c] + 1", "far[a, b] = dist[r][c] + 1"),
        ("dist[0][0] = 1", "far = {(0, 0): 1}"),
        ("popleft()", "popleft(); dist[r][c] = far[r, c]"),
    ]);
    late.run(&["check", "2178.py", "--timeout", "1"]).exits(1).says("36 different");
    let room = format!("--board=[{}]", vec!["1".repeat(20); 20].join("]["));
    let debugged = late.run(&["debug", "2178.py", "--timeout", "1", &room, "-e", "list"]).exits(1);
    debugged.says("(marked here)").says("with what each test said");
}

pub fn problem_2178_has_its_first_wrong_step() {
    let step = |place: Place| place.run(&["debug", "2178.py", "--json"]).exits(1).json()[0]["step"].take();
    let missing = step(for_the_judge(&[("0 <= b", "0 < b")]));
    assert!(
        missing["kind"] == "missing-state" && missing["lines"].as_array().unwrap().contains(&json!(12)),
        "{missing}"
    );
    let column_first = [("r, c = q", "c, r = q"), ("append((a, b))", "append((b, a))"), ("(r - 1, c), ", "")];
    assert_eq!(step(for_the_judge(&column_first))["direction"], "U");
    let printed = for_the_judge(&[
        ("popleft()", "popleft(); print(0, c, r, file=__import__('sys').stderr)"),
        ("0 <= b", "0 < b"),
    ]);
    printed
        .run(&["debug", "--problem", "2178", "--", "python3", "2178.py"])
        .exits(1)
        .says("column before row")
        .says("It never took");
}

pub fn a_story_has_the_helper_that_marks_and_levels_that_are_sets() {
    let lines = |place: Place| place.run(&["debug", "2178.py", "--json"]).exits(1).json()[0]["step"]["lines"].take();
    let helpers = "def seen(at): return dist[at[0] + 0][at[1]]\ndef mark(r, c, far):\n  dist[r][c] = far\n  dist[r][min(c + 1, m - 1)] = far\nwhile q:";
    let edits = [
        ("not dist[a][b]", "not seen((a, b))"),
        ("dist[a][b] = dist[r][c] + 1", "mark(a, b, dist[r][c] + 1)"),
        ("while q:", helpers),
    ];
    let told = for_the_judge(&edits).run(&["debug", "2178.py", "--board", "[100][111][001]", "--json"]).exits(1).json();
    assert!(told[0]["step"]["lines"].as_array().unwrap().contains(&json!(12)), "{told:?}");
    let by_sets = "n, m = map(int, input().split())
floor = {(r, c) for r in range(n) for c, it in enumerate(input()) if it == '1'}
ring, count = {(0, 0)}, 1
while ring and (n - 1, m - 1) not in ring:
    floor, around = floor - ring, set()
    for r, c in ring:
        around |= {(r + 1, c), (r, c + 1), (r, c - 1)}
    ring, count = around & floor, count + 1
print(count)";
    assert!(lines(Place::new().with("2178.py", by_sets)).as_array().unwrap().contains(&json!(7)));
}
