//! Where one run of a copy takes place. The program may do as it likes there, so what is read after the run lies
//! outside, and is held open.

use std::{
    ffi::OsString,
    fs::{File, FileTimes},
    io::{self, Read, Write},
    path::Path,
    process::Command,
    time::SystemTime,
};

use tempfile::{NamedTempFile, TempDir};

use super::{
    Runner,
    toolchain::{BuiltCopy, Helper},
};
use crate::{
    judge::{BOARD_FILE, Exit, Resource, Run},
    puzzle::read::decode,
};

/// How Java and Node end when they have filled what they were given, which takes them long.
const OVERFLOWS: [(&str, Resource); 3] = [
    ("java.lang.StackOverflowError", Resource::Stack),
    ("java.lang.OutOfMemoryError: Java heap space", Resource::Memory),
    ("RangeError: Maximum call stack size exceeded", Resource::Stack),
];
const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;

pub struct RunFolder<'a> {
    copy: &'a BuiltCopy<'a>,
    /// For a program that opens a file of its own.
    board: File,
    /// If a helper reports any.
    events: Option<NamedTempFile>,
    folder: TempDir,
}

impl<'a> RunFolder<'a> {
    pub fn new(copy: &'a BuiltCopy, inside: &Path, input: &str) -> io::Result<Self> {
        let folder = tempfile::tempdir_in(inside)?;
        let mut board = File::create_new(folder.path().join(BOARD_FILE))?;
        fill(&mut board, input)?;
        let events = (copy.helper != Helper::None).then(|| NamedTempFile::new_in(inside)).transpose()?;
        Ok(Self { copy, board, events, folder })
    }

    pub fn command(&self, runner: &Runner, words: &[OsString]) -> Command {
        let mut command = runner.command(self.copy.tool, words, self.folder.path());
        command.envs(self.events.as_ref().map(|it| ("MARBLES_EVENTS", it.path())));
        command
    }

    pub fn completed(self, mut run: Run) -> io::Result<Run> {
        let mut events = Vec::new();
        self.events.map(|mut it| it.read_to_end(&mut events)).transpose()?;
        if let Exit::Crashed(_) = run.exit
            && let Some(&(_, resource)) = OVERFLOWS.iter().find(|(words, _)| run.errors.start.contains(words))
        {
            run.exit = Exit::RanOutOf(resource);
        }
        run.read_its_input |= was_read(&self.board);
        Ok(Run { events: decode(&events), errors: self.copy.build_folder.in_the_user_s_terms(run.errors), ..run })
    }
}

pub fn fill(file: &mut File, text: &str) -> io::Result<()> {
    file.write_all(text.as_bytes())?;
    let _ = file.set_times(FileTimes::new().set_accessed(LONG_AGO));
    Ok(())
}

/// Since it was filled. Mapping a file, or opening it anew, moves no position, but on most systems it leaves a time.
pub fn was_read(file: &File) -> bool {
    file.metadata().and_then(|it| it.accessed()).is_ok_and(|it| it != LONG_AGO)
}
