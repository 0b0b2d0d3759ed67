//! The files of one run. A copy may do as it likes in its folder, so what is read after the run lies outside, or is held
//! open.

use std::{
    fs::{File, FileTimes},
    io::{self, Seek, Write},
    path::Path,
    time::SystemTime,
};

use tempfile::{NamedTempFile, TempDir};

use crate::judge::BOARD_FILE;

const LONG_AGO: SystemTime = SystemTime::UNIX_EPOCH;

pub struct RunFiles {
    /// A file and no pipe, as at the judge: programs that read fast ask for its size. It is open only to be read.
    pub input: File,
    pub events: NamedTempFile,
    /// For a program that opens a file of its own.
    board: File,
    pub folder: TempDir,
    _removed_on_drop: NamedTempFile,
}

impl RunFiles {
    pub fn new(inside: &Path, text: &str) -> io::Result<Self> {
        let (folder, input) = (tempfile::tempdir_in(inside)?, NamedTempFile::new_in(inside)?);
        let (board, events) = (File::create_new(folder.path().join(BOARD_FILE))?, NamedTempFile::new_in(inside)?);
        for mut file in [input.as_file(), &board] {
            file.write_all(text.as_bytes())?;
            let _ = file.set_times(FileTimes::new().set_accessed(LONG_AGO));
        }
        Ok(Self { input: File::open(&input)?, events, board, folder, _removed_on_drop: input })
    }

    /// Mapping a file, or opening it anew, moves no position, but on most systems it leaves a time.
    pub fn was_read(&mut self) -> io::Result<bool> {
        let was_used = |file: &File| file.metadata().and_then(|it| it.accessed()).is_ok_and(|it| it != LONG_AGO);
        Ok(self.input.stream_position()? > 0 || was_used(&self.input) || was_used(&self.board))
    }
}
