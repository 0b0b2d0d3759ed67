//! One run of a program that may do anything.

use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{Command, Stdio},
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    thread,
    time::{Duration, Instant},
};

use super::family;
use crate::{
    judge::{Exit, Run},
    puzzle::read::decode,
};

const MOST_OUTPUT: usize = 1 << 20;
const ERRORS_KEPT: usize = 2000;
const POLL: Duration = Duration::from_millis(5);
/// How long to wait for the pipes to close, in case a process that got away still holds them.
const LAST_WORDS: Duration = Duration::from_millis(100);

/// `None` if `called_off` said so before the program ended.
pub fn run(
    command: &[OsString],
    input: &str,
    timeout: Duration,
    called_off: impl Fn() -> bool,
) -> io::Result<Option<Run>> {
    // A board is far smaller than a pipe, so this cannot block. What is left in it shows whether it was read.
    let (mut unread, mut feed) = io::pipe()?;
    feed.write_all(input.as_bytes())?;
    drop(feed);
    let mut builder = Command::new(&command[0]);
    builder.args(&command[1..]).stdin(unread.try_clone()?).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = family::spawn(&mut builder)?;

    let (sender, chunks) = sync_channel(16);
    drain(child.stdout.take(), Chunk::Output, sender.clone());
    drain(child.stderr.take(), Chunk::Errors, sender);
    let mut heard = Heard { chunks, output: Vec::new(), errors: Vec::new() };

    let deadline = Instant::now() + timeout;
    let mut exit = None;
    while exit.is_none() && !called_off() {
        if !heard.listen(POLL) {
            thread::sleep(POLL / 20);
        }
        exit = match child.try_wait()? {
            _ if heard.output.len() > MOST_OUTPUT => Some(Exit::Flooded),
            Some(status) if status.success() => Some(Exit::Clean),
            Some(status) => Some(Exit::Crashed(status.to_string().replacen(':', "", 1))),
            None => (Instant::now() >= deadline).then_some(Exit::TimedOut),
        };
    }
    let left_children = family::kill(&mut child)? && matches!(exit, Some(Exit::Clean | Exit::Crashed(_)));
    let deadline = Instant::now() + LAST_WORDS;
    while heard.listen(POLL) && Instant::now() < deadline {}

    let read_its_input = io::copy(&mut unread, &mut io::sink())? < input.len() as u64;
    let (output, errors) = (decode(heard.output), String::from_utf8_lossy(&heard.errors).into());
    Ok(exit.map(|exit| Run { exit, output, errors, read_its_input, left_children }))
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
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Heard {
    /// Waits a little for more. Says whether a pipe is still open.
    fn listen(&mut self, wait: Duration) -> bool {
        match self.chunks.recv_timeout(wait) {
            Ok(Chunk::Output(bytes)) if self.output.len() <= MOST_OUTPUT => self.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(ERRORS_KEPT));
            }
            Ok(Chunk::Output(_)) | Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }
}
