//! What went wrong in one run, and what to do about it.

use crate::{
    judge::{Attempt, Exit, Fault, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, PathError, Resource},
    search::Problem,
    view::screens::{Dialect, Line, message, say},
};

pub fn headline(dialect: Dialect, fault: Fault) -> Line {
    message(dialect, &format!("fault-{fault}"), &[])
}

pub fn advice(dialect: Dialect, fault: Fault, problem: Problem, failure: &Attempt) -> Option<Line> {
    let kind = format!("{problem:?}");
    Some(match (fault, &failure.run.exit) {
        (Fault::WrongPath, _) => match failure.path_error() {
            PathError::Missing => say!("path-is-missing"),
            PathError::Length(tilts) => say!(dialect, "path-has-other-length", tilts),
            PathError::BlueFalls { tilt } => say!("path-drops-blue", tilt),
            PathError::RedStays => say!("path-keeps-red"),
        },
        (Fault::NoOutput, _) => say!("fault-no-output.advice", kind),
        (Fault::ExtraOutput, _) => say!("fault-extra-output.advice"),
        (Fault::UnaskedPath, _) => say!(dialect, "fault-unasked-path.advice", problem),
        (Fault::NoAnswer, _) => say!("fault-no-answer.advice", kind),
        (Fault::EndlessOutput, _) => say!("fault-endless-output.advice", most = MOST_OUTPUT_MIB),
        (Fault::Timeout, _) => say!(dialect, "fault-timeout.advice").also(say!(dialect, "time-allowed")),
        (Fault::RanOutOf(Resource::Memory), _) => say!("fault-memory.advice", most = MOST_MEMORY_GIB),
        (Fault::RanOutOf(Resource::Stack), _) => say!("fault-stack.advice"),
        (Fault::Crash, Exit::Crashed(how)) => say!("fault-crash.advice", how),
        (Fault::WrongAnswer | Fault::Crash, _) => return None,
    })
}
