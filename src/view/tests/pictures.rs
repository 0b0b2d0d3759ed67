//! `map`, `visited grid`, `queue boards`, and the pop on a large terminal.

use itertools::Itertools;

use super::{check_says, lines, screen};
use crate::{session::testing::Repl, view::terminal::Room};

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
    check_says(
        "tiny",
        "set mistake stack; goto 6; map",
        "A queue. Won at pop 5: 3 tilts. A stack. Won at pop 6: 5 tilts.",
    );
    check_says("explosion", "set mistake stack; goto 61; map", "6 0 35 oooooooooooooo+ 6 6 0 ##>");
}

#[test]
fn the_grid_has_each_state_where_its_two_cells_meet() {
    let top = [
        "   blue  1,4   1,5   2,2   2,4   2,5   3,2   4,4   4,5",
        "red 1,3   2     .     .     .     .     .     .     .",
        "    1,4   .    [6]    .     .     .     .     .     .",
        "    2,1   .     .    <4>    .     .   [+8]    .     .",
    ];
    check_draws("intro", "goto 4; visited grid", &top);
    check_says("intro", "set algorithm no-visited; step; visited grid", "keeps no visited set");
    check_says("intro", "set algorithm visited-list; visited grid", "is empty");
}

/// The numbers of the states in the rows of a grid.
fn in_grid(screen: &str) -> Vec<usize> {
    let rows = screen.lines().filter(|line| line.starts_with("red ") || line.starts_with("    "));
    let entries = rows.flat_map(|row| row[8..].split_whitespace());
    entries.filter_map(|entry| entry.trim_matches(['[', ']', '<', '>', '+', '=']).parse().ok()).sorted().collect()
}

#[test]
fn a_cut_grid_counts_the_rest_and_all_shows_each_state_once() {
    let mut repl = Repl::on("explosion");
    let cut = screen(&mut repl, "goto 61; visited grid");
    let shown = in_grid(&cut);
    assert!([60, 61, 97, 98].iter().all(|touched| shown.contains(touched)), "{cut}");
    assert!(cut.contains(&format!("Not shown: {} states", 98 - shown.len())), "{cut}");
    assert_eq!(in_grid(&screen(&mut repl, "visited grid all")), (1..=98).collect_vec());
}

#[test]
fn the_state_that_the_grid_says_a_mistake_would_lose_is_the_one_where_it_diverges() {
    for puzzle in ["explosion", "crossroads", "old-cells"] {
        for mistake in ["red-only-visited", "split-visited"] {
            let mut repl = Repl::on(puzzle);
            let said = screen(&mut repl, "continue; visited grid").split_whitespace().join(" ");
            let number = said.split(&format!("{mistake} would lose state ")).nth(1).unwrap().split(['.', ':']).next();
            let why = screen(&mut repl, &format!("why {}", number.unwrap()));
            let state = why.split(" is ").nth(1).unwrap().split(", at").next().unwrap();
            let fork = screen(&mut repl, &format!("set mistake {mistake}; diverge"));
            assert!(fork.contains(&format!("Correct: queued, because {state}")), "{said}\n{fork}");
            assert!(screen(&mut repl, "visited grid").contains("  X"));
        }
    }
}

#[test]
fn the_grid_marks_a_lost_state_only_once_its_tilt_is_tried() {
    check_says("only-blue", "set mistake red-only-visited; si; si; visited grid", "has lost no state");
    check_says("only-blue", "set mistake red-only-visited; si; si; si; visited grid", "blue 1,4 2,4 red 1,3 <=1> X");
}

#[test]
fn the_queue_as_boards_starts_a_row_for_each_depth_and_counts_the_rest() {
    check_says("tiny", "step 2; queue boards", "R(2,2) B(2,3) R(1,4) B(2,4) depth 1 depth 1 [+5] [+6] back");
    check_says("explosion", "goto 61; queue boards", "Not shown: 32 states at depth 6.");
    check_says("explosion", "goto 50; queue boards", "at depth 5-6.");
    check_says("explosion", "set mistake stack; goto 12; queue boards", "[+23] back");
    assert_eq!(screen(&mut Repl::on("explosion"), "goto 61; queue boards all").matches("R(").count(), 37);
}

fn large(repl: &mut Repl, script: &str, columns: usize, rows: usize) -> Vec<String> {
    lines(&repl.run(script), repl, Room::of_terminal(columns, rows))
}

#[test]
fn a_large_terminal_has_larger_cells_the_map_and_the_next_states() {
    let has = |lines: &[String], text: &str| lines.iter().any(|line| line.contains(text));
    let medium = large(&mut Repl::on("intro"), "step 4", 120, 35);
    assert!(has(&medium, r"/RR\/BB\") && has(&medium, "+-L- <4> -+-D-[+8]"), "{medium:#?}");
    let largest = large(&mut Repl::on("intro"), "step 4", 200, 50);
    assert!(has(&largest, r"/RRRR\/BBBB\") && has(&largest, "while") && has(&largest, "[=5] front"), "{largest:#?}");
    assert!(!screen(&mut Repl::on("tiny"), "left").contains("RR"));
}

#[test]
fn the_current_line_follows_substep_while_the_tape_stays_where_it_is() {
    for (columns, rows) in [(120, 35), (200, 50)] {
        let mut repl = Repl::on("intro");
        repl.run("step 3");
        let screens = [(); 5].map(|()| large(&mut repl, "substep", columns, rows));
        let current = |lines: &Vec<String>| lines.iter().find_map(|it| it.strip_prefix('>')?[..2].trim().parse().ok());
        assert_eq!(screens.each_ref().map(current), [3, 7, 11, 8, 9].map(Some));
        assert!(screens.iter().map(|lines| lines.iter().position(|it| it.starts_with("queue")).unwrap()).all_equal());
    }
}
