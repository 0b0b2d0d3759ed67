//! Answers, lessons and progress.

use crate::{
    puzzle::{Cell, Marble},
    search::{Settings, Verdict},
    session::{
        Reply,
        course::{Answer, Bookmark, Chapter, Choice, Expects, Mark, Progress},
        reply::{Answered, Waiting},
        testing::Repl,
    },
};

#[test]
fn answers_are_read_as_people_type_them() {
    let check = |expects: Expects, typed: &[&str], answer| {
        typed.iter().for_each(|typed| assert_eq!(expects.read(typed), answer, "{typed}"));
    };
    check(Expects::Cell, &["2,1", "(2, 1)", "[2, 1]", "2 1", "at R(2,1)"], Some(Answer::Cell(Cell::new(2, 1))));
    check(Expects::Cell, &["hole", "it falls", "in the hole", "구멍"], Some(Answer::Falls));
    check(Expects::Marble, &["r", "Red", "red first.", "빨간 구슬", "ㄱㄷㅇ"], Some(Answer::Marble(Marble::Red)));
    check(Expects::Verdict, &["Too deep", "too-deep"], Some(Answer::Verdict(Verdict::TooDeep)));
    check(Expects::Verdict, &["seen: state 3", "ㄴㄷ두", "이미 방문"], Some(Answer::Verdict(Verdict::Seen)));
    check(Expects::Number, &["5", "state 5", "five", "5번", "상태 5", "다섯 개요"], Some(Answer::Number(5)));
    check(Expects::Choice, &["a", "A.", "ㅁ", "A요"], Some(Answer::Choice(Choice('A'))));
    check(Expects::YesOrNo, &["No.", "아니요", "아닙니다", "아니에요"], Some(Answer::YesOrNo(false)));
    check(Expects::Number, &["many", "", "2,1"], None);
}

#[test]
fn a_sentence_is_an_answer_if_it_holds_just_one() {
    for (expects, sentence, plain) in [
        (Expects::Cell, "row 3, column 4", "3,4"),
        (Expects::Cell, "column 4 of row 3", "3,4"),
        (Expects::Cell, "3행 4열", "3,4"),
        (Expects::YesOrNo, "no, they don't move", "no"),
        (Expects::Marble, "the blue one", "blue"),
        (Expects::Number, "2 towns", "2"),
        (Expects::Verdict, "nothing moves", "unmoved"),
        (Expects::Cell, "구멍에 빠져요", "hole"),
        (Expects::Verdict, "it cannot win", ""),
        (Expects::Marble, "not red", ""),
        (Expects::Marble, "red or blue", ""),
        (Expects::Verdict, "it isn't seen", ""),
    ] {
        assert_eq!(expects.find_in(sentence), expects.read(plain), "{sentence}");
    }
}

#[test]
fn a_number_may_have_its_commas_and_its_unit() {
    let read = |typed| Expects::Number.read(typed);
    assert_eq!(["1,000", "1,000개", "3분", "8 moves", "2,1"].map(read), ["1000", "1000", "3", "8", "x"].map(read));
}

#[test]
fn asking_for_the_hint_costs_no_try() {
    let mut repl = Repl::on("intro");
    for typed in ["lesson 6; i don't know", "hint", "1,1", "hint"] {
        assert!(matches!(repl.run(typed), Reply::Page(it, _) if it.at.page == 1 && it.nudge.is_some()), "{typed}");
    }
    assert!(matches!(repl.run("i am sure it is 1,1"), Reply::Page(it, _) if it.at.page == 2));
}

#[test]
fn no_lesson_leaves_a_mistake_on() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 7; skip");
    assert_ne!(repl.session.scene().settings, Settings::default());
    repl.run("stop; lesson 13");
    while repl.session.waiting().is_some() {
        repl.run("next");
    }
    assert_eq!(repl.session.scene().settings, Settings::default());
    assert_eq!(repl.session.progress.done, [13].into());
}

#[test]
fn wandering_off_changes_no_page() {
    for number in 1..=Chapter::COUNT {
        let play = |detour: &str| {
            let mut repl = Repl::on("maze");
            repl.run(&format!("set limit 3; lesson {number}"));
            let mut states = Vec::new();
            while repl.session.waiting().is_some() {
                repl.run(detour);
                states.push(repl.state());
                repl.run("next");
            }
            states
        };
        assert_eq!(play("load crowd; set limit 4; step 2; lesson"), play(""), "lesson {number}");
    }
}

#[test]
fn a_question_can_be_tried_out_before_it_is_answered() {
    let mut repl = Repl::on("intro");
    let Reply::Page(shown, _) = repl.run("lesson 6; skip; next; left; down; 2,2") else { panic!("no page") };
    assert_eq!(
        (matches!(shown.answers, Some(Answered::Question { mark: Some(Mark::Right), .. })), repl.path()),
        (true, "L".into())
    );
}

#[test]
fn a_board_is_won_by_hand_and_a_loss_gets_the_hint() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 8");
    while repl.session.waiting() != Some(Waiting::AWin) {
        repl.run("next");
    }
    assert!(matches!(repl.run("right"), Reply::Several(both) if matches!(both[1], Reply::LessonHint(_))));
    assert!(matches!(repl.run("hint"), Reply::LessonHint(_)));
    repl.run("undo; down");
    repl.press_enter();
    assert_eq!((repl.session.waiting(), repl.path()), (Some(Waiting::AWin), "D".into()));
    repl.run("right");
    assert_eq!(repl.session.waiting(), Some(Waiting::ToGoOn));
}

#[test]
fn only_the_learner_s_own_settings_are_said_to_be_dropped() {
    let is_said = |reply| matches!(reply, Reply::Several(all) if matches!(all[0], Reply::SettingsDropped));
    let mut repl = Repl::on("intro");
    repl.run("lesson 3 8");
    assert!(!repl.session.scene().settings.mistakes.is_empty());
    assert!(!is_said(repl.run("lesson 3 7")));
    assert!(is_said(repl.run("set order DURL; lesson 3 7")));
}

#[test]
fn enter_after_a_lesson_steps_no_further() {
    let mut repl = Repl::on("intro");
    repl.run("step; lesson 5");
    while repl.session.waiting().is_some() {
        repl.run("next");
    }
    assert!(matches!(repl.press_enter(), Reply::Nothing));
}

#[test]
fn skipping_writes_no_file() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 15; next");
    assert!(repl.host.files.is_empty());
    repl.run("lesson 15 1; copy starter.py");
    assert!(repl.host.files["starter.py"].contains("GAP 1"));
}

#[test]
fn a_lesson_that_was_left_is_resumed_at_its_question() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 10; next; next");
    let at_the_question = repl.state();
    repl.run("next; stop");
    assert_eq!(repl.session.waiting(), None);
    let Reply::Page(shown, _) = repl.run("load maze; lesson resume") else { panic!("no page") };
    assert_eq!((shown.at, repl.state()), (Bookmark { lesson: 10, page: 3 }, at_the_question));
}

#[test]
fn the_list_can_be_had_in_a_lesson_and_keeps_its_place() {
    let mut repl = Repl::on("intro");
    assert!(matches!(repl.run("lesson 7; skip; lesson list"), Reply::Lessons(..)));
    assert_eq!((repl.session.waiting(), repl.session.scene().settings), (None, Settings::default()));
    assert!(repl.session.progress.page_in(7).is_some());
}

#[test]
fn progress_leads_to_the_next_lesson_that_is_not_done() {
    let next = |text: &str| Progress::read(text).next().map(|it| (it.lesson, it.page));
    assert_eq!(next(""), Some((1, 1)));
    assert_eq!(next("finished write-the-loop"), Some((5, 1)));
    assert_eq!(next("finished the-wave\nfinished other-problems"), Some((18, 1)));
    assert_eq!(next("finished the-wave\nfinished a-larger-state"), Some((2, 1)));
    assert_eq!(next("finished the-wave\nreading who-moves-first 3"), Some((7, 3)));
    assert_eq!(next("at 0 0\nat 99 1\nat 1 0\ndone x\ndone 10\nreading the-queue 0\nfinished x"), Some((1, 1)));
    let mut all = Progress::default();
    all.done.extend(1..=Chapter::COUNT);
    assert_eq!(next(&all.to_string()), None);
}

#[test]
fn progress_of_format_1_follows_its_lessons_and_marks_no_new_one() {
    let all = Progress::read(&(1..=9).map(|it| format!("done {it}\n")).collect::<String>());
    assert_eq!(all.done, [6, 7, 8, 9, 10, 11, 14, 15, 16].into());
    let bookmarks = ["at 2 5", "at 5 17"].map(|it| Progress::read(it).next().map(|it| (it.lesson, it.page)));
    assert_eq!(bookmarks, [Some((7, 5)), Some((10, 1))]);
}

#[test]
fn progress_of_format_2_is_read_and_written_whole() {
    let text = include_str!("../../../tests/cli/saved/progress-2.txt");
    let progress = Progress::read(text);
    assert_eq!((&progress.done, progress.next()), (&[1, 6].into(), Some(Bookmark { lesson: 12, page: 3 })));
    assert_eq!(progress.to_string(), text);
}

#[test]
fn saving_progress_keeps_what_another_run_or_version_wrote() {
    let saved = |before, now, stored| {
        let saved = Progress::read(now).over(&Progress::read(before), Progress::read(stored)).to_string();
        saved.lines().skip(1).collect::<Vec<_>>().join(", ")
    };
    assert_eq!(
        saved("", "finished the-wave\nreading rolling 5", "done 3\nat 4 1\nstars 5"),
        "finished the-wave, finished the-hole, reading the-pair 1, reading rolling 5, stars 5"
    );
    assert_eq!(saved("", "finished the-wave", "reading the-wave 9"), "finished the-wave");
    assert_eq!(saved("", "finished the-wave", "reading rolling 3"), "finished the-wave, reading rolling 3");
    assert_eq!(saved("reading rolling 2", "reading rolling 2", "reading rolling 7"), "reading rolling 7");
    assert_eq!(
        saved("reading rolling 2", "reading rolling 2\nreading tilting 1", "reading rolling 7"),
        "reading rolling 7, reading tilting 1"
    );
}

#[test]
fn each_lesson_keeps_its_own_place_and_a_page_can_be_chosen() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 10; next; next; lesson 4; next; lesson 1");
    let text = include_str!("../../../tests/cli/saved/progress-2-several.txt");
    assert_eq!((repl.session.progress.to_string().as_str(), &repl.session.progress), (text, &Progress::read(text)));
    for (command, page) in [("lesson 10", 3), ("lesson 4", 2), ("lesson 10 2", 2), ("lesson 10 1", 1)] {
        assert!(matches!(repl.run(command).last(), Reply::Page(it, _) if it.at.page == page), "{command}");
    }
}
