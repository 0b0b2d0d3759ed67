//! The commands of earlier runs. They are a comfort: with a read-only home there are none, and all else works.

use std::{fs, path::PathBuf};

use etcetera::BaseStrategy;
use rustyline::{Editor, history::FileHistory};

use super::tab::Tab;

/// Where marbles keeps things between runs.
pub fn folder() -> Option<PathBuf> {
    let places = etcetera::choose_base_strategy().ok()?;
    let folder = places.state_dir().unwrap_or_else(|| places.data_dir()).join("marbles");
    fs::create_dir_all(&folder).ok().map(|()| folder)
}

pub struct History(PathBuf);

impl History {
    pub fn open(editor: &mut Editor<Tab, FileHistory>) -> Option<Self> {
        let history = Self(folder()?.join("history"));
        history.mend();
        let _ = editor.load_history(&history.0);
        Some(history)
    }

    pub fn save(&self, editor: &mut Editor<Tab, FileHistory>) {
        if editor.append_history(&self.0).is_err() {
            self.mend();
            let _ = editor.append_history(&self.0);
        }
    }

    /// rustyline neither reads nor adds to a file that has one invalid byte.
    fn mend(&self) {
        if let Ok(Err(invalid)) = fs::read(&self.0).map(String::from_utf8) {
            let _ = fs::write(&self.0, &*String::from_utf8_lossy(invalid.as_bytes()));
        }
    }
}
