//! What a session asks of whoever runs it.

use std::{io, path::PathBuf};

use crate::search::{Interrupt, Interrupted};

/// The outside world. The command line provides the real one.
pub trait Host: Interrupt {
    /// A file's text, or standard input's for `-`.
    fn read(&mut self, name: &str) -> Result<String, FileError>;

    /// The same for every name of one file.
    fn identity(&self, name: &str) -> PathBuf {
        name.into()
    }

    /// Writes the whole file or nothing.
    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError>;
}

/// What only the host can do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// Check the learner's program, and show the report.
    Check,
    /// Debug it, and give the session what was found.
    Debug,
    /// Look for a fix to it, and give the session what came of that.
    Fix,
    /// Watch it, and give the session the recording.
    Watch,
    Quit,
}

#[derive(Debug)]
pub enum FileError {
    Missing(String),
    Folder(String),
    TooLarge(String),
    InputInUse,
    Interrupted,
    Unreadable { name: String, cause: io::Error },
    Unwritable { name: String, cause: WriteFailure },
}

#[derive(Debug, derive_more::From)]
pub enum WriteFailure {
    Exists,
    NotOrdinary,
    ReadOnly,
    NoFolder,
    BrokenLink,
    /// It was a link into the page that asked.
    ByALink,
    /// Windows does not allow the name.
    Forbidden,
    #[from]
    System(io::Error),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn(&'static str),
    File(String),
    /// Standard input, a paste, or a board written where a file's name goes.
    Pasted,
    /// By `new`.
    Made,
}

/// A host that does less.
pub enum RestrictedHost<'a> {
    /// A lesson or a saved script means the built-in puzzle, even if a file here has the same name.
    FindsNoFile(&'a mut dyn Host),
    /// A talk runs before it is given, and again for a detour, so its `save` and `copy` do nothing.
    SavesNothing(&'a mut dyn Host),
}

impl Interrupt for RestrictedHost<'_> {
    fn poll(&mut self, pops: usize) -> Result<(), Interrupted> {
        let (Self::FindsNoFile(host) | Self::SavesNothing(host)) = self;
        host.poll(pops)
    }
}

impl Host for RestrictedHost<'_> {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        match self {
            Self::FindsNoFile(_) => Err(FileError::Missing(name.into())),
            Self::SavesNothing(host) => host.read(name),
        }
    }

    fn identity(&self, name: &str) -> PathBuf {
        let (Self::FindsNoFile(host) | Self::SavesNothing(host)) = self;
        host.identity(name)
    }

    fn write(&mut self, name: &str, text: &str, replace: bool) -> Result<(), FileError> {
        match self {
            Self::FindsNoFile(host) => host.write(name, text, replace),
            Self::SavesNothing(_) => Ok(()),
        }
    }
}
