//! The only files that a page has: those that were dropped on it, and those that it has sent as downloads.

use std::collections::HashMap;

use serde::Serialize;

use crate::{
    search::{Interrupt, Interrupted},
    session::{FileError, Host, WriteFailure},
};

pub struct PageFiles {
    pub texts: HashMap<String, String>,
    /// Since the page last looked.
    pub downloads: Vec<Download>,
    /// Not while a link runs, which anyone may have written.
    pub may_write: bool,
    /// Ctrl-C is held down.
    pub is_stopped: bool,
    pub has_interrupted: bool,
    report: fn(usize),
}

#[derive(Clone, Serialize)]
pub struct Download {
    pub name: String,
    pub text: String,
}

impl PageFiles {
    pub fn new(report: fn(usize)) -> Self {
        Self {
            texts: HashMap::new(),
            downloads: Vec::new(),
            may_write: true,
            is_stopped: false,
            has_interrupted: false,
            report,
        }
    }
}

/// A busy worker gets no message, so it never stops by itself.
impl Interrupt for PageFiles {
    fn poll(&mut self, pops: usize) -> Result<(), Interrupted> {
        (self.report)(pops);
        self.has_interrupted = self.is_stopped;
        if self.is_stopped { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for PageFiles {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        let missing = || if name == "-" { FileError::InputInUse } else { FileError::Missing(name.into()) };
        self.texts.get(name).cloned().ok_or_else(missing)
    }

    /// A download never replaces a file.
    fn write(&mut self, name: &str, text: &str, _replace: bool) -> Result<(), FileError> {
        if !self.may_write {
            return Err(FileError::Unwritable { name: name.into(), cause: WriteFailure::ByALink });
        }
        self.texts.insert(name.into(), text.into());
        self.downloads.push(Download { name: name.into(), text: text.into() });
        Ok(())
    }
}
