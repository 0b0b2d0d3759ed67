//! Running a built program on boards, on every core.

use std::{
    fs::File,
    io::Seek,
    sync::{
        PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::{anyhow, bail};
use indicatif::ProgressBar;
use itertools::Itertools;
use tempfile::NamedTempFile;

use super::{
    Runner,
    child::{self, Bounds},
    run_folder::{RunFolder, fill, was_read},
    runner::as_typed,
    sandbox::Access,
    start,
    starter::{Starter, Unconfined},
    toolchain::Runnable,
};
use crate::{judge::Run, puzzle::Board, search::Interrupted};

/// One run to be made.
pub struct Launch<'a> {
    pub runnable: &'a Runnable<'a>,
    /// After the runnable's own.
    pub arguments: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    pub board: &'a Board,
    pub bounds: Bounds,
}

impl<'a> Launch<'a> {
    pub fn new(runnable: &'a Runnable, board: &'a Board, bounds: Bounds) -> Self {
        Self { runnable, arguments: Vec::new(), variables: Vec::new(), board, bounds }
    }
}

pub struct Launcher<'a> {
    pub runner: &'a Runner,
    pub bar: ProgressBar,
}

impl Launcher<'_> {
    pub fn run(&self, launch: Launch) -> anyhow::Result<Run> {
        Ok(self.run_unless(launch, || false)?.ok_or(Interrupted)?)
    }

    /// `None` if the run was called off.
    fn run_unless(&self, launch: Launch, called_off: impl Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let Some(copy) = &launch.runnable.copy else {
            return self.run_with(&mut Unconfined::default(), launch, called_off);
        };
        let starters = || copy.starters.lock().unwrap_or_else(PoisonError::into_inner);
        let access = || Access { read: vec![copy.build_folder.path.clone()], write: Vec::new() };
        let free = starters().pop();
        let mut starter = free.map_or_else(|| self.runner.starter(copy.tool, access()), Ok)?;
        let run = self.run_with(&mut *starter, launch, called_off)?;
        starters().push(starter);
        Ok(run)
    }

    fn run_with(
        &self,
        starter: &mut dyn Starter,
        launch: Launch,
        called_off: impl Fn() -> bool,
    ) -> anyhow::Result<Option<Run>> {
        let (Runnable { words, copy }, guard, text) = (launch.runnable, &self.runner.guard, launch.board.to_string());
        // A file and no pipe, as at the judge: programs that read fast ask for its size.
        let mut input = NamedTempFile::new_in(starter.folder())?;
        fill(input.as_file_mut(), &text)?;
        let mut given = File::open(&input)?;
        let folder = copy.as_ref().map(|it| RunFolder::new(it, &starter.folder(), &text)).transpose()?;
        let mut command = folder.as_ref().map_or_else(|| as_typed(words), |it| it.command(self.runner, words));
        command.args(launch.arguments).envs(launch.variables);

        let run =
            child::run(starter, command, given.try_clone()?, launch.bounds, || called_off() || guard.is_interrupted());
        if guard.is_interrupted() {
            return Err(Interrupted.into());
        }
        let Some(mut run) = run.map_err(|cause| anyhow!(start::refusal(&words[0], &cause)))? else { return Ok(None) };
        run.read_its_input = given.stream_position()? > 0 || was_read(&given);
        if let Some(refusal) = start::disguised_as_a_crash(words, &run) {
            bail!(refusal);
        }
        self.bar.inc(1);
        Ok(Some(match folder {
            Some(folder) => folder.completed(run)?,
            None => run,
        }))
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
