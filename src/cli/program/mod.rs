//! A learner's program: building it, and running it as it is, watched or edited.

mod child;
mod family;
mod java;
#[cfg(windows)]
mod job;
mod kept;
mod launch;
mod rewrite;
pub mod source;
mod start;
mod tool;
mod trials;

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub use self::family::{Guard, kill_orphans};
use self::{
    child::Bounds,
    launch::{Launch, Launcher},
    source::{Built, Helper, Runnable},
    trials::Trials,
};
use crate::{
    judge::{
        KEPT_MIB, Language, Program, Run,
        text::{Edit, ProgramText},
        watch::{Focus, NotWatched},
    },
    puzzle::{Board, read::decode},
    view::{Line, catalogue::say},
};

/// The suite has many boards, and their answers are at one end of the output or the other.
const KEPT_IN_THE_SUITE: usize = 32 << 10;
/// So many runs at once get a bar of their own.
const MANY_BOARDS: usize = 100;

pub struct Solution<'a> {
    runnable: Runnable,
    file: PathBuf,
    text: Option<ProgramText>,
    /// Each is made when it is first needed.
    watched: Option<Runnable>,
    trials: Option<Trials>,
    timeout: Duration,
    launcher: Launcher<'a>,
}

impl<'a> Solution<'a> {
    /// `words` are a command, or one source file. `label` stands before the progress.
    pub fn new(words: &[OsString], timeout: Duration, guard: &'a Guard, label: Line) -> Built<Self> {
        let runnable = match (source::language_of(&words[0]), words) {
            (Some(language), [file]) => source::build(Path::new(file), language, &|| guard.is_interrupted())?,
            _ => {
                tool::check_python(&words[0], &|| guard.is_interrupted())?;
                Ok(Runnable::as_typed(words))
            }
        };
        let language = Language::of_file(&words[0].to_string_lossy()).filter(|_| words.len() == 1);
        let text =
            language.and_then(|language| Some(ProgramText { language, text: decode(&fs::read(&words[0]).ok()?) }));
        let bar = ProgressBar::no_length().with_finish(ProgressFinish::AndClear).with_message(label.to_string());
        let launcher = Launcher { guard, bar: bar.with_style(counting()?) };
        let file = PathBuf::from(&words[0]);
        Ok(runnable.map(|runnable| Self { runnable, file, text, watched: None, trials: None, timeout, launcher }))
    }

    fn build_copy(&self, text: &ProgramText, helper: Helper) -> Built<Runnable> {
        source::build_copy(&self.file, text, helper, &|| self.launcher.guard.is_interrupted())
    }
}

fn counting() -> anyhow::Result<ProgressStyle> {
    Ok(ProgressStyle::with_template(&say!("progress-runs", label = "{msg}", run = "{pos}").to_string())?)
}

impl Program for Solution<'_> {
    type Error = anyhow::Error;

    async fn run_suite(&mut self, boards: &[Board]) -> anyhow::Result<Vec<Run>> {
        let (bar, bounds) = (&self.launcher.bar, Bounds { time: self.timeout, kept: KEPT_IN_THE_SUITE });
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
        self.launcher.run(Launch::new(&self.runnable, board, Bounds { time: self.timeout, kept: KEPT_MIB << 20 }))
    }

    fn text(&self) -> Option<&ProgramText> {
        self.text.as_ref()
    }

    async fn replace_text(&mut self, text: String) -> anyhow::Result<bool> {
        let Some(copy) = self.text.as_ref().map(|it| ProgramText { text, ..*it }) else { return Ok(false) };
        let Ok(runnable) = self.build_copy(&copy, Helper::None)? else { return Ok(false) };
        (self.runnable, self.text, self.watched) = (runnable, Some(copy), None);
        Ok(true)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> anyhow::Result<Result<Vec<Run>, NotWatched>> {
        let watched = match (self.watched.take(), &self.text) {
            (Some(watched), _) => watched,
            (None, None) => return Ok(Err(NotWatched::NoSource)),
            (None, Some(source)) if !source.language.can_be_watched() => return Ok(Err(NotWatched::OtherLanguage)),
            (None, Some(source)) => {
                let text =
                    if source.language == Language::Python { source.text.clone() } else { rewrite::watched(source) };
                match self.build_copy(&ProgramText { text, ..*source }, Helper::Watcher)? {
                    Ok(watched) => watched,
                    Err(_) => return Ok(Err(NotWatched::CopyDoesNotCompile)),
                }
            }
        };
        let (watched, bounds) =
            (&*self.watched.insert(watched), Bounds { time: self.timeout, kept: KEPT_IN_THE_SUITE });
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
        self.trials.get_or_insert_with(|| Trials::new(self.timeout)).run(
            &self.launcher,
            &self.file,
            source,
            edits,
            board,
        )
    }
}
