//! One process that may do anything: starting it, reading its output, holding it to its limits, and ending it.

mod capture;
pub mod group;
mod pipe;
pub mod signals;
pub mod usage;

use std::{
    env,
    fs::File,
    io::{self, PipeWriter},
    path::PathBuf,
    process::{Command, ExitStatus},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Release},
        mpsc::{RecvTimeoutError, sync_channel},
    },
    thread,
    time::{Duration, Instant},
};

use self::{
    capture::Capture,
    group::ProcessGroup,
    signals::is_interrupted,
    usage::{TimeLimit, Usage},
};
use crate::{
    judge::{Exit, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, Resource, Run},
    view::catalogue::say,
};

const OUTPUT: usize = 0;
const ERRORS: usize = 1;
const POLL: Duration = Duration::from_millis(5);
/// To measure is to read every process of the system, which can cost as much as a run. Most runs are over by then.
const FIRST_MEASURE: Duration = Duration::from_millis(200);
const MEASURE_EVERY: Duration = Duration::from_millis(50);
/// How long to wait for the pipes to close on Windows, where a reader cannot be called back.
const LAST_WORDS: Duration = Duration::from_secs(5);

#[derive(Clone, Copy)]
pub struct Limits {
    /// On the processor.
    time: Duration,
    /// Bytes kept from the start of each stream.
    kept: usize,
    memory_gib: u64,
}

impl Limits {
    pub const fn of_a_run(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: MOST_MEMORY_GIB as u64 }
    }

    /// A compiler may need more memory than a solution.
    pub const fn of_a_tool(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: 4 }
    }
}

pub struct Streams {
    pub input: File,
    pub output: PipeWriter,
    pub errors: PipeWriter,
}

/// Starts and ends one program at a time, with or without the sandbox between.
pub trait Starter: Send {
    /// Where the files of a run can be made.
    fn folder(&self) -> PathBuf {
        env::temp_dir()
    }

    fn start(&mut self, command: Command, streams: Streams) -> io::Result<Usage>;

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>>;

    /// Ends the program and all that it started. Says whether any of those was still running.
    fn end(&mut self) -> io::Result<bool>;
}

/// With the user's own rights.
#[derive(Default)]
pub struct Unconfined(Option<ProcessGroup>);

impl Starter for Unconfined {
    fn start(&mut self, mut command: Command, Streams { input, output, errors }: Streams) -> io::Result<Usage> {
        let group = ProcessGroup::spawn(command.stdin(input).stdout(output).stderr(errors))?;
        Ok(Usage::of(self.0.insert(group).child.id()))
    }

    fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.as_mut().map_or(Ok(None), |it| it.child.try_wait())
    }

    fn end(&mut self) -> io::Result<bool> {
        self.0.take().map_or(Ok(false), |mut it| it.kill())
    }
}

/// With no input. `None` after Ctrl-C.
pub fn run_a_tool(starter: &mut dyn Starter, command: Command, limits: Limits) -> io::Result<Option<Run>> {
    run(starter, command, tempfile::tempfile()?, limits, || false)
}

/// `None` if `called_off` said so, or Ctrl-C came, before the program ended.
pub fn run(
    starter: &mut dyn Starter,
    command: Command,
    input: File,
    limits: Limits,
    called_off: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let ((from_output, output), (from_errors, errors)) = (io::pipe()?, io::pipe()?);
    let mut usage = starter.start(command, Streams { input, output, errors })?;

    // Both pipes are always emptied, or a program that fills one would look as if it hung.
    let (sender, chunks) = sync_channel::<(usize, Vec<u8>)>(16);
    let is_over = Arc::new(AtomicBool::new(false));
    for (stream, pipe, to) in [(OUTPUT, from_output, sender.clone()), (ERRORS, from_errors, sender)] {
        let is_over = is_over.clone();
        thread::spawn(move || pipe::pass_on(pipe, &is_over, |bytes| to.send((stream, bytes)).is_ok()));
    }
    let mut captures = [OUTPUT, ERRORS].map(|_| Capture::new(limits.kept));
    // Waits a little for more, and says whether a pipe is still open.
    let listen = |captures: &mut [Capture; 2]| {
        let received = chunks.recv_timeout(POLL).map(|(stream, bytes)| captures[stream].add(&bytes));
        received != Err(RecvTimeoutError::Disconnected)
    };

    let (mut exit, began) = (None, Instant::now());
    let (mut limit, mut next_measure) = (TimeLimit::new(limits.time, began), began + FIRST_MEASURE.min(limits.time));
    while exit.is_none() && !called_off() && !is_interrupted() {
        if !listen(&mut captures) {
            thread::sleep(POLL / 20);
        }
        exit = match starter.try_wait()? {
            _ if captures[OUTPUT].total > MOST_OUTPUT_MIB << 20 => Some(Exit::Flooded),
            Some(status) if status.success() => Some(Exit::Clean),
            Some(status) => Some(Exit::Crashed(how_it_ended(status))),
            None if Instant::now() >= next_measure => {
                usage.measure();
                next_measure = Instant::now() + MEASURE_EVERY;
                let is_too_large = usage.memory > limits.memory_gib << 30;
                let is_too_slow = limit.is_reached(usage.time(), Instant::now());
                is_too_large.then_some(Exit::RanOutOf(Resource::Memory)).or(is_too_slow.then_some(Exit::TimedOut))
            }
            None => None,
        };
    }
    let time = if exit == Some(Exit::TimedOut) { limits.time } else { usage.time() };
    let left_children = starter.end()? && matches!(exit, Some(Exit::Clean | Exit::Crashed(_)));
    is_over.store(true, Release);
    let deadline = Instant::now() + LAST_WORDS;
    while listen(&mut captures) && (cfg!(unix) || Instant::now() < deadline) {}

    let [output, errors] = captures.map(Capture::finish);
    Ok(exit.map(|exit| Run { exit, output, errors, time, left_children, ..Run::default() }))
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// A signal, or one of Windows' negative codes, is best known as the system writes it.
fn how_it_ended(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => say!("exit-status", status = code.to_string()).to_string(),
        _ => status.to_string().replacen(':', "", 1),
    }
}
