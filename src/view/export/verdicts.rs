//! The JSON of `check` and `debug`.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    json::{FORMAT, line, trace_stopped},
    watch::notes,
};
use crate::{
    judge::{
        Attempt, Checked, Fault, Printed, Resource, Run,
        debug::{Finding, Step, StepKind},
        fix::FixResult,
    },
    named::Named,
    recording::Event,
    timeline::reading::Cells,
    view::{
        catalogue::say,
        marks::{HandedIn, Student},
    },
};

const LONGEST_OUTPUT: usize = 1000;
const LONGEST_ERRORS: usize = 2000;

#[derive(Default, Serialize)]
struct Failure {
    kind: &'static str,
    rows: Vec<String>,
    expected: String,
    got: String,
    stderr: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<String>,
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

fn start_of(output: &str) -> String {
    output.trim().chars().take(LONGEST_OUTPUT).collect()
}

fn end_of(printed: &Printed) -> String {
    printed.end.as_ref().unwrap_or(&printed.start).chars().tail(LONGEST_ERRORS).collect()
}

fn fault(row: &HandedIn) -> Option<Failure> {
    let of_a_run = |fault, run: &Run, expected: &str| Failure {
        kind: kind(fault),
        expected: start_of(expected),
        got: start_of(&run.output.start),
        stderr: end_of(&run.errors),
        reason: (fault == Fault::RanOutOf(Resource::Memory)).then(|| say!("fault-memory").to_string()),
        ..Failure::default()
    };
    let failure = |it: &Attempt| {
        Some(Failure { rows: it.board.rows(), ..of_a_run(it.fault?, &it.run, &it.expected.to_string()) })
    };
    match &row.checked {
        Err(reason) => Some(Failure { kind: "not-run", reason: Some(reason.to_string()), ..Failure::default() }),
        Ok(Checked::NotCompiled(messages)) => {
            let stderr = messages.start.chars().take(LONGEST_ERRORS).collect();
            Some(Failure { kind: "compile-error", stderr, ..Failure::default() })
        }
        Ok(Checked::Tested(_)) => row
            .failed_test()
            .map(|it| Failure { test: Some(it.test.name.clone()), ..of_a_run(it.fault, &it.run, &it.test.answer) }),
        Ok(Checked::Ran(it)) => it.failure.as_ref().or(it.own_file.as_ref().map(|it| &it.failure)).and_then(failure),
    }
}

/// `passed`, or the kind of its fault.
pub fn outcome(row: &HandedIn) -> &'static str {
    fault(row).map_or("passed", |it| it.kind)
}

fn verdict(row: &HandedIn, is_a_file: bool, student: Option<&str>) -> String {
    let [agreed, boards] = row.score().unwrap_or_default();
    let mut verdict = json!({
        "format": FORMAT,
        "file": is_a_file.then_some(&row.file),
        "passed": row.has_passed(),
        "boards": boards,
        "agreed": agreed,
        "fault": fault(row),
        "mistakes": row.mistakes(),
        "notes": notes(row.checked.as_ref().map_or(&[], Checked::notes)),
        "problem": row.problem.map(Named::name),
        "student": student,
    });
    // What does not apply is left out, but a pass says that it has no fault.
    verdict.as_object_mut().expect("it is one").retain(|name, value| name == "fault" || !value.is_null());
    line(&verdict)
}

pub fn json_of_one(only: &HandedIn, is_a_file: bool) -> String {
    verdict(only, is_a_file, None)
}

pub fn json(class: &[Student]) -> String {
    class.iter().flat_map(|it| it.rows.iter().map(|row| verdict(row, true, Some(&it.name)) + "\n")).collect()
}

pub fn right_but_unseen() -> String {
    let unknown = ["rows", "expected", "got", "step", "fault", "line"].map(|it| (it, Value::Null));
    let known = [("format", json!(FORMAT)), ("passed", json!(true)), ("notes", json!([]))];
    line(&Value::from_iter(known.into_iter().chain(unknown)))
}

pub fn finding(finding: &Finding, has_a_fix: bool) -> String {
    let story = finding.story.as_ref();
    let step = |step @ &Step { kind, tilt, .. }: &Step| {
        json!({
            "kind": <&str>::from(kind),
            "state": step.state(),
            "direction": tilt.map(|it| it.toward.letter()),
            "right": tilt.map(|it| [it.red.rest(), it.blue.rest()]),
            "yours": if let StepKind::WrongState { yours, .. } = kind { Some(yours.node.state) } else { None },
            "line": finding.line(),
            "lines": story.map(|it| it.lines.iter().map(|it| it.line).collect_vec()),
            "dropped_at": story.and_then(|it| it.last_test).filter(|_| !matches!(kind, StepKind::LateState(_))),
        })
    };
    let failure = finding.failure();
    let mut found = json!({
        "format": FORMAT,
        "passed": failure.is_none(),
        "rows": failure.map(|it| it.board.rows()),
        "expected": failure.map(|it| it.expected.to_string()),
        "got": failure.map(|it| start_of(&it.run.output.start)),
        "step": finding.step.as_ref().map(step),
        "fault": failure.and_then(|it| it.fault).map(kind),
        "line": finding.line_of_the_fault(),
        "notes": notes(finding.notes()),
    });
    match &finding.fix_result {
        _ if !has_a_fix => {}
        Some(FixResult::Found(fix)) => found["fix"] = json!({"line": fix.line, "text": fix.text}),
        _ => found["fix"] = Value::Null,
    }
    line(&found)
}

/// A line for each, and one more if the program went on unseen.
pub fn events(Finding { sample, .. }: &Finding) -> impl Iterator<Item = String> {
    let json =
        |it: &Event<Cells>| json!({"event": it.act, "red": it.state.red, "blue": it.state.blue, "line": it.line});
    let stopped = (!sample.is_whole).then(|| trace_stopped(sample.history().takes.len()));
    sample.recording.events.iter().map(move |it| line(&json(it))).chain(stopped)
}
