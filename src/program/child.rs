//! One run of a program that may do anything.

use std::{
    fs::File,
    io::{self, PipeReader, Read},
    process::{Command, ExitStatus},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::{
    Guard,
    kept::Kept,
    starter::{Starter, Streams},
    usage::TimeLimit,
};
use crate::{
    judge::{Exit, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, Resource, Run},
    view::catalogue::say,
};

const POLL: Duration = Duration::from_millis(5);
/// Most runs are over before they are first measured.
const MEASURE_EVERY: Duration = Duration::from_millis(50);
/// How long to wait for the pipes to close, in case a process that got away still holds them.
const LAST_WORDS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Bounds {
    /// On the processor.
    time: Duration,
    /// Bytes kept from the start of each stream.
    kept: usize,
    memory_gib: u64,
}

impl Bounds {
    pub const OF_A_COMPILER: Self = Self::of_a_tool(Duration::from_secs(120), 16 << 10);

    pub const fn of_a_run(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: MOST_MEMORY_GIB as u64 }
    }

    /// A compiler may need more memory than a solution.
    pub const fn of_a_tool(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: 4 }
    }

    pub fn keeping(self, kept: usize) -> Self {
        Self { kept, ..self }
    }
}

/// With no input. `None` after Ctrl-C.
pub fn run_a_tool(
    starter: &mut dyn Starter,
    command: Command,
    bounds: Bounds,
    guard: &Guard,
) -> io::Result<Option<Run>> {
    run(starter, command, tempfile::tempfile()?, bounds, || guard.is_interrupted())
}

/// `None` if `called_off` said so before the program ended.
pub fn run(
    starter: &mut dyn Starter,
    command: Command,
    input: File,
    bounds: Bounds,
    called_off: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let ((from_output, output), (from_errors, errors)) = (io::pipe()?, io::pipe()?);
    let mut usage = starter.start(command, Streams { input, output, errors })?;

    let (sender, chunks) = sync_channel(16);
    drain(from_output, Chunk::Output, sender.clone());
    drain(from_errors, Chunk::Errors, sender);
    let mut heard = Heard { chunks, output: Kept::new(bounds.kept), errors: Kept::new(bounds.kept) };

    let (mut exit, mut measured) = (None, Instant::now());
    let mut limit = TimeLimit::new(bounds.time, measured);
    while exit.is_none() && !called_off() {
        if !heard.listen(POLL) {
            thread::sleep(POLL / 20);
        }
        exit = match starter.try_wait()? {
            _ if heard.output.total > MOST_OUTPUT_MIB << 20 => Some(Exit::Flooded),
            Some(status) if status.success() => Some(Exit::Clean),
            Some(status) => Some(Exit::Crashed(how_it_ended(status))),
            None if measured.elapsed() >= MEASURE_EVERY => {
                usage.measure();
                measured = Instant::now();
                let is_too_large = usage.memory > bounds.memory_gib << 30;
                let is_too_slow = limit.is_reached(usage.time(), measured);
                is_too_large.then_some(Exit::RanOutOf(Resource::Memory)).or(is_too_slow.then_some(Exit::TimedOut))
            }
            None => None,
        };
    }
    let time = if exit == Some(Exit::TimedOut) { bounds.time } else { usage.time() };
    let left_children = starter.end()? && matches!(exit, Some(Exit::Clean | Exit::Crashed(_)));
    let deadline = Instant::now() + LAST_WORDS;
    while heard.listen(POLL) && Instant::now() < deadline {}

    let (output, errors) = (heard.output.finish(), heard.errors.finish());
    Ok(exit.map(|exit| Run { exit, output, errors, time, left_children, ..Run::default() }))
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Both pipes are always emptied, or a program that fills one would look as if it hung.
fn drain(mut pipe: PipeReader, kind: fn(Vec<u8>) -> Chunk, to: SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send(kind(buffer[..length].into())).is_ok()
        {}
    });
}

struct Heard {
    chunks: Receiver<Chunk>,
    output: Kept,
    errors: Kept,
}

impl Heard {
    /// Waits a little for more. Says whether a pipe is still open.
    fn listen(&mut self, wait: Duration) -> bool {
        match self.chunks.recv_timeout(wait) {
            Ok(Chunk::Output(bytes)) => self.output.add(&bytes),
            Ok(Chunk::Errors(bytes)) => self.errors.add(&bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}

/// A signal, or one of Windows' negative codes, is best known as the system writes it.
fn how_it_ended(status: ExitStatus) -> String {
    match status.code() {
        Some(code @ 0..) => say!("exit-status", status = code.to_string()).to_string(),
        _ => status.to_string().replacen(':', "", 1),
    }
}
