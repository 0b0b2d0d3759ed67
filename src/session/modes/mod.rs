//! What the session is in the middle of: one stack, whose top is served first.

mod lesson;
mod quiz;

use std::path::PathBuf;

pub use self::{lesson::Lesson, quiz::Quiz};
use super::{host::Origin, input::Input, reply::Waiting};

/// `source`: a file of commands, which may pause, or wait for a quiz or a lesson that it began.
pub struct Script {
    pub origin: Origin,
    pub identity: PathBuf,
    pub input: Input,
    pub pace: Pace,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Running,
    Paused,
    /// It stands still for a quiz or a lesson.
    Yielding,
}

#[derive(derive_more::IsVariant, strum::EnumTryAs)]
pub enum Mode {
    Script(Script),
    Lesson(Lesson),
    Quiz(Quiz),
    /// Enter repeats this command. It is on top only until something else is typed.
    Stepping(String),
}

impl Mode {
    /// What it wants typed.
    fn waiting(&self) -> Option<Waiting> {
        match self {
            Self::Script(script) => (script.pace == Pace::Paused).then_some(Waiting::ToResume),
            Self::Lesson(lesson) => Some(lesson.waiting()),
            Self::Quiz(quiz) => Some(quiz.waiting()),
            Self::Stepping(_) => None,
        }
    }
}

/// Scripts can be inside each other. Of any other kind it holds one at most.
#[derive(Default)]
pub struct Modes(Vec<Mode>);

impl Modes {
    pub fn push(&mut self, mode: Mode) {
        if !mode.is_script() {
            self.0.retain(|it| std::mem::discriminant(it) != std::mem::discriminant(&mode));
        }
        self.0.push(mode);
    }

    /// Takes out the topmost of a kind.
    pub fn end(&mut self, is_it: fn(&Mode) -> bool) -> Option<Mode> {
        Some(self.0.remove(self.0.iter().rposition(is_it)?))
    }

    pub fn end_scripts(&mut self) {
        self.0.retain(|mode| !mode.is_script());
    }

    /// The mode that Enter, `next` and `stop` are for.
    pub fn listener(&self) -> Option<&Mode> {
        self.0.iter().rfind(|mode| mode.waiting().is_some())
    }

    pub fn waiting(&self) -> Option<Waiting> {
        self.listener()?.waiting()
    }

    /// The innermost script, unless a lesson or a quiz is above it.
    pub fn script_on_top(&self) -> Option<&Script> {
        self.0.iter().rfind(|mode| mode.is_script() || mode.waiting().is_some())?.try_as_script_ref()
    }

    /// Puts stepping at the bottom, and says whether it was on top.
    pub fn set_stepping_aside(&mut self) -> bool {
        let stepping = self.0.pop_if(|top| top.is_stepping());
        stepping.map(|mode| self.0.insert(0, mode)).is_some()
    }

    pub fn stepping(&self) -> Option<String> {
        self.0.iter().find_map(Mode::try_as_stepping_ref).cloned()
    }

    /// The outermost first.
    pub fn scripts(&mut self) -> impl DoubleEndedIterator<Item = &mut Script> {
        self.0.iter_mut().filter_map(Mode::try_as_script_mut)
    }

    pub fn lesson(&mut self) -> Option<&mut Lesson> {
        self.0.iter_mut().find_map(Mode::try_as_lesson_mut)
    }

    pub fn open_lesson(&self) -> Option<&Lesson> {
        self.0.iter().find_map(Mode::try_as_lesson_ref)
    }

    /// If it is the listener.
    pub fn quiz(&mut self) -> Option<&mut Quiz> {
        self.0.iter_mut().rfind(|mode| mode.waiting().is_some())?.try_as_quiz_mut()
    }
}
