use itertools::Itertools;

use super::{
    graph,
    graph::{Link, Target},
    story::{Fate, Subject},
    *,
};
use crate::{
    puzzle::{Direction, testing::built_in},
    search::{Algorithm, Limit, Mistake, NodeId, Search, Settings, tests::NeverInterrupt},
};

#[test]
fn the_graph_has_each_state_once_and_every_move_tried_whatever_the_algorithm() {
    let whole = |algorithm| {
        let search = Search::finished(built_in("no-path"), Settings { algorithm, ..Settings::default() });
        let graph = graph(&search, search.last_moment(), &mut NeverInterrupt).unwrap();
        let found = graph.links.iter().filter(|it| matches!(it.to, Target::New(_))).count();
        assert_eq!((found + 1, graph.count), (graph.states.len(), graph.states.len()));
        let named = |it: &Link| {
            format!("{} {:?}", graph.states[it.from].node.state, it.to.place().map(|to| graph.states[to].node.state))
        };
        graph.links.iter().map(named).sorted().collect_vec()
    };
    let textbook = whole(Algorithm::Textbook);
    assert!(textbook.len() > 3);
    for algorithm in [Algorithm::VisitedList, Algorithm::MarksLate, Algorithm::Backtracking] {
        assert_eq!(whole(algorithm), textbook);
    }
}

#[test]
fn the_graph_has_no_move_that_is_still_to_be_tried() {
    let search = Search::finished(built_in("room"), Settings::default());
    let links = graph(&search, Moment::within(2, 2, 4), &mut NeverInterrupt).unwrap().links;
    let from_2 = |toward: Direction, to| Link { from: 1, letter: toward.letter(), to };
    assert_eq!(links[4..], [from_2(Direction::Up, Target::New(5)), from_2(Direction::Down, Target::Known(0))]);
}

#[test]
fn a_win_lowers_the_limit_at_its_tilt_and_not_before() {
    let search =
        Search::finished(built_in("intro"), Settings { algorithm: Algorithm::Backtracking, ..Settings::default() });
    let moments = std::iter::successors(Some(Moment::default()), |&it| search.part_after(it));
    let stacks =
        moments.map(|it| search.frame(it, Extent::Screenful).stack.unwrap()).map(|it| (it.latest, it.best.unwrap()));
    let changes = stacks.tuple_windows().filter(|((_, before), (_, after))| before.limit != after.limit);
    let seen = changes.map(|(_, (latest, it))| (latest, it.change.unwrap().from, it.limit, it.path.unwrap().len()));
    let lowered = |from, tilts: u32| (Latest::Tilt, Limit::Tilts(from), Limit::Tilts(tilts - 1), tilts as usize);
    assert_eq!(seen.collect_vec(), [lowered(10, 9), lowered(8, 7), lowered(6, 5)]);
}

#[test]
fn the_wave_of_an_open_room_is_the_distance_from_the_start() {
    let (board, search) = (built_in("room"), Search::finished(built_in("room"), Settings::default()));
    let (start, wave) = (board.start().red, search.frame(search.last_moment(), Extent::Screenful).wave);
    let distance = |it: &Reached| it.cell.row().abs_diff(start.row()) + it.cell.column().abs_diff(start.column());
    assert!(wave.len() == 53 && wave.iter().all(|it| it.depth == u32::from(distance(it))));
}

#[test]
fn a_frame_gives_each_tilt_its_reason() {
    let frame = Search::finished(built_in("intro"), Settings::default()).frame(Moment::after(4), Extent::Screenful);
    let state = |number: usize| NodeId::at(number - 1);
    assert_eq!(
        frame.tried().iter().map(|it| it.reason).collect_vec(),
        [
            Reason::BlueFell { ends_the_search: false },
            Reason::New(state(8)),
            Reason::NothingMoved,
            Reason::Visited(state(5))
        ]
    );
}

#[test]
fn a_screenful_of_a_long_queue_is_both_its_ends() {
    let settings = Settings { algorithm: Algorithm::NoVisited, ..Settings::default() };
    let search = Search::finished(built_in("explosion"), settings);
    let [part, whole] = [Extent::Screenful, Extent::Whole].map(|it| search.frame(Moment::after(9000), it).tape);
    let ends = |tape: &Tape| [tape.queue().next(), tape.queue().next_back()].map(|it| it.unwrap().node);
    assert_eq!((ends(&part), part.queue_length()), (ends(&whole), whole.queue().count()));
    assert!(part.states.len() < whole.states.len() / 10);
}

#[test]
fn a_state_waits_behind_those_that_are_taken_before_it() {
    let fate_of_2 = |settings| {
        let search = Search::finished(built_in("intro"), settings);
        search.story(Moment::after(1), Subject::Number(2), &mut NeverInterrupt).unwrap().life.unwrap().fate
    };
    assert_eq!(fate_of_2(Settings::default()), Fate::Waits { behind: 0 });
    assert_eq!(fate_of_2(Settings::default().with_mistakes(Mistake::Stack.into())), Fate::Waits { behind: 3 });
}
