//! Decides whose line runs next, and whom it is for: a question, a lesson, a paused script or the
//! debugger. Commands always work.

mod learning;
mod scripts;

use std::rc::Rc;

use self::learning::Meaning;
use super::{
    command::{self, Command, Parsed, Query, Replay, Which},
    course::Progress,
    debugger::{Debugger, script_that_loads},
    error::{Error, FileLine},
    host::{Host, Origin, RestrictedHost},
    input::{Echo, Entry, HEADER, Input, Numbered},
    link::Permalink,
    modes::{Lesson, Mode, Modes, Pace},
    reply::{Reply, Request, Scene, Waiting},
    source::{Loaded, Recorded},
};
use crate::{
    judge::{debug::Finding, fix::FixResult},
    puzzle::{Board, Puzzle, Size},
    recording::Form,
    search::{End, Problem, Settings},
};

pub struct Session {
    pub(super) debugger: Debugger,
    modes: Modes,
    pub(super) audience: Audience,
    /// The host has a learner's program for `check`, `debug` and `watch` to run.
    has_a_program: bool,
    /// In the lessons. Whoever runs the session may keep it for the next.
    pub progress: Progress,
}

/// Whether anyone is there to press Enter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    AtATerminal,
    Nobody,
}

/// One entry, and what came of it.
pub struct Turn {
    pub echo: Option<Entry>,
    pub result: Result<Reply, Error>,
}

impl Turn {
    /// Whether a script that has it ends as a failure.
    pub fn has_failed(&self) -> bool {
        let is_stopped = |reply: &Reply| matches!(reply.last(), Reply::Ended(_, ending) if ending.end == End::Stopped);
        self.result.as_ref().map_or(true, is_stopped)
    }
}

impl Session {
    pub fn new(loaded: Loaded, settings: Settings, audience: Audience) -> Self {
        let debugger = Debugger::new(loaded, settings);
        Self { debugger, modes: Modes::default(), audience, has_a_program: false, progress: Progress::default() }
    }

    pub fn scene(&self) -> Scene {
        let (debugger, watching) = (&self.debugger, self.debugger.watching.as_ref());
        let (finding, recurses) = (debugger.finding(), debugger.search.rules().recurses);
        Scene {
            loaded: debugger.loaded.clone(),
            settings: debugger.settings(),
            path: debugger.path.clone(),
            position: debugger.position(),
            outcome: debugger.outcome(),
            pop: watching.map_or(debugger.current_pop(), |it| it.position.pop),
            step: watching.and_then(|it| it.position.step),
            watched: watching.map(|it| it.watched.clone()),
            example: watching.and_then(|it| it.example),
            reached: watching.map_or(debugger.timeline().pops(), |it| it.watched.pops.len()),
            has_reached_the_end: watching.is_some() || finding.is_some() || debugger.search.end().is_some(),
            finding: finding.filter(|_| watching.is_none()).cloned(),
            in_detail: debugger.in_detail,
            is_a_recursion: finding.map_or(recurses, |it| it.sample.history().form == Form::Calls),
            is_adrift: debugger.adrift.is_some(),
            waiting: self.waiting(),
            may_pause: self.may_pause(),
        }
    }

    /// To the page of the lesson that is on screen, or else to this moment, with the lesson that waits.
    pub fn link(&self) -> Permalink {
        match (self.modes.listener(), self.modes.open_lesson().map(Lesson::bookmark)) {
            (Some(Mode::Lesson(lesson)), Some(at)) if !lesson.is_away => {
                Permalink { at: Some(at.page), ..Permalink::to(format!("lesson {}", at.lesson)) }
            }
            (_, waiting) => Permalink { waiting, ..Permalink::to(self.debugger.this_moment()) },
        }
    }

    /// A script that loads the board, unless that is a built-in puzzle as it came.
    pub fn own_board(&self) -> Option<String> {
        self.debugger.own_board().map(script_that_loads)
    }

    /// A script that loads the board at another size, unless that cuts off a marble or the hole.
    pub fn resized_board(&self, size: Size) -> Option<String> {
        self.debugger.board().resized(size).map(Puzzle::untitled).map(script_that_loads)
    }

    /// It changes with each board that is loaded, and not with an edit.
    pub fn board_number(&self) -> usize {
        self.debugger.loads
    }

    /// The command that drew the picture of the search that is up, such as `graph`.
    pub fn picture(&self) -> Option<&str> {
        let words = self.debugger.looked_at.as_deref()?;
        let Command::Query(query) = command::parse(words).ok()?.command else { return None };
        (!matches!(query, Query::Board | Query::Breakpoints | Query::Settings | Query::Dump)).then_some(words)
    }

    pub fn waiting(&self) -> Option<Waiting> {
        self.modes.waiting()
    }

    pub fn greet(&self) -> Reply {
        Reply::Welcome(self.progress.clone())
    }

    /// From now on `check` and `debug` are passed on to the host.
    pub fn with_a_program(self) -> Self {
        Self { has_a_program: true, ..self }
    }

    /// Puts a learner's own search on screen.
    pub fn examine(&mut self, finding: Finding) -> Reply {
        self.modes.end(Mode::is_quiz);
        self.debugger.examine(finding)
    }

    /// Puts a recording of any program on screen.
    pub fn watch(&mut self, recorded: Recorded) -> Reply {
        self.modes.end(Mode::is_quiz);
        self.debugger.watch(recorded)
    }

    /// Opens a board on which a learner's program fails.
    pub fn open_a_failure(&mut self, board: &Board, problem: Problem) {
        self.modes.end(Mode::is_quiz);
        self.debugger.open_a_failure(board, problem);
    }

    pub fn finding(&self) -> Option<&Rc<Finding>> {
        self.debugger.finding()
    }

    /// The answer to [`Request::Fix`].
    pub fn take_fix_result(&mut self, fix_result: FixResult) -> Reply {
        self.debugger.take_fix_result(fix_result)
    }

    /// Runs one entry: a script's if one can go on, or else the next that was typed. `None` when
    /// more must be typed first.
    pub fn advance(&mut self, typed: &mut Input, host: &mut dyn Host) -> Option<Turn> {
        self.advance_script(typed, host).or_else(|| {
            let Numbered { line, entry } = typed.next(self.open_question().is_some())?;
            let result = self.run(&entry, FileLine { origin: Origin::Pasted, number: line }, host);
            let is_shown = typed.echo == Echo::On && entry != Entry::Enter && !entry.is_garbled();
            Some(Turn { echo: is_shown.then_some(entry), result })
        })
    }

    /// Ctrl-C drops what has not run yet. A script that is only waiting is kept.
    pub fn interrupt(&mut self, typed: &mut Input) {
        *typed = Input::default();
        self.end_scripts_if(|pace| pace == Pace::Running);
    }

    fn run(&mut self, entry: &Entry, line: FileLine, host: &mut dyn Host) -> Result<Reply, Error> {
        let is_stepping = self.modes.set_stepping_aside();
        match entry {
            Entry::Comment(_) if entry.is_garbled() => Ok(Reply::NotUtf8(line)),
            _ if entry.is_garbled() => Err(Error::NotUtf8.at(line)),
            Entry::Enter => self.press_enter(is_stepping, host),
            Entry::Words(words) => self.run_words(words, host),
            Entry::Board(board) => self.run_command(&Parsed::paste(board.clone()), host),
            Entry::BuiltIn(_) => self.run_words(&entry.to_string(), &mut RestrictedHost::FindsNoFile(host)),
            Entry::Comment(text) => {
                if text.trim() == HEADER {
                    self.debugger.make_way_for_the_puzzle();
                }
                self.debugger.journal.push(text.trim_end().into());
                Ok(Reply::Nothing)
            }
        }
    }

    fn run_words(&mut self, words: &str, host: &mut dyn Host) -> Result<Reply, Error> {
        if let Some(parsed) = self.debugger.parse_on_a_recording(words) {
            return self.run_command(&parsed?, host);
        }
        let question = self.open_question();
        match Meaning::of(words, question) {
            Meaning::Answer(answer) => self.answer(Some(answer), host),
            Meaning::Hint => self.give_the_hint(host),
            Meaning::Stray if question.is_some() => match self.waiting() {
                Some(Waiting::Wandering(_)) => Ok(Reply::AskAgain),
                // With the question once more, so that it does not scroll away.
                _ => Ok(self.ask(host)?.then(Reply::AskAgain)),
            },
            Meaning::Stray if self.modes.listener().is_some_and(|it| !it.is_script()) => Ok(Reply::NotAskedYet),
            Meaning::Stray => self.run_command(&command::parse(words)?, host),
            Meaning::Command(parsed) => self.run_command(&parsed?, host),
        }
    }

    fn run_command(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        let command = &parsed.command;
        if *command == Command::Hint && matches!(self.waiting(), Some(Waiting::ACheck(_))) {
            return self.give_the_hint(host);
        }
        let lost_game = self.modes.lesson().filter(|_| *command == Command::Hint);
        let reply = if let Some(hint) = lost_game.and_then(|it| it.hint_for_a_lost_game(&self.debugger)) {
            hint
        } else if self.lesson_expects(command) {
            self.do_the_task(parsed, host)?
        } else {
            let reply = self.execute(parsed, host)?;
            let lesson = self.modes.lesson().filter(|_| command.changes_the_debugger());
            let remark = lesson.map_or(Reply::Nothing, |lesson| lesson.follow(command, &self.debugger));
            // The questions were about the old search.
            let score = if command.replaces_the_search() { self.leave_quiz() } else { Reply::Nothing };
            score.then(reply).then(remark)
        };
        Ok(match (parsed.read_as.clone(), reply) {
            (None, reply) | (_, reply @ (Reply::Nothing | Reply::Request(_))) => reply,
            (Some(read_as), reply) => Reply::ReadAs(read_as).then(reply),
        })
    }

    fn execute(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        let reply = self.debugger.execute(parsed, host)?;
        if parsed.replay == Replay::Repeats {
            self.modes.push(Mode::Stepping(parsed.spelled_out.clone()));
        } else if parsed.command.replaces_the_search() {
            self.modes.end(Mode::is_stepping);
        }
        match parsed.command {
            Command::Lesson(which) => self.open_lesson(which, host),
            Command::Predict(what) => self.start_quiz(what, host),
            Command::Next => self.next(host),
            Command::Stop => self.stop(),
            Command::Source(ref file) => self.source(file, host),
            Command::Pause => Ok(self.pause()),
            Command::Copy(program) if program.example.is_some() => {
                self.has_a_program = true;
                Ok(reply)
            }
            Command::Request(Request::Check | Request::Debug) if self.lesson_s_program().is_some() => Ok(reply),
            Command::Request(request) if request != Request::Quit && !self.has_a_program => {
                Err(Error::NoProgram(parsed.spelled_out.clone()))
            }
            _ => Ok(reply),
        }
    }

    /// Enter goes on with whatever was last going on. It never skips a question or a task.
    fn press_enter(&mut self, is_stepping: bool, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.waiting() {
            None => self.step_again(host),
            Some(Waiting::ToResume | Waiting::Wandering(_)) if is_stepping => self.step_again(host),
            Some(Waiting::ToResume | Waiting::ToGoOn) => self.next(host),
            Some(Waiting::AWin) if !self.debugger.path.is_empty() => Ok(Reply::Position),
            _ if self.modes.quiz().is_some() => self.ask(host),
            _ => self.open_lesson(Which::Current, host),
        }
    }

    fn step_again(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        self.modes.stepping().map_or(Ok(Reply::Nothing), |words| self.run_words(&words, host))
    }

    fn next(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        match self.modes.listener() {
            None => Err(Error::NothingWaiting),
            Some(Mode::Script(_)) => {
                self.set_pace(Pace::Running);
                Ok(Reply::Nothing)
            }
            Some(Mode::Quiz(quiz)) if !quiz.is_asking => self.ask(host),
            Some(_) => self.answer(None, host),
        }
    }

    fn stop(&mut self) -> Result<Reply, Error> {
        match self.modes.listener() {
            None => Err(Error::NothingWaiting),
            Some(Mode::Script(_)) => {
                self.modes.end_scripts();
                Ok(Reply::LeftScript)
            }
            Some(Mode::Quiz(_)) => Ok(self.leave_quiz()),
            Some(_) => self.close_lesson(false),
        }
    }
}
