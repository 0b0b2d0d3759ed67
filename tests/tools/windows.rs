//! The command that `check` prints must suit both of Windows' shells.

use std::{fs, os::windows::process::CommandExt};

use crate::place::{BINARY, Place, transcript, unwrapped};

fn printed_command(place: &Place) -> String {
    fs::create_dir(place.path("my tools")).unwrap();
    let copy = place.path(r"my tools\marbles.exe");
    fs::copy(BINARY, &copy).unwrap();
    let mut check = place.command(copy.to_str().unwrap());
    check.args(["check", "--", BINARY, "solve", "--mistake", "split-visited"]);
    transcript(check, "").trim_end().lines().last().unwrap().into()
}

pub fn the_printed_command_leads_to_the_bug_in_cmd() {
    let place = Place::new();
    let (line, mut cmd) = (printed_command(&place), place.command("cmd"));
    cmd.raw_arg(format!("/c {line}"));
    assert!(unwrapped(&transcript(cmd, "")).contains("With the mistake it is"), "{line}");
}

pub fn the_printed_command_leads_to_the_bug_in_powershell() {
    let place = Place::new();
    let line = printed_command(&place);
    let place = place.with("line.ps1", format!("\u{feff}{line}"));
    let mut shell = place.command("pwsh");
    shell.args(["-NoProfile", "-ExecutionPolicy", "Bypass", "-File", "line.ps1"]);
    assert!(unwrapped(&transcript(shell, "")).contains("With the mistake it is"), "{line}");
}
