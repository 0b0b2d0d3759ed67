//! A learner's program: building it, and running it on every core.

mod child;
mod family;
mod java;
#[cfg(windows)]
mod job;
mod kept;
pub mod source;
mod start;
mod tool;

use std::{
    ffi::OsString,
    path::Path,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
    time::Duration,
};

use anyhow::{anyhow, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use itertools::Itertools;

pub use self::family::{Guard, kill_orphans};
use self::{
    child::Bounds,
    source::{CompileError, Runnable},
};
use crate::{
    judge::{Exit, KEPT_MIB, Program, Run},
    puzzle::Board,
    search::Interrupted,
    view::catalogue::say,
};

/// The suite has many boards, and their answers are at one end of the output or the other.
const KEPT_IN_THE_SUITE: usize = 32 << 10;

pub struct Solution<'a> {
    runnable: Runnable,
    timeout: Duration,
    guard: &'a Guard,
    bar: ProgressBar,
}

impl<'a> Solution<'a> {
    /// `words` are a command, or one source file. `label` stands before the progress bar.
    pub fn new(
        words: &[OsString],
        timeout: Duration,
        guard: &'a Guard,
        label: String,
    ) -> anyhow::Result<Result<Self, CompileError>> {
        let runnable = match (source::language_of(&words[0]), words) {
            (Some(language), [file]) => source::build(Path::new(file), language, &|| guard.is_interrupted())?,
            _ => {
                tool::check_python(&words[0], &|| guard.is_interrupted())?;
                Ok(Runnable::as_typed(words))
            }
        };
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label);
        Ok(runnable.map(|runnable| Self { runnable, timeout, guard, bar }))
    }

    /// `None` if the run was called off.
    fn run_unless(&self, board: &Board, kept: usize, called_off: impl Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let (words, bounds) = (&self.runnable.words, Bounds { time: self.timeout, kept });
        let run = child::run(self.runnable.command(), &board.to_string(), bounds, || {
            called_off() || self.guard.is_interrupted()
        });
        if self.guard.is_interrupted() {
            return Err(Interrupted.into());
        }
        let run = run.map_err(|cause| anyhow!(start::refusal(&words[0], &cause)))?;
        if let Some(refusal) = run.as_ref().and_then(|run| start::disguised_as_a_crash(words, run)) {
            bail!(refusal);
        }
        Ok(run)
    }

    /// A time-out calls off the boards after it. Those before it finish, so that the report does
    /// not depend on which core was quicker.
    fn run_on_every_core(&self, boards: &[Board]) -> anyhow::Result<Vec<Run>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(boards.len()));
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let called_off = || index >= end.load(Relaxed);
                if called_off() {
                    return anyhow::Ok(done);
                }
                let Some(run) = self.run_unless(&boards[index], KEPT_IN_THE_SUITE, called_off)? else { continue };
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
        let in_order = shares.into_iter().flatten().sorted_by_key(|&(index, _)| index);
        Ok(in_order.map(|(_, run)| run).take(end.into_inner()).collect())
    }
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    fn run_suite(&mut self, boards: &[Board]) -> anyhow::Result<Vec<Run>> {
        self.bar.set_style(ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")?.progress_chars("#- "));
        self.bar.set_length(boards.len() as u64);
        self.bar.set_position(0);
        let runs = self.run_on_every_core(boards)?;
        self.bar.set_style(ProgressStyle::with_template(&say!("progress-shrinking", run = "{pos}").to_string())?);
        self.bar.set_position(0);
        Ok(runs)
    }

    fn run(&mut self, board: &Board) -> anyhow::Result<Run> {
        self.bar.inc(1);
        Ok(self.run_unless(board, KEPT_MIB << 20, || false)?.ok_or(Interrupted)?)
    }
}
