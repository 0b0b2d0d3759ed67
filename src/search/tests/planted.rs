//! The engine, held pop by pop to a program that shares no code with it.

use itertools::Itertools;
use proptest::prelude::*;

use super::{
    NeverInterrupt, any_search,
    learner::{Learner, Pair, Solved},
};
use crate::{
    named::Named,
    puzzle::{Board, Cell, Game, Grid, Size, State, library, testing::*},
    search::{Algorithm, Event, Mistake, Mistakes, Search, Settings, compare::compare},
    timeline::{Extent, Moment, Standing, Timeline},
};

/// What the learner's program does with these settings.
pub fn learners_run(board: &Board, settings: Settings) -> Solved {
    let settings = Settings { game: board.game(), ..settings };
    let program = Learner {
        game: board.game().name(),
        algorithm: settings.algorithm.name(),
        order: &settings.order().to_string(),
        limit: settings.limit().tilts().map(|it| it as usize),
        mistakes: settings.mistakes.iter().map(Mistake::name).collect(),
        max_states: settings.max_states.0,
    };
    program.run(&board.to_string())
}

fn pair(state: State) -> Pair {
    [state.red, state.blue]
        .map(|cell| if cell == Cell::NOWHERE { [0, 0] } else { [cell.row().into(), cell.column().into()] })
}

fn check_same_search(board: &Board, settings: Settings) {
    let (search, theirs) = (Search::finished(board.clone(), settings), learners_run(board, settings));
    assert_eq!((search.answer(), search.pops()), (theirs.answer, theirs.pops.len()));
    assert_eq!(search.winning_path().unwrap_or_default().to_string(), theirs.path);
    for (expected, number) in theirs.pops.iter().zip(1..) {
        let frame = search.frame(Moment::after(number), Extent::Whole);
        assert_eq!(frame.taken.as_ref().unwrap().path.as_ref().unwrap().to_string(), expected.path);
        let (tilts, is_a_call) = (search.events(number).into_iter().filter_map(Event::tried), frame.is_a_recursion());
        assert_eq!(tilts.clone().map(|it| pair(it.tilt.after())).collect_vec(), expected.ends);
        assert_eq!(tilts.map(|it| it.verdict.name()).collect_vec(), expected.verdicts);
        assert!(
            is_a_call
                || frame.tried().iter().map(|it| it.reason.verdict().name()).eq(expected.verdicts.iter().copied())
        );
        let waiting = frame
            .tape
            .states
            .iter()
            .filter(|it| it.standing == Standing::Waiting || (is_a_call && it.standing == Standing::Taken));
        assert_eq!(waiting.map(|it| pair(it.node.state)).collect_vec(), expected.queue);
        assert_eq!(frame.tape.visited, expected.visited);
        if settings.algorithm == Algorithm::VisitedList {
            let scans = frame.tried().iter().filter_map(|it| it.scan);
            assert_eq!(scans.map(|it| it.compared).sum::<usize>(), expected.comparisons);
        }
    }
    if settings.algorithm == Algorithm::VisitedList {
        let cost = compare(board, settings, &mut NeverInterrupt).unwrap()[1].cost.unwrap();
        assert_eq!(cost.comparisons as usize, theirs.pops.iter().map(|it| it.comparisons).sum::<usize>());
        assert_eq!(cost.largest_queue as usize, theirs.pops.iter().map(|it| it.queue.len()).fold(1, usize::max));
    }
}

#[test]
fn each_mistake_does_what_it_does_in_a_learners_program() {
    for &mistake in Mistake::ALL {
        let (right, wrong) = (Settings::default(), Settings::default().showing(mistake.into()));
        let answer = |settings| learners_run(&built_in(mistake.puzzle(Game::Marbles)), settings).answer;
        assert_ne!(answer(right), answer(wrong), "{} is not planted", mistake.name());
        for puzzle in library::all().filter(|it| wrong.in_game(it.game).is_ok() && !it.game.is_a_maze()) {
            check_same_search(&puzzle.puzzle().board, wrong);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    /// The learner's program needs a border, so this is what holds a maze to it.
    #[test]
    fn a_maze_is_searched_as_it_is_inside_a_border((board, settings) in any_search(boards_from(4), 2)) {
        let walk = board.in_game(Game::Walk).unwrap();
        let size = Size::new(walk.size().rows() - 2, walk.size().columns() - 2).unwrap();
        let maze = Board::new(Grid { size, pieces: walk.inside().map(|it| walk.grid()[it]).collect() }, Game::MAZE).unwrap();
        let settings = settings.in_game(Game::Walk).unwrap_or_default();
        let [walk, maze] = [walk, maze].map(|it| Search::finished(it, settings));
        prop_assert_eq!((maze.answer(), maze.pops(), maze.winning_path()), (walk.answer(), walk.pops(), walk.winning_path()));
    }

    #[test]
    fn every_pop_replays_as_a_learners_program_runs_it((board, settings) in any_search(boards_from(5), 2)) {
        check_same_search(&board, settings);
    }

    #[test]
    fn an_idle_mistake_changes_no_pop((board, settings) in any_search(boards_from(5), 6)) {
        let acting = settings.with_mistakes(Mistakes::NONE.with_all(settings.acting_mistakes()).unwrap());
        let verdicts = |settings| learners_run(&board, settings).pops.into_iter().map(|it| it.verdicts).collect_vec();
        prop_assert_eq!(verdicts(settings), verdicts(acting));
    }
}
