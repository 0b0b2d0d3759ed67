//! What `watch` shows of a program that empties, remakes or sorts its containers in the middle of a search.

use serde_json::{Value, json};

use crate::{place::Ran, searches};

fn watch(file: &str, program: &str, options: &[&str]) -> Ran {
    searches::watch(file, program, "", options).exits(0)
}

fn dump(file: &str, program: &str, pop: usize) -> Value {
    watch(file, program, &["-e", &format!("goto {pop}; dump")]).json().remove(0)["watch"].take()
}

/// It steps up by 1 or 2. When it takes 1, it forgets all and starts again from 3.
fn check_new_start(file: &str, program: &str) {
    assert_eq!(dump(file, program, 1)["queue"], json!([[1], [2]]));
    let after = dump(file, program, 3);
    // Its `clear` shows at once, and any other way at the next put.
    if program.contains("q.clear()") {
        watch(file, program, &["-e", &format!("goto 1; {}", "substep; queue; ".repeat(8))])
            .says("At pop 2 no state is waiting");
    }
    assert_eq!(after["taken"], json!([3]), "{program}");
    assert_eq!(after["queue"], json!([[4], [5]]), "{program}");
    assert_eq!(after["tables"]["seen"], json!([0, 0, 0, 1, 1, 1]), "{program}");
}

pub fn python_starts_again() {
    for forget in ["q.clear(); seen = [0] * 6", "q = []; seen[:] = [0] * 6", "del q[:]; seen = blank.copy()"] {
        let program = format!(
            "q, seen, blank = [0], [1, 0, 0, 0, 0, 0], [0] * 6
while q:
    x = q.pop(0)
    if x == 1:
        {forget}
    for to in [3] if x == 1 else [x + 1, x + 2]:
        if to < 6 and not seen[to]:
            seen[to] = 1
            q.append(to)"
        );
        check_new_start("a.py", &program);
    }
    let sorts = "near, q = [[2 * u + 2, 2 * u + 1] for u in range(20000)], [0]
while q:
    u = q.pop(0)
    near[u].sort()
    q += [v for v in near[u] if v < 20000]";
    check_many_sorts("a.py", sorts);
}

pub fn a_mark_that_was_cleared_gives_no_note() {
    for (start, at_the_take, at_the_put) in [("{0}", "pass", "seen.add(to)"), ("set()", "seen.add(x)", "pass")] {
        let program = format!(
            "q, seen, laps = [0], {start}, 0
while q and laps < 2:
    x = q.pop(0)
    {at_the_take}
    if x == 4:
        laps += 1
        seen.clear()
    if (to := (x + 1) % 5) not in seen:
        {at_the_put}
        q.append(to)"
        );
        let summary = watch("a.py", &program, &["--json"]).json().remove(0);
        assert_eq!([&summary["pops"], &summary["notes"]], [&json!(10), &json!([])], "{program}");
    }
}

pub fn cpp_starts_again() {
    for forget in ["q.clear(); memset(seen, 0, sizeof seen);", "q = {}; std::fill(seen, seen + 6, 0);"] {
        let program = format!(
            "#include <cstring>
#include <deque>
int seen[6] = {{1}};
int main() {{
    std::deque<int> q;
    q.push_back(0);
    while (!q.empty()) {{
        int x = q.front();
        q.pop_front();
        if (x == 1) {{ {forget} }}
        for (int to = x == 1 ? 3 : x + 1; to <= x + 2 && to < 6; to++)
            if (!seen[to]) seen[to] = 1, q.push_back(to);
    }}
}}"
        );
        check_new_start("a.cpp", &program);
    }
    let sorts = "#include <algorithm>
#include <queue>
std::vector<int> near[20000];
int main() {
    for (int u = 0; u < 20000; u++) near[u] = {2 * u + 2, 2 * u + 1};
    std::queue<int> q;
    for (q.push(0); !q.empty();) {
        int u = q.front();
        q.pop();
        std::sort(near[u].begin(), near[u].end());
        for (int v : near[u]) if (v < 20000) q.push(v);
    }
}";
    check_many_sorts("a.cpp", sorts);
}

pub fn java_starts_again() {
    for forget in ["q.clear(); Arrays.fill(seen, 0);", "q = new ArrayDeque<>(); seen = new int[6];"] {
        let program = format!(
            "import java.util.*; public class Main {{ public static void main(String[] words) {{
    int[] seen = {{1, 0, 0, 0, 0, 0}};
    Queue<Integer> q = new ArrayDeque<>();
    q.add(0);
    while (!q.isEmpty()) {{
        int x = q.poll();
        if (x == 1) {{ {forget} }}
        for (int to = x == 1 ? 3 : x + 1; to <= x + 2 && to < 6; to++)
            if (seen[to] == 0) {{ seen[to] = 1; q.add(to); }}
    }}
}} }}"
        );
        check_new_start("Main.java", &program);
    }
    let sorts = "import java.util.*; public class Main { public static void main(String[] words) {
    int[][] near = new int[20000][];
    for (int u = 0; u < 20000; u++) near[u] = new int[] {2 * u + 2, 2 * u + 1};
    Queue<Integer> q = new ArrayDeque<>();
    q.add(0);
    while (!q.isEmpty()) {
        int u = q.poll();
        Arrays.sort(near[u]);
        for (int v : near[u]) if (v < 20000) q.add(v);
    }
} }";
    check_many_sorts("Main.java", sorts);
}

/// It takes 0, 1, 2 and 3, and does something else at each.
fn walk(before: &str, at_each: &str) -> String {
    format!(
        "{before}
q, seen = [0], [1, 0, 0, 0]
while q:
    x = q.pop(0)
    {at_each}
    for to in x + 1, x + 2:
        if to < 4 and not seen[to]:
            seen[to] = 1
            q.append(to)"
    )
}

pub fn a_table_that_is_changed_whole_is_never_shown_as_it_was() {
    for (table, change, entry, words) in [
        ("[*range(20, 0, -1)]", "t.sort()", "t[1]", "t[1] = 2"),
        ("[*range(20, 0, -1)]", "t = sorted(t)", "t[1]", "t[1] = 2"),
        ("[0] * 20; u = [1] * 20", "u = t; t[1] = 9", "t[1]", "t[1] = 9"),
        ("[0] * 20; u = [1] * 20", "t, u = u, t; t[1] += 5", "t[1]", "t[1] = 6"),
        ("[*range(20)]", "t = t[::-1]", "t[1]", "t[1] = 18"),
        ("[*range(20)]", "t[1:] = [7] * 19", "t[1]", "t[1] = 7"),
        ("[[3] for _ in range(20)]", "t[1] = [x]; t[1][0] += 5", "t[1][0]", "t[1][0] = 5"),
        ("[[3, 1] for _ in range(20)]", "t[1] = sorted(t[1])", "t[1]", "t[1] = (1,3)"),
    ] {
        watch("a.py", &walk(&format!("t = {table}"), change), &["-e", &format!("print {entry}")]).says(words);
    }
    let grows = walk("t = [[3] for _ in range(20)]", "t[1].append(x)");
    searches::watch("a.py", &grows, "", &["-e", "print t[1]"]).exits(1).complains("`t` are not known here");
}

/// It sorts the neighbours of each of 20,000 nodes as it takes that.
fn check_many_sorts(file: &str, program: &str) {
    let ran = searches::watch(file, program, "", &["-e", "print near[0]; continue; print near[0]"]).exits(1);
    ran.says("made 20,000 pops").says("near[0] = [1,2]").complains("`near` are not known here");
}

pub fn a_sorted_queue_has_no_front_and_no_back() {
    for search in ["q.sort(); x = q.pop(0)", "q = deque(sorted(q)); x = q.popleft()"] {
        let program = format!(
            "from collections import deque
q = [0]
while q:
    {search}
    for to in {{0: [3, 1, 4], 1: [2]}}.get(x, []): q.append(to)"
        );
        let shown = watch("a.py", &program, &["-e", "step; queue"]).says("made 5 pops").says("take 1 from q");
        shown.says("q oldest 3 4 2 newest").says("in the order in which they were put");
    }
}

pub fn neighbours_are_listed_as_they_now_stand() {
    for sort in ["near[u].sort()", "near[u] = sorted(near[u])"] {
        let program = format!(
            "near, far, seen, q = [[3, 1, 2], [0], [0], [0]] + [[]] * 16, [0] + [99] * 3, [1, 0, 0, 0], [0]
while q:
    u = q.pop(0)
    {sort}
    for v in near[u]:
        if not seen[v]:
            seen[v], far[v] = 1, far[u] + 1
            q.append(v)"
        );
        let shown = watch("a.py", &program, &["-e", "print near; print seen; print q[0]"]);
        let shown = shown.says("0 leads to: [+1] [+2] [+3]").says("near has 20 entries. Those before index 4");
        shown.says("A dot stands for 99 in far").says("A dot stands for 0 in seen").says("q holds 3 states");
    }
}

/// Each pop of its search counts down in a helper, whose queue is `w` and whose table is called `seen` too.
fn check_helper(file: &str, program: &str) {
    let by_itself = watch(file, program, &["-e", "goto 6; goto 7"]);
    by_itself
        .says("Pop 6: take 2 from q. Before it ends, it runs another search.")
        .says("seen is under each number. 0 1 <2> [3] 4 1 2 2 3 .")
        .says("seen@");
    let as_a_part =
        program.replace("w.", "q.").replace(" w = ", " q = ").replace("while w", "while q").replace(" w;", " q;");
    assert_eq!(dump(file, &as_a_part, 3)["tables"]["seen"], json!([1, 2, 2, 3, 3]), "{as_a_part}");
}

pub fn a_python_helper_has_its_own_table() {
    let program = "def count_down(x):
    seen = [0] * 5; w = [x]
    seen[x] = 7
    while w:
        x = w.pop(0)
        if x: seen[x - 1] = 7; w.append(x - 1)
seen, q = [1, 0, 0, 0, 0], [0]
while q:
    x = q.pop(0)
    count_down(x)
    for to in x + 1, x + 2:
        if to < 5 and not seen[to]: seen[to] = seen[x] + 1; q.append(to)";
    check_helper("a.py", program);
}

pub fn a_cpp_helper_has_its_own_table() {
    let program = "#include <queue>
void count_down(int x) {
    std::vector<int> seen(5);
    std::queue<int> w;
    seen[x] = 7, w.push(x);
    while (!w.empty()) {
        x = w.front(), w.pop();
        if (x) seen[x - 1] = 7, w.push(x - 1);
    }
}
int main() {
    std::vector<int> seen(5);
    std::queue<int> q;
    seen[0] = 1, q.push(0);
    while (!q.empty()) {
        int x = q.front();
        q.pop();
        count_down(x);
        for (int to = x + 1; to <= x + 2 && to < 5; to++) if (!seen[to]) seen[to] = seen[x] + 1, q.push(to);
    }
}";
    check_helper("a.cpp", program);
}

pub fn a_container_beside_the_queue_is_no_part_of_it() {
    let helper = "def count_down(n):
    q = [n + 10]
    while q:
        n = q.pop(0)
        if n > 9: q.append(n - 1)";
    let struck_off = walk("left, head = {0, 1, 2, 3}, 0", "left.discard(x)");
    let by_index = struck_off.replace("while q", "while head < len(q)").replace("q.pop(0)", "q[head]; head += 1");
    for program in [struck_off, by_index, walk(helper, "count_down(x)")] {
        let summary = watch("a.py", &program, &["--json"]).json().remove(0);
        assert_eq!([&summary["searches"], &summary["pops"], &summary["notes"]], [&json!(1), &json!(4), &json!([])]);
        assert_eq!(dump("a.py", &program, 2)["queue"], json!([[2], [3]]), "{program}");
    }
}
