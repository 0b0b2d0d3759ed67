//! `check` and `debug` on source files. A language that is not installed must be named as missing.

use std::{
    fs,
    io::{ErrorKind, Read},
    net::TcpListener,
    process::Command,
    time::Duration,
};

use crate::place::{Place, Ran, in_project, python};

/// What is asked for where there is no Python.
const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// `None` if the tool is missing, which must then have been said.
fn run(tool: &str, place: &Place, arguments: &[&str]) -> Option<Ran> {
    let ran = place.run(arguments);
    let version = Command::new(tool).arg(if tool == "javac" { "-version" } else { "--version" }).output();
    if version.is_ok_and(|it| it.status.success()) {
        return Some(ran);
    }
    ran.exits(2).complains(tool);
    None
}

#[test]
fn a_source_is_built_elsewhere_whatever_it_is_called() {
    let java =
        "package week3;\npublic class Escape { public static void main(String[] a) { System.out.println(\"a b\"); } }";
    let sources = [
        ("gcc", "a b.c", "#include <stdio.h>\nint main() { puts(\"a b\"); }"),
        ("g++", "풀이.cpp", "#include <iostream>\nint main() { std::cout << \"a b\"; }"),
        ("javac", "hand-in.java", java),
        ("node", "a.js", "console.log('a b')"),
        (python().unwrap_or(PYTHON), "a.py", "print('a b')"),
    ];
    for (tool, name, text) in sources {
        // `debug` stops after one run, as no state is printed.
        let place = Place::new().with(name, text);
        run(tool, &place, &["debug", name]).map(|it| it.exits(2).complains("prints no states"));
        assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 1);
        if let Some(ran) = run(tool, &Place::new().with(name, "int main( {"), &["check", name, "--json"]) {
            assert_eq!(ran.exits(1).json()[0]["fault"]["kind"], "compile-error");
        }
    }
}

#[test]
fn check_asks_for_a_print_line_only_if_there_is_none() {
    let python = python().unwrap_or(PYTHON);
    let prints = "import sys; sys.stdin.read(); print(1, 1, 1, 3, file=sys.stderr); print(-1)";
    let place = Place::new().with("prints.py", prints).with("quiet.py", prints.replace("1, 1, 1, 3", "1, 3, 'of', 4"));
    let Some(ran) = run(python, &place, &["check", "prints.py"]) else { return };
    assert!(!ran.says("prints its states").says("In short: Wrong answer").output.contains("Add one line"));
    place.run(&["check", "quiet.py"]).says("Add one line");
}

#[test]
fn debug_finds_the_step_and_sees_an_edit() {
    let right = fs::read_to_string(in_project("docs/tutorial/solution.py")).unwrap();
    let wrong = fs::read_to_string(in_project("docs/tutorial/swapped.py")).unwrap();
    let place = Place::new().with("right.py", &right).with("mine.py", wrong);
    let python = python().unwrap_or(PYTHON);
    let Some(ran) = run(python, &place, &["debug", "mine.py", "--json"]) else { return };
    let step = &ran.exits(1).json()[0]["step"];
    assert_eq!((&step["kind"], &step["yours"][0]), (&"wrong-state".into(), &step["right"][1]));

    let edits = "import os\nexec(open('mine.py').read())\n\
        if os.path.exists('edit'): os.replace('right.py', 'mine.py'); os.remove('edit')";
    let (place, talk) = (place.with("edits.py", edits), "save edit; debug; dump");
    place.run(&["debug", "--board", "blocker", "-e", talk, "--", python, "edits.py"]).says("Passed");
}

#[test]
fn korean_in_a_name_and_in_the_output_is_shown() {
    let program =
        "import sys\nprint('구슬', file=sys.stderr)\nsys.stderr.buffer.write('탈출\\n'.encode('cp949'))\n1 / 0";
    let place = Place::new().with("내 풀이.py", program).with("틀림.py", "print('한글'");
    let Some(ran) = run(python().unwrap_or(PYTHON), &place, &["debug", "내 풀이.py"]) else { return };
    ran.exits(2).complains("구슬 탈출").complains("내 풀이.py");
    place.run(&["check", "틀림.py"]).exits(1).says("틀림.py").says("한글");
}

#[test]
fn a_child_does_not_outlive_the_program() {
    let Some(python) = python() else { return };
    // The child holds a connection for as long as it lives, and its parent ends once that is made.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let child = format!(
        "import socket\nit = socket.create_connection(('127.0.0.1', {}))\nprint(flush=True)\nit.recv(1)",
        listener.local_addr().unwrap().port()
    );
    let parent =
        "from subprocess import *\nimport sys\nPopen([sys.executable, 'child.py'], stdout=PIPE).stdout.readline()";
    let place = Place::new().with("child.py", child).with("parent.py", parent);
    place.run(&["debug", "--timeout", "600", "--", python, "parent.py"]).exits(2).complains("prints no states");

    let (mut connection, _) = listener.accept().unwrap();
    // Only a failing test waits this long.
    connection.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    let end = connection.read(&mut [0]).map_err(|it| it.kind());
    assert!(matches!(end, Ok(0) | Err(ErrorKind::ConnectionReset | ErrorKind::ConnectionAborted)), "{end:?}");
}
