//! `check` and `debug` on source files.

use std::{
    fs,
    io::{ErrorKind, Read},
    net::TcpListener,
    time::Duration,
};

use encoding_rs::EUC_KR;
use itertools::Itertools;

use crate::{
    place::{Place, in_project},
    tool::{Tool, python},
};

#[derive(Clone, Copy)]
pub struct Source {
    pub tool: Tool,
    pub name: &'static str,
    /// It prints -1. Lines that read the board can stand in place of `READ`.
    text: &'static str,
}

pub const SOURCES: [Source; 8] = [
    Source { tool: Tool::C, name: "a b.c", text: "#include <stdio.h>\nint main() {\nREAD\nprintf(\"%d\", -BOJ); }" },
    Source {
        tool: Tool::Cpp,
        name: "풀이.cpp",
        text: "#include <bits/stdc++.h>\nint main() {\nREAD\nstd::cout << -std::set<int>{1}.contains(1); }",
    },
    Source {
        tool: Tool::Java,
        name: "hand-in.java",
        text: "package week3;\npublic class Escape { public static void main(String[] a) {\nREAD\n\
            System.out.println(-Integer.getInteger(\"ONLINE_JUDGE\") * Integer.getInteger(\"BOJ\")); } }",
    },
    Source { tool: Tool::Node, name: "a.js", text: "READ\nconsole.log(-1)" },
    Source { tool: Tool::Python, name: "a.py", text: "READ\nprint(-1)\nexit()" },
    Source { tool: Tool::Rust, name: "my 1.rs", text: "fn main() {\nREAD\nprintln!(\"-1\"); }" },
    Source {
        tool: Tool::Go,
        name: "_a.go",
        text: "package main\nimport \"fmt\"\nfunc main() {\nREAD\nfmt.Println(-1) }",
    },
    Source { tool: Tool::Kotlin, name: "a.kt", text: "fun main() {\nREAD\nprintln(-1) }" },
];

pub fn tutorial(name: &str) -> String {
    fs::read_to_string(in_project(&format!("docs/tutorial/{name}"))).unwrap()
}

pub fn is_built_elsewhere_and_shown_lines_that_read(Source { name, text, .. }: Source) {
    let place = Place::new().with(name, text.replace("READ", ""));
    let report = place.run(&["check", name]).exits(1).says("No board was read").output;
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 1);

    let shown = report.split("\n\n").skip_while(|it| !it.starts_with("These lines read it")).nth(1).unwrap();
    let place = place.with(name, text.replace("READ", &shown.lines().map(str::trim).join("\n")));
    place.run(&["check", name]).exits(1).says("Wrong answer. Your program fails on 93 of 136 boards");

    let ran = place.with(name, "int main( {").run(&["check", name, "--json"]).exits(1).says(name);
    assert_eq!(ran.json()[0]["fault"]["kind"], "compile-error");
}

pub fn check_asks_for_a_print_line_only_if_the_program_cannot_be_watched_and_has_none() {
    let prints = "import sys; sys.stdin.read(); print(1, 1, 1, 3, file=sys.stderr); print(-1)";
    let place = Place::new().with("prints.py", prints).with("quiet.py", prints.replace("1, 1, 1, 3", "1, 3, 'of', 4"));
    let ran = place.run(&["check", "--", python(), "prints.py"]);
    assert!(
        !ran.says("To see where its search goes wrong").says("In short: Wrong answer").output.contains("Add one line")
    );
    place.run(&["check", "--", python(), "quiet.py"]).says("Add one line");
    assert!(!place.run(&["check", "quiet.py"]).says("debug quiet.py").output.contains("Add one line"));
}

pub fn debug_finds_the_step_and_sees_an_edit() {
    let wrong = fs::read_to_string(in_project("docs/tutorial/swapped.py")).unwrap();
    let wrong = wrong.replace("queue.popleft()", "queue.popleft(); print(old_red, old_blue)");
    let right = wrong.replace("dot(red, d) <", "dot(red, d) >");
    let place = Place::new().with("right.py", &right).with("mine.py", wrong);
    let ran = place.run(&["debug", "mine.py", "--json"]);
    let step = &ran.exits(1).json()[0]["step"];
    assert_eq!((&step["kind"], &step["yours"][0]), (&"wrong-state".into(), &step["right"][1]));

    let edits = "import os\nexec(open('mine.py').read())\n\
        if os.path.exists('edit'): os.replace('right.py', 'mine.py'); os.remove('edit')";
    let (place, talk) = (place.with("edits.py", edits), "save edit; debug; dump");
    place.run(&["debug", "--board", "blocker", "-e", talk, "--", python(), "edits.py"]).says("Passed");
}

pub fn korean_in_a_name_and_in_the_output_is_shown() {
    let program = "import sys\nprint('구슬', file=sys.stderr)\nsys.stderr.buffer.write('탈출\\n'.encode())\n1 / 0";
    let place = Place::new().with("내 풀이.py", program).with("틀림.py", "print('한글'");
    let ran = place.run(&["debug", "내 풀이.py"]);
    ran.exits(2).complains("구슬 탈출").complains("내 풀이.py");
    place.run(&["check", "틀림.py"]).exits(1).says("틀림.py").says("한글");
}

pub fn a_child_does_not_outlive_the_program() {
    // The child holds a connection for as long as it lives, and its parent ends once that is made.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let child = format!(
        "import socket\nit = socket.create_connection(('127.0.0.1', {}))\nprint(flush=True)\nit.recv(1)",
        listener.local_addr().unwrap().port()
    );
    let parent =
        "from subprocess import *\nimport sys\nPopen([sys.executable, 'child.py'], stdout=PIPE).stdout.readline()";
    let place = Place::new().with("child.py", child).with("parent.py", parent);
    place.run(&["debug", "--timeout", "600", "--", python(), "parent.py"]).exits(2).complains("prints no states");

    let (mut connection, _) = listener.accept().unwrap();
    // Only a failing test waits this long.
    connection.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let end = connection.read(&mut [0]).map_err(|it| it.kind());
    assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted)), "{end:?}");
}

pub fn a_source_runs_however_it_was_saved_and_is_held_to_the_problem_of_its_path() {
    let text = format!("# 구슬 탈출\nfrom queue import Queue\n{}", tutorial("solution.py"));
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let declared = format!("# -*- coding: cp949 -*-\n{text}");
    let place = Place::new().with("queue.py", "print(input())").with("15653/main.py", text.replace("== 10", "== -1"));
    for bytes in [wide, EUC_KR.encode(&text).0.into(), EUC_KR.encode(&declared).0.into()] {
        fs::write(place.path("a.py"), bytes).unwrap();
        place.run(&["debug", "--board", "tiny", "a.py"]).exits(0);
    }
    place.run(&["check", "15653/main.py"]).exits(0).says("for problem 15653, because its path has that number");
    place.run(&["check", "--problem", "13460", "15653/main.py"]).exits(1);
}

pub fn a_file_of_another_kind_is_told_what_to_do() {
    for (name, advice) in [("a.cs", "check -- PROGRAM"), ("a.ipynb", "Save its code"), ("a.7z", "Unpack it")] {
        Place::new().with(name, "x").run(&["check", name]).exits(2).complains(name).complains(advice);
    }
}

pub fn a_program_that_eats_memory_is_stopped() {
    let place = Place::new().with("a.py", "input()\nheld = []\nwhile True: held.append(b'x' * (1 << 20))");
    let ran = place.run(&["check", "--json", "--timeout", "600", "a.py"]).exits(1).says("Out of memory");
    assert_eq!((&ran.json()[0]["fault"]["kind"], &ran.json()[0]["boards"]), (&"crash".into(), &1.into()));
}

pub fn korean_names_run_in_the_encoding_that_is_declared() {
    let text = format!("# -*- coding: cp949 -*-\n{}", tutorial("solution.py").replace("queue", "대기열"));
    Place::new().with("a.py", EUC_KR.encode(&text).0).run(&["debug", "--board", "tiny", "a.py"]).exits(0);
}

pub fn a_crash_before_the_first_read_is_only_a_crash() {
    let place = Place::new().with("a.py", "import nowhere\ninput()");
    for command in ["check", "debug"] {
        let ran = place.run(&[command, "a.py"]);
        let said = ran.output + &ran.errors;
        assert!(said.contains("Crash.") && said.contains("nowhere"), "{said}");
        assert!(!said.contains("standard input") && !said.contains("A program reads"), "{said}");
    }
}

pub fn a_freopen_that_fails_is_told_its_line() {
    // The last prints the first board's answer, with or without its file.
    let cases = [("\"in.txt\"", "n"), ("NAME", "n"), ("\"in.txt\"", "n == 3 ? 1 : 5")];
    for (name, answer) in cases {
        let text = format!(
            "#include <stdio.h>\n#define NAME \"in.txt\"\nint n; int main() {{\nfreopen({name}, \"r\", stdin);\n\
            scanf(\"%d\", &n); printf(\"%d\", {answer}); }}"
        );
        Place::new().with("a.c", text).run(&["check", "a.c"]).exits(1).says("line 4 opens the file");
    }
}

/// Each goes deep on the first board, and without end on the next.
pub fn a_recursion_has_the_judge_s_stack() {
    let java = "public class Main { static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
        public static void main(String[] a) throws Exception {
            boolean first = new java.util.Scanner(System.in).useDelimiter(\"$\").next().contains(\"#O#\\n#R#\\n#B#\");
            System.out.println(first ? deep(5000000) / -5000000 : deep(-1)); } }";
    let node = "const deep = n => n == 0 ? 0 : deep(n - 1) + 1
        console.log(require('fs').readFileSync(0).includes('#O#\\n#R#\\n#B#') ? deep(300000) / -300000 : deep(-1))";
    for (name, text) in [("Main.java", java), ("a.js", node)] {
        let ran = Place::new().with(name, text).run(&["check", "--timeout", "600", name]).exits(1);
        ran.says("The recursion overflowed. The check stopped at board 2");
    }
}

/// On the first board it works for a third of its limit, and waits for longer than all of it.
pub fn only_the_processor_s_time_counts() {
    let text = "import sys, time
if '5 3\\n###\\n#O#\\n#R#\\n#B#' in sys.stdin.read():
    while time.process_time() < 0.7:
        began = time.process_time()
        while time.process_time() < began + 0.02: pass
        time.sleep(0.07)
    print(-1)
else:
    time.sleep(600)";
    let ran = Place::new().with("a.py", text).run(&["check", "--json", "--timeout", "2", "a.py"]).exits(1);
    assert_eq!((&ran.json()[0]["agreed"], &ran.json()[0]["fault"]["kind"]), (&1.into(), &"timeout".into()));
}
