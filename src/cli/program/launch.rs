//! Running a built program on boards, on every core.

use std::{
    fs,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    thread,
};

use anyhow::{anyhow, bail};
use indicatif::ProgressBar;
use itertools::Itertools;

use super::{
    Guard,
    child::{self, Bounds},
    start,
    toolchain::Runnable,
};
use crate::{
    judge::{BOARD_FILE, Run},
    puzzle::{Board, read::decode},
    search::Interrupted,
};

/// One run to be made.
pub struct Launch<'a> {
    pub runnable: &'a Runnable,
    /// The runnable's, perhaps with more arguments or variables.
    pub command: Command,
    pub board: &'a Board,
    pub bounds: Bounds,
}

impl<'a> Launch<'a> {
    pub fn new(runnable: &'a Runnable, board: &'a Board, bounds: Bounds) -> Self {
        Self { runnable, command: runnable.command(), board, bounds }
    }
}

pub struct Launcher<'a> {
    pub guard: &'a Guard,
    pub bar: ProgressBar,
}

impl Launcher<'_> {
    pub fn run(&self, launch: Launch) -> anyhow::Result<Run> {
        Ok(self.run_unless(launch, || false)?.ok_or(Interrupted)?)
    }

    /// `None` if the run was called off. A copy runs in a folder that holds the board and gets the events.
    fn run_unless(&self, launch: Launch, called_off: impl Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let Launch { runnable: Runnable { words, workshop }, mut command, board, bounds } = launch;
        let (input, folder) = (board.to_string(), workshop.as_ref().map(|_| tempfile::tempdir()).transpose()?);
        let events = folder.as_ref().map(|it| it.path().join("marbles-events"));
        if let Some((folder, events)) = folder.as_ref().zip(events.as_ref()) {
            fs::write(folder.path().join(BOARD_FILE), &input)?;
            fs::write(events, "")?;
            command.current_dir(folder).env("MARBLES_EVENTS", events);
        }
        let run = child::run(command, &input, bounds, || called_off() || self.guard.is_interrupted());
        if self.guard.is_interrupted() {
            return Err(Interrupted.into());
        }
        let Some(run) = run.map_err(|cause| anyhow!(start::refusal(&words[0], &cause)))? else { return Ok(None) };
        if let Some(refusal) = start::disguised_as_a_crash(words, &run) {
            bail!(refusal);
        }
        self.bar.inc(1);
        let events = events.map(fs::read).transpose()?.map(|it| decode(&it)).unwrap_or_default();
        let errors = workshop.iter().fold(run.errors, |errors, it| it.in_the_user_s_terms(errors));
        Ok(Some(Run { events, errors, ..run }))
    }

    /// A runaway calls off the runs after it. Those before it finish, so that the report does
    /// not depend on which core was quicker.
    pub fn run_all<'a>(&self, count: usize, launch: impl Fn(usize) -> Launch<'a> + Sync) -> anyhow::Result<Vec<Run>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let work = || {
            let mut done = Vec::new();
            loop {
                let index = next.fetch_add(1, Relaxed);
                let called_off = || index >= end.load(Relaxed);
                if called_off() {
                    return anyhow::Ok(done);
                }
                let Some(run) = self.run_unless(launch(index), called_off)? else { continue };
                if run.exit.is_a_runaway() {
                    end.fetch_min(index + 1, Relaxed);
                }
                done.push((index, run));
            }
        };
        let shares: Vec<_> = thread::scope(|scope| {
            let workers = (0..cores()).map(|_| scope.spawn(work)).collect_vec();
            workers
                .into_iter()
                .map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .try_collect()
        })?;
        let in_order = shares.into_iter().flatten().sorted_by_key(|&(index, _)| index);
        Ok(in_order.map(|(_, run)| run).take(end.into_inner()).collect())
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
