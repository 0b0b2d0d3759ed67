//! Starting a program and ending it, with or without the sandbox between.

use std::{
    env,
    fs::File,
    io::{self, PipeWriter},
    path::PathBuf,
    process::{Command, ExitStatus},
};

use super::{group::ProcessGroup, usage::Usage};

pub struct Streams {
    pub input: File,
    pub output: PipeWriter,
    pub errors: PipeWriter,
}

/// It runs one program at a time.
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
