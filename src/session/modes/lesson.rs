//! `lesson N`: plays a chapter of the tutorial, a page at a time.

use std::rc::Rc;

use crate::{
    judge::Checked,
    puzzle::{Outcome, library},
    search::Settings,
    session::{
        command::{self, Command},
        course::{Answer, Bookmark, Chapter, Expects, Page, Task, Tries},
        debugger::Debugger,
        error::Error,
        host::{Host, Request, RestrictedHost},
        reply::{Answered, LessonPage, Reply, Waiting},
        source::Loaded,
    },
};

pub struct Lesson {
    pub chapter: Chapter,
    /// From 0.
    page: usize,
    /// `None` once the debugger may no longer be as the page shows it.
    picture: Option<Rc<Reply>>,
    pub tries: Tries,
    /// The question that the page answers, until it has been shown once.
    answers: Option<Answered>,
    /// The page's task is done, and its last screen is being read.
    is_done: bool,
    /// The learner is trying things of their own.
    pub is_away: bool,
}

impl Lesson {
    pub fn at(at: Bookmark) -> Result<Self, Error> {
        let chapter = Chapter::numbered(at.lesson).ok_or(Error::NoSuchLesson(at.lesson))?;
        let page = at.page.min(chapter.pages.len()) - 1;
        let answers = match chapter.pages[..page].last().map(|it| &it.task) {
            Some(Task::Answer(exercise)) => Some(Answered::Question { mark: None, key: exercise.key }),
            _ => None,
        };
        Ok(Self { chapter, page, picture: None, tries: Tries::default(), answers, is_done: false, is_away: false })
    }

    pub fn waiting(&self) -> Waiting {
        match self.task() {
            _ if self.is_away => Waiting::Wandering(self.chapter.number),
            Task::Read => Waiting::ToGoOn,
            Task::Type(command) | Task::Goal(command) => Waiting::Command(command.clone()),
            Task::Answer(exercise) => Waiting::Answer(exercise.expects),
            Task::Win { .. } => Waiting::AWin,
            Task::Program { .. } => self.chapter.program.map_or(Waiting::ToGoOn, Waiting::ACheck),
        }
    }

    /// A learner who has wandered off to try a question can still answer it, unless the answer
    /// could as well be one more command.
    pub fn question_left_open(&self) -> Option<Expects> {
        let Task::Answer(exercise) = self.task() else { return None };
        (!matches!(exercise.expects, Expects::Direction | Expects::Choice)).then_some(exercise.expects)
    }

    /// Past the last page, as on one whose task is done, nothing is left but to go on.
    pub fn task(&self) -> &Task {
        self.chapter.pages.get(self.page).filter(|_| !self.is_done).map_or(&Task::Read, |page| &page.task)
    }

    /// Any spelling will do: `l` for `left`, `s` for `step`.
    pub fn expects(&self, typed: &Command) -> bool {
        let (Task::Type(text) | Task::Goal(text)) = self.task() else { return false };
        let readings = [Some(command::parse(text)), command::parse_on_a_recording(text)];
        readings.into_iter().flatten().flatten().any(|it| it.command == *typed)
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark { lesson: self.chapter.number, page: self.page + 1 }
    }

    /// A page that holds only an answer makes no sense without its question.
    pub fn place_to_resume(&self) -> Bookmark {
        let is_an_answer = match &self.chapter.pages[..self.chapter.pages.len().min(self.page + 1)] {
            [.., before, Page { task: Task::Read, .. }] => matches!(before.task, Task::Answer(_) | Task::Win { .. }),
            _ => false,
        };
        Bookmark { page: self.page + usize::from(!is_an_answer), ..self.bookmark() }
    }

    /// `None` past the last page. If the debugger has changed, the lesson's commands so far run again, so that it
    /// matches the text.
    pub fn show(&mut self, debugger: &mut Debugger, host: &mut dyn Host) -> Result<Option<Reply>, Error> {
        let Chapter { title, pages, .. } = &self.chapter;
        let Some(page) = pages.get(self.page).cloned() else { return Ok(None) };
        let picture = match self.picture.take() {
            Some(picture) => picture,
            None => {
                debugger.start_afresh(Loaded::built_in(library::FIRST), Settings::default());
                pages[..=self.page].iter().try_fold(Rc::new(Reply::Nothing), |_, page| run(page, debugger, host))?
            }
        };
        (self.picture, self.is_away) = (Some(picture.clone()), false);
        let (answers, nudge) = (self.answers.take(), self.tries.nudge);
        let shown = LessonPage { at: self.bookmark(), title: title.clone(), pages: pages.len(), page, answers, nudge };
        Ok(Some(Reply::Page(shown, picture)))
    }

    /// `None` skips the question, or the page.
    pub fn answer(&mut self, given: Option<Answer>, debugger: &mut Debugger, host: &mut dyn Host) -> Result<(), Error> {
        if let Task::Answer(exercise) = self.task() {
            let key = exercise.key;
            let given = given.map(|it| if debugger.watching.is_some() { it } else { it.on(debugger.board()) });
            let Some(mark) = self.tries.mark(given, |it| it == key) else { return Ok(()) };
            self.answers = Some(Answered::Question { mark: Some(mark), key });
        } else if let Task::Program { .. } = self.task() {
            self.answers.get_or_insert(Answered::NotChecked);
        }
        (self.page, self.tries, self.is_done) = (self.page + 1, Tries::default(), false);
        if let Some(page) = self.chapter.pages.get(self.page)
            && self.picture.take().is_some()
        {
            self.picture = Some(run(page, debugger, host)?);
        }
        Ok(())
    }

    /// What to say about the learner's program. `None` if it has done the page's task, which is then to be answered.
    pub fn rule_on(&mut self, checked: &Checked) -> Option<Reply> {
        let Task::Program { failures: allowed, hint } = self.task().clone() else { return Some(Reply::Nothing) };
        let Some(failures) = self.failures_in(checked).filter(|&it| it <= allowed) else {
            return Some(Reply::NotYet { allowed, hint });
        };
        self.answers = Some(Answered::Checked { failures });
        None
    }

    /// `None` unless it was tried on all the boards of the lesson's game and problem.
    fn failures_in(&self, checked: &Checked) -> Option<usize> {
        let (Checked::Ran(report), program) = (checked, self.chapter.program?) else { return None };
        let is_cut_short = report.failure.iter().chain(&report.stopped_by).any(|it| it.ends_the_check());
        let is_the_task = report.game == program.game() && report.problem == program.problem();
        (is_the_task && !is_cut_short && report.own_file.is_none()).then_some(report.boards - report.agreed)
    }

    pub fn wander(&mut self) {
        (self.is_away, self.answers) = (true, None);
    }

    pub fn finish_the_goal(&mut self) {
        (self.is_done, self.picture) = (true, None);
    }

    /// After a command of the learner's own has changed the debugger. It may be a try at a win.
    pub fn follow(&mut self, command: &Command, debugger: &Debugger) -> Reply {
        self.picture = None;
        if self.waiting() == Waiting::AWin && command.is_by_hand() {
            self.is_done = debugger.outcome() == Outcome::Won;
        } else if *command != Command::Request(Request::Check) || !matches!(self.task(), Task::Program { .. }) {
            self.is_away = true;
        }
        self.hint_for_a_lost_game(debugger).unwrap_or(Reply::Nothing)
    }

    /// If the learner was to win the board, and has lost.
    pub fn hint_for_a_lost_game(&self, debugger: &Debugger) -> Option<Reply> {
        let Task::Win { hint } = self.task() else { return None };
        (!self.is_away && debugger.outcome() == Outcome::Lost).then(|| Reply::LessonHint(hint.clone()))
    }

    /// A mistake that the lesson switched on does not outlive it.
    pub fn leave(&self, debugger: &mut Debugger) {
        if !self.is_away && debugger.settings() != Settings::default() {
            debugger.use_the_defaults();
        }
    }
}

/// Gives the reply to the page's last command.
fn run(page: &Page, debugger: &mut Debugger, host: &mut dyn Host) -> Result<Rc<Reply>, Error> {
    let mut last = Reply::Nothing;
    for text in &page.commands {
        let parsed = debugger.parse_on_a_recording(text).unwrap_or_else(|| command::parse(text))?;
        last = debugger.execute(&parsed, &mut RestrictedHost::FindsNoFile(host))?;
    }
    Ok(last.into())
}
