//! A learner's program in the page. The judge awaits its runs, which the host makes in a worker that has Python.

use std::{
    cell::Cell, collections::BTreeMap, convert::Infallible, future::poll_fn, rc::Rc, slice, task::Poll, time::Duration,
};

use serde::{Deserialize, Serialize};

use crate::{
    judge::{
        BOARD_FILE, Exit, Language, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, Printed, Program, Resource, Run, Way,
        fix::TIMEOUTS_FOR_EDITS,
        text::{Edit, ProgramText},
    },
    puzzle::Board,
    recording::report::{Focus, NotWatched},
    session::Draft,
    view::catalogue::say,
};

const WATCHER: &str = include_str!("../program/watchers/watch.py");
/// So few take much less than the time-out together.
const EDITS_IN_A_RUN: usize = 20;

/// One run for each board, as `host/process.py` makes it. They end as [`Program::run_suite`]'s do.
#[derive(Default, Serialize)]
pub struct PythonJob {
    name: String,
    text: String,
    /// It runs in the program's place. Its arguments are the program's name, its folder, and then these.
    helper: Option<&'static str>,
    arguments: Vec<String>,
    variables: BTreeMap<&'static str, String>,
    boards: Vec<String>,
    board_file: &'static str,
    seconds: f64,
    most_output: usize,
    most_memory: usize,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PythonRun {
    stopped: Option<Stopped>,
    status: u8,
    output: String,
    errors: String,
    events: String,
    milliseconds: u64,
    read_its_input: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stopped {
    Time,
    Output,
    Memory,
    Stack,
}

impl From<PythonRun> for Run {
    fn from(run: PythonRun) -> Self {
        let PythonRun { stopped, status, output, errors, events, milliseconds, read_its_input } = run;
        let exit = match stopped {
            None if status == 0 => Exit::Clean,
            None => Exit::Crashed(say!("exit-status", status = status.to_string()).to_string()),
            Some(Stopped::Time) => Exit::TimedOut,
            Some(Stopped::Output) => Exit::Flooded,
            Some(Stopped::Memory) => Exit::RanOutOf(Resource::Memory),
            Some(Stopped::Stack) => Exit::RanOutOf(Resource::Stack),
        };
        let (output, errors, time) = (output.into(), errors.into(), Duration::from_millis(milliseconds));
        Self { exit, output, errors, events, time, read_its_input, left_children: false }
    }
}

/// Where the judge leaves a job for the host, and finds its runs.
#[derive(Default)]
pub struct Mailbox {
    pub job: Cell<Option<PythonJob>>,
    pub runs: Cell<Option<Vec<PythonRun>>>,
}

pub struct Python {
    name: String,
    pub source: ProgramText,
    mailbox: Rc<Mailbox>,
    spent_on_edits: Duration,
}

impl Python {
    pub fn new(Draft { name, text, .. }: &Draft, mailbox: Rc<Mailbox>) -> Self {
        let source = ProgramText { language: Language::Python, text: text.clone() };
        Self { name: name.clone(), source, mailbox, spent_on_edits: Duration::ZERO }
    }

    /// What Python says against the text, if anything.
    pub async fn compile_error(&self, text: &str) -> Option<Printed> {
        let job = PythonJob { helper: Some(Language::COMPILE_PYTHON), text: text.into(), ..self.job(&[]) };
        let run = self.ask(PythonJob { boards: vec![String::new()], ..job }).await.pop()?;
        (run.exit != Exit::Clean).then_some(run.errors)
    }

    fn job(&self, boards: &[Board]) -> PythonJob {
        PythonJob {
            name: self.name.clone(),
            text: self.source.text.clone(),
            boards: boards.iter().map(Board::to_string).collect(),
            board_file: BOARD_FILE,
            seconds: Language::Python.time_allowed().as_secs_f64(),
            most_output: MOST_OUTPUT_MIB << 20,
            most_memory: MOST_MEMORY_GIB << 30,
            ..PythonJob::default()
        }
    }

    async fn ask(&self, job: PythonJob) -> Vec<Run> {
        self.mailbox.job.set(Some(job));
        let runs = poll_fn(|_| self.mailbox.runs.take().map_or(Poll::Pending, Poll::Ready)).await;
        runs.into_iter().map(Run::from).collect()
    }
}

impl Program for Python {
    type Error = Infallible;

    async fn run_suite(&mut self, boards: &[Board]) -> Result<Vec<Run>, Infallible> {
        Ok(self.ask(self.job(boards)).await)
    }

    /// Each run is alone already.
    async fn run_patiently(&mut self, boards: &[Board]) -> Result<Vec<Run>, Infallible> {
        self.run_suite(boards).await
    }

    async fn run(&mut self, board: &Board) -> Result<Run, Infallible> {
        Ok(self.run_suite(slice::from_ref(board)).await?.remove(0))
    }

    fn text(&self) -> Option<&ProgramText> {
        Some(&self.source)
    }

    async fn replace_text(&mut self, text: String) -> Result<bool, Infallible> {
        let compiles = self.compile_error(&text).await.is_none();
        if compiles {
            self.source.text = text;
        }
        Ok(compiles)
    }

    async fn watch(&mut self, boards: &[Board], focus: &Focus) -> Result<Result<Vec<Run>, NotWatched>, Infallible> {
        Ok(Ok(self.ask(PythonJob { helper: Some(WATCHER), variables: focus.variables(), ..self.job(boards) }).await))
    }

    async fn run_on(&mut self, input: &str, way: &Way) -> Result<Result<Run, NotWatched>, Infallible> {
        let (helper, variables, job) = (way.has_a_watcher.then_some(WATCHER), way.variables.clone(), self.job(&[]));
        let job =
            PythonJob { helper, variables, boards: vec![input.into()], seconds: job.seconds * way.timeouts, ..job };
        Ok(Ok(self.ask(job).await.remove(0)))
    }

    async fn try_edits(
        &mut self,
        source: &ProgramText,
        edits: &[Edit],
        board: &Board,
    ) -> Result<Vec<Option<String>>, Infallible> {
        let mut outputs = Vec::new();
        while outputs.len() < edits.len() && self.spent_on_edits < Language::Python.time_allowed() * TIMEOUTS_FOR_EDITS
        {
            let share = edits[outputs.len()..].iter().take(EDITS_IN_A_RUN);
            let (count, arguments) = (share.len(), share.map(|it| source.as_argument(it)).collect());
            let (helper, text) = (Some(include_str!("../program/watchers/trials.py")), source.text.clone());
            let run =
                self.ask(PythonJob { helper, text, arguments, ..self.job(slice::from_ref(board)) }).await.remove(0);
            self.spent_on_edits += run.time;
            outputs.extend(run.outputs_of_edits(count));
        }
        Ok(outputs)
    }
}
