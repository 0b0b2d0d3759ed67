//! A maze has a start and a goal, and no outer wall.

use itertools::Itertools;

use super::{check_fits, check_says, games::SCRIPTS, screen};
use crate::{locale::Locale, session::testing::Repl};

#[test]
fn no_screen_speaks_of_a_marble_or_a_hole() {
    let scripts = SCRIPTS.split(';').filter(|it| !["help", "help games", "help tape", "set", "new 5 5"].contains(it));
    for locale in Locale::ALL {
        locale.during(|| {
            let mut repl = Repl::on("digits");
            for script in
                ["load digits", "rrrdrdr", "back", "put S 1,0", "undo edit"].into_iter().chain(scripts.clone())
            {
                let said = screen(&mut repl, script).to_lowercase();
                let words = said.split(|it: char| !it.is_alphabetic()).collect_vec();
                let is_foreign = ["red", "hole", "marble", "marbles", "tilt"].iter().any(|it| words.contains(it));
                assert!(!is_foreign && !said.contains("구슬") && !said.contains("구멍"), "{script}:\n{said}");
            }
        });
    }
}

#[test]
fn its_first_and_last_rows_are_never_left_out() {
    let tall = format!("10 3\n{}", "111\n".repeat(10));
    for script in ["board", "down", "peek", "step 9", "predict 1", "stop; continue"] {
        let mut repl = Repl::on("digits");
        repl.run(&format!("{tall}predict search; stop"));
        let screen = screen(&mut repl, script.trim_start_matches("stop; "));
        check_fits(&screen);
        assert!(["0 ", "9 "].iter().all(|row| screen.lines().any(|it| it.starts_with(row))), "{screen}");
    }
}

#[test]
fn the_answer_is_in_moves_and_for_the_judge_in_cells() {
    check_says("digits", "load digits", "1 is floor and 0 is a wall");
    check_says("digits", "continue", "Answer: 8.");
    check_says("digits", "continue", "8 moves, or 9 cells");
    check_says("digits", "set problem 2178; continue", "Answer: 9.");
    check_says("digits", "set problem 2178; list", "return depth + 2");
    check_says("intro", "set problem 2178; set limit none; list", "return depth + 1");
}

#[test]
fn with_one_marble_a_state_is_called_by_its_cell() {
    check_says("garden", "step 2", "take (2,1) from the front");
    check_says("garden", "step 2", "queue front (1,2) (3,1) back");
    check_says("garden", "step 2; why 4", "(3,1) is at depth 2");
    for (puzzle, script) in ["garden", "ice"].into_iter().cartesian_product(SCRIPTS.split(';').take(30)) {
        let said = screen(
            &mut Repl::on(puzzle),
            &format!("step 3; {}", script.replace("undo", "board").replace("2,2", "1,1")),
        );
        let has_a_number = said.split("state ").skip(1).any(|it| it.starts_with(|it: char| it.is_ascii_digit()));
        assert!(!has_a_number, "{said}");
    }
}

#[test]
fn both_ends_of_a_long_queue_are_its_own() {
    let mut repl = Repl::on("room");
    repl.run("set game walk; new 200 200; goto 9000");
    let (shown, whole) = (screen(&mut repl, "goto 9000"), screen(&mut repl, "queue"));
    let cells = |text: &str| text.split(['(', ')']).skip(1).step_by(2).map(String::from).collect_vec();
    let (shown, whole) = (cells(shown.lines().next_back().unwrap()), cells(&whole));
    assert!(whole.len() > 100 && shown.len() > 4);
    assert_eq!([&shown[..2], &shown[shown.len() - 2..]], [&whole[..2], &whole[whole.len() - 2..]]);
}
