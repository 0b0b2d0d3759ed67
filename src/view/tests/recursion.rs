//! Backtracking, and `compare`.

use itertools::Itertools;

use super::{check_says, screen};
use crate::session::testing::Repl;

#[track_caller]
fn check_call_says(script: &str, words: &str) {
    check_says("intro", &format!("set algorithm backtracking; {script}"), words);
}

#[test]
fn the_stack_has_the_newest_call_on_top_and_how_far_each_loop_is() {
    check_call_says(
        "step 3",
        "call 3 R(4,3) B(4,4) . . . . call 2 R(1,3) B(1,4) unmoved call 3 . . call 1 R(2,3) B(2,4) call 2 .",
    );
    check_call_says("goto 453; queue", "call 444 R(2,1) B(2,2) lost returned unmoved call 453");
}

#[test]
fn a_breakpoint_stops_at_the_win_that_lowers_the_limit_in_both_directions() {
    check_call_says("break won; continue", "the limit drops from 10 to 8.");
    check_call_says("break won; continue; continue", "the limit drops from 8 to 6.");
    check_call_says("break won; goto 460; rc", "the limit drops from 6 to 4.");
    check_call_says("break won; continue; substep", "Call 451 returns to call 450.");
    check_call_says("break won; continue; back", "Call 452 begins.");
}

#[test]
fn a_step_over_several_wins_tells_of_them() {
    check_call_says("goto 453", "2 longer wins came first. Call 447 has won in 5 tilts: LDRUL.");
}

#[test]
fn the_call_has_the_lines_of_list() {
    let listing = screen(&mut Repl::on("intro"), "set algorithm backtracking; list");
    let listed = listing.lines().skip(3).take(9).map(|line| line[4..].trim().split("  ").next().unwrap());
    let comments = include_str!("../../search/call.rs").lines().filter_map(|line| Some(line.split_once(" // ")?.1));
    assert_eq!(
        comments.filter(|it| !it.contains("mistake")).sorted().collect_vec(),
        listed.filter(|it| !it.starts_with("for direction")).sorted().collect_vec()
    );
}

#[test]
fn diverge_shows_where_a_mark_hides_a_short_way() {
    let script = "set limit 8; set algorithm backtracking; set mistake visited-in-recursion; diverge";
    check_says("room", script, "Call 4 is the first that differs: its move down. The one that costs the answer is");
    check_says("room", script, "reaches (6,5) in 3 moves (DDR). But call 32 got there first, in 5 moves (DDDRU)");
}

#[test]
fn an_end_with_a_mistake_on_does_not_advise_a_higher_limit() {
    let script = "set limit 6; set algorithm backtracking; set mistake visited-in-recursion; continue";
    let end = screen(&mut Repl::on("room"), script);
    assert!(end.contains("Answer: -1.") && !end.contains("A longer one"), "{end}");
}

#[test]
fn compare_has_five_rows_and_says_what_they_mean() {
    check_says("intro", "compare", "marks-late 5 16 7 18 33 no-visited 5 43 38 81 0 backtracking 5 465 10 10 0");
    check_says("intro", "compare", "no-visited 4.3 times as many, backtracking 47 times as many.");
    check_says("room", "compare", "backtracking needs a limit");
    check_says("red-falls", "compare", "too simple");
    check_says("tiny", "set mistake stack; compare", "The answers differ");
}
