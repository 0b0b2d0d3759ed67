use super::{check_says, screen};
use crate::session::testing::Repl;

#[test]
fn a_tilt_is_taken_through_the_tests_down_to_its_verdict() {
    check_says(
        "intro",
        "goto 4; why up",
        "depth + 1 no > 7 if blue fell: continue yes: lost Tilt up: lost, because blue fell.",
    );
    check_says(
        "intro",
        "goto 4; why d",
        "== 10: continue no >11 add next to visited and to the back of the queue queued",
    );
    check_says("intro", "goto 4; why left", "if next == state: continue yes: unmoved");
    check_says("intro", "goto 4; why right", "as state 5. State 5 was reached in 1 tilt. This way takes 2.");
    check_says("only-blue", "set mistake red-only-visited; step; why down", "next.red was visited: continue yes: seen");
    check_says("tiny", "set algorithm no-visited; step 2; why up", "made this state: continue yes: repeat");
}

#[test]
fn a_tilt_that_was_not_tried_says_so_and_gives_nothing_away() {
    check_says("tiny", "step 5; why left", "not tried: the tilt down came first, and ended the search");
    for direction in ["down", "left"] {
        check_says("tiny", &format!("step 4; si; si; why {direction}"), "It has not been tried yet.");
    }
    assert!(Repl::on("tiny").attempt("why up").err().unwrap().to_string().contains("`step` runs the first"));
}

#[test]
fn a_state_that_fits_only_swapped_says_so() {
    check_says("tiny", "step 2; why 3 1 4 1 2", "only with row and column swapped");
    check_says("tiny", "step 2; why 3 1 4 1 2", "State 6 is R(1,3) B(1,4)");
    check_says(
        "intro",
        "step 4; why 1 2 2 2",
        "has not met R(1,2) B(2,2) so far. With row and column swapped, it is state 4",
    );
    assert!(!screen(&mut Repl::on("intro"), "step 4; why 2 1 2 2").contains("swapped"));
}

#[test]
fn a_count_is_remarked_on_only_if_it_is_not_the_depth() {
    check_says("intro", "step 4; why (2, 1, 2, 2, 3)", "The fifth number is 3. If it counts tilts, this search has 1");
    assert!(!screen(&mut Repl::on("intro"), "step 4; why (2, 1, 2, 2, 1)").contains("fifth"));
}

#[test]
fn a_question_in_words_is_about_the_direction_in_it() {
    check_says("intro", "goto 4; why wasn't left queued?", "yes: unmoved");
    assert!(Repl::on("intro").attempt("goto 4; why left and not up?").is_err());
}

#[test]
fn a_state_not_met_yet_leads_on_only_while_the_search_can_go_on() {
    check_says("intro", "why 2 1 2 2", "`continue` runs the search on");
    assert!(!screen(&mut Repl::on("intro"), "continue; why 1 1 4 5").contains("`continue`"));
}
