//! Keeps the learner's progress beside the history. With a read-only home it lasts for one run.

use std::{fs, path::PathBuf};

use super::history::folder;
use crate::{cli::system::write_whole, puzzle::read::decode, session::course::Progress};

pub struct ProgressFile {
    path: PathBuf,
    pub saved: Progress,
}

impl ProgressFile {
    pub fn open() -> Option<Self> {
        let mut file = Self { path: folder()?.join("progress"), saved: Progress::default() };
        file.saved = file.read();
        Some(file)
    }

    pub fn save(&mut self, progress: &Progress) {
        if *progress != self.saved {
            let _ = write_whole(&self.path, &progress.over(&self.saved, self.read()).to_string(), true);
            self.saved = progress.clone();
        }
    }

    fn read(&self) -> Progress {
        let bytes = if self.path.is_file() { fs::read(&self.path).unwrap_or_default() } else { Vec::new() };
        Progress::read(&decode(&bytes))
    }
}
