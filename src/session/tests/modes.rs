//! Scripts, lessons and quizzes that wait, and what Enter means in each.

use crate::session::{Audience, Input, Reply, reply::Waiting, testing::Repl};

fn with_talk(audience: Audience, talk: &str) -> Repl {
    let mut repl = Repl::on("intro");
    repl.session.audience = audience;
    repl.host.files.insert("talk".into(), talk.into());
    repl
}

/// Each of `keys` is a line, or Enter if it is empty. `pops` is where the search stands after each.
#[track_caller]
fn check_at_terminal(talk: &str, keys: &[&str], pops: &[usize]) {
    let mut repl = with_talk(Audience::AtATerminal, talk);
    let press = |&line: &&str| {
        _ = if line.is_empty() { repl.press_enter() } else { repl.run(line) };
        repl.pops()
    };
    assert_eq!(keys.iter().map(press).collect::<Vec<_>>(), pops, "{keys:?}");
}

#[test]
fn enter_repeats_the_last_step_until_the_search_is_replaced() {
    check_at_terminal(
        "",
        &["", "step 2", "", "board", "", "goto 1", "", "set limit 9", ""],
        &[0, 2, 4, 4, 6, 1, 3, 0, 0],
    );
}

#[test]
fn enter_goes_on_in_a_paused_script_unless_a_detour_is_stepping() {
    let talk = "goto 1; pause; goto 5; pause; goto 9";
    check_at_terminal(talk, &["source talk", "", ""], &[1, 5, 9]);
    check_at_terminal(talk, &["source talk", "step", "", "board", "", "step", "next"], &[1, 2, 3, 3, 5, 6, 9]);
    check_at_terminal(talk, &["source talk", "stop", "", "source talk", "source talk", ""], &[1, 1, 1, 1, 1, 5]);
}

#[test]
fn a_detour_is_reminded_of_the_paused_script() {
    let mut repl = with_talk(Audience::AtATerminal, "pause; goto 9");
    repl.run("source talk; step");
    assert_eq!(repl.session.waiting(), Some(Waiting::ToResume));
}

#[test]
fn a_script_waits_for_the_answer_to_its_quiz() {
    let talk = "predict 1\n// after the quiz\ngoto 9";
    check_at_terminal(talk, &["source talk", "", "board", "banana", "queued", ""], &[0, 0, 0, 0, 0, 9]);
    check_at_terminal(talk, &["source talk", "stop", ""], &[0, 0, 9]);
    check_at_terminal(talk, &["source talk", "stop", "stop", ""], &[0, 0, 0, 0]);
}

#[test]
fn a_script_pauses_once_after_its_quiz() {
    for talk in ["predict 1; goto 9", "predict 1; pause; goto 9"] {
        let mut repl = with_talk(Audience::AtATerminal, talk);
        assert!(matches!(repl.run("source talk"), Reply::Asked(_)));
        assert!(matches!(repl.run("queued"), Reply::Paused));
        repl.press_enter();
        assert_eq!(repl.pops(), 9, "{talk}");
    }
}

#[test]
fn a_script_waits_for_its_lesson_too() {
    check_at_terminal("lesson 6; goto 9", &["source talk", "", "stop", ""], &[0, 0, 0, 9]);
}

#[test]
fn a_script_may_answer_its_own_quiz() {
    check_at_terminal("predict 2\n// the class says\nskip\nnext\nskip\ngoto 9", &["source talk"], &[9]);
}

#[test]
fn a_quiz_in_a_pause_is_served_before_the_script() {
    check_at_terminal("pause; goto 9", &["source talk", "predict 1", "", "next", ""], &[0, 0, 0, 0, 9]);
}

#[test]
fn with_no_terminal_a_script_waits_only_for_an_answer_that_comes() {
    let talk = "predict 1; pause; goto 9";
    let mut repl = with_talk(Audience::Nobody, talk);
    let mut pipe = Input::default();
    pipe.push_line("source talk");
    assert!(matches!(repl.feed(&mut pipe), Ok(Reply::Asked(_))));
    pipe.push_line("queued");
    assert!(repl.feed(&mut pipe).is_ok());
    assert_eq!((repl.pops(), repl.session.waiting()), (9, None));

    for (typed, pops) in [("source talk", 9), ("source talk; back", 8)] {
        let mut repl = with_talk(Audience::Nobody, talk);
        repl.run(typed);
        assert_eq!(repl.pops(), pops, "{typed}");
    }
}

#[test]
fn ctrl_c_ends_a_running_script_but_not_a_paused_one() {
    let mut repl = with_talk(Audience::AtATerminal, "goto 1; goto 2; pause; goto 9");
    let mut typed = Input::of("source talk");
    for _ in ["source talk", "goto 1"] {
        repl.session.advance(&mut typed, &mut repl.host).unwrap();
    }
    repl.session.interrupt(&mut Input::default());
    assert!(repl.session.advance(&mut typed, &mut repl.host).is_none());
    assert_eq!(repl.pops(), 1);

    repl.run("source talk; board");
    repl.session.interrupt(&mut Input::default());
    repl.press_enter();
    assert_eq!(repl.pops(), 9);
}

#[test]
fn a_script_that_cannot_be_read_leaves_the_paused_one_waiting() {
    let mut repl = with_talk(Audience::AtATerminal, "pause; goto 9");
    assert!(repl.attempt("source talk; source nothing").is_err());
    repl.press_enter();
    assert_eq!(repl.pops(), 9);
}

#[test]
fn enter_in_a_lesson_never_skips_a_task() {
    let mut repl = with_talk(Audience::AtATerminal, "pause");
    repl.run("lesson 15; source talk; lesson");
    let waiting = [(); 5].map(|()| {
        repl.press_enter();
        repl.session.waiting()
    });
    assert!(matches!(waiting[3], Some(Waiting::Command(_))) && waiting[3] == waiting[4], "{waiting:?}");
}
