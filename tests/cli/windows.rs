//! What only Windows has: its file names and its two shells.

use std::{fs, io::ErrorKind, os::windows::process::CommandExt};

use crate::place::{BINARY, Place, transcript, unwrapped};

#[test]
fn a_forbidden_name_is_refused_with_its_rule() {
    let place = Place::new();
    for (name, rule) in [("a?b", "allow `?`"), ("10:30", "allow `:`"), ("con.txt", "a device"), ("a.", "a dot")] {
        place.run(&["-e", &format!("save {name}")]).exits(1).complains(rule);
    }
    place.run(&["solve", "a?b"]).exits(2).complains("no file or puzzle");
    assert_eq!(fs::read_dir(place.path("")).unwrap().count(), 0);
}

#[test]
fn a_tilde_and_a_backslash_are_home() {
    let home = Place::new();
    let place = Place::new();
    let mut command = place.marbles(&["tiny", "-e", r"save ~\내 구슬.txt"]);
    assert!(command.env("USERPROFILE", home.path("")).output().unwrap().status.success());
    assert!(home.path("내 구슬.txt").is_file());
}

#[test]
fn the_printed_command_leads_to_the_bug_in_both_shells() {
    let place = Place::new();
    fs::create_dir(place.path("my tools")).unwrap();
    let copy = place.path(r"my tools\marbles.exe");
    fs::copy(BINARY, &copy).unwrap();
    let mut check = place.command(copy.to_str().unwrap());
    check.args(["check", "--", BINARY, "solve", "--mistake", "split-visited"]);
    let report = transcript(check, "");
    let line = report.trim_end().lines().last().unwrap();

    let mut cmd = place.command("cmd");
    cmd.raw_arg(format!("/c {line}"));
    assert!(unwrapped(&transcript(cmd, "")).contains("With the mistake it is"), "{line}");

    // Not every Windows has this one.
    let place = place.with("line.ps1", format!("\u{feff}{line}"));
    match place.command("pwsh").args(["-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "line.ps1"]).output() {
        Err(error) => assert_eq!(error.kind(), ErrorKind::NotFound),
        Ok(ran) => {
            assert!(unwrapped(&String::from_utf8_lossy(&ran.stdout)).contains("With the mistake it is"), "{ran:?}")
        }
    }
}
