//! The tutorial's programs, which `copy` writes for a learner who has only the binary.

use crate::{
    locale::Locale,
    named::{Category, Named},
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
    /// The comments of two are part of their lessons.
    pub fn text(self) -> &'static str {
        match (self.name, Locale::current()) {
            ("starter.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/starter.py"),
            ("mystery.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/mystery.py"),
            _ => self.text,
        }
    }
}
