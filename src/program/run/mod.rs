//! Running a built program on boards or any other input, on every core.

pub mod cannot_start;
pub mod trials;

use std::{
    fs::{File, FileTimes},
    io::{self, Read, Seek, Write},
    path::Path,
    sync::{
        OnceLock, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    thread,
    time::SystemTime,
};

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use itertools::Itertools;
use tempfile::{NamedTempFile, TempDir};

use super::{
    build::{Helper, Runnable, as_typed},
    process::{self, Limits, Starter, Unconfined, cores, signals::is_interrupted},
    sandbox::Access,
};
use crate::{
    judge::{BOARD_FILE, Exit, Resource, Run},
    search::Interrupted,
};

const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;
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

    pub fn run(self, bar: &ProgressBar) -> Result<Run> {
        Ok(self.run_unless(&|| false, bar)?.ok_or(Interrupted)?)
    }

    /// `None` if the run was called off.
    fn run_unless(self, called_off: &dyn Fn() -> bool, bar: &ProgressBar) -> Result<Option<Run>> {
        let Some(copy) = &self.runnable.copy else { return self.run_by(&mut Unconfined::default(), called_off, bar) };
        let starters = || copy.starters.lock().unwrap_or_else(PoisonError::into_inner);
        let access = || Access { read: vec![copy.folder.path.clone()], write: Vec::new() };
        let free = starters().pop();
        let mut starter = free.map_or_else(|| copy.machine.starter(copy.tool, access()), Ok)?;
        let run = self.run_by(&mut *starter, called_off, bar)?;
        starters().push(starter);
        Ok(run)
    }

    fn run_by(
        self,
        starter: &mut dyn Starter,
        called_off: &dyn Fn() -> bool,
        bar: &ProgressBar,
    ) -> Result<Option<Run>> {
        let Runnable { words, copy } = self.runnable;
        let mut files = RunFiles::new(&starter.folder(), &self.input)?;
        let mut command = match copy {
            Some(copy) => copy.machine.command(copy.tool, words, files.folder.path()),
            None => as_typed(words),
        };
        let has_a_helper = copy.as_ref().is_some_and(|it| it.helper != Helper::None);
        command.envs(has_a_helper.then(|| ("MARBLES_EVENTS", files.events.path())));
        command.args(self.arguments).envs(self.variables);

        let run = process::run(starter, command, files.input.try_clone()?, self.limits, called_off);
        if is_interrupted() {
            bail!(Interrupted);
        }
        let Some(mut run) = run.map_err(|cause| cannot_start::refusal(&words[0], &cause))? else { return Ok(None) };
        run.read_its_input = files.was_read()?;
        if let Some(refusal) = cannot_start::disguised_as_a_crash(words, &run) {
            bail!(refusal);
        }
        bar.inc(1);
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
        Ok(Some(Run { events, errors: copy.folder.in_the_user_s_terms(run.errors), ..run }))
    }
}

/// A runaway or an error calls off the runs after it. Those before it finish, so that the report does
/// not depend on which core was quicker.
pub fn run_all<'a>(count: usize, bar: &ProgressBar, job: impl Fn(usize) -> Job<'a> + Sync) -> Result<Vec<Run>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
    let results = (0..count).map(|_| OnceLock::new()).collect_vec();
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && index < end.load(Relaxed)
        {
            let result = job(index).run_unless(&|| index >= end.load(Relaxed), bar).transpose();
            if !matches!(&result, Some(Ok(run)) if !run.exit.is_a_runaway()) {
                end.fetch_min(index + 1, Relaxed);
            }
            let _ = results[index].set(result);
        }
    };
    thread::scope(|scope| (0..cores()).for_each(|_| _ = scope.spawn(work)));
    results.into_iter().take(end.into_inner()).filter_map(|it| it.into_inner()?).collect()
}

/// A copy may do as it likes in its folder, so what is read after the run lies outside, or is held open.
struct RunFiles {
    /// A file and no pipe, as at the judge: programs that read fast ask for its size. It is open only to be read.
    input: File,
    events: NamedTempFile,
    /// For a program that opens a file of its own.
    board: File,
    folder: TempDir,
    _removed_on_drop: NamedTempFile,
}

impl RunFiles {
    fn new(inside: &Path, text: &str) -> io::Result<Self> {
        let (folder, input) = (tempfile::tempdir_in(inside)?, NamedTempFile::new_in(inside)?);
        let (board, events) = (File::create_new(folder.path().join(BOARD_FILE))?, NamedTempFile::new_in(inside)?);
        for mut file in [input.as_file(), &board] {
            file.write_all(text.as_bytes())?;
            let _ = file.set_times(FileTimes::new().set_accessed(LONG_AGO));
        }
        Ok(Self { input: File::open(&input)?, events, board, folder, _removed_on_drop: input })
    }

    /// Mapping a file, or opening it anew, moves no position, but on most systems it leaves a time.
    fn was_read(&mut self) -> io::Result<bool> {
        let was_used = |file: &File| file.metadata().and_then(|it| it.accessed()).is_ok_and(|it| it != LONG_AGO);
        Ok(self.input.stream_position()? > 0 || was_used(&self.input) || was_used(&self.board))
    }
}
