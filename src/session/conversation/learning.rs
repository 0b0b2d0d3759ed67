//! Starting and ending lessons and quizzes, and giving an answer to the one that asked.

use super::Session;
use crate::{
    judge::Checked,
    puzzle::Marble,
    search::Settings,
    session::{
        command::{self, Advice, Command, ParseError, Parsed, Predict, Which},
        course::{Answer, Bookmark, Chapter, Expects, HintReason, Task, TutorialProgram, gives_up},
        error::Error,
        host::Host,
        modes::{Lesson, Mode, Quiz},
        reply::{Reply, Waiting},
    },
    timeline::Moment,
};

/// What typed words are, when they may be an answer as well as a command.
pub(super) enum Meaning {
    Answer(Answer),
    /// The learner wants the open question's hint.
    Hint,
    /// It is meant for a question, but answers none that is open.
    Stray,
    Command(Result<Parsed, ParseError>),
}

impl Meaning {
    pub fn of(words: &str, question: Option<Expects>) -> Self {
        if let Some(answer) = question.and_then(|expects| expects.read(words)) {
            return Self::Answer(answer);
        }
        let parsed = command::parse(words);
        // `red` is the start of `redo`, but here it is a marble.
        if words.eq_ignore_ascii_case(Marble::Red.name()) || (parsed.is_err() && Expects::any_reads(words)) {
            return Self::Stray;
        }
        match (question, parsed) {
            (Some(_), Ok(Parsed { command: Command::Hint, .. })) => Self::Hint,
            (Some(expects), Err(error)) if !is_meant_as_a_command(words, &error) => match error {
                _ if gives_up(words) => Self::Hint,
                _ if let Some(answer) = expects.find_in(words) => Self::Answer(answer),
                ParseError::Advised { .. } | ParseError::Arguments { .. } => Self::Command(Err(error)),
                _ => Self::Stray,
            },
            (_, parsed) => Self::Command(parsed),
        }
    }
}

fn is_meant_as_a_command(words: &str, error: &ParseError) -> bool {
    match error {
        ParseError::Arguments { spec, .. } => words.starts_with(spec.name),
        ParseError::Advised { advice, .. } => matches!(advice, Advice::InAShell(_) | Advice::InAnEditor),
        _ => false,
    }
}

impl Session {
    pub(super) fn open_question(&self) -> Option<Expects> {
        match (self.modes.listener()?, self.waiting()?) {
            (_, Waiting::Answer(expects)) => Some(expects),
            (Mode::Lesson(lesson), _) => lesson.question_left_open(),
            _ => None,
        }
    }

    /// `None` skips.
    pub(super) fn answer(&mut self, given: Option<Answer>, host: &mut dyn Host) -> Result<Reply, Error> {
        if let Some(quiz) = self.modes.quiz() {
            let reply = quiz.answer(given, &mut self.debugger);
            return Ok(if quiz.is_over() { reply.then(self.leave_quiz()) } else { reply });
        }
        self.modes.lesson().ok_or(Error::NothingWaiting)?.answer(given, &mut self.debugger, host)?;
        self.ask(host)
    }

    pub(super) fn give_the_hint(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let tries = match self.modes.quiz() {
            Some(quiz) => &mut quiz.tries,
            None => &mut self.modes.lesson().ok_or(Error::NothingWaiting)?.tries,
        };
        tries.nudge = Some(HintReason::AskedFor);
        self.ask(host)
    }

    /// The lesson goes above any script that was begun in it.
    pub(super) fn open_lesson(&mut self, which: Which, host: &mut dyn Host) -> Result<Reply, Error> {
        let start = |at| Lesson::at(at).map(Mode::Lesson);
        let settings = self.debugger.settings();
        let are_usual = Settings::default().in_game(settings.game).is_ok_and(|it| it == settings);
        let are_a_lesson_s = self.modes.open_lesson().is_some_and(|it| !it.is_away);
        let mut remark = if are_usual || are_a_lesson_s { Reply::Nothing } else { Reply::SettingsDropped };
        let lesson = match which {
            Which::Number(lesson) => start(Bookmark { lesson, page: self.progress.page_in(lesson).unwrap_or(1) })?,
            Which::Page(at) => start(at)?,
            Which::List => {
                self.modes.lesson().inspect(|it| it.leave(&mut self.debugger));
                self.stop_asking();
                return self.open_lesson(Which::Current, host);
            }
            _ if let Some(waiting) = self.modes.end(Mode::is_lesson) => {
                remark = Reply::Nothing;
                waiting
            }
            Which::Resume if let Some(at) = self.progress.next() => start(at)?,
            _ => return Ok(Reply::Lessons(Chapter::all().collect(), self.progress.clone())),
        };
        self.modes.end(Mode::is_quiz);
        self.modes.push(lesson);
        Ok(remark.then(self.ask(host)?))
    }

    /// The lesson waits at that page, and what is on screen stays.
    pub fn leave_waiting(&mut self, at: Bookmark) -> Result<(), Error> {
        let mut lesson = Lesson::at(at)?;
        lesson.wander();
        self.modes.push(Mode::Lesson(lesson));
        Ok(())
    }

    /// The one that `check` and `debug` mean in the lesson that is open.
    pub fn lesson_s_program(&self) -> Option<TutorialProgram> {
        self.modes.open_lesson()?.chapter.program
    }

    /// What came of [`Request::Check`](crate::session::Request::Check). It may turn a lesson's page.
    pub fn take_report(&mut self, checked: &Checked, host: &mut dyn Host) -> Result<Reply, Error> {
        let remark = self.modes.lesson().map_or(Some(Reply::Nothing), |it| it.rule_on(checked));
        remark.map_or_else(|| self.answer(None, host), Ok)
    }

    /// Shows the quiz's question, or else the lesson's page.
    pub(super) fn ask(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        if let Some(quiz) = self.modes.quiz() {
            return Ok(quiz.ask(false, &mut self.debugger));
        }
        let lesson = self.modes.lesson().ok_or(Error::NothingWaiting)?;
        self.progress.mark(lesson.place_to_resume());
        lesson.show(&mut self.debugger, host)?.map_or_else(|| self.close_lesson(true), Ok)
    }

    pub(super) fn lesson_expects(&self, command: &Command) -> bool {
        matches!(self.modes.listener(), Some(Mode::Lesson(lesson)) if lesson.expects(command))
    }

    /// The learner has typed the page's command. The next page shows its screen, unless it is an errand.
    pub(super) fn do_the_task(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        if !self.modes.lesson().is_some_and(|it| matches!(it.task(), Task::Goal(_))) {
            return self.answer(None, host);
        }
        // The errand is about the page's board.
        self.ask(host)?;
        let reply = self.execute(parsed, host)?;
        self.modes.lesson().ok_or(Error::NothingWaiting)?.finish_the_goal();
        Ok(reply)
    }

    pub(super) fn close_lesson(&mut self, finished: bool) -> Result<Reply, Error> {
        let Some(Mode::Lesson(lesson)) = self.modes.end(Mode::is_lesson) else { return Err(Error::NothingWaiting) };
        lesson.leave(&mut self.debugger);
        self.modes.end(Mode::is_stepping);
        if finished {
            self.progress.finish(lesson.chapter.number);
        }
        Ok(Reply::LessonOver { number: lesson.chapter.number, finished })
    }

    /// Drops a quiz and a lesson without a word.
    pub(in crate::session) fn stop_asking(&mut self) {
        self.modes.end(Mode::is_quiz);
        self.modes.end(Mode::is_lesson);
    }

    pub(super) fn start_quiz(&mut self, what: Predict, host: &mut dyn Host) -> Result<Reply, Error> {
        let here = self.debugger.moment;
        let is_over = !self.debugger.search.reach(here.pops + 1);
        let (from, remark) =
            if is_over { (Moment::default(), Reply::QuizFromTheStart) } else { (here, Reply::Nothing) };
        self.modes.push(Mode::Quiz(Quiz::start(what, from, &mut self.debugger)?));
        Ok(remark.then(self.ask(host)?))
    }

    pub(super) fn leave_quiz(&mut self) -> Reply {
        self.modes.end(Mode::is_quiz).and_then(Mode::try_as_quiz).map_or(Reply::Nothing, |it| Reply::Score(it.score))
    }
}
