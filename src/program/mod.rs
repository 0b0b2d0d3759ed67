//! A learner's program: building it, and running it as it is, watched or edited.

mod child;
mod copy;
pub mod exports;
mod family;
mod java;
#[cfg(windows)]
mod job;
mod kept;
mod launch;
pub mod project;
mod rewrite;
mod run_folder;
mod runner;
pub mod sandbox;
mod self_test;
pub mod source;
pub mod start;
mod starter;
mod submission;
mod tool;
mod toolchain;
mod trials;
mod usage;

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::{
    child::Bounds,
    launch::{Launch, Launcher},
    self_test::check_the_tool,
    toolchain::{Builder, Built, Helper, Runnable},
    trials::Trials,
};
pub use self::{
    family::{Guard, kill_orphans},
    runner::Runner,
    submission::Submission,
    toolchain::CompileError,
};
use crate::{
    judge::{
        Exit, KEPT_MIB, Language, Program, Run,
        text::{Edit, ProgramText},
        watch::{Focus, NotWatched},
    },
    puzzle::Board,
    view::{Line, catalogue::say},
};

/// The suite has many boards, and their answers are at one end of the output or the other.
const KEPT_IN_THE_SUITE: usize = 32 << 10;
/// So many runs at once get a bar of their own.
const MANY_BOARDS: usize = 100;

pub struct Solution<'a> {
    runnable: Runnable<'a>,
    /// `None` for a command.
    editable: Option<Editable<'a>>,
    /// Each is made when it is first needed.
    watched: Option<Runnable<'a>>,
    trials: Option<Trials<'a>>,
    timeout: Duration,
    launcher: Launcher<'a>,
}

/// The main file as it now runs, and the means to build another.
struct Editable<'a> {
    text: ProgramText,
    builder: Builder<'a>,
}

impl<'a> Solution<'a> {
    /// `label` stands before the progress.
    pub fn new(submission: &'a Submission, timeout: Option<Duration>, runner: &'a Runner, label: Line) -> Built<Self> {
        let (runnable, editable) = match submission {
            Submission::Command(words) => {
                tool::check_python(&words[0], &runner.guard)?;
                (Ok(Runnable { words: words.clone(), copy: None }), None)
            }
            Submission::Source(project) => {
                let (text, mut builder) = (project.main.source.clone(), Builder::new(project, runner));
                let built = builder.build(&text, Helper::None)?;
                if built.is_err() {
                    check_the_tool(text.language, runner)?;
                }
                (built, Some(Editable { text, builder }))
            }
        };
        let timeout = timeout.or(submission.language().map(Language::time_allowed)).unwrap_or(Language::USUAL_TIME);
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label.to_string());
        let launcher = Launcher { runner, bar: bar.with_style(counting()?) };
        Ok(runnable.map(|runnable| Self { runnable, editable, watched: None, trials: None, timeout, launcher }))
    }

    fn check_that_it_could_start(&self, run: &Run) -> anyhow::Result<()> {
        match self.text().filter(|_| run.exit != Exit::Clean && !run.read_its_input) {
            Some(text) => check_the_tool(text.language, self.launcher.runner),
            None => Ok(()),
        }
    }
}

fn counting() -> anyhow::Result<ProgressStyle> {
    Ok(ProgressStyle::with_template(&say!("progress-runs", label = "{msg}", run = "{pos}").to_string())?)
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    async fn run_suite(&mut self, boards: &[Board]) -> anyhow::Result<Vec<Run>> {
        let (bar, bounds) = (&self.launcher.bar, Bounds::of_a_run(self.timeout, KEPT_IN_THE_SUITE));
        if boards.len() >= MANY_BOARDS {
            bar.set_style(ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len}")?.progress_chars("#- "));
            bar.set_length(boards.len() as u64);
            bar.set_position(0);
        }
        let runs = self.launcher.run_all(boards.len(), |index| Launch::new(&self.runnable, &boards[index], bounds))?;
        bar.set_style(counting()?);
        runs.iter().try_for_each(|it| self.check_that_it_could_start(it))?;
        Ok(runs)
    }

    async fn run(&mut self, board: &Board) -> anyhow::Result<Run> {
        let run =
            self.launcher.run(Launch::new(&self.runnable, board, Bounds::of_a_run(self.timeout, KEPT_MIB << 20)))?;
        self.check_that_it_could_start(&run).map(|()| run)
    }

    fn text(&self) -> Option<&ProgramText> {
        self.editable.as_ref().map(|it| &it.text)
    }

    async fn replace_text(&mut self, text: String) -> anyhow::Result<bool> {
        let Some(editable) = &mut self.editable else { return Ok(false) };
        let copy = ProgramText { text, ..editable.text };
        let Ok(runnable) = editable.builder.build(&copy, Helper::None)? else { return Ok(false) };
        (self.runnable, editable.text, self.watched) = (runnable, copy, None);
        Ok(true)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> anyhow::Result<Result<Vec<Run>, NotWatched>> {
        let watched = match (self.watched.take(), &mut self.editable) {
            (Some(watched), _) => watched,
            (None, None) => return Ok(Err(NotWatched::NoSource)),
            (None, Some(it)) if !it.text.language.can_be_watched() => return Ok(Err(NotWatched::OtherLanguage)),
            (None, Some(Editable { text: source, builder })) => {
                let text =
                    if source.language == Language::Python { source.text.clone() } else { rewrite::watched(source) };
                match builder.build(&ProgramText { text, ..*source }, Helper::Watcher)? {
                    Ok(watched) => watched,
                    Err(_) => return Ok(Err(NotWatched::CopyDoesNotCompile)),
                }
            }
        };
        let (watched, bounds) = (&*self.watched.insert(watched), Bounds::of_a_run(self.timeout, KEPT_IN_THE_SUITE));
        let launch = |index: usize| {
            let mut launch = Launch::new(watched, &boards[index], bounds);
            launch.variables.extend(focus.variables());
            launch
        };
        self.launcher.run_all(boards.len(), launch).map(Ok)
    }

    async fn try_edits(
        &mut self,
        source: &ProgramText,
        edits: &[Edit],
        board: &Board,
    ) -> anyhow::Result<Vec<Option<String>>> {
        let Some(Editable { builder, .. }) = &mut self.editable else { return Ok(Vec::new()) };
        self.trials.get_or_insert_with(|| Trials::new(self.timeout)).run(&self.launcher, builder, source, edits, board)
    }
}
