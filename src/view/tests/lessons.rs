//! Every lesson, played to its end at 80x24.

use std::mem::discriminant;

use itertools::Itertools;

use super::{fits, lines};
use crate::{
    locale::Locale,
    session::{
        Reply,
        course::{Answer, Chapter, Choice, Expects, Page, Passage, Task},
        reply::{LessonPage, Waiting},
        testing::Repl,
    },
    view::{screens::answer::answer, terminal::Room},
};

#[derive(Clone, Copy, PartialEq)]
enum Learner {
    Right,
    Wrong,
    Skips,
}

struct Played {
    screen: String,
    asks: bool,
    /// Lines of its picture that were squeezed out. The text may point at them.
    missing: Vec<String>,
}

/// No question has these as its key, or else the second.
fn wrong_answer(expects: Expects, key: Option<Answer>) -> &'static str {
    let two = ["a", "b", "98", "99", "9,8", "9,9", "red", "blue", "yes", "no", "won", "lost", "up", "down"];
    let kind = Expects::ALL.iter().position(|&it| it == expects).unwrap();
    two[2 * kind..].iter().find(|it| expects.read(it) != key).unwrap()
}

fn page_of(reply: &Reply) -> Option<(&LessonPage, &Reply)> {
    match reply {
        Reply::Page(shown, picture) => Some((shown, picture)),
        Reply::Several(replies) => replies.iter().find_map(page_of),
        _ => None,
    }
}

fn play(number: usize, learner: Learner) -> Vec<Played> {
    let mut repl = Repl::on("maze");
    let (mut reply, mut played) = (repl.run(&format!("lesson {number}")), Vec::new());
    loop {
        let screen = lines(&reply, &repl, Room::STANDARD).join("\n");
        let waiting = repl.session.waiting();
        // With more height a wave has larger cells, and is another picture.
        let height = if repl.session.scene().settings.game.has_blue() { 100 } else { Room::STANDARD.height };
        let picture = page_of(&reply).map(|(_, picture)| lines(picture, &repl, Room::STANDARD.high(height)));
        let mut missing = picture.into_iter().flatten().filter(|it| !screen.contains(it)).collect_vec();
        // A recording's picture is drawn anew for each height, and says so when it leaves a part out.
        if repl.session.scene().watched.is_some() {
            let cuts = ["not shown", "Rows ", "layers", "생략", "열.", "층 중"];
            missing = cuts.into_iter().filter(|it| screen.contains(it)).map_into().collect();
        }
        played.push(Played {
            screen,
            missing,
            asks: matches!(waiting, Some(Waiting::Answer(_) | Waiting::AWin | Waiting::ACheck(_))),
        });
        let key =
            page_of(&reply).and_then(|(it, _)| if let Task::Answer(it) = &it.page.task { Some(it.key) } else { None });
        let typed = match (waiting, learner) {
            (None, _) => return played,
            (Some(Waiting::ToGoOn | Waiting::ACheck(_)), _) | (_, Learner::Skips) => "next".into(),
            (Some(Waiting::Command(command)), _) => command,
            (Some(Waiting::AWin), _) => match repl.run("hint") {
                Reply::Hint(Some(win)) => win[0].toward.to_string(),
                _ => panic!("lesson {number} asks for a win where there is none"),
            },
            (Some(Waiting::Answer(_)), Learner::Right) if let Some(key) = key => answer(key).to_string(),
            (Some(Waiting::Answer(expects)), _) => wrong_answer(expects, key).into(),
            (other, _) => panic!("lesson {number} did not take its own command: {other:?}"),
        };
        reply = repl.run(&typed);
    }
}

#[test]
fn no_screen_of_a_lesson_scrolls_or_loses_part_of_its_picture() {
    let runs = (1..=Chapter::COUNT).cartesian_product([Learner::Right, Learner::Wrong, Learner::Skips]);
    let runs = runs.cartesian_product(Locale::ALL);
    let screens = runs.flat_map(|((number, learner), locale)| locale.during(|| play(number, learner)));
    let faulty = screens.filter(|it| !fits(&it.screen) || !it.missing.is_empty());
    let report = faulty.map(|it| format!("{}\nMISSING {:?}", it.screen, it.missing)).unique().join("\n\n");
    assert!(report.is_empty(), "{report}");
}

#[test]
fn the_course_shows_a_wave_within_five_screens() {
    let mut repl = Repl::on("intro");
    let screens =
        ["lesson 1", "next", "next", "next", "next"].map(|it| lines(&repl.run(it), &repl, Room::STANDARD).join("\n"));
    assert!(screens.iter().any(|it| it.contains("1 ## 0   1   2  ####")), "{}", screens.join("\n\n"));
}

#[test]
fn no_more_than_three_screens_pass_without_a_question() {
    for number in 1..=Chapter::COUNT {
        let played = play(number, Learner::Right);
        let longest = played.split(|it| it.asks).max_by_key(|it| it.len()).unwrap();
        assert!(longest.len() <= 3, "{}", longest.iter().map(|it| &it.screen).join("\n\n"));
    }
}

#[test]
fn a_wrong_answer_gets_a_hint_beside_its_question_and_then_the_reason() {
    let played = play(6, Learner::Wrong);
    let [first, second, reason] = [0, 1, 2].map(|it| &played[it].screen);
    assert!(!first.contains("One row down") && second.contains("One row down") && second.contains("just below"));
    assert!(!second.contains("(3,4)") && reason.contains("You said: (9,8). The answer: (3,4)."), "{reason}");
}

#[test]
fn every_answer_has_a_picture_and_every_choice_is_offered() {
    for chapter in Chapter::all() {
        for (question, next) in chapter.pages.iter().tuple_windows() {
            let Task::Answer(exercise) = &question.task else { continue };
            let is_text = |it: &Passage| matches!(it, Passage::Paragraph(_) | Passage::Item(_) | Passage::Heading(_));
            assert!(!next.blocks.iter().all(is_text) && !exercise.hint.is_empty(), "{:?}", next.blocks);
            if let Answer::Choice(Choice(letter)) = exercise.key {
                let offers =
                    |it: &Passage| matches!(it, Passage::Item(text) | Passage::Code(text) if text.contains(letter));
                assert!(question.blocks.iter().any(offers), "{:?}", question.blocks);
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_pages_commands_and_keys() {
    let outline = |page: &Page| {
        let task = match &page.task {
            Task::Answer(exercise) => format!("{:?}", exercise.key),
            Task::Win { .. } => "win".into(),
            Task::Program { failures, .. } => failures.to_string(),
            other => format!("{other:?}"),
        };
        let texts = page.blocks.iter().filter_map(|block| match block {
            Passage::Paragraph(text) | Passage::Item(text) => Some(text),
            _ => None,
        });
        let to_type = texts.flat_map(|text| text.split('`').skip(1).step_by(2)).sorted().collect_vec();
        format!("{:?} {:?} {to_type:?} {task}", page.blocks.iter().map(discriminant).collect_vec(), page.commands)
    };
    let pages = || Chapter::all().flat_map(|it| it.pages).map(|page| outline(&page)).collect_vec();
    for (english, korean) in Locale::English.during(pages).into_iter().zip_eq(Locale::Korean.during(pages)) {
        assert_eq!(english, korean);
    }
}
