//! `check`, on programs written in `sh`.

use std::{fs, process::Stdio};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;

use crate::{
    common::wait::wait_until,
    place::{BINARY, Place, Ran, transcript, unwrapped},
};

fn check(place: &Place, options: &[&str], program: &str) -> Ran {
    place.run(&[&["check"], options, &["--", "sh", "-c", program]].concat())
}

#[track_caller]
fn check_fault(options: &[&str], program: &str, kind: &str, words: &str) {
    check(&Place::new(), options, program).exits(1).says(words);
    let report = check(&Place::new(), &[options, &["--json"]].concat(), program).exits(1).json().remove(0);
    assert_eq!((&report["fault"]["kind"], &report["mistakes"]), (&json!(kind), &json!([])));
}

/// The programs write the numbers of their children to `pids`.
#[track_caller]
fn check_none_is_left(place: &Place) {
    let pids = place.read("pids");
    let runs = |pid: &str| kill(Pid::from_raw(pid.parse().unwrap()), None).is_ok();
    assert!(!pids.is_empty());
    // Where orphans go to another parent, it may take a moment to collect them.
    wait_until("the children are gone", || !pids.lines().any(runs));
}

#[test]
fn a_right_program_passes_each_problem() {
    for problem in ["13459", "13460", "15644", "15653"] {
        let program = format!("echo; marbles solve --order RLDU --problem {problem}");
        check(&Place::new(), &["--problem", problem], &program).exits(0).says("no proof");
    }
}

#[test]
fn the_printed_command_leads_to_the_bug() {
    let place = Place::new();
    let ran = check(&place, &[], "marbles solve --mistake split-visited --order LRUD").exits(1).says("split-visited");
    let mut shell = place.command("sh");
    shell.args(["-c", ran.output.trim_end().lines().last().unwrap()]);
    assert!(unwrapped(&transcript(shell, "")).contains("With the mistake it is"));
}

#[test]
fn each_misbehaviour_has_its_own_message() {
    check_fault(&[], "cat > /dev/null; echo oh dear >&2; exit 3", "crash", "oh dear");
    check_fault(&[], "kill -KILL $$", "crash", "SIGKILL");
    check_fault(&["--timeout", "0.2"], "sleep 600", "timeout", "Time-out");
    check_fault(&["--timeout", "60"], "yes", "bad-output", "Endless output");
    check_fault(&[], "cat > /dev/null", "bad-output", "No output");
    check_fault(&[], "echo here; marbles solve", "bad-output", "debug prints");
    check_fault(&[], "echo 1", "wrong-answer", "never read its input");
    check_fault(&[], "cat input.txt", "crash", "input.txt");
    check_fault(&[], "marbles solve --problem 15644", "bad-output", "--problem 15644");
    check_fault(&[], "echo a remark >&2; cat > /dev/null; echo 99", "wrong-answer", "a remark");
    check_fault(&[], "cat > /dev/null; echo $$", "wrong-answer", "Its answer varies");
    check_fault(&[], "echo first; seq 300000; marbles solve", "bad-output", "Extra output");
    check_fault(&["--problem", "15644"], "marbles solve --problem 15644 | tr UD DU", "wrong-path", "Wrong path");
}

#[test]
fn the_board_comes_as_a_file() {
    check(&Place::new(), &[], "test -f /dev/stdin && marbles solve /dev/stdin").exits(0);
}

#[test]
fn endless_output_hides_no_wrong_answer_before_it() {
    let program = "read rows columns; test $rows$columns = 1010 && yes; echo 99";
    check(&Place::new(), &["--timeout", "600"], program).exits(1).says("Wrong answer").says("printed without end");
}

#[test]
fn a_program_that_cannot_start_is_no_crash() {
    use std::os::unix::fs::PermissionsExt;
    let place = Place::new().with("plain", "#!/bin/sh\r\necho 1\r\n").with("by-env", "#!/usr/bin/env sh\r\necho 1\r\n");
    for script in ["./plain", "./by-env"] {
        fs::set_permissions(place.path(script), fs::Permissions::from_mode(0o755)).unwrap();
        place.run(&["check", "--", script]).exits(2).complains("CRLF");
    }
    place.run(&["check", "gone.py"]).exits(2).complains("no file called `gone.py`");
    place.run(&["check", "--", "sh", "gone.py"]).exits(2).complains("no file called `gone.py`");
}

#[test]
fn a_command_without_dashes_is_shown_where_they_go() {
    let place = Place::new().with("a.py", "").with("a.out", "").with("my notes", "");
    for subcommand in ["check", "debug"] {
        let refused = |words: &[&str]| place.run(&[&[subcommand], words].concat()).exits(2);
        refused(&["pypy3", "a.py", "--json"]).complains("`-- pypy3 a.py`");
        refused(&["/bin/sh", "my notes"]).complains("`-- /bin/sh 'my notes'`");
        refused(&["./a.out"]).complains("`-- ./a.out`");
        refused(&["java", "-cp", ".", "Main"]).complains("| -- PROGRAM [ARG]...");
        refused(&["gone.zip"]).complains("no file called `gone.zip`");
    }
}

#[test]
fn a_stand_in_for_python_is_no_python() {
    let place = Place::new().with("a.py", "");
    fs::create_dir(place.path("bin")).unwrap();
    let install = |name: &str, code: u8| {
        let line = format!("printf '#!/bin/sh\\nexit {code}\\n' > bin/{name}; chmod +x bin/{name}");
        assert!(place.command("sh").args(["-c", &line]).status().unwrap().success());
    };
    let check = |words: &[&str]| {
        let mut command = place.command(BINARY);
        command.arg("check").args(words).env("PATH", place.path("bin"));
        unwrapped(&transcript(command, ""))
    };
    install("python3", 49);
    assert!(check(&["a.py"]).contains("needs `python3`, which is not installed"));
    assert!(check(&["--", "python3", "a.py"]).contains("Python is not installed, or not on the PATH"));
    install("python", 0);
    assert!(check(&["a.py"]).contains("No board was read"));
    assert!(check(&["--", "python3", "a.py"]).contains("Write `python` in its place"));
}

#[test]
fn children_do_not_outlive_the_check() {
    let place = Place::new();
    check(&place, &[], "sleep 600 & echo $! >> pids; marbles solve").exits(0).says("left other processes");
    check_none_is_left(&place);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_gets_away_with_the_output_open_is_not_waited_for() {
    let place = Place::new();
    let program =
        "setsid sh -c 'echo $$ >> pids; touch $0; exec sleep 600' $$ & until rm $$; do :; done; marbles solve";
    check(&place, &[], program).exits(0);
    check_none_is_left(&place);
}

#[test]
fn children_do_not_outlive_ctrl_c() {
    let place = Place::new();
    let call = ["check", "--timeout", "600", "--", "sh", "-c", "sleep 600 & echo $! >> pids; wait"];
    let mut checker = place.marbles(&call).stderr(Stdio::null()).spawn().unwrap();
    wait_until("a child has started", || fs::metadata(place.path("pids")).is_ok_and(|it| it.len() > 0));
    kill(Pid::from_raw(checker.id() as i32), Signal::SIGINT).unwrap();
    assert_eq!(checker.wait().unwrap().code(), Some(130));
    check_none_is_left(&place);
}
