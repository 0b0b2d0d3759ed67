mod choose_the_suite;
pub mod debugging;
pub mod strangers;
pub mod student;
pub mod watched;

use std::convert::Infallible;

use itertools::Itertools;
use pollster::FutureExt;

use super::{diagnose::sets_of, *};
use crate::{
    named::Named,
    puzzle::{Board, Game, Order, Size, testing::*},
    search::{MissingPart, Mistake, Mistakes, Problem, Search, Settings, tests::planted::learners_run},
};

const OF_THE_PUZZLE: &[Problem] = &[Problem::CanWin, Problem::FewestTilts, Problem::WithPath, Problem::NoLimit];

/// A learner's program, as a function from the board to what it prints.
struct Prints<F>(F);

impl<F: Fn(&Board) -> String> Program for Prints<F> {
    type Error = Infallible;

    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Infallible> {
        boards.iter().map(|board| self.run(board).block_on()).collect()
    }

    async fn run(&mut self, board: &Board) -> Result<Run, Infallible> {
        Ok(Run { output: self.0(board).into(), read_its_input: true, ..Run::default() })
    }
}

fn checked(problem: Problem, program: impl Fn(&Board) -> String) -> Report {
    let Ok(report) = check(problem, Game::Marbles, &[], &mut Prints(program)).block_on();
    report
}

fn solver(problem: Problem, mistakes: Mistakes, order: Order) -> impl Fn(&Board) -> String {
    let settings = Settings { order: Some(order), ..problem.settings() }.showing(mistakes);
    move |board| problem.ruling(&Search::finished(board.clone(), settings)).unwrap().to_string()
}

/// A program that shares no code with the engine.
fn learner(problem: Problem, mistakes: Mistakes, order: Order) -> impl Fn(&Board) -> String {
    let settings = Settings { order: Some(order), ..problem.settings() }.showing(mistakes);
    move |board| {
        let outcome = learners_run(board, settings);
        let answer = outcome.answer.unwrap();
        match problem {
            Problem::CanWin => i64::from(answer > 0).to_string(),
            Problem::WithPath => format!("{answer}\n{}", outcome.path),
            Problem::FewestTilts | Problem::NoLimit => answer.to_string(),
            Problem::Maze => unreachable!("it reads no maze"),
        }
    }
}

fn named(report: &Report) -> Mistakes {
    if let Diagnosis::Match(found) = report.diagnosis { found.mistakes } else { Mistakes::NONE }
}

#[test]
fn the_suite_exposes_every_mistake_in_every_order_and_tells_any_two_apart() {
    for (&problem, &game) in OF_THE_PUZZLE.iter().cartesian_product(Game::ALL) {
        let boards = suite::boards(game);
        // Without a limit, the limit mistakes are no mistakes.
        let matters = |set: &Mistakes| {
            problem
                .settings()
                .with_mistakes(*set)
                .ineffective_mistakes()
                .all(|(_, lack)| lack == MissingPart::Recursion)
        };
        let programs = (0..=1)
            .flat_map(|count| sets_of(count, game))
            .filter(matters)
            .cartesian_product(Order::all().collect_vec());
        let numbers = |&(mistakes, order): &_| {
            boards.iter().map(solver(problem, mistakes, order)).map(|it| it.lines().take(1).join("")).collect_vec()
        };
        for alike in programs.into_group_map_by(numbers).values() {
            assert!(alike.iter().map(|(mistakes, _)| mistakes).all_equal(), "{} {game:?}: {alike:?}", problem.name());
        }
    }
}

#[test]
fn the_suite_has_every_answer_and_shape() {
    let boards = suite::boards(Game::Marbles);
    let answers = boards.iter().map(oracle_answer).collect_vec();
    assert!((1..=12).map(Some).chain([None]).all(|answer| answers.contains(&answer)));
    let sizes = boards.iter().map(|board| board.size().to_string()).collect_vec();
    assert!(["3x5", "5x3", "3x10", "10x3", "10x10"].iter().all(|size| sizes.contains(&size.to_string())));
    assert!(boards.iter().all(|board| board.size().longer_side() <= 10));
    assert!(boards.is_sorted_by_key(|board| board.size().area()));
}

#[test]
fn with_one_marble_the_suite_has_every_answer_and_no_blue() {
    for game in [Game::Walk, Game::Roll] {
        let boards = suite::boards(game);
        let answers =
            boards.iter().map(|it| learners_run(it, Problem::NoLimit.settings()).answer.unwrap()).collect_vec();
        assert!((1..=12).chain([-1]).all(|answer| answers.contains(&answer)), "{game:?}");
        assert!(boards.iter().all(|it| !it.to_string().contains('B') && it.size().longer_side() <= 10));
    }
}

#[test]
fn with_one_marble_a_right_program_passes_and_each_mistake_is_named() {
    for (game, problem) in
        [Game::Walk, Game::Roll].into_iter().cartesian_product([Problem::NoLimit, Problem::FewestTilts])
    {
        let is_one = |it: &Mistakes| {
            problem.settings().with_mistakes(*it).ineffective_mistakes().all(|(_, lack)| lack == MissingPart::Recursion)
        };
        for (planted, order) in
            (0..=1).flat_map(|count| sets_of(count, game)).filter(is_one).zip(Order::all().step_by(3))
        {
            let Ok(report) = check(problem, game, &[], &mut Prints(learner(problem, planted, order))).block_on();
            assert_eq!((named(&report), report.failure.is_none()), (planted, planted.is_empty()), "{game:?}");
        }
    }
}

#[test]
fn the_mazes_are_the_judge_s_and_so_is_the_smallest_that_fails() {
    let is_legal = |it: &Board| it.goes_from_corner_to_corner() && Problem::Maze.solve(it).number > 0;
    let mazes = suite::boards(Game::MAZE);
    assert!(mazes.iter().all(|it| is_legal(it) && it.game() == Game::MAZE && it.size().longer_side() <= 100));
    assert!(mazes.contains(&Board::open(Size::new(100, 100).unwrap(), Game::MAZE)));
    let checked = |problem, mistakes| {
        let mut program = Prints(solver(problem, mistakes, Order::UDLR));
        check(Problem::Maze, Game::MAZE, &[], &mut program).block_on().unwrap()
    };
    assert!(checked(Problem::Maze, Mistakes::NONE).failure.is_none());
    assert_eq!(checked(Problem::NoLimit, Mistakes::NONE).diagnosis, Diagnosis::OtherProblem(Problem::NoLimit));
    let stack = Mistake::from_name("stack").unwrap().into();
    let report = checked(Problem::Maze, stack);
    assert!(named(&report) == stack && is_legal(&report.failure.unwrap().board));
}

#[test]
fn a_right_program_passes_in_any_order() {
    for (&problem, order) in OF_THE_PUZZLE.iter().zip(Order::all().step_by(7)) {
        let report = checked(problem, learner(problem, Mistakes::NONE, order));
        assert!(report.failure.is_none() && report.agreed == report.boards, "{}", problem.name());
    }
}

#[test]
fn each_mistake_is_named_on_a_small_board() {
    for problem in [Problem::CanWin, Problem::FewestTilts, Problem::WithPath] {
        for (&mistake, order) in Mistake::ALL.iter().zip(Order::all().step_by(2).collect_vec().into_iter().cycle()) {
            let report = checked(problem, learner(problem, mistake.into(), order));
            assert_eq!(named(&report), mistake.into(), "{} in {}", mistake.name(), problem.name());
            assert!(problem == Problem::CanWin || report.failure.unwrap().board.size().area() <= 36);
        }
    }
}

#[test]
fn of_two_mistakes_none_is_named_that_the_program_lacks() {
    let mut named_in_full = 0;
    for (planted, order) in sets_of(2, Game::Marbles).zip(Order::all().collect_vec().into_iter().cycle()) {
        let named = named(&checked(Problem::FewestTilts, learner(Problem::FewestTilts, planted, order)));
        assert!(named.iter().all(|it| planted.iter().contains(&it)), "planted {planted}, named {named}");
        named_in_full += usize::from(named == planted);
    }
    assert!(named_in_full >= 50, "{named_in_full}");
}

#[test]
fn a_bug_outside_the_catalogue_is_caught_and_not_named() {
    for (name, bug) in strangers::STRANGERS {
        let report = checked(Problem::FewestTilts, |board| bug.answer(board).to_string());
        assert_eq!(report.failure.and_then(|it| it.fault), Some(Fault::WrongAnswer), "{name}");
        assert_eq!(report.diagnosis, Diagnosis::None, "{name}");
    }
}

#[test]
fn a_solution_of_another_problem_is_recognised() {
    let report = checked(Problem::NoLimit, learner(Problem::FewestTilts, Mistakes::NONE, Order::UDLR));
    assert_eq!(report.diagnosis, Diagnosis::OtherProblem(Problem::FewestTilts));
}

#[test]
fn a_board_that_timed_out_among_others_is_tried_again_alone() {
    struct Busy;
    impl Program for Busy {
        type Error = Infallible;

        async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Infallible> {
            boards.iter().take(1).map(|board| Ok(Run { exit: Exit::TimedOut, ..self.run(board).block_on()? })).collect()
        }

        async fn run(&mut self, board: &Board) -> Result<Run, Infallible> {
            Prints(solver(Problem::default(), Mistakes::NONE, Order::UDLR)).run(board).await
        }
    }
    let Ok(report) = check(Problem::default(), Game::Marbles, &[], &mut Busy).block_on();
    assert_eq!((report.failure.is_none(), report.boards), (true, suite::boards(Game::Marbles).len()));
}

#[test]
fn each_kind_of_output_gets_its_fault() {
    let fault = |problem, output: &str| {
        let Ok(run) = Prints(|_: &Board| output.into()).run(&built_in("blocker")).block_on();
        Attempt::judge(problem, built_in("blocker"), run).fault
    };
    assert_eq!(fault(Problem::FewestTilts, " 2 \n\n"), None);
    assert_eq!(fault(Problem::FewestTilts, "3"), Some(Fault::WrongAnswer));
    assert_eq!(fault(Problem::FewestTilts, "\n"), Some(Fault::NoOutput));
    assert_eq!(fault(Problem::FewestTilts, "queue: []\n2"), Some(Fault::ExtraOutput));
    assert_eq!(fault(Problem::FewestTilts, "2.0"), Some(Fault::NoAnswer));
    assert_eq!(fault(Problem::WithPath, "2\nRD"), None);
    for wrong in ["2", "2\nDR", "2\nRDD", "2\nRRD"] {
        assert_eq!(fault(Problem::WithPath, wrong), Some(Fault::WrongPath), "{wrong}");
    }
}

pub fn generated(
    size: Size,
    answer: Option<Wanted>,
    catches: Option<Mistake>,
    seed: u64,
) -> impl Iterator<Item = Board> {
    let mut generator = Generator::new(Requirements { game: Game::Marbles, size, answer, catches, pops: None }, seed);
    std::iter::from_fn(move || generator.find(&mut || ()))
}

#[test]
fn generated_boards_differ_and_have_the_answer_asked_for() {
    for (wanted, answer) in [(Wanted::NoWin, None), (Wanted::Tilts(1), Some(1)), (Wanted::Tilts(23), Some(23))] {
        let boards = generated(Size::new(8, 9).unwrap(), Some(wanted), None, 1).take(5).collect_vec();
        assert_eq!(boards.iter().map(oracle_answer).collect_vec(), [answer; 5]);
        assert!(boards.iter().map(Board::rows).all_unique());
    }
}

#[test]
fn a_generated_board_catches_the_mistake() {
    for &mistake in Mistake::ALL {
        let board = generated(Size::new(7, 7).unwrap(), None, Some(mistake), 2).next().unwrap();
        let output = |mistakes| learner(Problem::FewestTilts, mistakes, Order::UDLR)(&board);
        assert_ne!(output(Mistakes::NONE), output(mistake.into()), "{}", mistake.name());
    }
}

/// Teachers keep a seed in place of the boards, so this must hold in every later version.
#[test]
fn a_seed_always_gives_the_same_boards() {
    let second = generated(Size::new(7, 7).unwrap(), Some(Wanted::Tilts(6)), None, 1).nth(1).unwrap();
    assert_eq!(second, board("####### ##....# ##.#..# #.R##.# #....## #B#O#.# #######"));
    assert_eq!(oracle_answer(&second), Some(6));
}
