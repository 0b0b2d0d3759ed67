//! The screens on a learner's own search.

use itertools::Itertools;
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
    session::testing::Repl,
    view::Room,
};

const TOUR: &str = "step;back;si;si;map;why up;why left;why 1;queue boards;step 3;map;level;why down;board;rc;continue;step;diverge;goto 0";

/// Gives the first screen.
fn open(finding: Finding) -> (Repl, String) {
    let mut repl = Repl::on("intro");
    let reply = repl.session.examine(finding);
    let first = lines(&reply, &repl, Room::STANDARD).join("\n");
    (repl, first)
}

fn tour(repl: &mut Repl) {
    for command in TOUR.split(';') {
        if let Ok(reply) = repl.attempt(command) {
            check_fits(&lines(&reply, repl, Room::STANDARD).join("\n"));
            lines(&reply, repl, Room::of_terminal(200, 50));
        }
    }
}

#[test]
fn every_finding_fits_and_can_be_stepped_through() {
    for (bug, styles, _) in PLANTED {
        for board in [None, Some(built_in("maze")), Some(built_in("crowd"))] {
            let (mut repl, first) = open(found(bug, styles[styles.len() - 1], board));
            check_fits(&first);
            tour(&mut repl);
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
        tour(&mut open(finding).0);
    }
}
