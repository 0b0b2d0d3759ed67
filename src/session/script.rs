//! `source`: running a file of commands, which may pause, or wait for a quiz or a lesson that it began.

use std::{fmt, path::PathBuf};

use super::{
    Audience, Error, Host, Input, Reply, Session, Turn,
    command::{self, Command},
    modes::Mode,
};

pub(super) struct Script {
    name: String,
    identity: PathBuf,
    input: Input,
    pub is_paused: bool,
    /// It has stood still for a quiz or a lesson.
    has_waited: bool,
}

/// A line of a script, as `FILE:LINE`.
pub struct ScriptLine {
    name: String,
    number: usize,
}

impl ScriptLine {
    pub fn new(name: &str, number: usize) -> Self {
        Self { name: name.into(), number }
    }
}

impl fmt::Display for ScriptLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.name, self.number)
    }
}

impl Session {
    /// In a script, it runs inside that one. Typed, it takes the place of any that was waiting.
    pub(super) fn source(&mut self, name: &str, host: &mut dyn Host) -> Result<Reply, Error> {
        let (input, identity) = (Input::of(&host.read(name)?), host.identity(name));
        if !self.is_in_a_script {
            self.modes.end_scripts();
        }
        if self.modes.scripts().any(|script| script.identity == identity) {
            return Err(Error::SourcesItself(name.into()));
        }
        let script = Script { name: name.into(), identity, input, is_paused: false, has_waited: false };
        self.modes.push(Mode::Script(script));
        Ok(Reply::Nothing)
    }

    /// Whether a script is running in front of someone who can press Enter.
    pub fn may_pause(&self) -> bool {
        self.audience == Audience::AtATerminal && matches!(self.modes.top(), Some(Mode::Script(it)) if !it.is_paused)
    }

    pub(super) fn pause(&mut self) -> Reply {
        if !self.may_pause() {
            return Reply::Nothing;
        }
        self.set_paused(true);
        Reply::Paused
    }

    pub(super) fn resume_script(&mut self) -> Reply {
        self.set_paused(false);
        Reply::Nothing
    }

    /// After Ctrl-C. A script that is only waiting is kept.
    pub fn interrupt(&mut self) {
        if self.is_in_a_script {
            self.modes.end_scripts();
        }
    }

    /// `None` if no script can go on.
    pub(super) fn advance_script(&mut self, typed: &Input, host: &mut dyn Host) -> Option<Turn> {
        self.is_in_a_script = false;
        while self.innermost().filter(|script| !script.is_paused)?.input.is_used_up() {
            self.modes.end_script();
        }
        let next_words = self.innermost()?.input.next_words().map(String::from);
        if self.must_wait(next_words.as_deref(), typed) {
            self.innermost()?.has_waited = true;
            return None;
        }
        // The last screen of the quiz or the lesson must be read before the script scrolls it away.
        let pauses_itself =
            next_words.is_some_and(|it| command::parse(&it).is_ok_and(|it| it.command == Command::Pause));
        if self.may_pause() && std::mem::take(&mut self.innermost()?.has_waited) && !pauses_itself {
            return Some(Turn { entry: None, line: None, result: Ok(self.pause()) });
        }

        let question_is_open = self.open_question().is_some();
        let script = self.innermost()?;
        let next = script.input.next(question_is_open)?;
        let line = ScriptLine { name: script.name.clone(), number: next.line };
        self.is_in_a_script = true;
        let result = self.run(&next.entry, host);
        let entry = (!matches!(result, Ok(Reply::Paused))).then_some(next.entry);
        Some(Turn { entry, line: Some(line), result })
    }

    /// A script waits for a quiz or a lesson that it began, unless it has the answer itself. With no
    /// terminal it waits only for an answer that is coming, so that it always runs to its end.
    fn must_wait(&self, next_words: Option<&str>, typed: &Input) -> bool {
        let answer_may_come = || typed.next_words().map_or(!typed.is_closed(), |words| self.is_awaited(words));
        !matches!(self.modes.top(), Some(Mode::Script(_)))
            && !next_words.is_some_and(|words| self.is_awaited(words))
            && (self.audience == Audience::AtATerminal || answer_may_come())
    }

    fn innermost(&mut self) -> Option<&mut Script> {
        self.modes.scripts().next_back()
    }

    fn set_paused(&mut self, is_paused: bool) {
        if let Some(script) = self.innermost() {
            script.is_paused = is_paused;
        }
    }
}
