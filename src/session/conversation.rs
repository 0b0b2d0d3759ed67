//! Decides whose line runs next, and whom it is for: a question, a lesson, a paused script or the
//! debugger. Commands always work.

use super::{
    Entry, Error, Expects, Host, Input, Nudge, Reply, ScriptLine, Session, Waiting,
    command::{self, Command, Parsed, Which},
    files::WithoutFiles,
    meaning::Meaning,
    modes::Mode,
};

/// One entry, and what came of it.
pub struct Turn {
    /// `None` if there is nothing to echo.
    pub entry: Option<Entry>,
    /// `None` if it was typed.
    pub line: Option<ScriptLine>,
    pub result: Result<Reply, Error>,
}

impl Session {
    /// Runs one entry: a script's if one can go on, or else the next that was typed. `None` when
    /// more must be typed first.
    pub fn advance(&mut self, typed: &mut Input, host: &mut dyn Host) -> Option<Turn> {
        if let Some(turn) = self.advance_script(typed, host) {
            self.just_stepped = false;
            return Some(turn);
        }
        let entry = typed.next(self.open_question().is_some())?.entry;
        let result = self.run(&entry, host);
        Some(Turn { entry: (entry != Entry::Enter).then_some(entry), line: None, result })
    }

    pub(super) fn run(&mut self, entry: &Entry, host: &mut dyn Host) -> Result<Reply, Error> {
        let just_stepped = std::mem::take(&mut self.just_stepped);
        self.read_as = None;
        match entry {
            Entry::Enter => self.press_enter(just_stepped, host),
            Entry::Words(words) => self.run_words(words, host),
            Entry::Board(board) => self.run_command(&Parsed::paste(board.clone()), host),
            Entry::BuiltIn(_) => self.run_words(&entry.to_string(), &mut WithoutFiles(host)),
            Entry::Comment(text) => {
                self.journal.record(text.trim_end());
                Ok(Reply::Nothing)
            }
        }
    }

    fn run_words(&mut self, words: &str, host: &mut dyn Host) -> Result<Reply, Error> {
        let question = self.open_question();
        match Meaning::of(words, question) {
            Meaning::Answer(answer) if self.is_in_a_quiz() => Ok(self.answer_quiz(Some(answer))),
            Meaning::Answer(answer) => self.answer_lesson(Some(answer), host),
            Meaning::Hint if self.is_in_a_quiz() => Ok(self.hint_in_quiz(Nudge::AskedFor)),
            Meaning::Hint => self.hint_in_lesson(Nudge::AskedFor, host),
            Meaning::Stray if question.is_some() => self.ask_again(host),
            Meaning::Stray if self.is_learning() => Ok(Reply::NotAskedYet),
            Meaning::Stray => match command::parse(words) {
                Err(_) if self.has_ended_a_lesson => Ok(Reply::NoLessonWaiting),
                parsed => self.run_command(&parsed?, host),
            },
            Meaning::Command(parsed) => self.run_command(&parsed?, host),
        }
    }

    fn is_learning(&self) -> bool {
        matches!(self.modes.listener(), Some(Mode::Lesson(_) | Mode::Quiz(_)))
    }

    fn is_in_a_quiz(&self) -> bool {
        matches!(self.modes.listener(), Some(Mode::Quiz(_)))
    }

    /// With the question once more, so that it does not scroll away.
    fn ask_again(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let question = match self.waiting() {
            Some(Waiting::Wandering(_)) => Reply::Nothing,
            _ if self.is_in_a_quiz() => self.ask(),
            _ => self.show_page(None, host)?,
        };
        Ok(question.then(Reply::AskAgain))
    }

    fn run_command(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        self.read_as.clone_from(&parsed.read_as);
        if self.lesson_expects(&parsed.command) {
            return self.do_lesson_task(host);
        }
        if let Some(hint) = self.hint_for_a_lost_game().filter(|_| parsed.command == Command::Hint) {
            return Ok(Reply::LessonHint(hint));
        }
        let reply = self.execute(parsed, host)?;
        let command = &parsed.command;
        let remark = if command.changes_the_debugger() { self.follow_the_learner(command) } else { Reply::Nothing };
        // The questions were about the old search.
        let score = if command.replaces_the_search() { self.leave_quiz() } else { Reply::Nothing };
        Ok(score.then(reply).then(remark))
    }

    /// Enter goes on with whatever was last going on. It never skips a question or a task.
    fn press_enter(&mut self, just_stepped: bool, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.modes.listener() {
            None => self.step_again(host),
            Some(Mode::Script(_)) if just_stepped => self.step_again(host),
            Some(Mode::Script(_)) => self.next(host),
            Some(Mode::Quiz(_)) => Ok(self.ask()),
            Some(Mode::Lesson(lesson)) => match lesson.waiting() {
                Waiting::Wandering(_) if just_stepped => self.step_again(host),
                Waiting::ToGoOn => self.next(host),
                Waiting::AWin if !self.debugger.path.is_empty() => Ok(Reply::Position),
                _ => self.open_lesson(Which::Current, host),
            },
        }
    }

    fn step_again(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        self.last_travel.clone().map_or(Ok(Reply::Nothing), |words| self.run_words(&words, host))
    }

    pub(super) fn next(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        let Some(listener) = self.modes.listener() else { return self.nothing_waits() };
        match listener {
            Mode::Script(_) => Ok(self.resume_script()),
            Mode::Lesson(_) => self.skip_in_lesson(host),
            Mode::Quiz(quiz) if quiz.is_asking => Ok(self.answer_quiz(None)),
            Mode::Quiz(_) => Ok(self.ask()),
        }
    }

    pub(super) fn stop(&mut self) -> Result<Reply, Error> {
        let Some(listener) = self.modes.listener() else { return self.nothing_waits() };
        Ok(match listener {
            Mode::Script(_) => {
                self.modes.end_scripts();
                Reply::LeftScript
            }
            Mode::Lesson(_) => self.close_lesson(false)?,
            Mode::Quiz(_) => self.leave_quiz(),
        })
    }

    /// A script may have been written for a lesson that was longer then, so one `next` too many is no error.
    fn nothing_waits(&self) -> Result<Reply, Error> {
        if self.has_ended_a_lesson { Ok(Reply::NoLessonWaiting) } else { Err(Error::NothingWaiting) }
    }

    pub fn waiting(&self) -> Option<Waiting> {
        match self.modes.listener()? {
            Mode::Script(_) => Some(Waiting::ToResume),
            Mode::Lesson(lesson) => Some(lesson.waiting()),
            Mode::Quiz(quiz) => Some(quiz.waiting()),
        }
    }

    pub(super) fn open_question(&self) -> Option<Expects> {
        match (self.modes.listener()?, self.waiting()?) {
            (_, Waiting::Answer(expects)) => Some(expects),
            (Mode::Lesson(lesson), _) => lesson.question_left_open(),
            _ => None,
        }
    }

    /// Whether these words are what a lesson or a quiz is waiting for.
    pub(super) fn is_awaited(&self, words: &str) -> bool {
        match Meaning::of(words, self.open_question()) {
            Meaning::Answer(_) | Meaning::Hint => true,
            Meaning::Stray => Expects::any_reads(words),
            Meaning::Command(parsed) => parsed.is_ok_and(|Parsed { command, .. }| {
                matches!(command, Command::Next | Command::Stop)
                    || self.lesson_expects(&command)
                    || (command.is_by_hand() && self.waiting() == Some(Waiting::AWin))
            }),
        }
    }

    fn lesson_expects(&self, command: &Command) -> bool {
        matches!(self.modes.listener(), Some(Mode::Lesson(lesson)) if lesson.expects(command))
    }
}
