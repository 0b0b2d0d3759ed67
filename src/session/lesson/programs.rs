//! The tutorial's programs, which `copy` writes for a learner who has only the binary.

use crate::{
    locale::Locale,
    named::{Category, Named},
    session::{Error, FileError, Host, Reply, WriteFailure},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TutorialProgram {
    name: &'static str,
    text: &'static str,
}

macro_rules! programs {
    ($($name:literal)*) => {
        &[$(TutorialProgram { name: $name, text: include_str!(concat!("../../../docs/tutorial/", $name)) }),*]
    };
}

impl Named for TutorialProgram {
    const CATEGORY: Category = Category::Program;
    const ALL: &'static [Self] =
        programs!("starter.py" "mystery.py" "solution.py" "solution.cpp" "Main.java" "backtracking.py");

    fn name(self) -> &'static str {
        self.name
    }
}

impl TutorialProgram {
    /// A file of that name is most likely the learner's work on it, so it stays.
    pub(in crate::session) fn copy(self, host: &mut dyn Host) -> Result<Reply, Error> {
        // The comments of these two are part of their lessons.
        let text = match (self.name, Locale::current()) {
            ("starter.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/starter.py"),
            ("mystery.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/mystery.py"),
            _ => self.text,
        };
        match host.write(self.name, text, false) {
            Ok(()) => Ok(Reply::Copied(self)),
            Err(FileError::Unwritable { cause: WriteFailure::Exists, .. }) => Ok(Reply::AlreadyCopied(self)),
            Err(error) => Err(error.into()),
        }
    }
}
