//! Running a built program on boards or any other input, on every core.

mod cannot_start;
mod files;
pub mod tool_test;
pub mod trials;

use std::{
    io::Read,
    sync::{
        OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use anyhow::bail;
use indicatif::ProgressBar;
use itertools::Itertools;

use self::files::RunFiles;
use super::{
    build::{Helper, Machine, Runnable, as_typed},
    process::{
        self, Limits, cores,
        signals::is_interrupted,
        starter::{Starter, Unconfined},
    },
    sandbox::Access,
};
use crate::{
    judge::{Exit, Resource, Run},
    search::Interrupted,
};

/// How Java and Node end when they have filled what they were given, which takes them long.
const OVERFLOWS: [(&str, Resource); 3] = [
    ("java.lang.StackOverflowError", Resource::Stack),
    ("java.lang.OutOfMemoryError: Java heap space", Resource::Memory),
    ("RangeError: Maximum call stack size exceeded", Resource::Stack),
];

/// One run to be made.
pub struct Job<'a> {
    pub runnable: &'a Runnable<'a>,
    /// After the runnable's own.
    pub arguments: Vec<String>,
    pub variables: Vec<(&'static str, String)>,
    pub input: String,
    pub limits: Limits,
}

impl<'a> Job<'a> {
    pub fn new(runnable: &'a Runnable, input: impl ToString, limits: Limits) -> Self {
        Self { runnable, arguments: Vec::new(), variables: Vec::new(), input: input.to_string(), limits }
    }
}

pub struct Runner<'a> {
    pub machine: &'a Machine,
    pub bar: ProgressBar,
}

impl Runner<'_> {
    pub fn run(&self, job: Job) -> anyhow::Result<Run> {
        Ok(self.run_unless(job, &|| false)?.ok_or(Interrupted)?)
    }

    /// `None` if the run was called off.
    fn run_unless(&self, job: Job, called_off: &dyn Fn() -> bool) -> anyhow::Result<Option<Run>> {
        let Some(copy) = &job.runnable.copy else { return self.run_by(&mut Unconfined::default(), job, called_off) };
        let starters = || copy.starters.lock().unwrap_or_else(PoisonError::into_inner);
        let access = || Access { read: vec![copy.build_folder.path.clone()], write: Vec::new() };
        let free = starters().pop();
        let mut starter = free.map_or_else(|| self.machine.starter(copy.tool, access()), Ok)?;
        let run = self.run_by(&mut *starter, job, called_off)?;
        starters().push(starter);
        Ok(run)
    }

    fn run_by(
        &self,
        starter: &mut dyn Starter,
        job: Job,
        called_off: &dyn Fn() -> bool,
    ) -> anyhow::Result<Option<Run>> {
        let Runnable { words, copy } = job.runnable;
        let mut files = RunFiles::new(&starter.folder(), &job.input)?;
        let mut command = match copy {
            Some(copy) => self.machine.command(copy.tool, words, files.folder.path()),
            None => as_typed(words),
        };
        let has_a_helper = copy.as_ref().is_some_and(|it| it.helper != Helper::None);
        command.envs(has_a_helper.then(|| ("MARBLES_EVENTS", files.events.path())));
        command.args(job.arguments).envs(job.variables);

        let run = process::run(starter, command, files.input.try_clone()?, job.limits, called_off);
        if is_interrupted() {
            bail!(Interrupted);
        }
        let Some(mut run) = run.map_err(|cause| cannot_start::refusal(&words[0], &cause))? else { return Ok(None) };
        run.read_its_input = files.was_read()?;
        if let Some(refusal) = cannot_start::disguised_as_a_crash(words, &run) {
            bail!(refusal);
        }
        self.bar.inc(1);
        let Some(copy) = copy else { return Ok(Some(run)) };
        if let Exit::Crashed(_) = run.exit
            && let Some(&(_, resource)) = OVERFLOWS.iter().find(|(words, _)| run.errors.start.contains(words))
        {
            run.exit = Exit::RanOutOf(resource);
        }
        let mut events = Vec::new();
        has_a_helper.then(|| files.events.read_to_end(&mut events)).transpose()?;
        // It can be large, so it is not copied.
        let events = String::from_utf8(events).unwrap_or_else(|it| String::from_utf8_lossy(it.as_bytes()).into());
        Ok(Some(Run { events, errors: copy.build_folder.in_the_user_s_terms(run.errors), ..run }))
    }

    /// A runaway or an error calls off the runs after it. Those before it finish, so that the report does
    /// not depend on which core was quicker.
    pub fn run_all<'a>(&self, count: usize, job: impl Fn(usize) -> Job<'a> + Sync) -> anyhow::Result<Vec<Run>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let results = (0..count).map(|_| OnceLock::new()).collect_vec();
        let work = || {
            while let index = next.fetch_add(1, Relaxed)
                && index < end.load(Relaxed)
            {
                let result = self.run_unless(job(index), &|| index >= end.load(Relaxed)).transpose();
                if !matches!(&result, Some(Ok(run)) if !run.exit.is_a_runaway()) {
                    end.fetch_min(index + 1, Relaxed);
                }
                let _ = results[index].set(result);
            }
        };
        thread::scope(|scope| (0..cores()).for_each(|_| _ = scope.spawn(work)));
        results.into_iter().take(end.into_inner()).filter_map(|it| it.into_inner()?).collect()
    }
}
