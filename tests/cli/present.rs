//! `present`, in a pseudo-terminal.

use std::{fs, sync::mpsc::channel, thread, time::Duration};

use crate::{
    place::{Place, in_project},
    pty::*,
};

const PAGE_DOWN: &str = "\x1b[6~";
const PAGE_UP: &str = "\x1b[5~";
const TALK: &str = "load tiny\n// First?\npause\nstep\n// Second?\npause\nload explosion; goto 61\n// 1\n// 2\n// 3\n// 4\n// Fifth line\n";

/// In a shell that then shows whether the terminal is as it was. macOS sets `pendin` by itself after raw mode.
fn in_a_shell(place: &Place, command: &str) -> Terminal {
    let mut shell = place.command("sh");
    let script = format!(
        "modes() {{ stty -a | sed 's/-*pendin//' | tr -d ' \\n'; }}; echo before; old=$(modes); {command}; \
         echo status $?; test \"$old\" = \"$(modes)\" && echo restored; read line"
    );
    shell.args(["-c", &script]);
    Terminal::spawn(shell)
}

fn present(place: &Place, talk: &str) -> Terminal {
    in_a_shell(place, &format!("marbles present {talk}"))
}

#[track_caller]
fn check_left_as_found(terminal: &mut Terminal, status: &str) {
    let screen = terminal.shows(status).shows("restored").shows("before").screen.screen();
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
}

#[test]
fn no_detour_spoils_a_slide_and_a_long_caption_leaves_the_pop_whole() {
    let place = Place::new().with("talk", TALK);
    let mut terminal = present(&place, "talk");
    terminal.shows("First?").press("set mistake stack; load maze; step 5\r").shows("Pop 5").shows("detour");
    terminal.press(PAGE_DOWN).shows("Second?").shows("slide 2 of 3").shows("Pop 1: take state 1 from the front");
    terminal.press("stpe\r").shows("Did you mean").press(PAGE_UP).shows("First?");
    terminal
        .press("slide 3\r")
        .shows("Fifth line")
        .shows("Pop 61")
        .shows("queued as 98")
        .shows("98 states")
        .shows("The end.");
    terminal
        .press("half a line")
        .shows("half a line")
        .press(CTRL_C)
        .until(|text| !text.contains("half a line"))
        .press(CTRL_C);
    check_left_as_found(&mut terminal, "status 0");
}

#[test]
fn keys_that_are_pressed_during_a_long_run_are_kept() {
    let place = Place::new().with("talk", TALK);
    let mut terminal = present(&place, "talk");
    terminal.shows("First?").press(&format!("load explosion; compare\r{PAGE_DOWN}{PAGE_DOWN}")).shows("slide 3 of 3");
}

#[test]
fn a_resize_redraws() {
    let place = Place::new();
    let mut terminal = present(&place, "tiny");
    terminal.shows("slide 1").press("\r").shows("Pop 1");
    terminal.screen.screen_mut().set_size(50.try_into().unwrap(), 200.try_into().unwrap());
    terminal.program.get_process_mut().set_window_size(200, 50).unwrap();
    terminal
        .shows("while the queue is not empty")
        .until(|text| text.lines().nth(49).is_some_and(|it| it.starts_with("(marbles)")));
}

#[test]
fn an_error_leaves_the_terminal_as_it_was() {
    let place = Place::new().with("talk", "step\npause\nstpe\n");
    check_left_as_found(present(&place, "talk").shows("talk:3:"), "status 2");
}

#[test]
fn a_signal_leaves_the_terminal_as_it_was() {
    let place = Place::new();
    let mut terminal = in_a_shell(&place, "sh -c 'echo $$ > pid; exec marbles present'");
    terminal.shows("slide 1");
    assert!(place.command("sh").args(["-c", "kill $(cat pid)"]).status().unwrap().success());
    check_left_as_found(&mut terminal, "restored");
}

#[test]
fn every_slide_of_the_lectures_is_whole() {
    for (name, file) in [
        ("", "docs/lecture.txt"),
        ("tilts", "docs/tilts.txt"),
        ("problems", "docs/problems.txt"),
        ("problems --lang ko", "docs/ko/problems.txt"),
        ("--lang ko", "docs/ko/lecture.txt"),
        ("tilts --lang ko", "docs/ko/tilts.txt"),
    ] {
        let slides = fs::read_to_string(in_project(file)).unwrap().split("pause\n").count();
        let place = Place::new();
        let mut terminal = present(&place, name);
        for number in 1..=slides {
            let places = [format!("slide {number} of {slides}"), format!("슬라이드 {number}/{slides}")];
            terminal.until(|text| places.iter().any(|it| text.contains(it))).shows(if number < slides {
                "Enter: "
            } else {
                "Ctrl-D"
            });
            let text = terminal.text();
            assert!(
                ![
                    "too long",
                    "taller",
                    "shows the answer",
                    "잘랐습니다",
                    "늘리면",
                    "note:",
                    "not shown",
                    "생략",
                    "Rows "
                ]
                .iter()
                .any(|it| text.contains(it)),
                "{text}"
            );
            terminal.press("\r");
        }
    }
}

#[test]
fn a_large_terminal_draws_the_map_with_boards() {
    let place = Place::new().with("talk", "load tiny; goto 4; map\npause\n");
    let mut terminal = present(&place, "talk");
    terminal.shows("by depth");
    terminal.screen.screen_mut().set_size(45.try_into().unwrap(), 160.try_into().unwrap());
    terminal.program.get_process_mut().set_window_size(160, 45).unwrap();
    terminal.until(|text| text.matches('B').count() == 7);
}

#[test]
fn it_ends_when_its_terminal_is_closed_though_no_signal_tells_it() {
    let place = Place::new();
    assert!(place.command("mkfifo").arg("ended").status().unwrap().success());
    let mut shell = place.command("sh");
    shell.args(["-c", "trap '' HUP; exec 3<&0; (marbles present <&3; echo yes > ended) & wait"]);
    Terminal::spawn(shell).shows("slide 1");
    // Only a failing test waits this long.
    let (sender, ended) = channel();
    let pipe = place.path("ended");
    thread::spawn(move || sender.send(fs::read_to_string(pipe).unwrap()));
    assert_eq!(ended.recv_timeout(Duration::from_secs(60)).unwrap(), "yes\n");
}
