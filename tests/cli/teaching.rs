//! Handouts and worksheets.

use std::fs;

use itertools::Itertools;

use crate::place::{Place, in_project};

const MARKUP: &str = "</script><img src=x>";

#[test]
fn titles_captions_and_notes_stay_text() {
    let talk = format!("// {MARKUP}\n3 5\n// {MARKUP}\n// {MARKUP}\n#####\n#ROB#\n#####\n// {MARKUP}\npause\nstep\n");
    let page = Place::new().with("talk", talk).run(&["handout", "talk"]).exits(0).output;
    assert!(!page.contains("<img") && page.matches("&lt;/script&gt;").count() == 5, "{page}");
}

#[test]
fn a_handout_draws_every_board_says_what_the_terminal_says_and_has_no_hint() {
    let place = Place::new().with("talk", include_str!("../common/every-slide.txt"));
    let page = place.run(&["handout", "talk"]).exits(0).output;
    let text: String = page.split('<').filter_map(|it| Some(it.split_once('>')?.1)).collect();
    let said = [
        "You lose: blue fell.",
        "which can change its pops",
        "A + means stopped",
        "A win!",
        "seen: 11",
        "lost, because blue fell.",
    ];
    said.iter().for_each(|words| assert!(text.contains(words), "{words}"));
    // This sentence names a command, and is no hint.
    assert!(text.contains("Then step and see"));
    for absent in ["takes the tilt back", "shows the answer", "Press Enter", "shows all", "# # #", "+-"] {
        assert!(!text.contains(absent), "{absent}");
    }
    assert!(!page.contains(" title=") && page.contains("edge marked winning") && page.contains("edge again"));
}

#[test]
fn a_long_search_leaves_pops_out_and_says_so() {
    let page =
        Place::new().run(&["handout", "explosion", "--algorithm", "no-visited"]).exits(0).complains("no room").output;
    assert!(page.len() < 5_000_000 && page.contains("left out") && page.contains("38,314"));
}

#[test]
fn a_talk_with_a_refused_command_names_its_line() {
    Place::new().with("talk", "step\npause\nstpe\n").run(&["handout", "talk"]).exits(2).complains("talk:3:");
}

#[test]
fn a_talk_given_as_a_board_says_how_to_present_it() {
    let place =
        Place::new().with("talk", "step; pause\n").with("lecture", fs::read(in_project("docs/lecture.txt")).unwrap());
    place.run(&["talk", "-e", "dump"]).exits(2).complains("marbles present talk");
    place.run(&["lecture", "-e", "dump"]).exits(0).complains("marbles present lecture");
}

#[test]
fn sheets_differ_only_in_their_boards_until_they_are_filled_in() {
    let place = Place::new();
    let table = |puzzle, option: &[&str]| {
        let page = place.run(&[&["worksheet", puzzle], option].concat()).exits(0).output;
        page.split_once("<table>").unwrap().1.to_owned()
    };
    assert_eq!(table("tiny", &[]), table("explosion", &[]));
    assert!(["LDRUL", "queued as 8", ">5 6 7 8<"].iter().all(|it| table("intro", &["--key"]).contains(it)));
}

#[test]
fn boards_for_homework_take_the_pops_asked_for() {
    let place = Place::new();
    let boards =
        place.run(&["generate", "--size", "5x6", "--pops", "7..8", "--count", "10", "--seed", "1"]).exits(0).output;
    for board in boards.split("\n\n") {
        let queues = place.feed(&["trace"], board).json().iter().filter_map(|it| it["queue"].as_u64()).collect_vec();
        assert!((7..=8).contains(&queues.len()) && queues.iter().any(|&it| it > 1), "{board}");
    }
    place.run(&["generate", "--pops", "8..7"]).exits(2).complains("a range");
}
