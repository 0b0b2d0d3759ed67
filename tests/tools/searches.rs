//! What `watch` finds in programs of many shapes: their queues, their tables and their notes.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::{
    common::docs::read,
    place::{Place, Ran},
};

const OPEN: &str = "3 3\n111\n111\n111\n";

pub fn watch(file: &str, program: &str, input: &str, options: &[&str]) -> Ran {
    Place::new().with(file, program).with("in.txt", input).run(&[&["watch", file, "in.txt"], options].concat())
}

fn summary(program: &str, input: &str) -> Value {
    watch("a.py", program, input, &["--json"]).exits(0).json().remove(0)
}

fn taken(events: &[Value]) -> String {
    events.iter().filter(|it| it["event"] == "take" || it["event"] == "call").map(|it| &it["state"]).join("")
}

/// It spreads over two rows of three cells.
const SPREADS: &str = "import heapq, queue
from collections import deque
seen = [[False] * 3 for _ in range(2)]
seen[0][0] = True
def new(r, c):
    for a, b in (r, c + 1), (r + 1, c):
        if a < 2 and b < 3 and not seen[a][b]:
            seen[a][b] = True
            yield a, b
";
const BY_LEVELS: &str = "[0,0][0,1][1,0][0,2][1,1][1,2]";

pub fn every_shape_of_queue_gives_the_same_pops() {
    for (search, pops) in [
        ("q = [(0, 0)]\nwhile q:\n for it in new(*q.pop(0)): q.append(it)", BY_LEVELS),
        ("q = queue.Queue()\nq.put((0, 0))\nwhile not q.empty():\n for it in new(*q.get()): q.put(it)", BY_LEVELS),
        ("q = deque([(0, 0)])\nwhile q:\n for it in new(*q.pop()): q.appendleft(it)", BY_LEVELS),
        (
            "q, head = [(0, 0)], 0\nwhile head < len(q):\n r, c = q[head]\n head += 1\n for it in new(r, c): q.append(it)",
            BY_LEVELS,
        ),
        ("q = [(0, 0)]\nfor r, c in q:\n for it in new(r, c): q.append(it)", BY_LEVELS),
        (
            "now = [(0, 0)]\nwhile now:\n later = []\n for r, c in now:\n  for it in new(r, c): later.append(it)\n now = later",
            BY_LEVELS,
        ),
        ("x, y = [0], [0]\nwhile x:\n for a, b in new(x.pop(0), y.pop(0)):\n  x.append(a)\n  y.append(b)", BY_LEVELS),
        (
            "q = [0, 0]\nwhile q:\n r = q.pop(0)\n c = q.pop(0)\n for a, b in new(r, c):\n  q.append(a)\n  q.append(b)",
            BY_LEVELS,
        ),
        ("q = [0]\nwhile q:\n for a, b in new(*divmod(q.pop(0), 3)): q.append(a * 3 + b)", "[0][1][3][2][4][5]"),
        (
            "q = [(0, 0)]\nwhile q:\n for it in new(*heapq.heappop(q)): heapq.heappush(q, it)",
            "[0,0][0,1][0,2][1,0][1,1][1,2]",
        ),
        (
            "from heapq import heappush as push, heappop as pop\nq = [(0, 0)]\nwhile q:\n for it in new(*pop(q)): push(q, it)",
            "[0,0][0,1][0,2][1,0][1,1][1,2]",
        ),
        (
            "st, top = [0] * 9, 0\nst[0] = 0, 0\nwhile top >= 0:\n at = st[top]\n for it in new(*at):\n  st[top] = it\n  top += 1\n top -= 1",
            "[0,0][1,0][1,1][1,2][0,1][0,2]",
        ),
        (
            "q = [[(0, 0)]]\nwhile q:\n path = q.pop(0)\n for it in new(*path[-1]): q.append(path + [it])",
            "[0,0][0,0,0,1][0,0,1,0][0,0,0,1,0,2][0,0,0,1,1,1][0,0,0,1,0,2,1,2]",
        ),
        ("def go(seen, r, c):\n for it in new(r, c): go(seen, *it)\ngo(seen, 0, 0)", "[0,0][0,1][0,2][1,2][1,1][1,0]"),
    ] {
        let recording = watch("a.py", &format!("{SPREADS}{search}\n"), "", &["--trace"]).exits(0);
        assert_eq!(taken(&recording.json()), pops, "{search}");
        let last = Place::new().with("run", recording.output).run(&["run", "-e", "continue; dump"]).exits(0).json();
        assert_eq!(last[0]["watch"]["tables"], json!({"seen": [[true, true, true], [true, true, true]]}), "{search}");
    }
}

pub fn what_only_looks_like_a_queue_is_none() {
    for program in [
        "s = [0]\nfor i in range(5): s.append(s[i] + i)",
        "st = []\nfor it in '(()())':\n if it == '(': st.append(it)\n else: st.pop()",
        "a = [list('.R'), list('B.')]\nfor ch in 'RB':\n for i in 0, 1:\n  for j in 0, 1:\n   if a[i][j] == ch: a[i][j] = '.'",
        "count = [0]\nwhile True:\n n = count[0]\n if n == 5: break\n count[0] = n + 1",
        "near, u = {0: [], 1: []}, 0\nfor a in 0, 1: near[a].append(1 - a)\nwhile near[u]: u = near[u].pop()",
        "st, new = [0], [0, 1, 1]\nwhile st:\n for v in range(3):\n  if new[v]: st.append(v); new[v] = 0; break\n else: st.pop()",
        "a = []\nfor i in range(5):\n a.append(i * i)\n print(a[i])",
    ] {
        watch("a.py", program, "", &[]).exits(2).complains("no search was seen");
    }
    let with_a_path = "near, path = {1: [2, 3], 2: [3], 3: []}, []\ndef go(u):\n for v in near[u]:\n  path.append(v)\n  go(v)\n  path.pop()\ngo(1)";
    assert_eq!(taken(&watch("a.py", with_a_path, "", &["--trace"]).exits(0).json()), "[1][2][3][3]");
    let rebuilt = "q = [(0, 0)]\nwhile q:\n for it in new(*q.pop(0)): q.append(it)\npath = [3]\nwhile path[-1]: path.append(path[-1] - 1)";
    assert_eq!(summary(&format!("{SPREADS}{rebuilt}"), "")["searches"], 1);
    let corridor = "q, head = [3], 0\nwhile head < len(q):\n if q[head]: q.append(q[head] - 1)\n head += 1";
    assert_eq!(summary(corridor, "")["pops"], 4);
    let ends_on_a_look = "q = [(0, 0)]\nwhile q:\n if q[0] == (1, 0): break\n for it in new(*q.pop(0)): q.append(it)";
    assert_eq!(summary(&format!("{SPREADS}{ends_on_a_look}"), "")["pops"], 3);
    let emptied =
        format!("{SPREADS}q = [(0, 0)]\nwhile len(q) < 2:\n for it in new(*q.pop(0)): q.append(it)\nwhile q: q.pop()");
    assert_eq!(summary(&emptied, "")["pops"], 1);
}

pub fn a_second_search_is_shown_although_it_puts_nothing() {
    let first = format!("{SPREADS}def go(r, c):\n for it in new(r, c): go(*it)\ngo(0, 0)\n");
    let stuck = summary(&format!("{first}q = [(0, 0)]\nwhile q:\n for it in new(*q.pop(0)): q.append(it)"), "");
    assert_eq!([&stuck["searches"], &stuck["pops"]], [2, 7]);
    assert_eq!(summary(&format!("{first}path = [(0, 0)]\nwhile path: print(path.pop())"), "")["searches"], 1);
}

pub fn the_screen_says_what_the_program_s_own_containers_hold() {
    let by_levels = "now = [(0, 0)]\nwhile now:\n later = []\n for it in now:\n  for to in new(*it): later.append(to)\n now = later";
    let shown = watch("a.py", &format!("{SPREADS}{by_levels}"), "", &["-e", "step"]).exits(0);
    shown.says("take (0,1) from now. It").says("now + later front (1,0) (0,2) (1,1) back");

    let graph = |near: &str| {
        format!(
            "near, seen = {near}, set()\ndef go(u):\n for v in near[u]:\n  if v not in seen:\n   seen.add(v)\n   go(v)\ngo(0)"
        )
    };
    let script = format!("{}graph", "substep;".repeat(9));
    watch("a.py", &graph("[[1], [2], [], [4], []]"), "", &["-e", &script]).says("It adds 2 to seen.").says("3->4");
    // It comes to 0 a second time, and only from there to 2.
    assert!(!watch("a.py", &graph("[[1, 2], [0], [0]]"), "", &[]).exits(0).output.contains("Other edges"));

    let all_at_once = "left, far, q = {1, 2, 9}, {0: 0}, [0]
for u in q:
    near = {u + 1, u + 2} & left
    left -= near
    far.update({v: far[u] + 1 for v in near})
    q += sorted(near)";
    let shown = watch("a.py", all_at_once, "", &["-e", "print left; print far[2]"]).exits(0);
    shown.says("left holds 1 entry: 9").says("far[2] = 1");

    let counted = all_at_once.replace("{0: 0}", "__import__('collections').Counter({0: 0, 2: 5})");
    assert!(!watch("a.py", &counted, "", &["-e", "print far[2]"]).exits(0).output.contains("far[2] = 1"));

    let never_cleared = "seen = [[0] * 3, [0] * 3]
for r, ground in (0, ['111', '000']), (1, ['000', '111']):
    q, seen[r][0] = [(r, 0)], 1
    while q:
        r, c = q.pop(0)
        if c < 2 and ground[r][c + 1] == '1':
            seen[r][c + 1] = 1
            q.append((r, c + 1))";
    watch("a.py", never_cleared, "", &["-e", "continue; map"]).says("1 # # #").says("0 1 2 0 1 1 1 1 1 1 <1>");
}

pub fn a_wall_is_no_mark_and_a_picture_is_whole_from_the_start() {
    let regions = |table: &str, is_new: &str, mark: &str| {
        let program = format!(
            "ground, seen = ['RRG', 'BGG'], {table}
def fill(r, c):
    {mark}
    for a, b in (r, c + 1), (r + 1, c), (r, c - 1):
        if a < 2 and 0 <= b < 3 and ground[a][b] == ground[r][c] and {is_new}: fill(a, b)
for a, b in (0, 0), (0, 2), (1, 0): fill(a, b)"
        );
        watch("a.py", &program, "", &["-e", "map; goto 2; substep; map"]).exits(0)
    };
    let far_too_large = "[[0] * 50 for _ in range(50)]";
    let by_flags = regions(far_too_large, "not seen[a][b]", "seen[r][c] = 1");
    by_flags.says("0 1 2 0 <1> R G 1 B G G").says("Search 2 begins").says("0 1 2 0 1 1 <1> 1 B G G");
    let unseen = "{(r, c) for r in (0, 1) for c in (0, 1, 2)}";
    regions(unseen, "(a, b) in seen", "seen.remove((r, c))").says("0 1 2 0 <.> * * 1 * * *");
}

pub fn the_table_chooses_the_picture() {
    let search = |start: &str, table: &str, next: &str, place: &str| {
        let lines = [
            format!("near, far, q = [[1, 2], [0], [0, 3], [2]], {table}, [{start}]"),
            format!("u = {start}\nfar{place} = 1\nwhile q:\n it = q.pop(0)\n for u in {next}:"),
            format!("  if not far{place}:\n   far{place} = 1\n   q.append(u)\n"),
        ];
        watch("a.py", &lines.join("\n"), "", &["-e", "map"]).exits(0)
    };
    // The column comes first in the state, and still the first index is the row.
    let across = "[(min(it[0] + 1, 2), 0)]";
    search("(0, 0)", "[[0] * 3, [0] * 3]", across, "[u[1]][u[0]]").says("0 1 2 0 <1> [+1] . 1 . . .");
    let upward = "[(0, 0, 1), (0, 1, 1)]";
    search("(0, 0, 0)", "[[[0, 0] for _ in 'abc'] for _ in 'abc']", upward, "[u[0]][u[1]][u[2]]")
        .says("far[..][..][1]");
    let twice = "for _ in 'ab':\n box, q = [[1, 1], [1, 1]], [(0, 0)]\n while q:\n  r, c = q.pop(0)\n  box[r][c] = 0\n  if not c: q.append((r, 1))";
    watch("a.py", twice, "", &[]).exits(0).says("0 <0> [+1]");
    let stuck = read("docs/tutorial/digits.py").replace("0 <= b", "1 < b");
    watch("a.py", &stuck, OPEN, &["-e", "map"]).exits(0).says("0 1 2 0 <1> . . 1 . . .");
    let of_paths = "q, seen = [[(0, 0)]], set()\nfor path in q:\n seen.add(path[-1])\n if len(path) < 210: q.append(path + [(0, len(path))])";
    watch("a.py", of_paths, "", &["-e", "goto 30; map"]).exits(0).says("* <*> [+.]").says("1x210");
    let built_by_parts = "first = [0] * 20\nfirst[1] = 1\nq = [(5, 1, 7)]\nfor a, b, c in q:\n if b < 3: q += [(a, b + 1, c), (a, b + 2, c)]";
    watch("a.py", built_by_parts, "", &[]).exits(0).says("tree of states");
    search("0", "[0] * 4", "near[it]", "[u]").says("0 leads to");
    search("0", "[0] * 9", "[min(it + 3, 8)]", "[u]").says("under each number");
}

pub fn each_note_has_its_line_and_a_right_program_has_none() {
    let right = read("docs/tutorial/digits.py");
    assert_eq!(summary(&right, OPEN)["notes"], json!([]));
    let check = |edits: &[(&str, &str)], kind: &str, line: usize, pop: usize| {
        let program = edits.iter().fold(right.clone(), |text, (old, new)| text.replace(old, new));
        assert_eq!(summary(&program, OPEN)["notes"], json!([{"kind": kind, "line": line, "pop": pop}]), "{program}");
    };
    check(&[("dist[a][b] = dist[r][c] + 1", "pass"), ("popleft()", "popleft(); dist[r][c] = 1")], "marked-late", 10, 6);
    // The order of visits is written at the take too, and is no visited set.
    let in_order = [("dist[0][0] = 1", "order = []"), ("popleft()", "popleft(); order.append((r, c))")];
    check(&in_order, "start-unmarked", 16, 2);
    check(&[("popleft", "pop")], "stack-order", 10, 2);
    check(&[("[[0] * m for _ in range(n)]", "[[0] * m] * n")], "shared-rows", 6, 1);
    let layers = right.replace("[[0] * m for _ in range(n)]", "[[[0] * 2] * m for _ in range(n)]");
    let layers = ["[0][0]", "[a][b]", "[r][c]"].iter().fold(layers, |all, it| all.replace(it, &format!("{it}[1]")));
    watch("a.py", &layers, OPEN, &["-e", "notes"]).says("Line 6 makes every row of dist[..] the same list");
    check(&[("0 <= a", "-1 <= a")], "outside-table", 15, 1);
    let twice = "q = []\nfor start in 1, 5:\n q.append(start)\n for _ in 'ab':\n  q.append(q.pop(0) + 1)";
    assert_eq!(summary(twice, "")["notes"], json!([{"kind": "stale-queue", "line": 3, "pop": 3}]));
}

/// Its second pop, line by line, and then its crash.
fn check_compiled(file: &str, program: &str, pops: &str, crash: usize) {
    let recording = watch(file, program, "", &["--trace"]).exits(1);
    assert_eq!(taken(&recording.json()), pops);
    let place = Place::new().with("run", recording.output);
    let script = format!("goto 1; {}goto 2; dump", "substep; ".repeat(6));
    let shown =
        place.run(&["run", "-e", &script]).exits(0).says(&format!("crashed at line {crash}")).says("The test says");
    let dump = &shown.json()[0]["watch"];
    assert_eq!(dump["tables"], json!({"far": [[1, 2, 3], [2, 3, 0]]}));
    assert_eq!([&dump["variables"]["r"], &dump["variables"]["c"]], [0, 1]);
}

pub fn c_and_cpp_are_watched() {
    let pop_comes_last = "#include <cstdlib>
#include <queue>
int far[2][3], box[2][3];
int main() {
    for (int i = 0; i < 2; i++) for (int j = 0; j < 3; j++) { box[i][j] = 1; if (box[i][j]) far[i][j] = 0; }
    std::queue<std::pair<int, int>> q;
    q.push({0, 0}), far[0][0] = 1;
    for (; !q.empty(); q.pop()) {
        int r = q.front().first, c = q.front().second;
        for (int k = 0; k < 2; k++) {
            int a = r + k, b = c + 1 - k;
            if (a < 2 && b < 3 && !far[a][b]) far[a][b] = far[r][c] + 1, q.push({a, b});
        }
    }
    abort();
}";
    check_compiled("a.cpp", pop_comes_last, BY_LEVELS, 15);
    let by_lines = watch("a.cpp", pop_comes_last, OPEN, &["-e", &format!("goto 1;{}", "substep;".repeat(12))]);
    by_lines.says("line 10. The test says yes. Now k = 1.");
    let two_arrays = "#include <stdlib.h>
int far[2][3], x[9], y[9], head, tail;
void put(int r, int c, int value) { far[r][c] = value; x[tail] = r; y[tail++] = c; }
int main() {
    put(0, 0, 1);
    while (head < tail) {
        int r = x[head], c = y[head++];
        if (c < 2 && !far[r][c + 1]) put(r, c + 1, far[r][c] + 1);
        if (r < 1 && !far[r + 1][c]) put(r + 1, c, far[r][c] + 1);
        if (head == 6) abort();
    }
}";
    let in_a_macro = two_arrays.replace(
        "void put(int r, int c, int value) { far[r][c] = value; x[tail] = r; y[tail++] = c; }",
        "#define put(r, c, value) (far[r][c] = value, x[tail] = r, y[tail++] = c)",
    );
    check_compiled("b.c", &in_a_macro, BY_LEVELS, 10);
    check_compiled("a.c", two_arrays, BY_LEVELS, 10);
    let started_in_the_head = pop_comes_last
        .replace("q.push({0, 0}), far[0][0] = 1;", "")
        .replace("for (;", "for (q.push({0, 0}), far[0][0] = 1;");
    check_compiled("a.cpp", &started_in_the_head, BY_LEVELS, 15);
    let with_a_stack = two_arrays.replace("while (head < tail)", "while (tail)");
    let with_a_stack = with_a_stack.replace("x[head], c = y[head++]", "x[--tail], c = y[tail]");
    let recording = watch("a.c", &with_a_stack, "", &["--trace"]).exits(0);
    assert_eq!(taken(&recording.json()), "[0,0][1,0][1,1][1,2][0,1][0,2]");
    let without_spaces = "#include<vector>
std::vector<int>near[]={{1,2},{},{}};int far[3];
int go(int u){for(int v:near[u])far[v]=!u?1:far[u]+1,go(v);return(far)[u];}
int main(){go(0);}";
    assert_eq!(taken(&watch("a.cpp", without_spaces, "", &["--trace"]).exits(0).json()), "[0][1][2]");
}

pub fn java_is_watched() {
    let program = "import java.util.*;
public class Main {
    static class Cell { int r, c; Cell(int r, int c) { this.r = r; this.c = c; } }
    public static void main(String[] words) {
        int[][] far = {{1, 0, 0}, {0, 0, 0}};
        Deque<Cell> q = new ArrayDeque<>(List.of(new Cell(0, 0)));
        Cell it;
        while ((it = q.poll()) != null) {
            int r = it.r, c = it.c;
            if (c < 2 && far[r][c + 1] == 0) { far[r][c + 1] = far[r][c] + 1; q.add(new Cell(r, c + 1)); }
            if (r < 1 && far[r + 1][c] == 0) { far[r + 1][c] = far[r][c] + 1; q.add(new Cell(r + 1, c)); }
            if (q.isEmpty()) far[2][0] = 0;
        }
    }
}";
    check_compiled("Main.java", program, BY_LEVELS, 12);
    let by_levels = "import java.util.*; public class Main { public static void main(String[] words) {
        List<Integer> now = List.of(2);
        while (!now.isEmpty()) {
            List<Integer> later = new ArrayList<>();
            for (int n : now) for (; n > 0; n--) later.add(n - 1);
            now = later;
        }
    } }";
    assert_eq!(taken(&watch("Main.java", by_levels, "", &["--trace"]).exits(0).json()), "[2][1][0][0]");
    let of_small_numbers = "public class Main { public static void main(String[] words) {
        java.util.Queue<Integer> q = new java.util.ArrayDeque<>();
        q.add(2);
        while (!q.isEmpty()) for (int n = q.poll(); n > 0; n--) q.add(n - 1);
    } }";
    assert_eq!(taken(&watch("Main.java", of_small_numbers, "", &["--trace"]).exits(0).json()), "[2][1][0][0]");
}
