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
    sync::OnceLock,
    thread,
    time::{Duration, Instant},
};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::{
    build::{Build, Helper, Runnable, check_python},
    process::Limits,
    run::{Job, cannot_start::check_the_tool, run_all, trials::Trials},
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
    /// Each is made when it is first needed. The first may then not compile.
    watched: OnceLock<Option<Runnable<'a>>>,
    trials: Option<Trials<'a>>,
    end_of_trials: Option<Instant>,
    timeout: Duration,
    bar: ProgressBar,
}

impl<'a> Solution<'a> {
    /// `label` stands before the progress.
    pub fn new(code: &'a Code, timeout: Duration, machine: &'a Machine, label: Line) -> Built<Self> {
        let runnable = match code {
            Code::Command(words) => {
                check_python(&words[0])?;
                Ok(Runnable { words: words.clone(), copy: None })
            }
            Code::Source(project) => built(project, machine)?,
        };
        Ok(runnable.map(|it| Self::of(it, timeout, label)))
    }

    /// Its watched copy is built at the same time.
    pub fn to_watch(project: &'a Project, timeout: Duration, machine: &'a Machine, label: Line) -> Built<Self> {
        // Or both would look for it.
        machine.tool(project.language())?;
        let (plain, watched) = both(|| built(project, machine), || Build::of(project, machine, Helper::Watcher));
        Ok(match plain? {
            Ok(plain) => Ok(Self { watched: watched?.ok().into(), ..Self::of(plain, timeout, label) }),
            Err(error) => Err(error),
        })
    }

    fn of(runnable: Runnable<'a>, timeout: Duration, label: Line) -> Self {
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label.to_string());
        let bar = bar.with_style(counting());
        Self { runnable, watched: OnceLock::new(), trials: None, end_of_trials: None, timeout, bar }
    }

    fn watched_copy(&self) -> Result<Result<&Runnable<'a>, NotWatched>> {
        let Some(copy) = &self.runnable.copy else { return Ok(Err(NotWatched::NoSource)) };
        if !copy.text.language.can_be_watched() {
            return Ok(Err(NotWatched::OtherLanguage));
        }
        if self.watched.get().is_none() {
            let _ = self.watched.set(copy.again(&copy.text, Helper::Watcher)?.ok());
        }
        Ok(self.watched.get().and_then(Option::as_ref).ok_or(NotWatched::CopyDoesNotCompile))
    }

    fn run_in(&self, input: &str, way: &Way) -> Result<Result<Run, NotWatched>> {
        let runnable = match if way.has_a_watcher { self.watched_copy()? } else { Ok(&self.runnable) } {
            Ok(runnable) => runnable,
            Err(why) => return Ok(Err(why)),
        };
        let limits = Limits::of_a_run(self.timeout.mul_f64(way.timeouts), KEPT_MIB << 20);
        let variables = Vec::from_iter(way.variables.clone());
        let run = Job { variables, ..Job::new(runnable, input, limits) }.run(&self.bar)?;
        self.check_that_it_could_start(&run).map(|()| Ok(run))
    }

    fn check_that_it_could_start(&self, run: &Run) -> Result<()> {
        match self.runnable.copy.as_ref().filter(|_| run.exit != Exit::Clean && !run.read_its_input) {
            Some(copy) => check_the_tool(copy.text.language, copy.machine),
            None => Ok(()),
        }
    }
}

/// If it does not compile, that is the program's fault and not the tool's.
fn built<'a>(project: &'a Project, machine: &'a Machine) -> Built<Runnable<'a>> {
    let built = Build::of(project, machine, Helper::None)?;
    if built.is_err() {
        check_the_tool(project.language(), machine)?;
    }
    Ok(built)
}

/// At the same time.
fn both<A, B: Send>(one: impl FnOnce() -> A, other: impl FnOnce() -> B + Send) -> (A, B) {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        (one(), other.join().unwrap_or_else(|it| resume_unwind(it)))
    })
}

fn counting() -> ProgressStyle {
    let template = say!("progress-runs", label = "{msg}", run = "{pos}").to_string();
    ProgressStyle::with_template(&template).expect("its only braces are these")
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>> {
        let (bar, limits) = (&self.bar, Limits::of_a_run(self.timeout, KEPT_IN_THE_SUITE));
        if boards.len() >= MANY_BOARDS {
            bar.set_style(ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")?.progress_chars("#- "));
            bar.set_length(boards.len() as u64);
            bar.set_position(0);
        }
        let runs = run_all(boards.len(), &self.bar, |index| Job::new(&self.runnable, &boards[index], limits))?;
        bar.set_style(counting());
        runs.iter().try_for_each(|it| self.check_that_it_could_start(it))?;
        Ok(runs)
    }

    async fn run(&mut self, board: &Board) -> Result<Run> {
        let run = Job::new(&self.runnable, board, Limits::of_a_run(self.timeout, KEPT_MIB << 20)).run(&self.bar)?;
        self.check_that_it_could_start(&run).map(|()| run)
    }

    fn text(&self) -> Option<&ProgramText> {
        self.runnable.copy.as_ref().map(|it| &it.text)
    }

    fn name(&self) -> Option<&str> {
        self.runnable.copy.as_ref().map(|it| &*it.folder.original_name)
    }

    async fn replace_text(&mut self, text: String) -> Result<bool> {
        let Some(copy) = &self.runnable.copy else { return Ok(false) };
        let Ok(runnable) = copy.again(&ProgramText { text, ..copy.text }, Helper::None)? else { return Ok(false) };
        (self.runnable, self.watched) = (runnable, OnceLock::new());
        Ok(true)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> Result<Result<Vec<Run>, NotWatched>> {
        let watched = match self.watched_copy()? {
            Ok(watched) => watched,
            Err(why) => return Ok(Err(why)),
        };
        let limits = Limits::of_a_run(self.timeout, KEPT_IN_THE_SUITE);
        let job = |at| Job { variables: Vec::from_iter(focus.variables()), ..Job::new(watched, &boards[at], limits) };
        run_all(boards.len(), &self.bar, job).map(Ok)
    }

    async fn run_on(&mut self, input: &str, way: &Way) -> Result<Result<Run, NotWatched>> {
        self.run_in(input, way)
    }

    async fn run_twice(&mut self, input: &str, [one, other]: &[Way; 2]) -> Result<[Result<Run, NotWatched>; 2]> {
        let (one, other) = both(|| self.run_in(input, one), || self.run_in(input, other));
        Ok([one?, other?])
    }

    async fn try_edits(&mut self, source: &ProgramText, edits: &[Edit], board: &Board) -> Result<Vec<Option<String>>> {
        let deadline = *self.end_of_trials.get_or_insert(Instant::now() + self.timeout * TIMEOUTS_FOR_EDITS);
        let is_built = self.trials.as_ref().is_some_and(|trials| edits.iter().all(|it| trials.edits.contains(it)));
        if let Some(copy) = self.runnable.copy.as_ref().filter(|_| !is_built) {
            self.trials = Trials::build(copy, source, edits, deadline)?;
        }
        self.trials.as_ref().map_or(Ok(Vec::new()), |it| it.run(&self.bar, source, edits, board))
    }
}
