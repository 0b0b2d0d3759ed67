//! The only files that a page has: those that were dropped on it, and those that it has sent as downloads.

use std::collections::HashMap;

use crate::{
    search::{Interrupt, Interrupted},
    session::{FileError, Host, WriteFailure},
};

#[derive(Default)]
pub struct PageFiles {
    pub texts: HashMap<String, String>,
    /// Names and texts, since the page last looked.
    pub downloads: Vec<[String; 2]>,
    /// Anyone may have written it, so it may download nothing.
    pub is_in_a_link: bool,
    /// Ctrl-C is held down.
    pub is_stopped: bool,
    pub has_interrupted: bool,
}

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    /// A long run has come this far.
    fn report(pops: usize);
}

/// A busy worker gets no message, so it never stops by itself.
impl Interrupt for PageFiles {
    fn poll(&mut self, _pops: usize) -> Result<(), Interrupted> {
        #[cfg(target_family = "wasm")]
        report(_pops);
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
        if self.is_in_a_link {
            return Err(FileError::Unwritable { name: name.into(), cause: WriteFailure::ByALink });
        }
        self.texts.insert(name.into(), text.into());
        self.downloads.push([name.into(), text.into()]);
        Ok(())
    }
}
