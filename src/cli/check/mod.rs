//! `marbles check`: runs a learner's program on every core.

mod child;
mod family;

use std::{
    ffi::OsString,
    io::{self, ErrorKind},
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::anyhow;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

use super::{Status, arguments::Check, console::Console, system::System};
use crate::{
    judge::{self, Exit, Program, Run},
    puzzle::Board,
    search::Interrupted,
    view::{self, Line, catalogue::say, export::json},
};

pub fn run(arguments: &Check, console: &mut Console) -> anyhow::Result<Status> {
    let system = System::new();
    system.catch(family::ENDING_SIGNALS)?;
    family::adopt_orphans();
    let bar = ProgressBar::no_length()
        .with_finish(ProgressFinish::AndClear)
        .with_message(say!("progress-checking").to_string());
    bar.set_style(ProgressStyle::with_template("{msg} [{bar:40}] {pos}/{len}")?.progress_chars("#- "));

    let result = judge::check(
        arguments.problem,
        &mut Solution { command: &arguments.program, timeout: arguments.timeout, system, bar },
    );
    let had_orphans = family::kill_orphans();
    let mut report = result?;
    report.left_children |= had_orphans;

    if arguments.json {
        console.raw(&(json::report(&report) + "\n"))?;
    } else {
        let marbles = std::env::args_os().next().unwrap_or_default().to_string_lossy().into_owned();
        let marbles = if marbles.contains(' ') { format!("\"{marbles}\"") } else { marbles };
        console.print(view::report(&report, &marbles, console.room()))?;
    }
    Ok(if report.failure.is_some() { Status::Failed } else { Status::Done })
}

struct Solution<'a> {
    command: &'a [OsString],
    timeout: Duration,
    system: System,
    bar: ProgressBar,
}

impl Solution<'_> {
    /// `None` if the run was called off.
    fn run_unless(&self, board: &Board, called_off: impl Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let run =
            child::run(self.command, &board.to_string(), self.timeout, || called_off() || self.system.is_interrupted());
        if self.system.is_interrupted() {
            return Err(Interrupted.into());
        }
        run.map_err(|cause| cannot_start(&self.command[0], &cause))
    }
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    fn run_suite(&mut self, boards: &[Board]) -> anyhow::Result<Vec<Run>> {
        self.bar.set_length(boards.len() as u64);
        let next = AtomicUsize::new(0);
        // A time-out calls off the boards after it. Those before it finish, so that the report
        // does not depend on which core was quicker.
        let end = AtomicUsize::new(boards.len());
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let called_off = || index >= end.load(Relaxed);
                if called_off() {
                    return anyhow::Ok(done);
                }
                let Some(run) = self.run_unless(&boards[index], called_off)? else { continue };
                if matches!(run.exit, Exit::TimedOut | Exit::Flooded) {
                    end.fetch_min(index + 1, Relaxed);
                }
                done.push((index, run));
                self.bar.inc(1);
            }
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let shares: Vec<_> = thread::scope(|scope| {
            let workers = (0..cores).map(|_| scope.spawn(work)).collect_vec();
            workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .try_collect()
        })?;
        self.bar.set_style(ProgressStyle::with_template(&say!("progress-shrinking", run = "{pos}").to_string())?);
        self.bar.set_position(0);
        Ok(shares
            .into_iter()
            .flatten()
            .sorted_by_key(|&(index, _)| index)
            .map(|(_, run)| run)
            .take(end.into_inner())
            .collect())
    }

    fn run(&mut self, board: &Board) -> anyhow::Result<Run> {
        self.bar.inc(1);
        Ok(self.run_unless(board, || false)?.ok_or(Interrupted)?)
    }
}

fn cannot_start(program: &OsString, cause: &io::Error) -> anyhow::Error {
    let (path, name) = (Path::new(program), program.display().to_string());
    let is_missing = cause.kind() == ErrorKind::NotFound;
    let refusal =
        if is_missing { say!("no-such-program", name) } else { say!("cannot-start", name, cause = cause.to_string()) };
    anyhow!(refusal.also(match path.extension().and_then(|it| it.to_str()) {
        Some("py") => say!("try-python", name),
        Some("java") => say!("try-java"),
        Some("cpp" | "cc" | "c" | "rs") => say!("try-compiling"),
        _ if is_missing && path.is_file() && path.components().count() == 1 => say!("try-this-folder", name),
        _ => Line::default(),
    }))
}
