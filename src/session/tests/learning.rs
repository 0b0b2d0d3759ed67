//! Lessons and `predict`.

use crate::{
    puzzle::{Cell, Marble},
    search::{Mistake, Verdict},
    session::{
        Answer, Expects, Reply, Waiting,
        lesson::{Chapter, Task},
        quiz::{About, Score},
        testing::Repl,
    },
};

#[test]
fn answers_are_read_as_people_type_them() {
    let check = |expects: Expects, typed: &[&str], answer| {
        typed.iter().for_each(|typed| assert_eq!(expects.read(typed), answer, "{typed}"));
    };
    check(Expects::Cell, &["2,1", "(2, 1)", "2 1", "at R(2,1)"], Some(Answer::Cell(Cell::new(2, 1))));
    check(Expects::Cell, &["hole", "it falls", "in the hole"], Some(Answer::Falls));
    check(Expects::Marble, &["r", "Red", "red first."], Some(Answer::Marble(Marble::Red)));
    check(Expects::Verdict, &["Too deep", "too-deep"], Some(Answer::Verdict(Verdict::TooDeep)));
    check(Expects::Number, &["5", "state 5"], Some(Answer::Number(5)));
    check(Expects::Number, &["five", "", "2,1"], None);
}

#[test]
fn every_chapter_has_two_or_three_questions() {
    for chapter in Chapter::all() {
        let questions = chapter.pages.iter().filter(|page| matches!(page.task, Task::Answer(_))).count();
        assert!((2..=3).contains(&questions), "{}", chapter.title);
    }
}

#[test]
fn wandering_off_does_not_change_where_a_lesson_ends() {
    for number in 1..=Chapter::COUNT {
        let play = |detour: &str| {
            let mut repl = Repl::on("maze");
            repl.run(&format!("set limit 3; lesson {number}"));
            for _ in 0..100 {
                if repl.session.waiting().is_none() {
                    return repl.state();
                }
                repl.run(detour);
                _ = repl.attempt("next");
            }
            panic!("lesson {number} does not end");
        };
        assert_eq!(play("load crowd; set limit 4; step 2; lesson"), play(""), "lesson {number}");
    }
}

#[test]
fn a_lesson_can_be_left() {
    let mut repl = Repl::on("intro");
    repl.run("lesson 5; next; stop");
    assert_eq!(repl.session.waiting(), None);
}

#[test]
fn an_answer_that_cannot_be_read_is_asked_for_again() {
    let mut repl = Repl::on("intro");
    repl.run("predict");
    assert!(matches!(repl.run("banana"), Reply::AskAgain));
    assert_eq!(repl.session.waiting(), Some(Waiting::Answer(Expects::Marble)));
    assert!(matches!(repl.run("tie; next; red"), Reply::AskAgain));
}

#[test]
fn a_wrong_answer_that_a_mistake_gives_is_told_so() {
    let mut repl = Repl::on("blue-ahead");
    let Reply::Asked(asked) = repl.run("predict") else { panic!("no question") };
    assert_eq!(asked.question.about, About::FirstMarble);
    let Reply::Feedback(feedback) = repl.run("red") else { panic!("no feedback") };
    assert_eq!((feedback.key, feedback.thinks_like), (Answer::Marble(Marble::Blue), Some(Mistake::RedFirst)));
}

#[test]
fn a_quiz_ends_with_its_score() {
    let mut repl = Repl::on("intro");
    let Reply::Several(last) = repl.run("predict 3; tie; next; 9,9; next; skip") else { panic!("no score") };
    assert!(matches!(last[1], Reply::Score(Score { right: 1, wrong: 1, skipped: 1 })));
}
