//! `lesson N`: plays a chapter of the tutorial, a page at a time.

mod chapter;

pub use chapter::{Block, Chapter, Exercise, Task};

use super::{
    Answer, Debugger, Error, Expects, Host, Loaded, Reply, Session, Waiting,
    command::{self, Command},
    files::WithoutFiles,
    modes::Mode,
};
use crate::{puzzle::library, search::Settings};

pub(super) struct Lesson {
    chapter: Chapter,
    page: usize,
    /// Whether the page's text has been shown. Its task counts only from then on.
    is_shown: bool,
    /// The debugger may no longer be as the text says.
    has_wandered: bool,
    /// The learner has not come back since.
    is_away: bool,
}

/// A page to show.
pub struct Shown {
    pub lesson: usize,
    pub title: String,
    pub page: usize,
    pub pages: usize,
    pub blocks: Vec<Block>,
}

/// A question of the tutorial, answered or skipped.
pub struct Marked {
    pub given: Option<Answer>,
    pub exercise: Exercise,
}

impl Lesson {
    pub fn number(&self) -> usize {
        self.chapter.number
    }

    pub fn waiting(&self) -> Waiting {
        match self.task() {
            _ if self.is_away => Waiting::Wandering(self.number()),
            Task::Read => Waiting::ToGoOn,
            Task::Type(command) => Waiting::Command(command.clone()),
            Task::Answer(exercise) => Waiting::Answer(exercise.expects),
        }
    }

    /// A learner who has wandered off to try a question can still answer it, unless the answer
    /// could as well be one more tilt.
    pub fn question_left_open(&self) -> Option<Expects> {
        match self.task() {
            Task::Answer(exercise) if exercise.expects != Expects::Direction => Some(exercise.expects),
            _ => None,
        }
    }

    fn task(&self) -> &Task {
        self.chapter.pages.get(self.page).filter(|_| self.is_shown).map_or(&Task::Read, |page| &page.task)
    }

    /// Any spelling will do: `l` for `left`, `s` for `step`.
    pub fn expects(&self, typed: &Command) -> bool {
        matches!(self.task(), Task::Type(text) if command::parse(text).is_ok_and(|it| it.command == *typed))
    }

    pub fn wander(&mut self) {
        (self.has_wandered, self.is_away) = (true, true);
    }

    fn turn_page(&mut self) {
        self.page += 1;
        self.is_away = false;
        self.is_shown = self.chapter.pages.get(self.page).is_some_and(|page| page.blocks.is_empty());
    }
}

impl Session {
    pub(super) fn open_lesson(&mut self, number: Option<usize>, host: &mut dyn Host) -> Result<Reply, Error> {
        let mut before = Reply::Nothing;
        if let Some(number) = number {
            let chapter = Chapter::all().find(|it| it.number == number).ok_or(Error::NoSuchLesson(number))?;
            self.modes.end_lesson();
            let lesson = Lesson { chapter, page: 0, is_shown: false, has_wandered: false, is_away: false };
            self.modes.push(Mode::Lesson(lesson));
            if self.debugger.settings() != Settings::default() {
                before = Reply::Set(command::Setting::Defaults);
            }
            self.start_afresh();
        } else if let Some(lesson) = self.modes.end_lesson() {
            // Above any script that was begun in it.
            self.modes.push(Mode::Lesson(lesson));
        } else {
            return Ok(Reply::Lessons(Chapter::all().collect()));
        }
        self.modes.end_quiz();
        Ok(before.then(self.come_back(host)?).then(self.show_page()))
    }

    fn show_page(&mut self) -> Reply {
        let Some(lesson) = self.modes.lesson() else { return Reply::Nothing };
        let Chapter { number, title, pages } = &lesson.chapter;
        let Some(page) = pages.get(lesson.page) else {
            let over = Reply::LessonOver { number: *number, finished: true };
            self.modes.end_lesson();
            return over;
        };
        (lesson.is_shown, lesson.is_away) = (true, false);
        Reply::Page(Shown {
            lesson: *number,
            title: title.clone(),
            page: lesson.page + 1,
            pages: pages.len(),
            blocks: page.blocks.clone(),
        })
    }

    pub(super) fn skip_in_lesson(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let lesson = self.modes.lesson().ok_or(Error::NothingWaiting)?;
        match lesson.task().clone() {
            Task::Type(text) => Ok(Reply::TypedForYou(text).then(self.do_lesson_task(host)?)),
            Task::Answer(_) => Ok(self.answer_lesson(None)),
            Task::Read => {
                if lesson.is_shown {
                    lesson.turn_page();
                }
                Ok(self.show_page())
            }
        }
    }

    pub(super) fn answer_lesson(&mut self, given: Option<Answer>) -> Reply {
        let Some(lesson) = self.modes.lesson() else { return Reply::Nothing };
        let Task::Answer(exercise) = lesson.task().clone() else { return Reply::Nothing };
        lesson.turn_page();
        Reply::Marked(Marked { given, exercise })
    }

    pub(super) fn do_lesson_task(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let back = self.come_back(host)?;
        let Some(Task::Type(text)) = self.modes.lesson().map(|it| it.task().clone()) else { return Ok(back) };
        let reply = self.execute(&command::parse(&text)?, &mut WithoutFiles(host))?;
        if let Some(lesson) = self.modes.lesson() {
            lesson.turn_page();
        }
        Ok(back.then(reply))
    }

    /// After a wander, runs the lesson's commands so far again, so that the screen matches the text.
    fn come_back(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let Some(lesson) = self.modes.lesson().filter(|it| it.has_wandered) else { return Ok(Reply::Nothing) };
        lesson.has_wandered = false;
        let done: Vec<Task> = lesson.chapter.pages.iter().take(lesson.page).map(|page| page.task.clone()).collect();
        self.start_afresh();
        for task in done {
            if let Task::Type(text) = task {
                self.execute(&command::parse(&text)?, &mut WithoutFiles(host))?;
            }
        }
        Ok(Reply::BackInLesson)
    }

    fn start_afresh(&mut self) {
        self.debugger = Debugger::new(Loaded::built_in(library::FIRST), Settings::default());
        self.journal.record_settings(Settings::default());
        self.journal.record_board(&self.debugger.loaded);
    }
}
