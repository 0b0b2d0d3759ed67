//! One handler for each command.

use super::{
    Arrival, Error, Host, Loaded, Reply, Saved, Session,
    command::{Command, Parsed, Setting, Subject, Travel},
    files::{self, Source},
};
use crate::{
    puzzle::{Board, Puzzle},
    search::{NodeId, compare::compare, diverge::diverge, why::story},
};

impl Session {
    /// Runs a command, and writes it in the journal if it worked.
    pub(super) fn execute(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        let reply = self.handle(&parsed.command, host)?;
        match (&parsed.command, &reply) {
            (_, Reply::Arrived(Arrival::Interrupted)) => self.journal.record_moment(self.debugger.moment),
            (_, Reply::Loaded { .. }) => self.journal.record_board(&self.debugger.loaded),
            (command, _) if command.is_worth_replaying() => self.journal.record(&parsed.spelled_out),
            _ => {}
        }
        match parsed.command {
            Command::Travel(how) if how.repeats() => self.last_travel = Some(parsed.spelled_out.clone()),
            ref command if command.replaces_the_search() => self.last_travel = None,
            _ => {}
        }
        Ok(reply)
    }

    fn handle(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Error> {
        let debugger = &mut self.debugger;
        Ok(match *command {
            Command::Load { ref name, number } => {
                let pasted = self.pasted.clone().filter(|_| name == "-").map(Source::pasted);
                let source = pasted.map_or_else(|| files::open(name, host), Ok)?;
                self.load(source.load(number)?)
            }
            Command::Paste(ref text) => self.load(Source::pasted(text.clone()).load(1)?),
            Command::New(size) => self.load(Loaded::made(Puzzle::untitled(Board::open(size)))),
            Command::Put(piece, at) => {
                debugger.edit(debugger.board().with(piece, at)?);
                Reply::Put { piece, at }
            }
            Command::RestartHere => {
                debugger.edit(debugger.board_from_here()?);
                Reply::StartMoved
            }
            Command::Save { ref file, is_script, replace } => {
                let text = if is_script { self.journal.script().into() } else { debugger.loaded.puzzle.to_string() };
                host.write(file, &text, replace)?;
                Reply::Saved(Saved { file: file.clone(), is_script })
            }

            Command::Tilt(ref word) => debugger.tilt(word)?,
            Command::Undo => debugger.undo()?,
            Command::Redo => debugger.redo()?,
            Command::Reset => {
                debugger.reset();
                Reply::Reset
            }
            Command::Hint => Reply::Hint(debugger.shortest_win(host)?),
            Command::Solve => Reply::Solution(debugger.shortest_win(host)?),
            Command::Peek => debugger.peek()?,
            Command::Order(toward) => Reply::Order { state: debugger.board_from_here()?.start(), toward },

            Command::Travel(how) => Reply::Arrived(debugger.travel(how, host)),
            Command::Break(ref condition) => Reply::BreakpointSet(debugger.add_breakpoint(condition.clone())?),
            Command::Delete(number) => Reply::Deleted(debugger.delete_breakpoints(number)?),
            Command::Set(ref setting) => self.set(setting)?,

            Command::Look(look) => Reply::Look(look),
            Command::Why(subject) => self.why(subject, host)?,
            Command::Compare => Reply::Compare(compare(debugger.board(), debugger.settings(), host)?),
            Command::Diverge => self.diverge(host)?,
            Command::Mistakes(mistake) => Reply::Mistakes(mistake),
            Command::Puzzles => Reply::Puzzles,
            Command::Help(topic) => Reply::Help(topic),

            Command::Lesson(number) => self.open_lesson(number, host)?,
            Command::Predict(questions) => self.start_quiz(questions)?,
            Command::Next => self.next(host)?,
            Command::Stop => self.stop()?,
            Command::Source(ref file) => Reply::Source(file.clone()),
            Command::Pause => Reply::Pause,
            Command::Quit => Reply::Quit,
        })
    }

    fn load(&mut self, mut loaded: Loaded) -> Reply {
        let breakpoints_dropped = self.debugger.breakpoints.len();
        self.pasted = loaded.pasted.take().or(self.pasted.take());
        self.debugger.load(loaded);
        Reply::Loaded { breakpoints_dropped }
    }

    fn set(&mut self, setting: &Setting) -> Result<Reply, Error> {
        self.debugger.set(setting)?;
        Ok(Reply::Set(setting.clone()))
    }

    fn why(&self, subject: Subject, host: &mut dyn Host) -> Result<Reply, Error> {
        let now = self.debugger.now();
        Ok(Reply::Why(match subject {
            Subject::Number(number) if number > now.known => {
                return Err(Error::NoSuchState { number, known: now.known });
            }
            Subject::Number(number) => {
                let id = NodeId::at(number - 1);
                story(now, now.node(id).state, Some(id), host)?
            }
            Subject::State(state) => {
                self.debugger.check_open(state.red)?;
                self.debugger.check_open(state.blue)?;
                story(now, state, None, host)?
            }
        }))
    }

    fn diverge(&mut self, host: &mut dyn Host) -> Result<Reply, Error> {
        if self.debugger.settings().mistakes.is_empty() {
            return Err(Error::NoMistake);
        }
        let divergence = diverge(&mut self.debugger.search, host)?;
        if let Some(fork) = &divergence.fork {
            self.debugger.travel(Travel::Goto(fork.pop), host);
        }
        Ok(Reply::Diverge(divergence))
    }
}
