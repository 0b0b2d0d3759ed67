//! Decides whose line runs next, and whom it is for: a question, a lesson, a paused script or the
//! debugger. Commands always work.

use super::{
    Entry, Error, Expects, Host, Input, Reply, ScriptLine, Session, Waiting,
    command::{self, Command, ParseError, Parsed},
    files::WithoutFiles,
    modes::Mode,
};
use crate::puzzle::Marble;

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
        if let Some(answer) = question.and_then(|expects| expects.read(words)) {
            let is_for_a_quiz = matches!(self.modes.listener(), Some(Mode::Quiz(_)));
            return Ok(if is_for_a_quiz { self.answer_quiz(Some(answer)) } else { self.answer_lesson(Some(answer)) });
        }
        match command::parse(words) {
            // `red` is the start of `redo`, but here it is an answer to some other question.
            Ok(_) if question.is_some() && words.eq_ignore_ascii_case(Marble::Red.name()) => Ok(Reply::AskAgain),
            Err(ParseError::Unknown { .. } | ParseError::Ambiguous { .. } | ParseError::Numbers)
                if question.is_some() =>
            {
                Ok(Reply::AskAgain)
            }
            parsed => self.run_command(&parsed?, host),
        }
    }

    fn run_command(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        self.read_as.clone_from(&parsed.read_as);
        if self.lesson_expects(&parsed.command) {
            return self.do_lesson_task(host);
        }
        let reply = self.execute(parsed, host)?;
        if let Some(lesson) = self.modes.lesson().filter(|_| parsed.command.changes_the_debugger()) {
            lesson.wander();
        }
        // The questions were about the old search.
        let ended_quiz = parsed.command.replaces_the_search().then(|| self.modes.end_quiz()).flatten();
        Ok(ended_quiz.map_or(Reply::Nothing, Reply::from).then(reply))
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
                _ => self.open_lesson(None, host),
            },
        }
    }

    fn step_again(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        self.last_travel.clone().map_or(Ok(Reply::Nothing), |words| self.run_words(&words, host))
    }

    pub(super) fn next(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.modes.listener().ok_or(Error::NothingWaiting)? {
            Mode::Script(_) => Ok(self.resume_script()),
            Mode::Lesson(_) => self.skip_in_lesson(host),
            Mode::Quiz(quiz) if quiz.is_asking => Ok(self.answer_quiz(None)),
            Mode::Quiz(_) => Ok(self.ask()),
        }
    }

    pub(super) fn stop(&mut self) -> Result<Reply, Error> {
        Ok(match self.modes.listener().ok_or(Error::NothingWaiting)? {
            Mode::Script(_) => {
                self.modes.end_scripts();
                Reply::LeftScript
            }
            Mode::Lesson(lesson) => {
                let number = lesson.number();
                self.modes.end_lesson();
                Reply::LessonOver { number, finished: false }
            }
            Mode::Quiz(_) => self.modes.end_quiz().map_or(Reply::Nothing, Reply::from),
        })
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
        let goes_on =
            |command: Command| matches!(command, Command::Next | Command::Stop) || self.lesson_expects(&command);
        self.open_question().is_some_and(|expects| expects.read(words).is_some())
            || command::parse(words).is_ok_and(|parsed| goes_on(parsed.command))
    }

    fn lesson_expects(&self, command: &Command) -> bool {
        matches!(self.modes.listener(), Some(Mode::Lesson(lesson)) if lesson.expects(command))
    }
}
