//! What went wrong in one run, and what to do about it.

use crate::{
    judge::{Attempt, Exit, Fault, MOST_OUTPUT_MIB, PathFlaw},
    search::Problem,
    view::screens::{Line, say},
};

pub fn headline(fault: Fault) -> Line {
    match fault {
        Fault::WrongAnswer => say!("fault-wrong-answer"),
        Fault::WrongPath => say!("fault-wrong-path"),
        Fault::NoOutput => say!("fault-no-output"),
        Fault::ExtraOutput => say!("fault-extra-output"),
        Fault::UnaskedPath => say!("fault-unasked-path"),
        Fault::NoAnswer => say!("fault-no-answer"),
        Fault::EndlessOutput => say!("fault-endless-output"),
        Fault::Timeout => say!("fault-timeout"),
        Fault::Crash => say!("fault-crash"),
    }
}

pub fn advice(fault: Fault, problem: Problem, failure: &Attempt) -> Option<Line> {
    Some(match (fault, &failure.run.exit) {
        (Fault::WrongPath, _) => match failure.path_flaw() {
            PathFlaw::Missing => say!("path-is-missing"),
            PathFlaw::Length(tilts) => say!("path-has-other-length", tilts),
            PathFlaw::BlueFalls { tilt } => say!("path-drops-blue", tilt),
            PathFlaw::RedStays => say!("path-keeps-red"),
        },
        (Fault::NoOutput, _) => say!("fault-no-output.advice", problem),
        (Fault::ExtraOutput, _) => say!("fault-extra-output.advice"),
        (Fault::UnaskedPath, _) => say!("fault-unasked-path.advice", problem),
        (Fault::NoAnswer, _) => say!("fault-no-answer.advice", problem),
        (Fault::EndlessOutput, _) => say!("fault-endless-output.advice", most = MOST_OUTPUT_MIB),
        (Fault::Timeout, _) => say!("fault-timeout.advice"),
        (Fault::Crash, Exit::Crashed(how)) => say!("fault-crash.advice", how),
        (Fault::WrongAnswer | Fault::Crash, _) => return None,
    })
}
