mod learner;
pub mod planted;
mod puzzles;

use itertools::Itertools;
use proptest::{prelude::*, sample::select};

use super::{compare::compare, *};
use crate::{
    named::Named,
    puzzle::{Board, Game, Grid, Order, Outcome, Piece, Size, testing::*},
};

pub struct NeverInterrupt;

impl Interrupt for NeverInterrupt {
    fn poll(&mut self, _: usize) -> Result<(), Interrupted> {
        Ok(())
    }
}

pub fn unlimited() -> Settings {
    Settings { limit: Some(Limit::None), ..Settings::default() }
}

/// One of these boards in any game, with settings that fit it and have at most so many mistakes.
pub fn any_search(
    boards: impl Strategy<Value = Board>,
    most_mistakes: usize,
) -> impl Strategy<Value = (Board, Settings)> {
    let game = prop_oneof![Just(Game::Marbles), select(Game::ALL)];
    let mistakes = proptest::collection::vec(select(Mistake::ALL), 0..=most_mistakes);
    let order = proptest::option::of(select(Order::all().collect_vec()));
    (boards, game, select(Algorithm::ALL), order, 0..7u32, mistakes).prop_map(
        |(board, game, algorithm, order, most, mistakes)| {
            let board = board.in_game(game).unwrap_or(board);
            let limit = match algorithm {
                Algorithm::Backtracking => Limit::Tilts(most + 1),
                _ if most == 0 => Limit::None,
                Algorithm::NoVisited => Limit::Tilts(most),
                _ => Limit::Tilts(2 * most - 1),
            };
            let right = Settings {
                game: board.game(),
                algorithm,
                order,
                limit: Some(limit),
                max_states: MaxStates(1500),
                ..Settings::default()
            };
            let with = |on: Settings, added| on.with_mistakes(on.mistakes.with(added).ok()?).in_game(on.game).ok();
            (board, mistakes.into_iter().fold(right, |on, added| with(on, added).unwrap_or(on)))
        },
    )
}

#[test]
fn marking_late_costs_a_pop_for_each_shortest_path() {
    let room = Board::open(Size::new(12, 12).unwrap(), Game::Walk);
    let pops = |algorithm| Search::finished(room.clone(), Settings { algorithm, ..Settings::default() }).pops();
    assert_eq!([Algorithm::Textbook, Algorithm::MarksLate].map(pops), [98, 87_516]);
}

#[test]
fn every_5x5_board_gives_the_known_counts() {
    let size = Size::new(5, 5).unwrap();
    let (open, mut by_answer) = (Board::open(size, Game::Marbles), [0; 8]);
    for singles in open.inside().permutations(3) {
        for walls in open.inside().filter(|cell| !singles.contains(cell)).powerset() {
            let mut grid = Grid::open(size, Game::Marbles);
            walls.into_iter().for_each(|cell| grid[cell] = Piece::Wall);
            singles.iter().zip(Piece::SINGLE).for_each(|(&cell, piece)| grid[cell] = piece);
            by_answer[Search::finished(Board::new(grid, Game::Marbles).unwrap(), unlimited())
                .tilts_to_win()
                .unwrap_or(0)] += 1;
        }
    }
    assert_eq!(by_answer, [12_576, 12_288, 5156, 1420, 632, 112, 56, 16]);
}

#[test]
fn the_two_kinds_of_minus_one_are_told_apart() {
    let end = |name| Search::finished(built_in(name), Settings::default()).end();
    assert_eq!(end("no-path"), Some(End::RanDry));
    assert_eq!(end("eleven"), Some(End::CutShort));
}

#[test]
fn a_search_may_hold_exactly_max_states() {
    let answer =
        |most| Search::finished(built_in("intro"), Settings { max_states: MaxStates(most), ..unlimited() }).answer();
    assert_eq!((answer(11), answer(10)), (Some(5), None));
}

#[test]
fn a_mistake_that_would_loop_for_ever_is_stopped() {
    let mistakes = Mistake::LimitIgnored.into();
    let settings =
        Settings { algorithm: Algorithm::NoVisited, mistakes, max_states: MaxStates(999), ..Settings::default() };
    assert_eq!(Search::finished(built_in("no-path"), settings).end(), Some(End::Stopped));
}

#[test]
fn mistakes_of_one_group_exclude_each_other() {
    assert!(Mistakes::NONE.with_all([Mistake::Overlap, Mistake::RedFirst]).is_err());
    assert!(Mistakes::NONE.with_all([Mistake::Overlap, Mistake::Overlap, Mistake::Stack]).is_ok());
}

#[test]
fn a_board_too_large_for_bits_gives_the_same_search() {
    let small = built_in("maze");
    let size = Size::new(200, 200).unwrap();
    let piece = |cell| if small.size().contains(cell) { small.grid()[cell] } else { Piece::Wall };
    let large = Board::new(Grid { size, pieces: size.cells().map(piece).collect() }, Game::Marbles).unwrap();
    let [small, large] = [small, large].map(|board| Search::finished(board, unlimited()));
    assert_eq!((large.pops(), large.answer()), (small.pops(), Some(106)));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_answer_matches_the_oracle_and_the_path_wins(board in any_board()) {
        let search = Search::finished(board.clone(), unlimited());
        prop_assert_eq!(search.tilts_to_win(), oracle_answer(&board));
        if let Some(path) = search.winning_path() {
            let end = path.iter().fold(board.start().into(), |at, &toward| oracle_tilt(&board, at, toward));
            prop_assert!(end.red.is_none() && end.blue.is_some());
            prop_assert_eq!(Play::REAL.along(&board, board.start(), &path).last().unwrap().outcome(), Outcome::Won);
        }
    }

    #[test]
    fn the_five_algorithms_give_the_same_answer(board in any_board(), most in 1..8u32) {
        let settings = Settings { limit: Some(Limit::Tilts(most)), ..Settings::default() };
        let expected = oracle_answer(&board).filter(|&it| it <= most as usize).map_or(-1, |it| it as i64);
        for compared in compare(&board, settings, &mut NeverInterrupt).unwrap() {
            prop_assert_eq!(compared.cost.unwrap().answer, Some(expected));
        }
    }
}
