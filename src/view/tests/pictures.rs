//! `map`, `visited grid`, `queue boards`, and the pop on a large terminal.

use itertools::Itertools;

use super::{check_says, screen};
use crate::session::testing::Repl;

/// The lines must follow each other on the screen, just as they are.
#[track_caller]
fn check_draws(puzzle: &str, script: &str, lines: &[&str]) {
    let screen = screen(&mut Repl::on(puzzle), script);
    assert!(screen.contains(&lines.iter().join("\n")), "\n{screen}");
}

#[test]
fn the_map_has_a_column_for_each_depth_and_points_at_what_was_seen() {
    let tree = [
        "depth 0     1         2",
        "  1  -+-U-  2  ---R- [6]",
        "      +-D-  3  ---R- [7]",
        "      +-L- <4> -+-D-[+8]",
        "      |         +-R-> seen: 5",
        "      +-R-[=5]",
    ];
    check_draws("intro", "goto 4; map", &tree);
}

#[test]
fn the_map_shows_no_tilt_that_is_still_to_come() {
    check_draws("intro", "goto 3; si; si; si; map", &["      +-L- <4> ---D-[+8]", "      +-R- [5]", ""]);
}

#[test]
fn a_large_map_has_a_bar_for_each_depth() {
    let bars =
        ["    5    22      2  #####################>oo", "    6     0     35  ooooooooooooooooooooooooooooooooo++"];
    check_draws("explosion", "goto 61; map", &bars);
}

#[test]
fn a_deep_map_shares_its_rows_among_the_depths_and_loses_no_state() {
    let screen = screen(&mut Repl::on("maze"), "set limit none; goto 300; map");
    let column = |at| screen.lines().filter_map(move |line| line.split_whitespace().nth(at)?.parse::<usize>().ok());
    assert_eq!([column(1).sum::<usize>(), column(2).sum()], [300, 6], "{screen}");
}

#[test]
fn the_correct_search_stands_beside_a_mistaken_one_at_the_same_pop() {
    check_says("intro", "set mistake stack; goto 2; map", "1 -+-U- <2> -+-D-> seen: 3 1 -+-U- [2]");
    check_says("tiny", "set mistake stack; goto 6; map", "correct: won at pop 5 with the mistake");
    check_says("explosion", "set mistake stack; goto 61; map", "6 0 35 oooooooooooooo+ 6 6 0 ##>");
}
