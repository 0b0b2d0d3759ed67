use itertools::Itertools;

use super::{
    Prints, checked, named,
    student::{Bug, Marbles, Student, Style},
};
use crate::{
    judge::debug::{Clue, Debugged, Finding, Layout, Suspect, debug},
    puzzle::{Board, Direction},
    search::Problem,
};

/// A whole output, from the states taken and the answer.
type Print = fn(&[Marbles], i32) -> String;

fn plain(taken: &[Marbles], answer: i32) -> String {
    format!("{}\n{answer}", taken.iter().map(|it| it.as_flattened().iter().join(" ")).join("\n"))
}

fn run(bug: Bug, style: Style, print: Print, board: Option<Board>) -> Debugged {
    let mut program = Prints(|board: &Board| {
        let mut student = Student::new(board.rows(), bug);
        let answer = student.answer(style);
        print(&student.taken, answer)
    });
    let Ok(debugged) = debug(Problem::default(), board, &mut program);
    debugged
}

pub fn found(bug: Bug, style: Style, board: Option<Board>) -> Finding {
    let Debugged::Found(finding) = run(bug, style, plain, board) else { panic!("no states were read") };
    *finding
}

const ALL_STYLES: &[Style] = &[Style::Usual, Style::StartUnmarked, Style::WinOnTaking, Style::Recursive];
const QUEUES: &[Style] = ALL_STYLES.split_at(3).0;

pub const PLANTED: [(Bug, &[Style], Suspect); 15] = [
    (Bug::WrongOneStepsBack, ALL_STYLES, Suspect::PushBack),
    (Bug::WrongOneStepsBackGoingDown, ALL_STYLES, Suspect::PushBack),
    (Bug::NobodyStepsBack, ALL_STYLES, Suspect::PushBack),
    (Bug::StartIsAWall, ALL_STYLES, Suspect::StartCells),
    (Bug::RollsOverTheHole, ALL_STYLES, Suspect::Hole),
    (Bug::CarriesOn, ALL_STYLES, Suspect::Leftover),
    (Bug::BreaksOnALoss, ALL_STYLES, Suspect::Loss),
    (Bug::NeverLeft, ALL_STYLES, Suspect::Directions),
    (Bug::RedOnlyKey, QUEUES, Suspect::Unmoved),
    (Bug::BothFallWins, ALL_STYLES, Suspect::Hole),
    (Bug::TakesTheNewest, QUEUES, Suspect::Queue),
    (Bug::NeverUnmarks, &[Style::Recursive], Suspect::Queue),
    (Bug::OneTooMany, ALL_STYLES, Suspect::Limit),
    (Bug::OneTooFew, ALL_STYLES, Suspect::Limit),
    (Bug::CountsFromOne, ALL_STYLES, Suspect::Count),
];

#[test]
fn each_bug_leads_to_its_own_part_of_the_program() {
    let mut missed = Vec::new();
    for (bug, styles, part) in PLANTED {
        for &style in styles {
            let Finding { step, sample, .. } = found(bug, style, None);
            // Both of these name visited.
            let suspect =
                step.as_ref().map(|it| if it.suspect == Suspect::Visited { Suspect::Unmoved } else { it.suspect });
            if suspect != Some(part) {
                missed.push(format!("{bug:?} {style:?} {}: {step:?}", sample.board().rows().join(" ")));
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}

#[test]
fn a_right_program_passes_in_every_style() {
    assert!(ALL_STYLES.iter().all(|&style| found(Bug::None, style, None).has_passed()));
}

#[test]
fn the_directions_of_a_bug_are_told_truly_in_every_style() {
    let truths = [
        (Bug::WrongOneStepsBackGoingDown, Clue::OnlyToward(vec![Direction::Down])),
        (Bug::WrongOneStepsBack, Clue::EveryDirection),
    ];
    for ((bug, truth), &style) in truths.into_iter().cartesian_product(ALL_STYLES) {
        let clues = found(bug, style, None).step.unwrap().clues;
        assert_eq!(clues, [truth], "{bug:?} {style:?}");
    }
}

#[test]
fn every_way_to_print_the_states_gives_the_same_step() {
    fn lines(taken: &[Marbles], line: fn(usize, Marbles) -> String) -> String {
        taken.iter().enumerate().map(|(index, &it)| line(index, it) + "\n").collect()
    }
    let prints: [Print; 6] = [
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
    let expected = found(Bug::WrongOneStepsBack, Style::Usual, None);
    for (index, print) in prints.into_iter().enumerate() {
        let Debugged::Found(got) = run(Bug::WrongOneStepsBack, Style::Usual, print, None) else { panic!("{index}") };
        assert_eq!(got.sample.trace.taken, expected.sample.trace.taken, "{index}");
        assert_eq!(
            (got.sample.answer(), got.step.unwrap().kind),
            (expected.sample.answer(), expected.step.as_ref().unwrap().kind)
        );
    }
    assert!(matches!(run(Bug::None, Style::Usual, |_, answer| answer.to_string(), None), Debugged::Silent(_)));
}

#[test]
fn a_misread_start_is_told_from_no_states_at_all() {
    let near_miss = |print: Print| match run(Bug::None, Style::Usual, print, None) {
        Debugged::Silent(probe) => Layout::near_miss(&probe.board, &probe.run),
        Debugged::Found(_) => panic!("states were read"),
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
