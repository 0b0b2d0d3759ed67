//! Decides whom a line is for: an open question, the lesson, or the debugger. Commands always work.

use super::{
    Entry, Error, Expects, Host, Reply, Session,
    command::{self, ParseError, Parsed},
    lesson::Task,
};

/// What a lesson or a quiz wants from the learner.
#[derive(Clone, Debug, PartialEq)]
pub enum Waiting {
    /// Enter, for the next screen.
    ToGoOn,
    Command(String),
    Answer(Expects),
    /// The learner is trying things of their own in the middle of this lesson.
    Wandering(usize),
}

impl Session {
    pub fn run(&mut self, entry: &Entry, host: &mut dyn Host) -> Result<Reply, Error> {
        let parsed = match entry {
            Entry::Comment(text) => {
                self.journal.record(text.trim_end());
                return Ok(Reply::Nothing);
            }
            Entry::Board(text) => Parsed::paste(text),
            Entry::Words(words) => {
                let expects = self.open_question();
                if let Some(answer) = expects.and_then(|it| it.read(words)) {
                    return Ok(match self.quiz.take() {
                        Some(quiz) => self.answer_quiz(quiz, Some(answer)),
                        None => self.answer_lesson(Some(answer)),
                    });
                }
                match (command::parse(words), expects) {
                    (Err(ParseError::Unknown { .. } | ParseError::Ambiguous { .. }), Some(_)) => {
                        return Ok(Reply::AskAgain);
                    }
                    (parsed, _) => parsed?,
                }
            }
        };
        if self.quiz.is_none() && self.lesson.as_ref().is_some_and(|lesson| lesson.expects(&parsed.command)) {
            return self.do_lesson_task(host);
        }
        let reply = self.execute(&parsed, host)?;
        if let Some(lesson) = self.lesson.as_mut().filter(|_| parsed.command.changes_the_debugger()) {
            lesson.wander();
        }
        // The questions were about the old search.
        let ended_quiz = self.quiz.take_if(|_| parsed.command.replaces_the_search());
        Ok(ended_quiz.map_or(Reply::Nothing, Reply::from).then(reply))
    }

    /// Enter on an empty line in a lesson or a quiz: it goes on, but never skips a task.
    pub fn go_on(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.quiz.take() {
            Some(quiz) => Ok(self.ask(quiz)),
            None if self.waiting() == Some(Waiting::ToGoOn) => self.next(host),
            None => self.open_lesson(None, host),
        }
    }

    pub fn waiting(&self) -> Option<Waiting> {
        match (&self.quiz, &self.lesson) {
            (Some(quiz), _) if quiz.is_asking => Some(Waiting::Answer(quiz.question().expects())),
            (Some(_), _) => Some(Waiting::ToGoOn),
            (None, Some(lesson)) if lesson.is_away => Some(Waiting::Wandering(lesson.number())),
            (None, Some(lesson)) => Some(match lesson.task() {
                Task::Read => Waiting::ToGoOn,
                Task::Type(command) => Waiting::Command(command.clone()),
                Task::Answer(question) => Waiting::Answer(question.expects),
            }),
            (None, None) => None,
        }
    }

    /// A learner who has wandered off to try a question can still answer it, unless the answer
    /// could as well be one more tilt.
    pub fn open_question(&self) -> Option<Expects> {
        match (self.waiting()?, self.lesson.as_ref().map(|lesson| lesson.task())) {
            (Waiting::Answer(expects), _) => Some(expects),
            (Waiting::Wandering(_), Some(Task::Answer(it))) if it.expects != Expects::Direction => Some(it.expects),
            _ => None,
        }
    }

    pub(super) fn next(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.quiz.take() {
            Some(quiz) if quiz.is_asking => Ok(self.answer_quiz(quiz, None)),
            Some(quiz) => Ok(self.ask(quiz)),
            None => self.skip_in_lesson(host),
        }
    }

    pub(super) fn stop(&mut self) -> Result<Reply, Error> {
        let left_lesson = || self.lesson.take().map(|it| Reply::LessonOver { number: it.number(), finished: false });
        self.quiz.take().map(Reply::from).or_else(left_lesson).ok_or(Error::NothingWaiting)
    }
}
