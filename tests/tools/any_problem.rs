//! `marbles watch`, from a source and its input to the screen.

use serde_json::json;

use crate::place::Place;

/// The fewest steps of 1, -1 or doubling from one number to another.
pub const LINE: &str = "from collections import deque
start, goal = map(int, input().split())
steps = [-1] * 41
steps[start] = 0
q = deque([start])
while q:
    x = q.popleft()
    for to in x - 1, x + 1, 2 * x:
        if 0 <= to <= 40 and steps[to] < 0:
            steps[to] = steps[x] + 1
            q.append(to)
print(steps[goal])
";

fn with(program: &str) -> Place {
    Place::new().with("line.py", program).with("in.txt", "5 17\n")
}

pub fn the_input_comes_from_a_file_or_a_pipe_and_into_a_file_of_its_own() {
    let own = format!("import sys\nopen_ = sys.stdin = open('../input.txt')\n{LINE}");
    for program in [LINE, &own] {
        let (place, expected) = (with(program), [json!("4\n"), json!(41)]);
        for ran in [
            place.run(&["watch", "line.py", "in.txt", "--json"]),
            place.feed(&["watch", "line.py", "-", "--json"], "5 17"),
        ] {
            let summary = ran.exits(0).json().remove(0);
            assert_eq!([summary["output"].clone(), summary["pops"].clone()], expected);
        }
        place.run(&["watch", "line.py"]).exits(2).complains("was given none");
    }
    let again = with(LINE).feed(&["watch", "line.py", "-", "-e", "watch; goto 2; dump"], "5 17").exits(0);
    assert_eq!(again.json()[0]["watch"]["taken"], json!([4]));
}

pub fn a_bare_solution_is_called_with_the_input_or_told_why_not() {
    let solution = "def solution(near, start):
    seen, q = {start}, deque([start])
    while q:
        for there in near[q.popleft()]:
            if there not in seen:
                seen.add(there)
                q.append(there)
    return len(seen)";
    let watch =
        |program, input, language| with(program).feed(&["watch", "line.py", "-", "--json", "--lang", language], input);
    let summary = watch(solution, "[[1,2],[3],[],[],[0]]\n0", "en").exits(0).json().remove(0);
    assert_eq!([&summary["output"], &summary["pops"]], [&json!("4\n"), &json!(4)]);
    watch(solution, "[[1],[]]\n0 1", "en").exits(2).complains("line 2 of the input is not JSON");
    watch(solution, "[[1],[]]\n0 1", "ko").exits(2).complains("2번째 줄이 JSON이 아닙니다");
    watch("class Solution:\n  def _f(self): pass", "1", "en").exits(2).complains("has no method to call");
}

pub fn text_that_is_not_utf8_is_named_with_its_line() {
    const IN_CP949: &[u8] = b"\xbd\xc3\xc0\xe5\n";
    let input = [b"5 17\n", IN_CP949].concat();
    let place = with(LINE).with("old.txt", &input).with("old.py", [b"\n# ", IN_CP949, LINE.as_bytes()].concat());
    place.run(&["watch", "line.py", "old.txt"]).exits(2).complains("old.txt:2:").complains("as UTF-8");
    place.feed(&["watch", "line.py", "-"], &input).exits(2).complains("input:2:");
    place.run(&["watch", "old.py", "in.txt"]).exits(0).says("It printed 4").complains("letters of line 2 were lost");
}

pub fn every_kind_of_table_is_shown_as_it_now_is() {
    let tables = "deep = [[[[0] * 2 for _ in range(2)] for _ in range(2)] for _ in range(41)]
rows = {x: [0, 0] for x in range(41)}
nested = {x: {} for x in range(41)}
paths = [[] for _ in range(41)]
";
    let writes = "deep[to][1][0][1] = 7; rows[to][1] = x; nested[to][x] = 1; paths[to] = paths[x] + [to]; q.append(to)";
    let place = with(&(tables.to_owned() + &LINE.replace("q.append(to)", writes)));
    for (command, words) in [
        ("print deep", "written 3 of the entries of deep: (4,1,0,1): 7"),
        ("print deep[6][1]", "= [[0,7],[0,0]]"),
        ("print rows[6]", "= [0,5]"),
        ("print rows", "6: [0,5]"),
        ("print nested[6]", "= [5]"),
        ("print paths[6][0]", "= 6"),
    ] {
        place.run(&["watch", "line.py", "in.txt", "-e", command]).exits(0).says(words);
    }
}

pub fn a_recording_opens_as_a_board_does() {
    let recording = with(LINE).run(&["watch", "line.py", "in.txt", "--trace"]).exits(0).output;
    let opened = Place::new().with("run.jsonl", recording).run(&["run.jsonl", "-e", "goto 2; dump"]).exits(0);
    assert_eq!(opened.json()[0]["watch"]["taken"], json!([4]));
}

pub fn an_endless_search_is_shown_and_is_exit_1() {
    let place = with(&LINE.replace(" and steps[to] < 0", "").replace("x - 1, x + 1, 2 * x", "[x]"));
    let ran = place.run(&["watch", "line.py", "in.txt", "--json", "--timeout", "2"]).exits(1);
    assert_eq!(ran.json()[0]["fault"]["kind"], "timeout");
}

pub fn a_get_from_an_empty_queue_is_shown_at_its_line() {
    let place = with("import queue\nq = queue.Queue()\nq.put(1)\nwhile q:\n if q.get() == 1: q.put(2)\n");
    let ran = place.run(&["watch", "line.py", "in.txt", "--json", "--timeout", "0.5"]).exits(1);
    assert_eq!(ran.json()[0]["fault"], json!({"kind": "timeout", "line": 5}));
}

pub fn with_nothing_to_show_it_says_why() {
    let refusal = |program: &str| with(program).run(&["watch", "line.py", "in.txt"]).exits(2);
    refusal("print(6 * 7)").complains("no search was seen").complains("42");
    refusal("int(input())").complains("failed before").complains("ValueError");
    refusal("print(").complains("Compile error");
    refusal(&format!("{LINE}import os\nprint(os.urandom(9))")).complains("prints something else");
    with(LINE).run(&["watch", "line.py", "gone.txt"]).exits(2).complains("no file called `gone.txt`");
    with(LINE).run(&["watch", "in.txt", "line.py"]).exits(2).complains("not a source that can be watched");
    with(LINE).run(&["watch", "line.py", "in.txt", "-e", "check"]).exits(1).complains("`marbles check`");
}

pub fn check_and_debug_offer_it_only_for_another_problem() {
    let place = with(&format!("input()\n{LINE}")).with("typo.py", format!("RED = 'R'\ninput()\n{LINE}"));
    place.run(&["check", "line.py"]).exits(1).says("another problem").says("watch line.py input.txt");
    place.run(&["debug", "line.py"]).exits(2).complains("another problem").complains("watch line.py input.txt");
    assert!(!place.run(&["debug", "typo.py"]).exits(2).errors.contains("another problem"));
}
