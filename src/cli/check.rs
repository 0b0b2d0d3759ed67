//! `marbles check`.

use std::ffi::OsString;

use super::{
    Status,
    arguments::{Check, Learner},
    console::Console,
    program::{Guard, Solution, kill_orphans, source::CompileError},
};
use crate::{
    judge::{self, Checked, Language},
    puzzle::Board,
    view::{self, Call, catalogue::say, export::verdicts},
};

pub fn run(arguments: &Check, console: &mut Console) -> anyhow::Result<Status> {
    let Learner { program, json, .. } = &arguments.learner;
    let checked = check(program, &arguments.learner, &[], &Guard::new()?, say!("progress-checking").to_string())?;
    if *json {
        console.raw(&(verdicts::checked(&checked) + "\n"))?;
    } else {
        console.print(view::report(&checked, &call(program), console.room()))?;
    }
    Ok(if checked.has_passed() { Status::Done } else { Status::Failed })
}

fn check(
    program: &[OsString],
    learner: &Learner,
    more: &[Board],
    guard: &Guard,
    label: String,
) -> anyhow::Result<Checked> {
    Ok(match Solution::new(program, learner.timeout, guard, label)? {
        Err(CompileError(messages)) => Checked::NotCompiled(messages),
        Ok(mut solution) => {
            let mut report = judge::check(learner.problem, more, &mut solution)?;
            report.left_children |= kill_orphans();
            Checked::Ran(report.into())
        }
    })
}

pub fn call(program: &[OsString]) -> Call {
    let marbles = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
    let program: Vec<String> = program.iter().map(|word| word.to_string_lossy().into()).collect();
    Call { marbles, language: Language::of_command(&program), program }
}
