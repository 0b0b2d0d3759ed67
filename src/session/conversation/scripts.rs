//! When a script runs, pauses, or stands still for a quiz or a lesson.

use super::{Audience, Session, Turn, learning::Meaning};
use crate::session::{
    command::{self, Command, Parsed},
    course::Expects,
    error::{Error, FileLine},
    host::{Host, Origin, Request},
    input::{Entry, Input, Numbered, note},
    modes::{Mode, Pace, Script},
    reply::{Reply, Waiting},
};

impl Session {
    /// In a script, it runs inside that one. Typed, it takes the place of any that was waiting.
    pub(super) fn source(&mut self, name: &str, host: &mut dyn Host) -> Result<Reply, Error> {
        let (input, identity) = (Input::of(&host.read(name)?), host.identity(name));
        self.end_scripts_if(|pace| pace != Pace::Running);
        if self.modes.scripts().any(|it| it.identity == identity) {
            return Err(Error::SourcesItself(name.into()));
        }
        self.modes.push(Mode::Script(Script {
            origin: Origin::File(name.into()),
            identity,
            input,
            pace: Pace::Running,
        }));
        Ok(Reply::Nothing)
    }

    /// Whether a script is running in front of someone who can press Enter.
    pub(super) fn may_pause(&self) -> bool {
        self.audience == Audience::AtATerminal && self.modes.script_on_top().is_some_and(|it| it.pace != Pace::Paused)
    }

    pub(super) fn pause(&mut self) -> Reply {
        if !self.may_pause() {
            return Reply::Nothing;
        }
        self.set_pace(Pace::Paused);
        Reply::Paused
    }

    /// `None` if no script can go on.
    pub(super) fn advance_script(&mut self, typed: &Input, host: &mut dyn Host) -> Option<Turn> {
        while self.innermost().filter(|script| script.pace != Pace::Paused)?.input.is_used_up() {
            self.modes.end(Mode::is_script);
        }
        let next_words = self.innermost()?.input.coming_words().next().map(String::from);
        if self.must_yield(next_words.as_deref(), typed) {
            self.set_pace(Pace::Yielding);
            return None;
        }
        // The last screen of the quiz or the lesson must be read before the script scrolls it away.
        let pauses_itself =
            next_words.is_some_and(|it| command::parse(&it).is_ok_and(|it| it.command == Command::Pause));
        if self.may_pause() && self.innermost()?.pace == Pace::Yielding && !pauses_itself {
            return Some(Turn { echo: None, result: Ok(self.pause()) });
        }

        let question_is_open = self.open_question().is_some();
        let script = self.innermost()?;
        let Numbered { line, entry } = script.input.next(question_is_open)?;
        let line = FileLine { origin: script.origin.clone(), number: line };
        script.pace = Pace::Running;
        let result = self.run(&entry, line.clone(), host).map_err(|error| error.at(line));
        self.modes.set_stepping_aside();
        let is_a_note = matches!(&entry, Entry::Comment(text) if note(text).is_some());
        let is_shown = !matches!(result, Ok(Reply::Paused)) && !entry.is_garbled() && !is_a_note;
        Some(Turn { echo: is_shown.then_some(entry), result })
    }

    /// A script waits for a quiz or a lesson that it began, unless it has the answer itself. With no
    /// terminal it waits only for an answer that is coming, so that it always runs to its end.
    fn must_yield(&self, next_words: Option<&str>, typed: &Input) -> bool {
        let answer_may_come = || typed.coming_words().next().map_or(!typed.is_closed(), |words| self.is_awaited(words));
        self.modes.script_on_top().is_none()
            && !next_words.is_some_and(|words| self.is_awaited(words))
            && (self.audience == Audience::AtATerminal || answer_may_come())
    }

    /// Whether these words are what a lesson or a quiz is waiting for.
    fn is_awaited(&self, words: &str) -> bool {
        match Meaning::of(words, self.open_question()) {
            Meaning::Answer(_) | Meaning::Hint => true,
            Meaning::Stray => Expects::any_reads(words),
            Meaning::Command(parsed) => parsed.is_ok_and(|Parsed { command, .. }| {
                matches!(command, Command::Next | Command::Stop)
                    || self.lesson_expects(&command)
                    || (command == Command::Request(Request::Check) && self.lesson_s_program().is_some())
                    || (command.is_by_hand() && self.waiting() == Some(Waiting::AWin))
            }),
        }
    }

    fn innermost(&mut self) -> Option<&mut Script> {
        self.modes.scripts().next_back()
    }

    pub(super) fn set_pace(&mut self, pace: Pace) {
        if let Some(script) = self.innermost() {
            script.pace = pace;
        }
    }

    /// It goes by the pace of the innermost.
    pub(super) fn end_scripts_if(&mut self, holds: fn(Pace) -> bool) {
        if self.innermost().is_some_and(|script| holds(script.pace)) {
            self.modes.end_scripts();
        }
    }
}
