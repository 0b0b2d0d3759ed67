//! A learner's program: building it, and running it as it is, watched or edited.
//!
//! Each module uses only those listed before it.

pub mod source;

mod rewrite;

pub mod copy;

mod process;

pub mod sandbox;

mod build;

mod run;

use std::{
    ffi::OsString,
    panic::resume_unwind,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::{
    build::{Builder, Helper, Runnable, check_python},
    process::Limits,
    run::{Job, Runner, tool_test::check_the_tool, trials::Trials},
    source::Project,
};
pub use self::{
    build::{Built, CompileError, Machine},
    process::{group::kill_orphans, signals},
};
use crate::{
    judge::{
        Exit, KEPT_MIB, Program, Run, Way,
        fix::TIMEOUTS_FOR_EDITS,
        text::{Edit, ProgramText},
    },
    puzzle::Board,
    recording::report::{Focus, NotWatched},
    view::{Line, catalogue::say},
};

/// The suite has many boards, and their answers are at one end of the output or the other.
const KEPT_IN_THE_SUITE: usize = 32 << 10;
/// So many runs at once get a bar of their own.
const MANY_BOARDS: usize = 100;

pub enum Code {
    Command(Vec<OsString>),
    Source(Project),
}

pub struct Solution<'a> {
    runnable: Runnable<'a>,
    /// `None` for a command.
    builder: Option<Builder<'a>>,
    /// Each is made when it is first needed. The first may then not compile.
    watched: Option<Option<Runnable<'a>>>,
    trials: Option<Trials<'a>>,
    end_of_trials: Option<Instant>,
    timeout: Duration,
    runner: Runner<'a>,
}

impl<'a> Solution<'a> {
    /// `label` stands before the progress.
    pub fn new(code: &'a Code, timeout: Duration, machine: &'a Machine, label: Line) -> Built<Self> {
        match code {
            Code::Command(words) => {
                check_python(&words[0])?;
                Self::of(Runnable { words: words.clone(), copy: None }, None, timeout, machine, label).map(Ok)
            }
            Code::Source(project) => Self::built(project, timeout, machine, label),
        }
    }

    /// Its watched copy is built at the same time.
    pub fn to_watch(project: &'a Project, timeout: Duration, machine: &'a Machine, label: Line) -> Built<Self> {
        // Or both would look for it.
        machine.tool(project.language())?;
        let watched = || Builder::new(project, machine).build(&rewrite::watched(&project.main.source), Helper::Watcher);
        let (plain, watched) = both(|| Self::built(project, timeout, machine, label), watched);
        plain?.map_or_else(|error| Ok(Err(error)), |plain| Ok(Ok(Self { watched: Some(watched?.ok()), ..plain })))
    }

    fn built(project: &'a Project, timeout: Duration, machine: &'a Machine, label: Line) -> Built<Self> {
        let mut builder = Builder::new(project, machine);
        match builder.build(&project.main.source, Helper::None)? {
            Ok(runnable) => Self::of(runnable, Some(builder), timeout, machine, label).map(Ok),
            Err(error) => check_the_tool(project.language(), machine).map(|()| Err(error)),
        }
    }

    fn of(
        runnable: Runnable<'a>,
        builder: Option<Builder<'a>>,
        timeout: Duration,
        machine: &'a Machine,
        label: Line,
    ) -> Result<Self> {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label.to_string());
        let runner = Runner { machine, bar: bar.with_style(counting()?) };
        Ok(Self { runnable, builder, watched: None, trials: None, end_of_trials: None, timeout, runner })
    }

    fn build_the_watched_copy(&mut self) -> Result<()> {
        if let (None, Some(copy), Some(builder)) = (&self.watched, &self.runnable.copy, &mut self.builder)
            && copy.text.language.can_be_watched()
        {
            self.watched = Some(builder.build(&rewrite::watched(&copy.text), Helper::Watcher)?.ok());
        }
        Ok(())
    }

    /// Once that has been tried.
    fn watched_copy(&self) -> Result<&Runnable<'a>, NotWatched> {
        match &self.watched {
            Some(built) => built.as_ref().ok_or(NotWatched::CopyDoesNotCompile),
            None if self.builder.is_some() => Err(NotWatched::OtherLanguage),
            None => Err(NotWatched::NoSource),
        }
    }

    fn run_in(&self, input: &str, way: &Way) -> Result<Result<Run, NotWatched>> {
        let runnable = match if way.has_a_watcher { self.watched_copy() } else { Ok(&self.runnable) } {
            Ok(runnable) => runnable,
            Err(why) => return Ok(Err(why)),
        };
        let limits = Limits::of_a_run(self.timeout.mul_f64(way.timeouts), KEPT_MIB << 20);
        let variables = Vec::from_iter(way.variables.clone());
        let run = self.runner.run(Job { variables, ..Job::new(runnable, input, limits) })?;
        self.check_that_it_could_start(&run).map(|()| Ok(run))
    }

    fn check_that_it_could_start(&self, run: &Run) -> Result<()> {
        match self.text().filter(|_| run.exit != Exit::Clean && !run.read_its_input) {
            Some(text) => check_the_tool(text.language, self.runner.machine),
            None => Ok(()),
        }
    }
}

/// At the same time.
fn both<A, B: Send>(one: impl FnOnce() -> A, other: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().unwrap_or_else(|it| resume_unwind(it)))
    })
}

fn counting() -> Result<ProgressStyle> {
    Ok(ProgressStyle::with_template(&say!("progress-runs", label = "{msg}", run = "{pos}").to_string())?)
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>> {
        let (bar, limits) = (&self.runner.bar, Limits::of_a_run(self.timeout, KEPT_IN_THE_SUITE));
        if boards.len() >= MANY_BOARDS {
            bar.set_style(ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")?.progress_chars("#- "));
            bar.set_length(boards.len() as u64);
            bar.set_position(0);
        }
        let runs = self.runner.run_all(boards.len(), |index| Job::new(&self.runnable, &boards[index], limits))?;
        bar.set_style(counting()?);
        runs.iter().try_for_each(|it| self.check_that_it_could_start(it))?;
        Ok(runs)
    }

    async fn run(&mut self, board: &Board) -> Result<Run> {
        let run = self.runner.run(Job::new(&self.runnable, board, Limits::of_a_run(self.timeout, KEPT_MIB << 20)))?;
        self.check_that_it_could_start(&run).map(|()| run)
    }

    fn text(&self) -> Option<&ProgramText> {
        self.runnable.copy.as_ref().map(|it| &it.text)
    }

    async fn replace_text(&mut self, text: String) -> Result<bool> {
        let (Some(copy), Some(builder)) = (&self.runnable.copy, &mut self.builder) else { return Ok(false) };
        let Ok(runnable) = builder.build(&ProgramText { text, ..copy.text }, Helper::None)? else { return Ok(false) };
        (self.runnable, self.watched) = (runnable, None);
        Ok(true)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> Result<Result<Vec<Run>, NotWatched>> {
        self.build_the_watched_copy()?;
        let watched = match self.watched_copy() {
            Ok(watched) => watched,
            Err(why) => return Ok(Err(why)),
        };
        let limits = Limits::of_a_run(self.timeout, KEPT_IN_THE_SUITE);
        let job = |at| Job { variables: Vec::from_iter(focus.variables()), ..Job::new(watched, &boards[at], limits) };
        self.runner.run_all(boards.len(), job).map(Ok)
    }

    async fn run_on(&mut self, input: &str, way: &Way) -> Result<Result<Run, NotWatched>> {
        self.build_the_watched_copy()?;
        self.run_in(input, way)
    }

    async fn run_twice(&mut self, input: &str, [one, other]: &[Way; 2]) -> Result<[Result<Run, NotWatched>; 2]> {
        self.build_the_watched_copy()?;
        let (one, other) = both(|| self.run_in(input, one), || self.run_in(input, other));
        Ok([one?, other?])
    }

    async fn try_edits(&mut self, source: &ProgramText, edits: &[Edit], board: &Board) -> Result<Vec<Option<String>>> {
        let deadline = *self.end_of_trials.get_or_insert(Instant::now() + self.timeout * TIMEOUTS_FOR_EDITS);
        let is_built = self.trials.as_ref().is_some_and(|trials| edits.iter().all(|it| trials.edits.contains(it)));
        if let Some(builder) = self.builder.as_mut().filter(|_| !is_built) {
            self.trials = Trials::build(builder, source, edits, deadline)?;
        }
        self.trials.as_ref().map_or(Ok(Vec::new()), |it| it.run(&self.runner, source, edits, board))
    }
}
