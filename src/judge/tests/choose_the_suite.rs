//! Chooses the suite's boards. To choose again, after adding a mistake or a need:
//! `cargo test --release rebuild_the_suite -- --ignored`, and then the same with `rebuild_for_one_marble`.

use itertools::Itertools;

use crate::{
    judge::{
        Generator, Requirements, Wanted,
        diagnose::sets_of,
        random::Random,
        shrink::smaller_boards,
        suite,
        tests::{self, strangers::STRANGERS},
    },
    named::Named,
    puzzle::{Board, Game, Order, Size},
    search::{Mistake, Mistakes, Problem, Search, Settings},
};

#[test]
#[ignore = "rewrites boards.txt"]
fn rebuild_the_suite() {
    let mut random = Random::new(2026);
    let mut suite = Vec::new();
    for &mistake in Mistake::ALL {
        let exposes = |board: &Board| {
            answer(board, Settings::default()) != answer(board, Settings::default().showing(mistake.into()))
        };
        let found = generated(size(6, 6), None, Some(mistake)).take(30).map(|board| shrunk(board, exposes));
        let smallest = found.min_by_key(|board| board.size().area()).unwrap();
        suite.extend(suite::turns(smallest));
    }
    for tilts in 1..=12 {
        let shape = [size(5, 10), size(10, 5), size(7, 7)][tilts % 3];
        suite.extend(
            [shape, size(10, 10)].map(|size| generated(size, Some(Wanted::Tilts(tilts)), None).next().unwrap()),
        );
    }
    suite.extend([20, 35, 60].map(|tilts| generated(size(10, 10), Some(Wanted::Tilts(tilts)), None).next().unwrap()));
    for shape in [size(3, 5), size(3, 10), size(4, 10)] {
        let boards = [Wanted::NoWin, Wanted::Tilts(if shape.rows() == 3 { 1 } else { 6 })]
            .map(|it| generated(shape, Some(it), None).next().unwrap());
        suite.extend(boards.iter().flat_map(|board| [board.clone(), board.turned()]));
    }
    suite.extend(crowded(&mut random));
    for (_, bug) in STRANGERS {
        let exposes = |board: &Board| Some(bug.answer(board)) != answer(board, Settings::default());
        while suite.iter().filter(|board| exposes(board)).count() < 4 {
            suite.push(std::iter::repeat_with(|| lively(&mut random)).find(exposes).unwrap());
        }
    }
    for (problem, most) in
        [(Problem::FewestTilts, 1), (Problem::CanWin, 1), (Problem::NoLimit, 1), (Problem::FewestTilts, 3)]
    {
        tell_apart(&mut suite, problem, most, &mut || lively(&mut random));
    }
    write("boards.txt", &suite);
}

#[test]
#[ignore = "rewrites one-marble.txt"]
fn rebuild_for_one_marble() {
    let mut added = vec![Board::open(size(10, 10), Game::Walk)];
    for game in [Game::Walk, Game::Roll] {
        let winning_in = |tilts| {
            let requirements = Requirements {
                game,
                size: size(10, 10),
                answer: Some(Wanted::Tilts(tilts)),
                catches: None,
                pops: None,
            };
            let mut generator = Generator::new(requirements, 7);
            move || generator.find(&mut || ()).unwrap()
        };
        let mut suite = suite::made_for_two(game);
        let known = suite.len();
        suite.extend([7, 8, 9, 10, 11, 12, 20].map(|tilts| winning_in(tilts)()));
        for &problem in super::OF_THE_PUZZLE {
            tell_apart(&mut suite, problem, 1, &mut winning_in(9));
        }
        added.extend(suite.split_off(known));
    }
    write("one-marble.txt", &added);
}

fn write(file: &str, boards: &[Board]) {
    let sorted = boards.iter().sorted_by_key(|board| board.size().area()).map(Board::to_string).unique().join("\n");
    std::fs::write(format!("{}/src/judge/suite/{file}", env!("CARGO_MANIFEST_DIR")), sorted).unwrap();
}

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn answer(board: &Board, settings: Settings) -> Option<i64> {
    Search::finished(board.clone(), settings).answer()
}

fn generated(size: Size, answer: Option<Wanted>, catches: Option<Mistake>) -> impl Iterator<Item = Board> {
    tests::generated(size, answer, catches, 7)
}

fn shrunk(board: Board, keeps: impl Fn(&Board) -> bool) -> Board {
    std::iter::successors(Some(board), |board| smaller_boards(board).into_iter().find(&keeps)).last().unwrap()
}

/// A random board that takes a few tilts to win.
fn lively(random: &mut Random) -> Board {
    let any = || {
        let size = size(4 + random.below(7), 4 + random.below(7));
        random.board(size, Game::Marbles)
    };
    std::iter::repeat_with(any).find(|board| answer(board, Problem::NoLimit.settings()) > Some(3)).unwrap()
}

/// The most states that climbing finds, with and without the limit, won at the end and not won.
fn crowded(random: &mut Random) -> Vec<Board> {
    let climb = |(problem, must_win): (Problem, bool)| {
        let states = |board: &Board| {
            let search = Search::finished(board.clone(), problem.settings());
            if search.tilts_to_win().is_some() == must_win { search.nodes().len_after(search.pops()) } else { 0 }
        };
        let start = random.board(size(10, 10), Game::Marbles);
        (0..40_000).fold(start, |best, _| std::cmp::max_by_key(best.clone(), random.neighbour(&best), states))
    };
    [Problem::FewestTilts, Problem::NoLimit].into_iter().cartesian_product([true, true, false]).map(climb).collect()
}

/// Adds boards for as long as one is found that separates programs with different mistakes.
fn tell_apart(suite: &mut Vec<Board>, problem: Problem, most_mistakes: usize, another: &mut dyn FnMut() -> Board) {
    const TRIES: usize = 400;
    let sets = (0..=most_mistakes).flat_map(|count| sets_of(count, suite[0].game())).collect_vec();
    let program =
        |(mistakes, order): (Mistakes, Order)| Settings { order: Some(order), ..problem.settings() }.showing(mistakes);
    let split = |groups: &[Vec<Settings>], board: &Board| -> Vec<Vec<Settings>> {
        let output =
            |settings: &Settings| problem.ruling(&Search::finished(board.clone(), *settings)).map(|it| it.number);
        let parts = groups.iter().flat_map(|group| group.iter().copied().into_group_map_by(output).into_values());
        parts.filter(|part| !part.iter().map(|it| it.mistakes).all_equal()).collect()
    };
    let confusions = |groups: &[Vec<Settings>]| -> usize {
        groups
            .iter()
            .map(|group| {
                group
                    .iter()
                    .map(|it| it.mistakes)
                    .dedup_with_count()
                    .map(|(same, _)| same * (group.len() - same))
                    .sum::<usize>()
            })
            .sum()
    };
    let everyone = sets.into_iter().cartesian_product(Order::all().collect_vec()).map(program).collect_vec();
    let mut groups = suite.iter().fold(vec![everyone], |groups, board| split(&groups, board));
    for _ in 0..15 {
        if groups.is_empty() {
            break;
        }
        let tried = (0..TRIES / most_mistakes).map(|_| another()).map(|board| (split(&groups, &board), board));
        let (after, board) = tried.min_by_key(|(groups, _)| confusions(groups)).unwrap();
        if confusions(&after) < confusions(&groups) {
            groups = after;
            suite.push(board);
        }
    }
}
