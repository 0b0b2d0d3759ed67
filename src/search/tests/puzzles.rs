//! What each built-in puzzle's note claims, held to be true.

use itertools::Itertools;

use super::unlimited;
use crate::{
    puzzle::{
        Board, Direction,
        Direction::*,
        Marble, Outcome, Piece, Stop, library,
        ordering::{by_coordinates, one_by_one},
        testing::built_in,
        tilt,
    },
    search::*,
    timeline::{Extent, Moment, Timeline},
};

fn note_is_true(name: &str, board: &Board) -> bool {
    let start = board.start();
    let after = |toward| tilt(board, start, toward);
    let with = |settings| Search::finished(board.clone(), settings);
    let (search, free) = (with(Settings::default()), with(unlimited()));
    let moments = || (1..=search.pops()).map(|pop| search.frame(Moment::after(pop), Extent::Whole));
    let tilts = || (1..=search.pops()).flat_map(|pop| search.replay(pop).tilts);
    let has = |verdict| tilts().any(|tried| tried.verdict == verdict);
    let both_fall = |toward, first| {
        after(toward).red.fell() && after(toward).outcome() == Outcome::Lost && after(toward).first == first
    };
    match name {
        "intro" => search.answer() > Some(0),
        "tiny" => search.pops() == 5 && has(Verdict::Won),
        "blackboard" => moments().map(|now| now.tape.queue().map(|it| it.node.depth).dedup().count()).max() == Some(2),
        "crossroads" => tilts().filter(|tried| tried.verdict == Verdict::Seen).count() > 5,
        "old-cells" => {
            let path = search.winning_path().unwrap();
            let states = Play::REAL.along(board, start, &path).map(|tilt| tilt.before()).collect_vec();
            states.iter().enumerate().any(|(index, state)| {
                let earlier = &states[..index];
                Marble::BOTH.iter().all(|&it| earlier.iter().any(|old| old.cell(it) == state.cell(it)))
                    && !earlier.contains(state)
            })
        }
        "long-queue" => moments().any(|now| now.tape.queue_length() >= 5),
        "red-ahead" => after(Left).first == Marble::Red && after(Left).blue.stop == Stop::OtherMarble,
        "blue-ahead" => {
            after(Left).first == Marble::Blue
                && one_by_one(board, start, Left, Marble::Red).red.to != after(Left).red.to
        }
        "tie" => by_coordinates(start, Left).is_none() && start.red.column() == 4,
        "bump" => !after(Right).blue.moved() && after(Right).red.moved() && after(Right).red.stop == Stop::OtherMarble,
        "stuck" => !after(Left).moved() && !after(Up).moved(),
        "only-blue" => {
            let goes_on =
                Direction::ALL.into_iter().filter(|&it| after(it).moved() && after(it).outcome() != Outcome::Lost);
            !after(Down).red.moved() && goes_on.collect_vec() == [Down] && search.answer() > Some(0)
        }
        "red-falls" => after(Right).outcome() == Outcome::Won && !board.is_wall(board.hole().unwrap().step(Right)),
        "blue-falls" => after(Up).outcome() == Outcome::Lost && has(Verdict::Lost) && has(Verdict::Won),
        "both-fall" => both_fall(Right, Marble::Red),
        "blue-then-red" => both_fall(Left, Marble::Blue),
        "blocker" => {
            let alone =
                pathfinding::prelude::bfs_reach(start.red, |&cell| Direction::ALL.map(|it| board.roll(cell, it).to));
            alone.into_iter().all(|cell| !board.is_hole(cell)) && search.answer() > Some(0)
        }
        "no-path" => {
            search.end() == Some(End::RanDry)
                && Direction::ALL.iter().all(|&it| board.is_wall(board.hole().unwrap().step(it)))
        }
        "ten" => search.answer() == Some(10),
        "eleven" => search.answer() == Some(-1) && free.answer() == Some(11),
        "crowd" => board.size().area() == 100 && search.pops() > 100,
        "explosion" => {
            let pops = with(Settings { algorithm: Algorithm::NoVisited, ..Settings::default() }).pops();
            pops == 38_314 && pops > 100 * search.pops()
        }
        "room" => {
            board.grid().pieces.iter().filter(|&&it| it == Piece::Wall).count() == 34 && search.answer() > Some(3)
        }
        "garden" => {
            let ends = [[Down, Down, Down, Right, Right], [Right, Right, Down, Down, Down]].map(|way| {
                way.into_iter().try_fold(start.red, |cell, it| Some(cell.step(it)).filter(|&it| !board.is_wall(it)))
            });
            ends[0].is_some() && ends[0] == ends[1]
        }
        "detour" => {
            let stack = with(Settings::default().with_mistakes(Mistake::Stack.into()));
            let (short, long) = (search.winning_path().unwrap(), stack.winning_path().unwrap());
            (short.len(), short[0], long.len(), long[0]) == (4, Down, 20, Right)
        }
        "ice" => {
            search.answer() > Some(0) && search.pops() + 10 < board.inside().filter(|&it| !board.is_wall(it)).count()
        }
        "digits" => search.answer() > Some(0) && board.goes_from_corner_to_corner(),
        "zigzag" => free.answer() > Some(20),
        "maze" => free.answer() > Some(100),
        _ => panic!("the note of {name} has no test"),
    }
}

#[test]
fn every_note_is_true() {
    for built_in in library::all() {
        let puzzle = built_in.puzzle();
        assert!(puzzle.title().is_some() && !puzzle.note().is_empty(), "{}", built_in.name);
        assert!(note_is_true(built_in.name, &puzzle.board), "{}: {}", built_in.name, puzzle.note());
    }
}

#[test]
fn every_puzzle_file_is_built_in() {
    for folder in ["puzzles", "puzzles/ko"] {
        let entries = std::fs::read_dir(format!("{}/{folder}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let names = entries.map(|file| file.unwrap().file_name().into_string().unwrap());
        let files = names.filter(|name| name != "ko" && name != "examples").sorted().collect_vec();
        assert_eq!(files, library::all().map(|it| format!("{}.txt", it.name)).sorted().collect_vec());
    }
}

#[test]
fn the_searches_for_a_class_are_short() {
    for puzzle in library::BY_THEME[0].puzzles {
        let pops = Search::finished(built_in(puzzle.name), Settings::default()).pops();
        assert!((4..=30).contains(&pops), "{} takes {pops} pops", puzzle.name);
    }
}
