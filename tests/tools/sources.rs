//! `check` and `debug` on source files.

use std::{
    fs,
    io::{ErrorKind, Read},
    net::TcpListener,
    path::MAIN_SEPARATOR,
    time::Duration,
};

use itertools::Itertools;

use crate::{
    common::screenshot::screenshot,
    place::{Place, check_current, in_project},
    tool::{Tool, python},
};

#[derive(Clone, Copy)]
pub struct Source {
    pub tool: Tool,
    pub name: &'static str,
    text: &'static str,
}

pub const SOURCES: [Source; 5] = [
    Source { tool: Tool::C, name: "a b.c", text: "#include <stdio.h>\nint main() { puts(\"a b\"); }" },
    Source { tool: Tool::Cpp, name: "풀이.cpp", text: "#include <iostream>\nint main() { std::cout << \"a b\"; }" },
    Source {
        tool: Tool::Java,
        name: "hand-in.java",
        text: "package week3;\npublic class Escape { public static void main(String[] a) { System.out.println(1); } }",
    },
    Source { tool: Tool::Node, name: "a.js", text: "console.log('a b')" },
    Source { tool: Tool::Python, name: "a.py", text: "print('a b')" },
];

pub fn is_built_elsewhere(Source { name, text, .. }: Source) {
    // `debug` stops after one run, as no state is printed.
    let place = Place::new().with(name, text);
    place.run(&["debug", name]).exits(2).complains("prints no states");
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 1);
    let ran = Place::new().with(name, "int main( {").run(&["check", name, "--json"]);
    assert_eq!(ran.exits(1).json()[0]["fault"]["kind"], "compile-error");
}

pub fn the_picture_of_debug_is_current() {
    let place = Place::new().with("solution.py", fs::read(in_project("docs/tutorial/swapped.py")).unwrap());
    let output = place.run(&["debug", "--color", "always", "solution.py"]).exits(1).output;
    let step = output.trim_end().split("\n\n").skip(3).join("\n\n");
    check_current("docs/debug.svg", screenshot(&format!("$ marbles debug solution.py\n{step}")));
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

pub fn one_student_never_stops_the_rest() {
    let place = Place::new();
    let solution = fs::read_to_string(in_project("docs/tutorial/solution.py")).unwrap();
    fs::create_dir_all(place.path("class/김")).unwrap();
    let place = place
        .with("class/a.py", "while True: print('x' * 9999)")
        .with("class/b.py", "def (")
        .with("class/notes.txt", "");
    let place = place.with("class/김/c.py", solution.replace("== 10", "== 9")).with("=1+1.py", "def (");
    let ran = place.run(&["check", "class", "=1+1.py", "--timeout", "600"]).exits(1).says("0 of 4 passed");
    let ran = ran
        .says(&format!("class{MAIN_SEPARATOR}a.py bad-output"))
        .says(&format!("class{MAIN_SEPARATOR}b.py compile-error"))
        .says("marbles ten --mistake limit-minus-one");
    assert_eq!(fs::read_dir(place.path("class")).unwrap().count(), 4, "{ran:?}");
    let table = place.run(&["check", "--csv", "=1+1.py"]).exits(1).output;
    assert_eq!(table, "\u{feff}file,verdict,agreed,boards,mistakes\n./=1+1.py,compile-error,0,0,\n");
}
