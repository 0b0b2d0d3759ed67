//! The REPL in a pseudo-terminal of 80x24.

use std::fs;

use crate::{
    place::{Place, in_project},
    pty::*,
};

#[test]
fn the_first_screen_has_the_goal_and_colour_unless_told_not_to() {
    let place = Place::new();
    assert!(Terminal::start(place.marbles(&[])).shows("hole").has_colour());
    let mut plain = place.marbles(&[]);
    plain.env("NO_COLOR", "1");
    assert!(!Terminal::start(plain).shows("hole").has_colour());
}

#[test]
fn keys_complete_repeat_tilt_and_clear() {
    let place = Place::new();
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.press("load cro\t").shows("cross").press("s\t").shows("load crossroads").press(CTRL_C).prompts_after("");
    terminal.press(SHIFT_LEFT).prompts_after("Red rolls (2,3) -> (2,1)");
    terminal.press(CTRL_B).prompts_after("Tilt down").press(CTRL_T).prompts_after("Tilt up");
    terminal.press("step\r").prompts_after("Pop 1").press("\r").prompts_after("Pop 2").quit();
    Terminal::start(place.marbles(&[])).press(UP).shows("(marbles) step");
}

#[test]
fn a_pasted_board_is_loaded_with_or_without_bracketed_paste() {
    let board = "3 7\r#######\r#B.O.R#\r#######";
    for paste in [format!("{board}\r"), format!("\x1b[200~{board}\r\x1b[201~\r")] {
        let place = Place::new();
        let mut terminal = Terminal::start(place.marbles(&[]));
        terminal.press(&paste).prompts_after("# B . O . R #").press("dump\r").shows(r##""#B.O.R#""##);
    }
}

#[test]
fn a_pop_of_a_full_size_board_fits_with_both_prompts() {
    let place = Place::new();
    let mut terminal = Terminal::start(place.marbles(&["explosion"]));
    terminal.press(CTRL_L).press("goto 100\r").prompts_after("Pop 100");
    assert!(terminal.text().contains("(marbles) goto 100"), "{}", terminal.text());
}

#[test]
fn ctrl_c_stops_a_long_run_and_keeps_the_search() {
    let place = Place::new();
    // Each pop is tested against each breakpoint, so this run takes minutes however fast the search is.
    let script = "set algorithm no-visited; set limit none\n".to_owned()
        + &(0..5000).map(|it| format!("break depth {}\n", 100 + it)).collect::<String>();
    fs::write(place.path("slow"), script + "help step").unwrap();
    let mut terminal = Terminal::start(place.marbles(&["explosion", "--max-states", "100000000"]));
    terminal.press("source slow\r").prompts_after("help step").press("continue\r").shows("Ctrl-C stops");
    terminal.press(CTRL_C).prompts_after("Stopped by Ctrl-C");
    // Ctrl-C may land on any pop, so the screen is asked which.
    let text = terminal.text();
    let pop = text.split_once("Pop ").and_then(|(_, rest)| rest.split_once(':')).unwrap().0;
    let pop: usize = pop.replace(',', "").parse().unwrap();
    terminal.press(CTRL_L).until(|text| text.trim() == "(marbles)");
    terminal.press("back\r").prompts_after(&format!("take state {} ", pop - 1));
}

#[test]
fn a_sourced_script_waits_under_its_question() {
    let place = Place::new().with("talk", "predict 1\nload tiny\n");
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.press("source talk\r").prompts_after("Question 1 of 1");
    terminal.press("queued\r").prompts_after("Paused");
    assert!(terminal.text().contains("Correct!") && !terminal.text().contains("tiny"), "{}", terminal.text());
    terminal.press("\r").prompts_after("tiny: The smallest lesson");
}

#[test]
fn each_stop_of_the_lecture_shows_its_whole_screen() {
    let lecture = fs::read_to_string(in_project("docs/lecture.txt")).unwrap();
    let place = Place::new().with("lecture", &lecture);
    let mut terminal = Terminal::start(place.marbles(&["-e", "source lecture", "-i"]));
    for part in lecture.split("pause\n") {
        let is_last = lecture.ends_with(part);
        terminal.prompts_after(if is_last { "that is breadth-first search" } else { "Paused" });
        let last_command = part.lines().rfind(|line| !line.starts_with("//")).unwrap().rsplit("; ").next().unwrap();
        assert!(terminal.text().lines().any(|line| line.ends_with(last_command)), "{}", terminal.text());
        let caption = part.lines().rfind(|it| !it.starts_with("// note:")).unwrap();
        assert!(terminal.text().contains(caption) && !terminal.text().contains("note:"), "{}", terminal.text());
        terminal.press(CTRL_L).until(|text| text.trim() == "(marbles)").press("\r");
    }
}

#[test]
fn ctrl_c_stops_a_load_from_a_pipe_that_never_ends() {
    let place = Place::new();
    assert!(place.command("mkfifo").arg("pipe").status().unwrap().success());
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.press("load pipe\r").shows("Ctrl-C stops").press(CTRL_C).prompts_after("stopped by Ctrl-C");
    terminal.press("step\r").prompts_after("Pop 1").quit();
}

#[test]
fn an_invalid_byte_costs_the_history_nothing_else() {
    let place = Place::new();
    let start = || {
        let mut command = place.marbles(&[]);
        command.env("XDG_STATE_HOME", place.path(""));
        Terminal::start(command)
    };
    fs::create_dir(place.path("marbles")).unwrap();
    fs::write(place.path("marbles/history"), b"#V2\npeek\nload \xff\n").unwrap();
    start().press("step\r").prompts_after("Pop 1").quit();
    start().press(UP).shows("(marbles) step").press(UP).press(UP).shows("(marbles) peek");
}

#[test]
fn tab_closes_the_quotes_around_a_name_with_a_space() {
    let place = Place::new().with("my board.txt", "##### #RBO# #####");
    for typed in ["load my", "load my b", "load \"my b", "load my\\ b"] {
        let mut terminal = Terminal::start(place.marbles(&[]));
        terminal.press(typed).press("\t").shows("load \"my board.txt\"").press("\r").prompts_after("# R B O #");
    }
}

#[test]
fn the_prompt_for_rows_says_what_it_wants_and_enter_leaves_it() {
    let place = Place::new();
    let mut terminal = Terminal::start(place.marbles(&[]));
    terminal.press("4 5\r").shows("Type its 4 rows").shows("(row  1 of 4)").press("\r").prompts_after("(row  1 of 4)");
}

#[test]
fn solve_labels_several_answers_at_a_terminal() {
    let place = Place::new().with("notes", "#####\n#ROB#\n#####\n\n#####\n#RXB#\n#####\n");
    let mut shell = place.command("sh");
    shell.args(["-c", "marbles solve notes; printf '(marbles) '; read line"]);
    Terminal::start(shell).shows("notes:1: board 1: 1").shows("notes:5: board 2: ?");
}
