use itertools::Itertools;

use super::{
    diverge::{Difference, diverge},
    story::{Fate, Subject, story},
    *,
};
use crate::{
    puzzle::{Cell, State, testing::built_in},
    search::{Algorithm, Mistake, Node, NodeId, QueueEnd, Search, Settings, tests::Unwatched},
};

/// A search known only by the states that it took, as a learner's program prints them.
struct Printed(Vec<Node>);

impl Timeline for Printed {
    fn pops(&self) -> usize {
        self.0.len()
    }

    fn taken_by(&self, pop: usize) -> Node {
        self.pop(pop).taken
    }

    fn holds(&self, _: Test, _: usize) -> bool {
        false
    }

    fn pop(&self, number: usize) -> Pop {
        Pop { number, taken: self.0[number - 1], trials: Vec::new() }
    }

    fn frame(&self, moment: Moment, _: Extent) -> Frame {
        let taken = |&node| Taken { node, path: Path::default(), tried: Vec::new(), untried: Vec::new() };
        let listed = |&node| Listed {
            node,
            edge: None,
            standing: Standing::Done,
            is_new: false,
            is_met_again: false,
            copy_of: None,
        };
        let runs = vec![Stretch { indices: 0..moment.pops, depth: 0, standing: Standing::Done }];
        Frame {
            moment,
            taken: self.0[..moment.pops].last().map(taken),
            tape: Tape { runs, states: self.0[..moment.pops].iter().map(listed).collect(), marked: 0..0 },
            takes_from: QueueEnd::Front,
            store: None,
            theirs: Some(learner::Form::Takes),
            end: None,
        }
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending { end: End::RanDry, pops: self.pops(), win: None })
    }
}

#[test]
fn diverge_compares_our_search_with_states_that_break_the_rules() {
    let ours = Search::finished(built_in("intro"), Settings::default());
    let mut printed = Printed((1..=ours.pops()).map(|number| ours.pop(number).taken).collect());
    assert!(diverge(&ours, &printed, &mut Unwatched).unwrap().is_none());

    printed.0.truncate(6);
    let fork = diverge(&ours, &printed, &mut Unwatched).unwrap().unwrap();
    assert!(matches!((fork.pop, fork.difference), (6, Difference::Length { wrong_ends_first: true })));

    let in_a_wall = State { red: Cell::new(0, 0), blue: Cell::new(2, 2) };
    printed.0[3].state = in_a_wall;
    let fork = diverge(&ours, &printed, &mut Unwatched).unwrap().unwrap();
    assert!(matches!(fork.difference, Difference::State { wrong, .. } if wrong.state == in_a_wall));
    assert_eq!((fork.pop, fork.right_answer, fork.wrong_answer), (4, Some(5), Some(-1)));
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
        story(&search, Moment::after(1), Subject::Number(2), &mut Unwatched).unwrap().life.unwrap().fate
    };
    assert_eq!(fate_of_2(Settings::default()), Fate::Waits { behind: 0 });
    assert_eq!(fate_of_2(Settings::default().with_mistakes(Mistake::Stack.into())), Fate::Waits { behind: 3 });
}
