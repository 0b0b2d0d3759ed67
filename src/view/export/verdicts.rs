//! The JSON and CSV of `check` and `debug`.

use itertools::Itertools;
use serde::Serialize;

use super::json::{FORMAT, line, trace_stopped};
use crate::{
    judge::{
        Attempt, Checked, Fault, HandedIn, Printed,
        debug::{Finding, Step, StepKind},
        fix::Mending,
    },
    named::Named,
    puzzle::{Cell, State},
    search::Mistakes,
    timeline::learner::{Act, Sighting},
};

const LONGEST_OUTPUT: usize = 1000;
const LONGEST_ERRORS: usize = 2000;

#[derive(Serialize)]
struct CheckJson {
    format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
    passed: bool,
    boards: usize,
    agreed: usize,
    fault: Option<Failure>,
    mistakes: Mistakes,
}

#[derive(Default, Serialize)]
struct Failure {
    kind: &'static str,
    rows: Vec<String>,
    expected: String,
    got: String,
    stderr: String,
}

fn kind(fault: Fault) -> &'static str {
    match fault {
        Fault::WrongAnswer => "wrong-answer",
        Fault::WrongPath => "wrong-path",
        Fault::NoOutput | Fault::ExtraOutput | Fault::UnaskedPath | Fault::NoAnswer | Fault::EndlessOutput => {
            "bad-output"
        }
        Fault::Crash | Fault::RanOutOf(_) => "crash",
        Fault::Timeout => "timeout",
    }
}

fn got(attempt: &Attempt) -> String {
    attempt.run.output.start.trim().chars().take(LONGEST_OUTPUT).collect()
}

fn end_of(printed: &Printed) -> String {
    printed.end.as_ref().unwrap_or(&printed.start).chars().tail(LONGEST_ERRORS).collect()
}

fn verdict(checked: &Checked) -> CheckJson {
    let blank = CheckJson {
        format: FORMAT,
        file: None,
        passed: checked.has_passed(),
        boards: 0,
        agreed: 0,
        fault: None,
        mistakes: checked.mistakes(),
    };
    let failure = |it: &Attempt| {
        let (rows, expected) = (it.board.rows(), it.expected.to_string());
        Some(Failure { kind: kind(it.fault?), rows, expected, got: got(it), stderr: end_of(&it.run.errors) })
    };
    match checked {
        Checked::NotCompiled(messages) => {
            let stderr = messages.start.chars().take(LONGEST_ERRORS).collect();
            CheckJson { fault: Some(Failure { kind: "compile-error", stderr, ..Failure::default() }), ..blank }
        }
        Checked::Ran(report) => CheckJson {
            boards: report.boards,
            agreed: report.agreed,
            fault: report.failure.as_ref().or(report.own_file.as_ref().map(|it| &it.failure)).and_then(failure),
            ..blank
        },
    }
}

pub fn checked(checked: &Checked, file: Option<&String>) -> String {
    line(&CheckJson { file: file.cloned(), ..verdict(checked) })
}

/// `passed`, or the kind of its fault.
pub fn outcome(checked: &Checked) -> &'static str {
    verdict(checked).fault.map_or("passed", |it| it.kind)
}

/// With a byte-order mark, or Excel would garble Korean names.
pub fn csv(class: &[HandedIn]) -> String {
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let row = |HandedIn { name, checked }: &HandedIn| {
        let CheckJson { boards, agreed, mistakes, .. } = verdict(checked);
        // A spreadsheet would take such a name for a formula. This way it is still the file's path.
        let folder = if name.trim_start().starts_with(['=', '+', '-', '@']) { "./" } else { "" };
        [
            format!("{folder}{name}"),
            outcome(checked).into(),
            agreed.to_string(),
            boards.to_string(),
            mistakes.iter().map(Named::name).join(" "),
        ]
    };
    let heading = ["file", "verdict", "agreed", "boards", "mistakes"].map(String::from);
    std::iter::once(heading)
        .chain(class.iter().map(row))
        .for_each(|row| table.write_record(row).expect("it is written to memory"));
    String::from_utf8_lossy(&table.into_inner().unwrap_or_default()).into()
}

#[derive(Serialize)]
struct DebugJson {
    format: u32,
    passed: bool,
    rows: Option<Vec<String>>,
    expected: Option<String>,
    got: Option<String>,
    step: Option<WrongStep>,
    fault: Option<&'static str>,
    /// Only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Option<FixJson>>,
}

#[derive(Serialize)]
struct FixJson {
    line: usize,
    text: String,
}

#[derive(Serialize)]
struct WrongStep {
    kind: &'static str,
    state: Option<State>,
    direction: Option<char>,
    right: Option<[Option<Cell>; 2]>,
    yours: Option<State>,
    line: Option<usize>,
}

pub fn finding(finding: &Finding, has_a_fix: bool) -> String {
    let step = |step @ &Step { kind, tilt, .. }: &Step| {
        let (kind, yours) = match kind {
            StepKind::WrongState { yours, .. } => ("wrong-state", Some(yours.node.state)),
            StepKind::LateState(_) => ("late-state", None),
            StepKind::MissingState => ("missing-state", None),
            StepKind::MissedWin => ("missed-win", None),
            StepKind::FalseWin => ("false-win", None),
            StepKind::OutOfOrder => ("out-of-order", None),
            StepKind::PastLimit => ("past-limit", None),
            StepKind::Miscount => ("miscount", None),
        };
        WrongStep {
            kind,
            state: step.state(),
            direction: tilt.map(|it| it.toward.letter()),
            right: tilt.map(|it| [it.red.rest(), it.blue.rest()]),
            yours,
            line: finding.line(),
        }
    };
    let failure = finding.failure();
    let fix = match &finding.mending {
        Some(Mending::Found(fix)) => Some(FixJson { line: fix.line, text: fix.text.clone() }),
        _ => None,
    };
    line(&DebugJson {
        format: FORMAT,
        passed: failure.is_none(),
        rows: failure.map(|it| it.board.rows()),
        expected: failure.map(|it| it.expected.to_string()),
        got: failure.map(got),
        step: finding.step.as_ref().map(step),
        fault: failure.and_then(|it| it.fault).map(kind),
        fix: has_a_fix.then_some(fix),
    })
}

#[derive(Serialize)]
struct SightingJson {
    event: &'static str,
    red: Option<Cell>,
    blue: Option<Cell>,
    line: Option<usize>,
}

/// A line for each, and one more if the program went on unseen.
pub fn sightings(Finding { sample, .. }: &Finding) -> impl Iterator<Item = String> {
    let json = |&Sighting { act, red, blue, line }: &Sighting| {
        let event = match act {
            Act::Put => "put",
            Act::Take => "take",
            Act::Call => "call",
            Act::Return => "return",
        };
        SightingJson { event, red, blue, line }
    };
    let stopped = (!sample.is_whole).then(|| trace_stopped(sample.search.takes.len()));
    sample.sightings.iter().map(move |it| line(&json(it))).chain(stopped)
}
