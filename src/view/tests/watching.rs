//! A stored recording: its screens, and what becomes of one that is damaged.

use itertools::Itertools;
use proptest::prelude::*;

use super::{check_fits, lines, screen};
use crate::{locale::Locale, session::testing::Repl, view::terminal::Room};

const RECORDING: &str = include_str!("../../../tests/cli/saved/recording-1.jsonl");
const LOOKS: &str = "board; queue; visited; map; graph; tree; list; path; why 2,2; why 9,9; print dist; print r; print rows; \
    print dist[r][c]; notes; moves; output";

fn with(recording: &str) -> Repl {
    let mut repl = Repl::on("tiny");
    repl.host.files.insert("run".into(), recording.into());
    repl
}

#[track_caller]
fn check_says(script: &str, words: &str) {
    let screen = screen(&mut with(RECORDING), &format!("load run; {script}"));
    assert!(screen.split_whitespace().join(" ").contains(words), "\n{screen}");
}

#[test]
fn format_1_opens_whole() {
    check_says("continue", "digits.py made 19 pops. It printed 9");
    check_says("goto 4", "Pop 4: take (2,0) from q. It puts (3,0) (2,1).");
    check_says("goto 4; print dist[r][c]", "dist[2][0] = 3");
    check_says("goto 4; back 2; queue", "holds 2 states, from front to back: (0,1) (2,0)");
    check_says("substep; substep; substep; substep", "The test says no. The last part of it that ran: not dist[a][b]");
    check_says("substep; substep; back", "Pop 2, line 10. It takes (1,0).");
    check_says("goto 2; list", "Line 14 said no once. The last part that ran: not dist[a][b]");
    check_says("why 1,1", "never puts (1,1)");
    check_says("why 2,1", "(0,0) -> (1,0) -> (2,0) -> (2,1)");
    check_says("break 2,1; continue", "take (2,1)");
    check_says("break depth 2; continue; continue; rc", "Pop 4:");
    check_says("break depth 2 AND 2,0; continue", "Pop 4: take (2,0)");
    check_says("level", "Pop 3:");
    check_says("load tiny; step", "R(");
}

#[test]
fn a_row_is_printed_as_it_now_is() {
    check_says("goto 1; print dist[0]", "dist[0] = [1,2,0,0,0,0]");
    check_says("load knight; continue; print dist[-1]", "dist[-1] = [2,3,2,3,4]");
    check_says("load one-wall; continue; print dist[1]", "dist[1] = [[");
    check_says("load number-line; print dist[x+1]", "Each index is a number or a variable");
    check_says("load islands; print r, c", "`print` takes one name");
    check_says("load subway; print queue", "from front to back: Park Mall");
}

#[test]
fn variables_that_are_later_than_the_marked_line_say_so() {
    check_says("goto 4", "Afterwards: r 2");
    assert!(!screen(&mut with(RECORDING), "load run; substep").contains("Afterwards"));
}

#[test]
fn why_denies_no_state_that_was_put() {
    check_says("load one-wall; why 2,5", "is at depth");
    check_says("load islands; continue; why 0,0", "Another search takes it. `goto 1` shows that pop.");
    check_says("load knight; why 4,0 all", "(4,0) is at depth 2");
    check_says("load knight; why 4,0", "sets dist[4][0] to 2.");
    check_says("load knight; why r=4 c=0", "is not written as a state of this search is. Its first state is (0,0).");
    check_says("load subway; why zoo", "Did you mean `why Zoo`?");
}

#[test]
fn advice_on_a_recording_leads_on() {
    check_says("list 2", "> 2 ");
    check_says("set defaults", "# # #");
    for (line, words) in [
        ("list 99", "last line is"),
        ("list all", "is not a whole number"),
        ("watch mine.py in.txt", "`marbles watch mine.py in.txt`"),
        ("save script mine", "--trace"),
        ("set", "for a marble board"),
    ] {
        let mut repl = with(RECORDING);
        repl.run("load run");
        let refusal = repl.attempt(line).err().unwrap().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_breakpoint_that_could_never_stop_it_is_refused() {
    let mut repl = with(RECORDING);
    repl.run("load run");
    for condition in ["lost", "red 2,1", "line 999", "1,1", "depth 1 and 2,1", "queue 50"] {
        let refusal = repl.attempt(&format!("break {condition}")).err().unwrap().to_string();
        assert!(refusal.contains("no pop of this recording fits"), "{refusal}");
    }
    for condition in ["(", "depth 1 and"] {
        assert!(repl.attempt(&format!("break {condition}")).err().unwrap().to_string().contains("is missing"));
    }
    assert!(screen(&mut repl, "break").contains("There are no breakpoints."));
}

#[test]
fn every_screen_fits_in_both_languages() {
    for locale in [Locale::English, Locale::Korean] {
        locale.choose();
        let mut repl = with(RECORDING);
        check_fits(&screen(&mut repl, "load run"));
        for moment in ["goto 0", "goto 9", "substep", "continue"] {
            [moment]
                .into_iter()
                .chain(LOOKS.split("; "))
                .filter_map(|it| repl.attempt(it).ok().map(|it| lines(&it, &repl, Room::STANDARD)))
                .for_each(|it| check_fits(&it.join("\n")));
        }
    }
}

#[test]
fn damage_gets_its_line() {
    let refusal = |text: &str| with(text).attempt("load run").err().unwrap().to_string();
    let all = RECORDING.lines().collect_vec();
    assert!(
        refusal(&RECORDING.replace("\"format\":1", "\"format\":2"))
            .contains("run:1: this recording was made by a newer")
    );
    assert!(refusal(&all[..9].join("\n")).contains("run:9: the recording stops here"));
    assert!(refusal(&[all[0], "{", all[1]].join("\n")).contains("run:2: this line"));
    assert!(refusal(&[all[0], all[all.len() - 1]].join("\n")).contains("run:2: this recording has no pop"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// Lines are dropped, and numbers become ones that no program gives.
    #[test]
    fn a_stranger_s_recording_never_panics(edits in prop::collection::vec((1..90usize, 0..6usize), 1..12)) {
        let mut all = RECORDING.lines().map(String::from).collect_vec();
        for (at, how) in edits {
            all[at] = match ["-7", "4000000000", "9223372036854775807", "\"x\"", "[]"].get(how) {
                Some(odd) if all[at].contains("\"length\"") => all[at].replace("\"length\":6", &format!("\"length\":{odd}")),
                Some(odd) => all[at].replacen("[0", &format!("[{odd}"), 1).replacen("[1", &format!("[{odd}"), 1),
                None => String::new(),
            };
        }
        let mut repl = with(&all.join("\n"));
        for command in ["load run", "goto 0", "dump", "substep", "goto 2", "dump"].into_iter().flat_map(|it| [it].into_iter().chain(LOOKS.split("; "))) {
            let _ = repl.attempt(command).map(|it| lines(&it, &repl, Room::STANDARD));
        }
    }
}
