//! The JSON of `check` and `debug`.

use itertools::Itertools;
use serde::Serialize;

use super::{
    json::{FORMAT, line, trace_stopped},
    watch::notes,
};
use crate::{
    judge::{
        Attempt, Checked, Fault, Printed, Resource,
        debug::{Finding, Step, StepKind},
        fix::FixResult,
    },
    named::Named,
    puzzle::{Cell, State},
    recording::{Act, Event},
    search::Mistakes,
    timeline::reading::Cells,
    view::{
        catalogue::say,
        marks::{HandedIn, Student},
    },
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
    notes: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<String>,
}

#[derive(Default, Serialize)]
struct Failure {
    kind: &'static str,
    rows: Vec<String>,
    expected: String,
    got: String,
    stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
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

fn verdict(row: &HandedIn) -> CheckJson {
    let failure = |it: &Attempt| {
        let (rows, expected, stderr) = (it.board.rows(), it.expected.to_string(), end_of(&it.run.errors));
        let reason = (it.fault? == Fault::RanOutOf(Resource::Memory)).then(|| say!("fault-memory").to_string());
        Some(Failure { kind: kind(it.fault?), rows, expected, got: got(it), stderr, reason })
    };
    let fault = match &row.checked {
        Err(reason) => Some(Failure { kind: "not-run", reason: Some(reason.to_string()), ..Failure::default() }),
        Ok(Checked::NotCompiled(messages)) => {
            let stderr = messages.start.chars().take(LONGEST_ERRORS).collect();
            Some(Failure { kind: "compile-error", stderr, ..Failure::default() })
        }
        Ok(Checked::Ran(it)) => it.failure.as_ref().or(it.own_file.as_ref().map(|it| &it.failure)).and_then(failure),
    };
    CheckJson {
        format: FORMAT,
        file: Some(row.file.clone()),
        passed: row.has_passed(),
        boards: row.report().map_or(0, |it| it.boards),
        agreed: row.report().map_or(0, |it| it.agreed),
        fault,
        mistakes: row.mistakes(),
        notes: notes(row.report().map_or(&[], |it| it.marks_late.as_slice())),
        problem: row.problem.map(Named::name),
        student: None,
    }
}

fn verdicts(class: &[Student]) -> impl Iterator<Item = CheckJson> {
    class.iter().flat_map(|it| it.rows.iter().map(|row| CheckJson { student: Some(it.name.clone()), ..verdict(row) }))
}

/// `passed`, or the kind of its fault.
pub fn outcome(row: &HandedIn) -> &'static str {
    verdict(row).outcome()
}

impl CheckJson {
    fn outcome(&self) -> &'static str {
        self.fault.as_ref().map_or("passed", |it| it.kind)
    }
}

pub fn json_of_one(only: &HandedIn, is_a_file: bool) -> String {
    line(&CheckJson { file: is_a_file.then(|| only.file.clone()), ..verdict(only) })
}

pub fn json(class: &[Student]) -> String {
    verdicts(class).map(|it| line(&it) + "\n").collect()
}

#[derive(Default, Serialize)]
struct DebugJson {
    format: u32,
    passed: bool,
    rows: Option<Vec<String>>,
    expected: Option<String>,
    got: Option<String>,
    step: Option<WrongStep>,
    fault: Option<&'static str>,
    line: Option<usize>,
    notes: serde_json::Value,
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
    lines: Option<Vec<usize>>,
    dropped_at: Option<usize>,
}

pub fn right_but_unseen() -> String {
    line(&DebugJson { format: FORMAT, passed: true, notes: notes(&[]), ..DebugJson::default() })
}

pub fn finding(finding: &Finding, has_a_fix: bool) -> String {
    let step = |step @ &Step { kind, tilt, .. }: &Step| WrongStep {
        kind: kind.into(),
        state: step.state(),
        direction: tilt.map(|it| it.toward.letter()),
        right: tilt.map(|it| [it.red.rest(), it.blue.rest()]),
        yours: if let StepKind::WrongState { yours, .. } = kind { Some(yours.node.state) } else { None },
        line: finding.line(),
        lines: finding.story.as_ref().map(|it| it.lines.iter().map(|it| it.line).collect()),
        dropped_at: finding
            .story
            .as_ref()
            .and_then(|it| it.last_test)
            .filter(|_| !matches!(kind, StepKind::LateState(_))),
    };
    let failure = finding.failure();
    let fix = match &finding.fix_result {
        Some(FixResult::Found(fix)) => Some(FixJson { line: fix.line, text: fix.text.clone() }),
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
        line: finding.line_of_the_fault(),
        notes: notes(finding.notes()),
        fix: has_a_fix.then_some(fix),
    })
}

#[derive(Serialize)]
struct EventJson {
    event: Act,
    red: Option<Cell>,
    blue: Option<Cell>,
    line: Option<usize>,
}

/// A line for each, and one more if the program went on unseen.
pub fn events(Finding { sample, .. }: &Finding) -> impl Iterator<Item = String> {
    let json =
        |&Event { act, state: Cells { red, blue }, line }: &Event<Cells>| EventJson { event: act, red, blue, line };
    let stopped = (!sample.is_whole).then(|| trace_stopped(sample.history().takes.len()));
    sample.recording.events.iter().map(move |it| line(&json(it))).chain(stopped)
}
