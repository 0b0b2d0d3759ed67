use std::convert::Infallible;

use itertools::Itertools;
use pollster::FutureExt;

use super::{
    Prints, checked, named,
    student::{Bug, Marbles, Student, Style},
    watched::{PUT_LINE, TAKE_LINE, Watched},
};
use crate::{
    judge::{
        Program, check,
        debug::{Finding, Goal, Method, PrintedLayout, Step, StepKind, Unseen, debug},
    },
    puzzle::{Board, Direction, Game},
    search::Problem,
};

/// A whole output, from the states taken and the answer.
type Print = fn(&[Marbles], i32) -> String;

fn plain(taken: &[Marbles], answer: i32) -> String {
    format!("{}\n{answer}", taken.iter().map(|it| it.as_flattened().iter().join(" ")).join("\n"))
}

fn debugged(mut program: impl Program<Error = Infallible>, board: Option<&Board>) -> Result<Finding, Box<Unseen>> {
    let Ok(debugged) =
        debug(Problem::default(), Game::Marbles, board.map_or(Goal::FindAFailure, Goal::LookAt), &mut program)
            .block_on();
    debugged.map_err(Box::new)
}

fn printing(bug: Bug, style: Style, print: Print) -> impl Program<Error = Infallible> {
    Prints(move |board: &Board| {
        let mut student = Student::new(board.rows(), bug);
        let answer = student.answer(style);
        print(&student.taken(), answer)
    })
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    Watched,
    Printed,
}

pub const BOTH_WAYS: [Seen; 2] = [Seen::Watched, Seen::Printed];

pub fn found(bug: Bug, style: Style, seen: Seen, board: Option<&Board>) -> Finding {
    let finding = match seen {
        Seen::Watched => debugged(Watched::new(bug, style), board),
        Seen::Printed => debugged(printing(bug, style, plain), board),
    };
    let finding = finding.unwrap_or_else(|it| panic!("{bug:?} {style:?} {seen:?}: {:?}", it.why));
    assert_eq!(matches!(finding.method, Method::Watched(_)), seen == Seen::Watched);
    finding
}

const ALL_STYLES: &[Style] = &[Style::Usual, Style::StartUnmarked, Style::WinOnTaking, Style::Recursive];
const QUEUES: &[Style] = ALL_STYLES.split_at(3).0;

const DROPPED: &str = "MissingState MissedWin";
const OF_A_TILT: &str = "WrongState MissingState MissedWin FalseWin";
const TOO_DEEP: &str = "LateState OutOfOrder MissingState MissedWin";

/// With the kinds of step that can be true of each.
pub const PLANTED: [(Bug, &[Style], &str); 20] = [
    (Bug::WrongOneStepsBack, ALL_STYLES, "WrongState"),
    (Bug::WrongOneStepsBackGoingDown, ALL_STYLES, "WrongState"),
    (Bug::NobodyStepsBack, ALL_STYLES, "WrongState"),
    (Bug::StartIsAWall, ALL_STYLES, OF_A_TILT),
    (Bug::BlueStartIsAWall, ALL_STYLES, OF_A_TILT),
    (Bug::RollsOverTheHole, ALL_STYLES, OF_A_TILT),
    (Bug::CarriesOn, ALL_STYLES, OF_A_TILT),
    (Bug::BreaksOnALoss, ALL_STYLES, DROPPED),
    (Bug::NeverLeft, ALL_STYLES, DROPPED),
    (Bug::RedOnlyKey, QUEUES, "MissingState"),
    (Bug::BothFallWins, ALL_STYLES, "FalseWin"),
    (Bug::HalfPluggedHole, ALL_STYLES, OF_A_TILT),
    (Bug::BlueRollsOn, ALL_STYLES, OF_A_TILT),
    (Bug::TakesTheNewest, QUEUES, "OutOfOrder LateState"),
    (Bug::NeverUnmarks, &[Style::Recursive], TOO_DEEP),
    (Bug::ReturnsIfSeen, &[Style::Recursive], TOO_DEEP),
    (Bug::KeepsTheLastWin, &[Style::Recursive], "MissedWin"),
    (Bug::OneTooMany, ALL_STYLES, "PastLimit"),
    (Bug::OneTooFew, ALL_STYLES, DROPPED),
    (Bug::CountsFromOne, ALL_STYLES, "Miscount"),
];

#[test]
fn each_bug_leads_to_a_step_of_its_own_kind() {
    let mut missed = Vec::new();
    for (bug, styles, kinds) in PLANTED {
        for (&style, seen) in styles.iter().cartesian_product(BOTH_WAYS) {
            let Finding { step, sample, .. } = found(bug, style, seen, None);
            let is_of_its_kind = |step: &Step| kinds.split(' ').any(|it| format!("{:?}", step.kind).starts_with(it));
            // Takes alone do not tell a state's depth, so they may explain nothing about a recursion's order.
            let is_unseen = seen == Seen::Printed && styles == [Style::Recursive];
            if !step.as_ref().map_or(is_unseen, is_of_its_kind) {
                missed.push(format!("{bug:?} {style:?} {seen:?} {}: {step:?}", sample.board().rows().join(" ")));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_wrong_state_has_the_line_of_its_put_and_any_other_step_that_of_the_take() {
    let line = |bug, seen| found(bug, Style::Usual, seen, None).line();
    assert_eq!(line(Bug::WrongOneStepsBack, Seen::Watched), Some(PUT_LINE));
    assert_eq!(line(Bug::RedOnlyKey, Seen::Watched), Some(TAKE_LINE));
    assert_eq!(line(Bug::WrongOneStepsBack, Seen::Printed), None);
}

#[test]
fn a_recursion_that_never_unmarks_takes_a_state_late() {
    let step = found(Bug::NeverUnmarks, Style::Recursive, Seen::Watched, None).step.unwrap();
    let StepKind::LateState(late) = step.kind else { panic!("{step:?}") };
    assert_eq!(late.node.state, step.tilt.unwrap().after());
    assert!(late.node.depth > step.taken.unwrap().node.depth + 1);
}

#[test]
fn a_real_win_that_is_counted_too_low_is_no_false_win() {
    for (&style, seen) in QUEUES.iter().cartesian_product(BOTH_WAYS) {
        let step = found(Bug::CountsTooFewAtTimes, style, seen, None).step.unwrap();
        assert!(matches!(step.kind, StepKind::Miscount), "{style:?} {seen:?} {step:?}");
    }
}

#[test]
fn a_right_program_passes_in_every_style() {
    for (&style, seen) in ALL_STYLES.iter().cartesian_product(BOTH_WAYS) {
        assert!(found(Bug::None, style, seen, None).is_right(), "{style:?} {seen:?}");
    }
}

#[test]
fn a_bug_in_one_direction_is_shown_in_that_direction() {
    for (&style, seen) in ALL_STYLES.iter().cartesian_product(BOTH_WAYS) {
        let step = found(Bug::WrongOneStepsBackGoingDown, style, seen, None).step.unwrap();
        assert_eq!(step.tilt.map(|it| it.toward), Some(Direction::Down), "{style:?} {seen:?}");
    }
}

#[test]
fn a_mistake_is_named_only_if_the_events_agree() {
    let name = |bug| {
        let Ok(report) =
            check(Problem::default(), Game::Marbles, &[], &mut Watched::new(bug, Style::WinOnTaking)).block_on();
        named(&report).to_string()
    };
    assert_eq!([Bug::BothFallWins, Bug::HalfPluggedHole].map(name), ["both-fall-wins", "none"]);
}

#[test]
fn every_way_to_print_the_states_gives_the_same_step() {
    fn lines(taken: &[Marbles], line: fn(usize, Marbles) -> String) -> String {
        taken.iter().enumerate().map(|(index, &it)| line(index, it) + "\n").collect()
    }
    let prints: [Print; 7] = [
        |taken, answer| {
            let last = |n: usize| if n == 0 { "None".into() } else { n.to_string() };
            taken.iter().enumerate().map(|(n, it)| format!("{it:?} {}\n", last(n))).join("") + &answer.to_string()
        },
        |taken, answer| lines(taken, |n, [r, b]| format!("{n}: 파랑 {b:?} 빨강 {r:?}")) + &answer.to_string(),
        |taken, answer| {
            lines(taken, |_, [r, b]| format!("x1={} y1={} x2={} y2={}", r[1] + 1, r[0] + 1, b[1] + 1, b[0] + 1))
                + &answer.to_string()
        },
        |taken, answer| {
            lines(taken, |n, it| format!("pop {it:?} {}\n  push 1 1 1 2\n--", "LD".repeat(n))) + &answer.to_string()
        },
        |taken, answer| lines(taken, |_, it| format!("{it:?}\n[[-1, -1], [1, 1]]")) + &answer.to_string(),
        |taken, answer| format!("{answer}\n{}", lines(taken, |_, it| format!("{it:?}"))),
        |taken, answer| format!("{answer}{}", lines(taken, |_, it| it.as_flattened().iter().join(" "))),
    ];
    let gist = |print| {
        let Ok(Finding { sample, step, .. }) = debugged(printing(Bug::WrongOneStepsBack, Style::Usual, print), None)
        else {
            return None;
        };
        Some((sample.answer(), sample.recording, step?.tilt?))
    };
    let expected = gist(plain).unwrap();
    for (index, print) in prints.into_iter().enumerate() {
        assert_eq!(gist(print).as_ref(), Some(&expected), "{index}");
    }
    assert_eq!(gist(|_, answer| answer.to_string()), None);
}

#[test]
fn a_misread_start_is_told_from_no_states_at_all() {
    let near_miss = |print: Print| {
        let probe = debugged(printing(Bug::None, Style::Usual, print), None).err().unwrap().probe;
        PrintedLayout::near_miss(&probe.board, &probe.run)
    };
    assert_eq!(near_miss(|_, _| "2 4 6 0\n1".into()).as_deref(), Some("2 4 6 0"));
    assert_eq!(near_miss(|_, _| "24 68\n1".into()), None);
}

#[test]
fn a_choice_that_is_no_bug_hides_no_known_mistake_and_invents_none() {
    let names = [
        (Bug::TakesTheNewest, "stack"),
        (Bug::RedOnlyKey, "red-only-visited"),
        (Bug::BothFallWins, "both-fall-wins"),
        (Bug::CarriesOn, "none"),
        (Bug::BreaksOnALoss, "none"),
    ];
    for ((bug, name), &style) in names.into_iter().cartesian_product(QUEUES) {
        let report = checked(Problem::default(), |board| Student::new(board.rows(), bug).answer(style).to_string());
        assert_eq!(named(&report).to_string(), name, "{bug:?} {style:?}");
    }
}
