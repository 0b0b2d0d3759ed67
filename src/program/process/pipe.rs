//! Reading all that a program has printed, however late the reader gets its turn.

use std::{
    io::{self, PipeReader, Read},
    sync::atomic::{AtomicBool, Ordering::Acquire},
};

/// Hands on what comes, until the pipe is closed or the program is over. A process that got away from it may hold the
/// pipe for ever, so what is in it by then is the last.
pub fn pass_on(mut pipe: PipeReader, is_over: &AtomicBool, send: impl Fn(Vec<u8>) -> bool) -> io::Result<()> {
    let mut buffer = [0; 1 << 14];
    while !is_over.load(Acquire) {
        if is_ready(&pipe) {
            let length = pipe.read(&mut buffer)?;
            if length == 0 || !send(buffer[..length].into()) {
                return Ok(());
            }
        }
    }
    let (most, mut rest) = (most_left(&pipe)?, Vec::new());
    pipe.take(most).read_to_end(&mut rest).map(|_| _ = send(rest))
}

/// It waits a little for that.
#[cfg(unix)]
fn is_ready(pipe: &PipeReader) -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    poll(&mut [PollFd::new(pipe, PollFlags::IN)], Some(&Timespec { tv_sec: 0, tv_nsec: 20_000_000 })) == Ok(1)
}

#[cfg(unix)]
fn most_left(pipe: &PipeReader) -> io::Result<u64> {
    Ok(rustix::io::ioctl_fionread(pipe)?)
}

#[cfg(windows)]
fn is_ready(_: &PipeReader) -> bool {
    true
}

#[cfg(windows)]
fn most_left(_: &PipeReader) -> io::Result<u64> {
    Ok(1 << 20)
}

#[cfg(test)]
mod tests {
    use std::{io::Write, sync::mpsc};

    use super::*;

    #[test]
    fn a_reader_that_starts_after_the_end_gets_all() {
        let ((pipe, mut program), (to, chunks)) = (io::pipe().unwrap(), mpsc::channel());
        program.write_all(b"5\n").unwrap();
        let _got_away = cfg!(unix).then_some(program);
        pass_on(pipe, &AtomicBool::new(true), move |it| to.send(it).is_ok()).unwrap();
        assert_eq!(chunks.iter().flatten().collect::<Vec<u8>>(), b"5\n");
    }
}
