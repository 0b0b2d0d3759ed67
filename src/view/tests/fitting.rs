//! Screens in the room that they have.

use itertools::Itertools;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestCaseResult};
use unicode_width::UnicodeWidthStr;

use super::{STEPS, check_fits, drawn, lines, screen};
use crate::{
    locale::Locale,
    named::Named,
    puzzle::{Board, Game, Size, library, testing::*},
    search::{Mistake, Settings, tests::any_search},
    session::{Reply, command::TABLE, testing::Repl},
    view::{Line, catalogue::say, terminal::Room, text::Tag},
};

/// Every command that promises to fit, and answers to a quiz.
const FITTED: &str = "u;d;l;r;undo;redo;reset;rdlu;rdlurdlurdlu;peek;order l;order d;hint;solve;board;why 1;why 2;why 7;why up;why right;why 1 1 2 1 9;why 2 1 1 3;why 2 1;\
    diverge;map;graph;map;visited grid;queue boards;list;compare;set;break;help;help words;puzzles;mistakes;mistakes overlap;restart here;predict 1;predict 6;\
    predict search;predict search;a;b;queued;lost;unmoved;hint;predict 6;next;next;next;red;blue;1,1;hole;seen;won;3;banana;stop";
/// Those that show everything, however long.
const WHOLE: &str = "queue;visited;queue boards all;visited grid all;tree;path;solve all;why 1 all";

/// Runs a test once in each language.
fn in_each_language(test: impl Fn()) {
    Locale::ALL.into_iter().for_each(|locale| locale.during(&test));
}

fn holds_in_each_language(test: impl Fn() -> TestCaseResult) -> TestCaseResult {
    Locale::ALL.into_iter().try_for_each(|locale| locale.during(&test))
}

fn scripts(lists: &[&'static str]) -> impl Strategy<Value = Vec<&'static str>> + use<> {
    vec(select(lists.iter().flat_map(|list| list.split(';')).chain(STEPS).collect_vec()), 1..40)
}

fn judge_size_board() -> impl Strategy<Value = Board> {
    let built_in = select(library::all().map(|it| it.puzzle().board).collect_vec());
    prop_oneof![2 => boards_from(10), 1 => any_board(), 1 => built_in]
}

fn any_size_board() -> impl Strategy<Value = Board> {
    let large = (11..70usize, 11..120usize)
        .prop_map(|(rows, columns)| Board::open(Size::new(rows, columns).unwrap(), Game::Marbles));
    prop_oneof![3 => judge_size_board(), 1 => large]
}

#[test]
fn a_large_board_is_shown_around_the_marbles() {
    in_each_language(|| {
        let mut repl = Repl::new(Board::open(Size::new(200, 256).unwrap(), Game::Marbles), Settings::default());
        for script in ["put R 100,100", "board", "r", "order u", "peek", "step", "step", "why 2", "c"] {
            let screen = screen(&mut repl, script);
            check_fits(&screen);
            assert!(
                screen.lines().any(|line| line.contains('B') && line.contains(" .") || line.contains(".B")),
                "{screen}"
            );
        }
    });
}

#[test]
fn a_board_that_is_cut_names_only_the_sides_that_are() {
    for (size, names_rows, names_columns) in [("30 13", true, false), ("5 90", false, true), ("30 90", true, true)] {
        let screen = screen(&mut Repl::on("intro"), &format!("new {size}; step"));
        let note = screen.lines().find(|line| line.starts_with("Part of")).unwrap();
        assert_eq!((note.contains("rows"), note.contains("columns")), (names_rows, names_columns), "{note}");
    }
}

#[test]
fn help_and_the_other_lists_fit_one_screen() {
    in_each_language(|| {
        let mut repl = Repl::on("intro");
        let topics = TABLE
            .iter()
            .map(|spec| spec.name)
            .chain(["", "words", "keys", "rules", "games", "bfs"])
            .map(|it| format!("help {it}"));
        let mistakes = Mistake::names().chain([""]).map(|it| format!("mistakes {it}"));
        let puzzles = library::all().map(|it| format!("load {}", it.name));
        for script in topics.chain(mistakes).chain(puzzles).chain(["puzzles", "lesson"].map(Into::into)) {
            check_fits(&screen(&mut repl, &script));
        }
    });
}

#[test]
fn a_question_about_a_cell_keeps_the_columns_numbers_under_its_hint() {
    let screen = screen(&mut Repl::on("explosion"), "goto 60; predict; 1,1");
    assert!(screen.contains("Where does") && screen.contains("Try again") && screen.contains("12345678"), "{screen}");
}

#[test]
fn a_run_that_ctrl_c_stops_fits_wherever_it_lands() {
    in_each_language(|| {
        for pop in [4096, 8192, 12_288, 28_672] {
            let mut repl = Repl::on("explosion");
            repl.host.interrupts_at = Some(pop);
            let screen = screen(&mut repl, "set algorithm no-visited; continue");
            check_fits(&screen);
            assert!(
                screen.starts_with(&say!("at-ctrl-c").to_string())
                    && ["waiting", "개 대기"].iter().any(|it| screen.contains(it)),
                "{screen}"
            );
        }
    });
}

#[test]
fn what_solve_and_why_leave_out_is_counted_and_can_be_asked_for() {
    let mut repl = Repl::on("maze");
    assert!(screen(&mut repl, "solve").contains("Not shown: 101 tilts before the last. `solve all`"));
    assert!(screen(&mut repl, "solve all").contains("105. "));

    let mut repl = Repl::on("explosion");
    let meetings = |screen: &str| screen.lines().filter(|line| line.starts_with("  pop ")).count();
    let cut = screen(&mut repl, "set algorithm no-visited; goto 500; why 2");
    let rest = meetings(&screen(&mut repl, "why 2 all")) - meetings(&cut);
    assert!(rest > 0 && cut.contains(&format!("And {rest} more. `why 2 all`")), "{cut}");
}

/// A board that was wrapped has cells on a line that starts with neither a row's number nor the room for one.
fn is_a_torn_row(line: &Line) -> bool {
    let has_cells = line.spans.iter().any(|span| matches!(span.tag, Tag::Wall | Tag::Hole | Tag::Marble(_)));
    // A board may stand beside the code's current line.
    let text = line.to_string().trim_start_matches('>').to_string();
    has_cells
        && !text.starts_with("  ")
        && text.split_whitespace().next().is_none_or(|first| first.parse::<u8>().is_err())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn screens_fit_80x24_and_name_the_mistakes(
        (board, settings) in any_search(judge_size_board(), 7),
        scripts in scripts(&[FITTED]),
    ) {
        holds_in_each_language(|| {
            let mut repl = Repl::new(board.clone(), settings);
            repl.run("break depth 3");
            for script in &scripts {
                let Ok(reply) = repl.attempt(script) else { continue };
                let screen = lines(&reply, &repl, Room::STANDARD).join("\n");
                check_fits(&screen);
                prop_assert_eq!(screen.starts_with("MISTAKE") || screen.starts_with("[버그"), !settings.mistakes.is_empty());
                // Fitting must not cost a pop, or a question about one, what it is there to show.
                if matches!(&reply, Reply::Arrived(..)) || matches!(&reply, Reply::Asked(it) if it.question.is_about_a_tilt()) {
                    let shows = |start: String| screen.lines().any(|line| line.starts_with(&start));
                    let row = |english, korean| {
                        format!("{} ", if Locale::current() == Locale::English { english } else { korean })
                    };
                    let board = repl.session.scene().board().clone();
                    let wall = if board.game().is_a_maze() { "" } else { "#" };
                    let has_the_board = board.inside().map(|it| format!("{} {wall}", it.row())).all(shows);
                    let has_the_lists = if settings.rules().recurses {
                        shows(row("  stack", "  스택")) || matches!(&reply, Reply::Arrived(it, _) if it.stack.as_ref().unwrap().count == 0)
                    } else if !board.game().has_blue() {
                        shows(row("queue", "큐"))
                    } else {
                        shows(row("state", "상태")) && shows(row("queue", "큐")) && (shows(row("visited", "방문")) || shows(row("copy of", "원본")))
                    };
                    prop_assert!(has_the_board && has_the_lists, "{}", screen);
                }
            }
            Ok(())
        })?;
    }

    #[test]
    fn screens_fit_a_large_terminal_and_a_pop_fills_it(
        (board, settings) in any_search(judge_size_board(), 3),
        (columns, rows) in prop_oneof![Just((120, 35)), Just((200, 50)), (100..260usize, 35..80usize)],
        scripts in scripts(&[FITTED]),
    ) {
        holds_in_each_language(|| {
            let (mut repl, room) = (Repl::new(board.clone(), settings), Room::of_terminal(columns, rows));
            for script in scripts.iter().take(12) {
                let Ok(reply) = repl.attempt(script) else { continue };
                let lines = lines(&reply, &repl, room);
                prop_assert!(lines.len() <= room.height, "{}", lines.join("\n"));
                if matches!(reply, Reply::Arrived(..)) && repl.session.waiting().is_none() && settings.mistakes.is_empty() {
                    let has_code = lines.iter().any(|line| line.starts_with('>'));
 // A wave may take the code's room.
 prop_assert!(lines.len() == room.height && (has_code || !board.game().has_blue()), "{}", lines.join("\n"));
                }
            }
            Ok(())
        })?;
    }

    #[test]
    fn no_line_is_wider_than_the_terminal_and_no_board_is_wrapped(
        (board, settings) in any_search(any_size_board(), 2),
        (columns, rows) in (20..220usize, 1..70usize),
        scripts in scripts(&[FITTED, WHOLE]),
    ) {
        holds_in_each_language(|| {
            let mut repl = Repl::new(board.clone(), settings);
            for script in scripts.iter().take(12) {
                let Ok(reply) = repl.attempt(script) else { continue };
                let lines = drawn(&reply, &repl, Room::of_terminal(columns, rows));
                let is_sound = |line: &Line| line.to_string().width() <= columns && !is_a_torn_row(line);
                prop_assert!(lines.iter().all(is_sound), "{} at {}:\n{}", script, columns, lines.iter().join("\n"));
            }
            Ok(())
        })?;
    }
}
