mod reference;

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select};
use unicode_width::UnicodeWidthStr;

use super::Room;
use crate::{
    named::Named,
    puzzle::{Board, Size, library, testing::*},
    search::{Mistake, Search, Settings, tests::any_settings},
    session::{
        Reply, Waiting,
        command::TABLE,
        lesson::{Chapter, Task},
        testing::Repl,
    },
};

fn lines(reply: &Reply, repl: &Repl, room: Room) -> Vec<String> {
    super::reply(reply, &repl.session, room).map(|line| line.to_string()).collect()
}

#[track_caller]
fn screen(repl: &mut Repl, script: &str) -> String {
    let reply = repl.run(script);
    lines(&reply, repl, Room::STANDARD).join("\n")
}

#[track_caller]
fn check_fits(screen: &str) {
    let Room { width, height } = Room::STANDARD;
    assert!(screen.lines().count() <= height && screen.lines().all(|line| line.width() <= width), "\n{screen}");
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
    check_says("tiny", "set algorithm no-visited; step 5", "in the queue more than once");
    check_says("explosion", "set max-states 1000; compare", "no-visited stopped");
}

#[test]
fn a_stopped_search_is_never_called_minus_one() {
    let screen = screen(&mut Repl::on("crowd"), "set max-states 20; continue");
    assert!(screen.contains("max-states") && !screen.contains("Answer"), "{screen}");
}

#[test]
fn a_large_board_is_shown_around_the_marbles() {
    let mut repl = Repl::new(Board::open(Size::new(200, 256).unwrap()), Settings::default());
    for script in ["put R 100,100", "board", "r", "order u", "peek", "step", "step", "why 2", "c"] {
        let screen = screen(&mut repl, script);
        check_fits(&screen);
        assert!(
            screen.lines().any(|line| line.contains('B') && line.contains(" .") || line.contains(".B")),
            "{screen}"
        );
    }
}

#[test]
fn help_and_the_other_lists_fit_one_screen() {
    let mut repl = Repl::on("intro");
    let topics = TABLE.iter().map(|spec| spec.name).chain(["", "words", "keys"]).map(|it| format!("help {it}"));
    let mistakes = Mistake::names().chain([""]).map(|it| format!("mistakes {it}"));
    let puzzles = library::all().map(|it| format!("load {}", it.name));
    for script in topics.chain(mistakes).chain(puzzles).chain(["puzzles", "lesson", "compare", "list"].map(Into::into))
    {
        check_fits(&screen(&mut repl, &script));
    }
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
        let answer = |settings| Search::finished(built_in(mistake.puzzle()), settings).answer();
        let right = Settings::default();
        assert_ne!(answer(right), answer(right.with_mistakes(mistake.into())), "{}", mistake.name());
        let script = format!("set mistake {}; diverge", mistake.name());
        check_says(mistake.puzzle(), &script, "With the mistake it is");
    }
}

#[test]
fn every_lesson_plays_to_its_end_a_screen_at_a_time() {
    for chapter in Chapter::all() {
        let mut repl = Repl::on("intro");
        let mut keys = chapter.pages.iter().filter_map(|page| match &page.task {
            Task::Answer(question) => Some(super::screens::lesson::answer(question.key).to_string()),
            _ => None,
        });
        let mut screens = vec![screen(&mut repl, &format!("lesson {}", chapter.number))];
        while let Some(waiting) = repl.session.waiting() {
            let typed = match waiting {
                Waiting::ToGoOn => "next".into(),
                Waiting::Command(command) => command,
                Waiting::Answer(_) => keys.next().unwrap(),
                Waiting::Wandering(_) => panic!("lesson {} did not take its own command", chapter.number),
            };
            screens.push(screen(&mut repl, &typed));
        }
        screens.iter().for_each(|screen| check_fits(screen));
        assert!(keys.next().is_none() && !screens.iter().any(|it| it.contains("Not quite")));
        assert!(screens.last().unwrap().contains("That is the end"));
    }
}

fn judge_size_board() -> impl Strategy<Value = Board> {
    prop_oneof![boards_from(10), any_board()]
}

const STEPS: [&str; 12] = ["s", "s 3", "si", "si", "level", "c", "back", "back 4", "rc", "goto 6", "restart", "ld"];
const SCREENS: [&str; 16] = [
    "u",
    "d",
    "l",
    "r",
    "undo",
    "rdlu",
    "peek",
    "order l",
    "order d",
    "hint",
    "solve",
    "board",
    "why 1",
    "diverge",
    "predict 3",
    "next",
];

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_walk_ends_as_stepping_straight_there_does(
        board in boards_from(5),
        settings in any_settings(),
        walk in vec(select(&STEPS[..]), 1..20),
    ) {
        let mut walker = Repl::new(board.clone(), settings);
        walker.run("break lost and depth 2");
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

    #[test]
    fn screens_fit_80x24_and_name_the_mistakes(
        board in judge_size_board(),
        settings in any_settings(),
        scripts in vec(select([&STEPS[..], &SCREENS[..]].concat()), 1..30),
    ) {
        let mut repl = Repl::new(board, settings);
        repl.run("break depth 3");
        for script in scripts {
            let Ok(reply) = repl.attempt(script) else { continue };
            let screen = lines(&reply, &repl, Room::STANDARD).join("\n");
            prop_assert_eq!(screen.starts_with("MISTAKE"), !settings.mistakes.is_empty());
            // `why` and `solve` show all that they have to say. A quiz is sure to fit only on its own
            // screens, and without the mistakes' banner.
            let is_plain_quiz = ["predict 3", "next"].contains(&script) && settings.mistakes.is_empty();
            if !["why 1", "solve"].contains(&script) && (repl.session.waiting().is_none() || is_plain_quiz) {
                check_fits(&screen);
            }
        }
    }

    #[test]
    fn no_line_is_wider_than_the_terminal(
        board in judge_size_board(),
        settings in any_settings(),
        (columns, rows) in (20..140usize, 1..60usize),
        scripts in vec(select([&STEPS[..], &SCREENS[..], &["tree", "queue", "visited", "path", "list", "compare", "help", "puzzles"]].concat()), 1..12),
    ) {
        let mut repl = Repl::new(board, settings);
        for script in scripts {
            let Ok(reply) = repl.attempt(script) else { continue };
            let lines = lines(&reply, &repl, Room::of_terminal(columns, rows));
            prop_assert!(lines.iter().all(|line| line.width() <= columns), "{}", lines.join("\n"));
        }
    }
}
