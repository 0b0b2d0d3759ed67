//! Who is waiting: one stack of scripts, a lesson and a quiz. The one on top is served first.

use super::{Expects, lesson::Lesson, quiz::Quiz, script::Script};

pub(super) enum Mode {
    Script(Script),
    Lesson(Lesson),
    Quiz(Quiz),
}

/// What the mode on top wants from the learner.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting {
    /// Enter, for the next screen.
    ToGoOn,
    Command(String),
    Answer(Expects),
    /// Tilts by hand, until red falls.
    AWin,
    /// The learner is trying things of their own in the middle of this lesson.
    Wandering(usize),
    /// `next`, for the rest of a paused script.
    ToResume,
}

/// It holds one lesson and one quiz at most.
#[derive(Default)]
pub(super) struct Modes(Vec<Mode>);

impl Modes {
    pub fn push(&mut self, mode: Mode) {
        self.0.push(mode);
    }

    pub fn top(&self) -> Option<&Mode> {
        self.0.last()
    }

    /// The mode that Enter, `next` and `stop` are for. A script that is running waits for none of them.
    pub fn listener(&self) -> Option<&Mode> {
        self.0.iter().rfind(|mode| !matches!(mode, Mode::Script(script) if !script.is_paused))
    }

    /// The outermost first.
    pub fn scripts(&mut self) -> impl DoubleEndedIterator<Item = &mut Script> {
        self.0.iter_mut().filter_map(|mode| if let Mode::Script(script) = mode { Some(script) } else { None })
    }

    pub fn lesson(&mut self) -> Option<&mut Lesson> {
        self.0.iter_mut().find_map(|mode| if let Mode::Lesson(lesson) = mode { Some(lesson) } else { None })
    }

    pub fn quiz(&mut self) -> Option<&mut Quiz> {
        self.0.iter_mut().find_map(|mode| if let Mode::Quiz(quiz) = mode { Some(quiz) } else { None })
    }

    /// The innermost one.
    pub fn end_script(&mut self) {
        self.remove(|mode| matches!(mode, Mode::Script(_)));
    }

    pub fn end_scripts(&mut self) {
        self.0.retain(|mode| !matches!(mode, Mode::Script(_)));
    }

    pub fn end_lesson(&mut self) -> Option<Lesson> {
        if let Mode::Lesson(lesson) = self.remove(|mode| matches!(mode, Mode::Lesson(_)))? {
            Some(lesson)
        } else {
            None
        }
    }

    pub fn end_quiz(&mut self) -> Option<Quiz> {
        if let Mode::Quiz(quiz) = self.remove(|mode| matches!(mode, Mode::Quiz(_)))? { Some(quiz) } else { None }
    }

    fn remove(&mut self, is_it: fn(&Mode) -> bool) -> Option<Mode> {
        Some(self.0.remove(self.0.iter().rposition(is_it)?))
    }
}
