//! What is kept between runs: the commands, and the learner's progress. With a read-only home all else still works.

use std::{fs, path::PathBuf};

use etcetera::BaseStrategy;

use crate::{cli::system::write_whole, puzzle::read::decode, session::course::Progress};

fn path(name: &str) -> Option<PathBuf> {
    let places = etcetera::choose_base_strategy().ok()?;
    let folder = places.state_dir().unwrap_or_else(|| places.data_dir()).join("marbles");
    fs::create_dir_all(&folder).ok().map(|()| folder.join(name))
}

/// It is mended first, as rustyline neither reads nor adds to a file that has one invalid byte.
pub fn history_file() -> Option<PathBuf> {
    let path = path("history")?;
    if let Ok(Err(invalid)) = fs::read(&path).map(String::from_utf8) {
        let _ = fs::write(&path, &*String::from_utf8_lossy(invalid.as_bytes()));
    }
    Some(path)
}

pub fn progress() -> Progress {
    let bytes = path("progress").filter(|it| it.is_file()).and_then(|it| fs::read(it).ok());
    Progress::read(&decode(&bytes.unwrap_or_default()))
}

/// Only what has changed, as another run may have written the file too.
pub fn save_progress(now: &Progress, before: &Progress) {
    if let Some(path) = path("progress") {
        let _ = write_whole(&path, &now.over(before, progress()).to_string(), true);
    }
}
