//! A learner's program: building it, and running it as it is, watched or edited.

mod child;
mod copy;
mod family;
mod java;
#[cfg(windows)]
mod job;
mod kept;
mod launch;
mod memory;
pub mod project;
mod rewrite;
pub mod source;
pub mod start;
mod submission;
mod tool;
mod toolchain;
mod trials;

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use self::{
    child::Bounds,
    launch::{Launch, Launcher},
    toolchain::{Builder, Built, Helper, Runnable},
    trials::Trials,
};
pub use self::{
    family::{Guard, kill_orphans},
    submission::Submission,
    toolchain::CompileError,
};
use crate::{
    judge::{
        KEPT_MIB, Language, Program, Run,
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
    runnable: Runnable,
    /// `None` for a command.
    editable: Option<Editable<'a>>,
    /// Each is made when it is first needed.
    watched: Option<Runnable>,
    trials: Option<Trials>,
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
    pub fn new(submission: &'a Submission, timeout: Option<Duration>, guard: &'a Guard, label: Line) -> Built<Self> {
        let (runnable, editable) = match submission {
            Submission::Command(words) => {
                tool::check_python(&words[0], guard)?;
                (Ok(Runnable { words: words.clone(), workshop: None }), None)
            }
            Submission::Source(project) => {
                let (text, mut builder) = (project.main.source.clone(), Builder::new(project, guard));
                (builder.build(&text, Helper::None)?, Some(Editable { text, builder }))
            }
        };
        let timeout = timeout.or(submission.language().map(Language::time_allowed)).unwrap_or(Language::USUAL_TIME);
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label.to_string());
        let launcher = Launcher { guard, bar: bar.with_style(counting()?) };
        Ok(runnable.map(|runnable| Self { runnable, editable, watched: None, trials: None, timeout, launcher }))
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
        Ok(runs)
    }

    async fn run(&mut self, board: &Board) -> anyhow::Result<Run> {
        self.launcher.run(Launch::new(&self.runnable, board, Bounds::of_a_run(self.timeout, KEPT_MIB << 20)))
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
            launch.command.envs(focus.variables());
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
