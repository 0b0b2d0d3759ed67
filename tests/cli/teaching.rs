//! Handouts and worksheets.

use itertools::Itertools;

use crate::place::Place;

const MARKUP: &str = "</script><img src=x>";

#[test]
fn titles_captions_and_notes_stay_text() {
    let talk = format!("// {MARKUP}\n3 5\n// {MARKUP}\n// {MARKUP}\n#####\n#ROB#\n#####\n// {MARKUP}\npause\nstep\n");
    let page = Place::new().with("talk", talk).run(&["handout", "talk"]).exits(0).output;
    assert!(!page.contains("<img") && page.matches("&lt;/script&gt;").count() == 6, "{page}");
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
    for absent in
        ["Then step and see", "takes the tilt back", "shows the answer", "Press Enter", "shows all", "# # #", "+-"]
    {
        assert!(!text.contains(absent), "{absent}");
    }
    assert!(!page.contains(" title=") && page.contains("edge marked winning") && page.contains("edge again"));
}

#[test]
fn a_long_search_leaves_pops_out_and_says_so() {
    let page = Place::new()
        .run(&["handout", "explosion", "--algorithm", "no-visited"])
        .exits(0)
        .complains("are left out")
        .output;
    assert!(page.len() < 5_000_000 && page.contains("left out") && page.contains("38,314"));
}

#[test]
fn a_slide_of_text_is_markdown_and_html_in_it_stays_text() {
    let talk = format!(
        "text\n// # Head\n// 1. one {MARKUP}\n//    - [two](javascript:f())\n// ```\n// a:\n//     b\n// ```\n// {MARKUP}\n//\n// | a | b |\n// |-|-|\n// | c | d |\n// Note: {MARKUP}\npause\n"
    );
    let page = Place::new().with("talk", talk).run(&["handout", "talk"]).exits(0).output;
    assert!(
        !page.contains("<img") && !page.contains("=\"javascript:") && page.matches("&lt;/script&gt;").count() == 3,
        "{page}"
    );
    for part in [
        r#"<h2><span class="strong">Head"#,
        r#"value="1">one"#,
        r#"--level:1">two<"#,
        " (javascript:f())",
        "<td>c</td><td>d</td>",
        "a:\n        b",
        r#"<details class="notes">"#,
    ] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn commands_with_no_pause_are_told_so() {
    Place::new().with("talk", "load tiny\nstep\n").run(&["handout", "talk"]).exits(2).complains("no `pause`");
}

#[test]
fn a_sheet_states_the_rules_that_made_its_key() {
    let key = |algorithm| Place::new().run(&["worksheet", "tiny", "--key", "--algorithm", algorithm]).exits(0).output;
    let (forgets, scans) = (key("no-visited"), key("visited-list"));
    // A repeated tilt moves nothing, so the order of these two decides the verdict.
    assert!(
        forgets.find(">repeat<").unwrap() < forgets.find(">unmoved<").unwrap()
            && forgets.contains("even if it has one")
    );
    assert!(scans.contains("a number other than 1"));
    let long = Place::new().run(&["worksheet", "explosion", "--key"]).exits(0).complains("14 rows").output;
    assert!(long.contains(r#""blank">not yet<"#) && long.contains("244 pops"));
}

#[test]
fn the_key_to_a_maze_has_the_depths_before_the_win_in_its_cells() {
    let numbers = |option: &[&str]| {
        let page = Place::new().run(&[&["worksheet", "detour"], option].concat()).exits(0).output;
        let labels = page.split_once(r#"<g class="labels">"#).map_or("", |(_, it)| it.split_once("</g>").unwrap().0);
        labels.split("</text>").filter_map(|it| it.rsplit_once('>')?.1.parse::<u32>().ok()).sorted().collect_vec()
    };
    assert_eq!([numbers(&[]), numbers(&["--key"])], [vec![], vec![1, 1, 2, 2, 3, 3]]);
}

#[test]
fn a_talk_with_a_refused_command_names_its_line() {
    Place::new().with("talk", "step\npause\nstpe\n").run(&["handout", "talk"]).exits(2).complains("talk:3:");
}

#[test]
fn a_talk_given_as_a_board_says_how_to_present_it() {
    let place = Place::new().with("talk", "step; pause\n").with("lecture", "3 5\n#####\n#ROB#\n#####\npause\n");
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
