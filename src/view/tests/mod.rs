mod fitting;
mod games;
mod lessons;
mod mazes;
mod pictures;
mod recorded;
mod recursion;
mod reference;
mod snapshot;
mod tape;
mod watching;
mod why;

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};
use unicode_width::UnicodeWidthStr;

use super::{
    Line, screens,
    terminal::{Room, at_the_prompt},
};
use crate::{
    named::Named,
    puzzle::{Game, testing::*},
    search::{Mistake, Search, Settings, tests::any_search},
    session::{Reply, command::TABLE, testing::Repl},
};

/// Without the blank line before the next prompt.
fn drawn(reply: &Reply, repl: &Repl, room: Room) -> Vec<Line> {
    let scene = repl.session.scene();
    at_the_prompt(screens::reply(reply, &scene), false, room)
        .collect_vec()
        .split_last()
        .map_or(Vec::new(), |(_, it)| it.into())
}

fn lines(reply: &Reply, repl: &Repl, room: Room) -> Vec<String> {
    drawn(reply, repl, room).iter().map(Line::to_string).collect()
}

#[track_caller]
fn screen(repl: &mut Repl, script: &str) -> String {
    let reply = repl.run(script);
    lines(&reply, repl, Room::STANDARD).join("\n")
}

fn fits(screen: &str) -> bool {
    let Room { width, height } = Room::STANDARD;
    screen.lines().count() <= height && screen.lines().all(|line| line.width() <= width)
}

#[track_caller]
fn check_fits(screen: &str) {
    assert!(fits(screen), "\n{screen}");
}

#[track_caller]
fn check_says(puzzle: &str, script: &str, words: &str) {
    let screen = screen(&mut Repl::on(puzzle), script);
    assert!(screen.split_whitespace().join(" ").contains(words), "\n{screen}");
}

#[test]
fn each_algorithm_shows_what_is_special_about_it() {
    check_says("tiny", "set algorithm visited-list; step 2", "scan 2 of 3");
    check_says("stuck", "set algorithm visited-list; step 2", "is the start again");
    check_says("tiny", "set algorithm no-visited; step 5", "copy of | | 3 2 | 2 9");
    check_says("explosion", "set max-states 1000; compare", "no-visited stopped");
}

#[test]
fn every_answer_is_written_as_the_problem_prints_it() {
    for (puzzle, script, words) in [
        ("eleven", "set mistake limit-plus-one; diverge", "The correct answer is 0. With the mistake it is 1."),
        ("tiny", "set mistake stack; diverge", "Here the answer is 1 either way."),
        ("intro", "set mistake blue-aborts; diverge", "the whole search ends with 0."),
        ("intro", "continue", "Answer: 1."),
        ("eleven", "continue", "Answer: 0."),
        ("no-path", "continue", "Answer: 0."),
        ("no-path", "compare", "comparisons textbook 0"),
        ("intro", "list", "blue did not: return 1"),
        ("intro", "list", "12 return 0"),
    ] {
        check_says(puzzle, &format!("set problem 13459; {script}"), words);
    }
    check_says("eleven", "set problem 15653; continue", "Answer: 11.");
}

#[test]
fn a_tilt_that_was_not_tried_has_no_board() {
    for (script, untried) in [("step 4", 0), ("step 5", 2), ("set algorithm no-visited; step 2", 1)] {
        let screen = screen(&mut Repl::on("tiny"), script);
        let boards = screen.matches("# # # # # #").count() / 2;
        assert_eq!((screen.matches("not tried").count(), boards), (untried, 5 - untried), "{screen}");
    }
}

#[test]
fn a_change_of_order_that_comes_with_an_algorithm_is_said() {
    check_says("intro", "compare", "visited-list has the order DURL");
    assert!(!screen(&mut Repl::on("intro"), "set order LRUD; compare").contains("order"));
    check_says("intro", "set algorithm visited-list", "tries the tilts in the order DURL");
}

#[test]
fn a_stopped_search_is_never_called_minus_one() {
    let screen = screen(&mut Repl::on("crowd"), "set max-states 20; continue");
    assert!(screen.contains("max-states") && !screen.contains("Answer"), "{screen}");
}

#[test]
fn help_lists_every_command() {
    let help = screen(&mut Repl::on("intro"), "help");
    let fields = help.lines().flat_map(|line| line.split("  ")).flat_map(|field| field.split(','));
    let first_words = fields.filter_map(|field| field.split_whitespace().next()).collect_vec();
    TABLE.iter().for_each(|spec| assert!(first_words.contains(&spec.name), "{}", spec.name));
}

#[test]
fn each_mistake_changes_the_answer_on_its_puzzle() {
    for &mistake in Mistake::ALL {
        let answer = |settings| Search::finished(built_in(mistake.puzzle(Game::Marbles)), settings).answer();
        let right = Settings::default();
        assert_ne!(answer(right), answer(right.showing(mistake.into())), "{}", mistake.name());
        let algorithm = right.showing(mistake.into()).algorithm.name();
        let script = format!("set algorithm {algorithm}; set mistake {}; diverge", mistake.name());
        check_says(mistake.puzzle(Game::Marbles), &script, "With the mistake it is");
    }
}

#[test]
fn a_mistake_that_cannot_apply_is_said_to_have_no_effect() {
    for (settings, cause) in [
        ("set mistake red-only-visited; set algorithm no-visited", "this algorithm keeps no visited set"),
        ("set algorithm no-visited; set mistake split-visited", "this algorithm keeps no visited set"),
        ("set mistake visited-in-recursion", "does not use recursion"),
        ("set algorithm backtracking; set mistake stack", "has no queue"),
        ("set limit none; set mistake limit-plus-one", "there is no limit"),
        ("set mistake plugged-hole both-fall-wins", "the marbles never both fall"),
    ] {
        check_says("only-blue", settings, cause);
        check_says("only-blue", &format!("{settings}; diverge"), cause);
        check_says("only-blue", &format!("{settings}; step"), "(no effect)");
    }
}

#[test]
fn the_advice_of_diverge_leads_to_a_difference() {
    let settings = ["", "set limit 1", "set limit 12", "set order RLDU", "set algorithm no-visited", "set limit none"];
    for (mistake, settings) in Mistake::ALL.iter().cartesian_product(settings) {
        for puzzle in ["tie", mistake.puzzle(Game::Marbles)] {
            let mut repl = Repl::on(puzzle);
            repl.run(&format!("set max-states 5000; {settings}; set mistake {}", mistake.name()));
            // A mistake may first have to be given something to act on, and then a board.
            let reaches_a_fork = (0..3).any(|_| {
                let said = screen(&mut repl, "diverge").split_whitespace().join(" ");
                repl.run(said.split('`').nth(1).unwrap());
                said.contains("is the first that differs") || said.contains("Correct:")
            });
            assert!(reaches_a_fork, "{} with `{settings}` on {puzzle}", mistake.name());
        }
    }
}

#[test]
fn the_way_to_watch_a_mistake_works_whatever_the_settings() {
    for &mistake in Mistake::ALL {
        let mut repl = Repl::on("tie");
        let page = screen(&mut repl, &format!("set limit 3; set mistake overlap; mistakes {}", mistake.name()));
        assert!(
            screen(&mut repl, page.split_once("To watch it happen:").unwrap().1).contains("With the mistake it is"),
            "{page}"
        );
    }
}

#[test]
fn the_pop_has_the_lines_of_list_in_their_order() {
    let listing = screen(&mut Repl::on("intro"), "list");
    let in_the_loop = listing.lines().skip(4).take(9).filter(|line| !line.contains("for direction"));
    let listed = in_the_loop.map(|line| line[4..].trim().split("  ").next().unwrap()).collect_vec();
    let comments = include_str!("../../search/pop.rs").lines().filter_map(|line| Some(line.split_once(" // ")?.1));
    assert_eq!(comments.filter(|it| !it.contains("`no-visited`")).collect_vec(), listed);
}

const STEPS: [&str; 12] = ["s", "s 3", "si", "si", "level", "c", "back", "back 4", "rc", "goto 6", "restart", "ld"];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_walk_ends_as_stepping_straight_there_does(
        (board, settings) in any_search(boards_from(5), 2),
        walk in vec(select(&STEPS[..]), 1..20),
    ) {
        let mut walker = Repl::new(board.clone(), settings);
        walker.run(if board.game().has_blue() { "break lost and depth 2" } else { "break seen and depth 2" });
        walk.into_iter().for_each(|script| _ = walker.attempt(script));
        let pops = walker.pops();
        let arrived = screen(&mut walker, &format!("goto {pops}"));

        let mut straight = Repl::new(board, settings);
        let stepped = (0..pops).fold(screen(&mut straight, "goto 0"), |_, _| screen(&mut straight, "step"));
        prop_assert_eq!(arrived, stepped);
        for look in ["dump", "tree"] {
            prop_assert_eq!(screen(&mut walker, look), screen(&mut straight, look));
        }
    }
}
