//! One run of a program that may do anything.

use std::{
    fs::{File, FileTimes},
    io::{self, Read, Seek, Write},
    process::{Command, ExitStatus, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant, SystemTime},
};

use super::{family::Family, kept::Kept, memory};
use crate::{
    judge::{Exit, MOST_MEMORY_GIB, MOST_OUTPUT_MIB, Resource, Run},
    view::catalogue::say,
};

const POLL: Duration = Duration::from_millis(5);
/// Most runs are over before they are first weighed.
const WEIGH_EVERY: Duration = Duration::from_millis(50);
/// How long to wait for the pipes to close, in case a process that got away still holds them.
const LAST_WORDS: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
pub struct Bounds {
    time: Duration,
    /// Bytes kept from the start of each stream.
    kept: usize,
    memory_gib: u64,
}

impl Bounds {
    pub const fn of_a_run(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: MOST_MEMORY_GIB as u64 }
    }

    /// A compiler may need more memory than a solution.
    pub fn of_a_tool(time: Duration, kept: usize) -> Self {
        Self { time, kept, memory_gib: 4 }
    }
}

/// `None` if `called_off` said so before the program ended.
pub fn run(
    mut command: Command,
    input: &str,
    bounds: Bounds,
    called_off: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    let mut board = input_file(input)?;
    command.stdin(board.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut family = Family::spawn(&mut command)?;

    let (sender, chunks) = sync_channel(16);
    drain(family.child.stdout.take(), Chunk::Output, sender.clone());
    drain(family.child.stderr.take(), Chunk::Errors, sender);
    let mut heard = Heard { chunks, output: Kept::new(bounds.kept), errors: Kept::new(bounds.kept) };

    let began = Instant::now();
    let (mut exit, mut weighed) = (None, began);
    while exit.is_none() && !called_off() {
        if !heard.listen(POLL) {
            thread::sleep(POLL / 20);
        }
        exit = match family.child.try_wait()? {
            _ if heard.output.total > MOST_OUTPUT_MIB << 20 => Some(Exit::Flooded),
            Some(status) if status.success() => Some(Exit::Clean),
            Some(status) => Some(Exit::Crashed(how_it_ended(status))),
            None if began.elapsed() >= bounds.time => Some(Exit::TimedOut),
            None if weighed.elapsed() >= WEIGH_EVERY => {
                let held = memory::held_by(family.child.id());
                weighed = Instant::now();
                (held > bounds.memory_gib << 30).then_some(Exit::RanOutOf(Resource::Memory))
            }
            None => None,
        };
    }
    let time = began.elapsed();
    let left_children = family.kill()? && matches!(exit, Some(Exit::Clean | Exit::Crashed(_)));
    let deadline = Instant::now() + LAST_WORDS;
    while heard.listen(POLL) && Instant::now() < deadline {}

    // Mapping the file, or opening it anew as `/dev/stdin`, moves no position, but leaves a time.
    let read_its_input = board.stream_position()? > 0 || board.metadata()?.accessed().is_ok_and(|it| it != LONG_AGO);
    let (output, errors) = (heard.output.finish(), heard.errors.finish());
    Ok(exit.map(|exit| Run { exit, output, errors, events: String::new(), time, read_its_input, left_children }))
}

const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;

/// A file and no pipe, as at the judge: programs that read fast ask for its size.
fn input_file(input: &str) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input.as_bytes())?;
    file.rewind()?;
    let _ = file.set_times(FileTimes::new().set_accessed(LONG_AGO));
    Ok(file)
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

/// Both pipes are always emptied, or a program that fills one would look as if it hung.
fn drain(pipe: Option<impl Read + Send + 'static>, kind: fn(Vec<u8>) -> Chunk, to: SyncSender<Chunk>) {
    let Some(mut pipe) = pipe else { return };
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
