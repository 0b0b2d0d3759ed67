//! `lesson N`: plays a chapter of the tutorial, a page at a time.

mod chapter;
mod markdown;
mod programs;
mod progress;

use std::rc::Rc;

pub use chapter::{Chapter, Page, Passage, Task};
pub use programs::TutorialProgram;
pub use progress::{Bookmark, Progress};

use super::{
    Answer, Debugger, Error, Expects, Host, Loaded, Mark, Nudge, Reply, Session, Waiting,
    answer::Tries,
    command::{self, Command, Setting, Which},
    files::WithoutFiles,
    modes::Mode,
};
use crate::{
    puzzle::{Outcome, library},
    search::Settings,
};

pub(super) struct Lesson {
    chapter: Chapter,
    /// From 0.
    page: usize,
    /// `None` once the debugger may no longer be as the page shows it.
    picture: Option<Rc<Reply>>,
    tries: Tries,
    /// The page's task is done, and its last screen is being read.
    is_done: bool,
    /// The learner is trying things of their own.
    is_away: bool,
}

/// A page to show.
pub struct Shown {
    pub at: Bookmark,
    pub title: String,
    pub pages: usize,
    pub page: Page,
    pub picture: Rc<Reply>,
    /// The question that this page answers.
    pub answers: Option<Answered>,
    pub nudge: Option<Nudge>,
}

#[derive(Clone, Copy)]
pub struct Answered {
    pub mark: Mark,
    pub key: Answer,
}

impl Lesson {
    pub fn number(&self) -> usize {
        self.chapter.number
    }

    pub fn waiting(&self) -> Waiting {
        match self.task() {
            _ if self.is_away => Waiting::Wandering(self.number()),
            Task::Read => Waiting::ToGoOn,
            Task::Type(command) | Task::Errand(command) => Waiting::Command(command.clone()),
            Task::Answer(exercise) => Waiting::Answer(exercise.expects),
            Task::Win { .. } => Waiting::AWin,
        }
    }

    /// A learner who has wandered off to try a question can still answer it, unless the answer
    /// could as well be one more command.
    pub fn question_left_open(&self) -> Option<Expects> {
        let Task::Answer(exercise) = self.task() else { return None };
        (!matches!(exercise.expects, Expects::Direction | Expects::Choice)).then_some(exercise.expects)
    }

    fn task(&self) -> &Task {
        if self.is_done { &Task::Read } else { &self.chapter.pages[self.page].task }
    }

    /// Any spelling will do: `l` for `left`, `s` for `step`.
    pub fn expects(&self, typed: &Command) -> bool {
        matches!(self.task(), Task::Type(text) | Task::Errand(text) if command::parse(text).is_ok_and(|it| it.command == *typed))
    }

    fn bookmark(&self) -> Bookmark {
        Bookmark { lesson: self.number(), page: self.page + 1 }
    }
}

impl Session {
    pub(super) fn open_lesson(&mut self, which: Which, host: &mut dyn Host) -> Result<Reply, Error> {
        let at = match which {
            Which::Number(lesson) => Some(Bookmark { lesson, page: 1 }),
            _ if let Some(lesson) = self.modes.end_lesson() => return self.play(lesson, host),
            Which::Current => None,
            Which::Resume => self.progress.next(),
        };
        let Some(at) = at else { return Ok(Reply::Lessons(Chapter::all().collect(), self.progress.clone())) };
        let chapter = Chapter::numbered(at.lesson).ok_or(Error::NoSuchLesson(at.lesson))?;
        let mut page = at.page.min(chapter.pages.len()) - 1;
        // An answer makes no sense without its question.
        if page > 0 && matches!(chapter.pages[page - 1].task, Task::Answer(_) | Task::Win { .. }) {
            page -= 1;
        }
        self.modes.end_lesson();
        let has_settings = self.debugger.settings() != Settings::default();
        let shown = self.play(
            Lesson { chapter, page, picture: None, tries: Tries::default(), is_done: false, is_away: false },
            host,
        )?;
        Ok(if has_settings { Reply::SettingsDropped.then(shown) } else { shown })
    }

    /// Puts it above any script that was begun in it.
    fn play(&mut self, lesson: Lesson, host: &mut dyn Host) -> Result<Reply, Error> {
        self.modes.end_quiz();
        self.modes.push(Mode::Lesson(lesson));
        self.show_page(None, host)
    }

    /// If the debugger has changed, the lesson's commands so far run again, so that it matches the text.
    pub(super) fn show_page(&mut self, answers: Option<Answered>, host: &mut dyn Host) -> Result<Reply, Error> {
        let lesson = self.lesson()?;
        let picture = match lesson.picture.clone() {
            Some(picture) => picture,
            None => {
                let so_far = lesson.chapter.pages[..=lesson.page].to_vec();
                self.start_afresh();
                so_far.iter().try_fold(Rc::new(Reply::Nothing), |_, page| self.run_page(page, host))?
            }
        };
        let lesson = self.lesson()?;
        lesson.picture = Some(picture.clone());
        lesson.is_away = false;
        let Chapter { title, pages, .. } = &lesson.chapter;
        let (title, page, pages) = (title.clone(), pages[lesson.page].clone(), pages.len());
        let shown = Shown { at: lesson.bookmark(), title, pages, page, picture, answers, nudge: lesson.tries.nudge };
        self.progress.bookmark = Some(shown.at);
        Ok(Reply::Page(shown))
    }

    fn run_page(&mut self, page: &Page, host: &mut dyn Host) -> Result<Rc<Reply>, Error> {
        let mut last = Reply::Nothing;
        for text in &page.commands {
            last = self.execute(&command::parse(text)?, &mut WithoutFiles(host))?;
        }
        Ok(last.into())
    }

    fn turn_page(&mut self, answers: Option<Answered>, host: &mut dyn Host) -> Result<Reply, Error> {
        let lesson = self.lesson()?;
        let Some(next) = lesson.chapter.pages.get(lesson.page + 1).cloned() else {
            return self.close_lesson(true);
        };
        lesson.page += 1;
        lesson.tries = Tries::default();
        lesson.is_done = false;
        if lesson.picture.is_some() {
            let picture = self.run_page(&next, host)?;
            self.lesson()?.picture = Some(picture);
        }
        self.show_page(answers, host)
    }

    /// A mistake that the lesson switched on does not outlive it.
    pub(super) fn close_lesson(&mut self, finished: bool) -> Result<Reply, Error> {
        let lesson = self.modes.end_lesson().ok_or(Error::NothingWaiting)?;
        if !lesson.is_away && self.debugger.settings() != Settings::default() {
            self.debugger.set(&Setting::Defaults)?;
            self.journal.record_settings(Settings::default());
        }
        self.has_ended_a_lesson = true;
        if finished {
            self.progress.done.insert(lesson.number());
            self.progress.bookmark = None;
        }
        Ok(Reply::LessonOver { number: lesson.number(), finished })
    }

    pub(super) fn skip_in_lesson(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.lesson()?.task() {
            Task::Answer(_) => self.answer_lesson(None, host),
            _ => self.turn_page(None, host),
        }
    }

    /// `None` skips the question.
    pub(super) fn answer_lesson(&mut self, given: Option<Answer>, host: &mut dyn Host) -> Result<Reply, Error> {
        let given = given.map(|it| it.on(self.debugger.board()));
        let lesson = self.lesson()?;
        let Task::Answer(exercise) = lesson.task() else { return Ok(Reply::Nothing) };
        let key = exercise.key;
        match Mark::of(given, |given| given == key) {
            Mark::Wrong(answer) if !lesson.tries.has_missed => self.hint_in_lesson(Nudge::After(answer), host),
            mark => self.turn_page(Some(Answered { mark, key }), host),
        }
    }

    pub(super) fn hint_in_lesson(&mut self, nudge: Nudge, host: &mut dyn Host) -> Result<Reply, Error> {
        self.lesson()?.tries.note(nudge);
        self.show_page(None, host)
    }

    pub(super) fn do_lesson_task(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let Task::Errand(text) = self.lesson()?.task().clone() else { return self.turn_page(None, host) };
        // The errand is about the page's board.
        self.show_page(None, host)?;
        let reply = self.execute(&command::parse(&text)?, host)?;
        let lesson = self.lesson()?;
        lesson.is_done = true;
        lesson.picture = None;
        Ok(reply)
    }

    /// After a command of the learner's own has changed the debugger. It may be a try at a win.
    pub(super) fn follow_the_learner(&mut self, command: &Command) -> Reply {
        let has_won = self.debugger.outcome() == Outcome::Won;
        let Some(lesson) = self.modes.lesson() else { return Reply::Nothing };
        lesson.picture = None;
        if lesson.waiting() == Waiting::AWin && command.is_by_hand() {
            lesson.is_done = has_won;
        } else {
            lesson.is_away = true;
        }
        self.hint_for_a_lost_game().map_or(Reply::Nothing, Reply::LessonHint)
    }

    /// If the learner was to win the board, and has lost.
    pub(super) fn hint_for_a_lost_game(&mut self) -> Option<String> {
        let lesson = self.modes.lesson().filter(|it| !it.is_away)?;
        let Task::Win { hint } = lesson.task() else { return None };
        (self.debugger.outcome() == Outcome::Lost).then(|| hint.clone())
    }

    fn lesson(&mut self) -> Result<&mut Lesson, Error> {
        self.modes.lesson().ok_or(Error::NothingWaiting)
    }

    fn start_afresh(&mut self) {
        self.debugger = Debugger::new(Loaded::built_in(library::FIRST), Settings::default());
        self.journal.record_settings(Settings::default());
        self.journal.record_board(&self.debugger.loaded);
    }
}
