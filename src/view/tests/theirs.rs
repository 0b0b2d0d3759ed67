//! The screens on a learner's own search.

use itertools::Itertools;
use maud::Render;
use proptest::{collection::vec, prelude::*, sample::select};

use super::{check_fits, lines, screen};
use crate::{
    judge::{
        debug::Finding,
        tests::{
            debugging::{PLANTED, found},
            student::{Bug, Style},
        },
    },
    puzzle::{State, testing::*},
    session::{Error, Reply, testing::Repl},
    view::{catalogue::say, html::Canvas, screens::report, terminal::Room},
};

const TOUR: &str = "step;back;si;si;map;why up;why left;why 1;queue boards;step 3;map;level;why down;board;rc;continue;step;diverge;goto 0";

/// Gives the first screen.
fn open(finding: Finding) -> (Repl, String) {
    let mut repl = Repl::on("intro");
    let reply = repl.session.examine(finding);
    let first = lines(&reply, &repl, Room::STANDARD).join("\n");
    (repl, first)
}

/// No command of it may be refused, but a `why` about a tilt where there is no pop. A pop must show the state that
/// the program took then.
fn tour(repl: &mut Repl, taken: &[State]) {
    for command in TOUR.split(';') {
        let reply = match repl.attempt(command) {
            Err(Error::NoPopYet) if repl.session.scene().pop == 0 => continue,
            result => result.unwrap_or_else(|error| panic!("`{command}`: {error}")),
        };
        let pop = repl.session.scene().pop;
        let [small, large] =
            [Room::STANDARD, Room::of_terminal(200, 50)].map(|room| lines(&reply, repl, room).join("\n"));
        check_fits(&small);
        assert!(large.lines().count() <= Room::of_terminal(200, 50).height, "{large}");
        for screen in [small, large] {
            match reply {
                Reply::Arrived(..) if pop > 0 => {
                    let first_caption = screen.lines().find(|it| it.trim_start().starts_with("R(")).unwrap();
                    assert!(first_caption.trim_start().starts_with(&taken[pop - 1].to_string()), "{screen}");
                    assert!(screen.starts_with(&format!("Pop {pop}: your program")), "{screen}");
                }
                Reply::Map(_) | Reply::QueueBoards(..) | Reply::Why(_) => {
                    assert!(screen.starts_with("YOUR PROGRAM'S SEARCH"), "{screen}")
                }
                _ => assert!(!screen.is_empty(), "`{command}`"),
            }
        }
    }
}

#[test]
fn every_finding_fits_gives_both_answers_and_can_be_stepped_through() {
    for (bug, styles, _) in PLANTED {
        for board in [None, Some(built_in("maze")), Some(built_in("crowd"))] {
            let finding = found(bug, styles[styles.len() - 1], board);
            let (attempt, taken) = (&finding.sample.attempt, finding.sample.trace.taken.clone());
            let (got, expected) = (finding.sample.answer().unwrap(), attempt.expected.number);
            let verdict = if got == expected {
                say!("passed", boards = 1_usize, problem = finding.problem)
            } else {
                say!("debug-wrong-answer", got, expected)
            };
            let page = Canvas::default().screen(report::debug::finding(&finding)).into_string();
            assert!(page.contains(&verdict.render().into_string()) && page.contains("<svg"), "{page}");
            let (mut repl, first) = open(finding);
            check_fits(&first);
            assert!(first.starts_with(&verdict.to_string()), "{first}");
            tour(&mut repl, &taken);
        }
    }
}

#[test]
fn it_opens_at_the_wrong_step_and_diverge_returns_there() {
    let (mut repl, first) = open(found(Bug::WrongOneStepsBack, Style::Usual, None));
    assert!(first.split_whitespace().join(" ").contains("The marbles are swapped."), "{first}");
    let pop = repl.pops();
    assert!(screen(&mut repl, &format!("goto {pop}")).contains("WRONG"));
    assert_eq!((screen(&mut repl, "continue; diverge"), repl.pops()), (first, pop));
    assert!(repl.attempt("list").is_err() && screen(&mut repl, "set defaults; step").contains("front of the queue"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_states_in_any_order_can_be_shown(cells in vec((0..100usize, 0..100usize, any::<bool>()), 1..60), puzzle in select(vec!["intro", "crowd"])) {
        let mut finding = found(Bug::None, Style::Recursive, Some(built_in(puzzle)));
        let (size, real) = (finding.sample.board().size(), finding.sample.trace.taken.clone());
        let state = |(red, blue, is_real): (usize, usize, bool)| match is_real {
            true => real[red % real.len()],
            false => State { red: size.cell(red % size.area()), blue: size.cell(blue % size.area()) },
        };
        finding.sample.trace.taken = cells.into_iter().map(state).collect();
        let taken = finding.sample.trace.taken.clone();
        tour(&mut open(finding).0, &taken);
    }
}
