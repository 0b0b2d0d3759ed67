//! One handler for each command.

use super::{
    Arrival, Error, Host, Loaded, Origin, Reply, Saved, Session,
    command::{Afterwards, Command, Parsed, Query, Setting, Travel},
    files::{self, Source},
};
use crate::{
    puzzle::{Board, Puzzle, read::Hole},
    search::compare::compare,
    timeline::{Extent, Timeline},
};

impl Session {
    /// Runs a command, and writes it in the journal if it worked.
    pub(super) fn execute(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        let reply = self.handle(&parsed.command, host)?;
        match reply {
            Reply::Arrived(_, Arrival::Interrupted) => self.journal.record_moment(self.debugger.moment),
            Reply::Loaded { .. } => self.journal.record_board(&self.debugger.loaded),
            _ if parsed.afterwards == Afterwards::Unsaved => {}
            _ => self.journal.record(&parsed.spelled_out),
        }
        if parsed.afterwards == Afterwards::Repeats {
            self.just_stepped = true;
            self.last_travel = Some(parsed.spelled_out.clone());
        } else if parsed.command.replaces_the_search() {
            self.last_travel = None;
        }
        Ok(reply)
    }

    fn handle(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Error> {
        let debugger = &mut self.debugger;
        if matches!(command, Command::Predict(_) | Command::Query(Query::List | Query::Visited | Query::VisitedGrid(_)))
        {
            debugger.check_is_ours()?;
        }
        Ok(match *command {
            Command::Load { ref name, number } => {
                let pasted = self.pasted.clone().filter(|_| name == "-").map(Source::pasted);
                let source = pasted.map_or_else(|| files::open(name, host), Ok)?;
                self.load(source.load(number, Hole::Optional)?)
            }
            Command::Paste(ref board) => {
                let mut loaded = Source::pasted(board.text.clone()).load(1, Hole::Optional)?;
                loaded.puzzle.about += board.about.trim_end();
                self.load(loaded)
            }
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
                let Loaded { origin, count, .. } = &debugger.loaded;
                if *count > 1 && !replace && *origin == Origin::File(file.clone()) {
                    return Err(Error::HoldsOtherBoards { name: file.clone(), count: *count });
                }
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
            Command::Solve(extent) => Reply::Solution(debugger.shortest_win(host)?, extent),
            Command::Peek => debugger.peek()?,
            Command::Order(toward) => Reply::Order { state: debugger.board_from_here()?.start(), toward },

            // As any `back` does, it puts the marbles at the start. But `redo` can still bring the game back.
            Command::Travel(Travel::Back(_)) if debugger.current_pop() == 0 && !debugger.path.is_empty() => {
                debugger.reset();
                Reply::BackIsNotUndo
            }
            Command::Travel(how) => match (debugger.travel(how, host), debugger.search.ending()) {
                (Arrival::End, _) if let Some(theirs) = &debugger.theirs => Reply::TheirEnd(theirs.finding.clone()),
                (Arrival::End, Some(ending)) => Reply::Ended(ending),
                (arrival, _) => Reply::Arrived(debugger.frame(Extent::Screenful), arrival),
            },
            Command::Break(ref condition) => Reply::BreakpointSet(debugger.add_breakpoint(condition.clone())?),
            Command::Delete(number) => Reply::Deleted(debugger.delete_breakpoints(number)?),
            Command::Set(ref setting) => self.set(setting)?,

            Command::Query(look) => debugger.look(look, host)?,
            Command::Why(about, extent) => debugger.why(about, extent, host)?,
            Command::Compare => Reply::Compare(compare(debugger.board(), debugger.settings(), host)?),
            Command::Diverge => debugger.diverge(host)?,
            Command::Debug if self.has_a_program => Reply::DebugAgain,
            Command::Debug => return Err(Error::NoProgram),
            Command::Mistakes(mistake) => Reply::Mistakes(mistake),
            Command::Puzzles => Reply::Puzzles,
            Command::Help(topic) => Reply::Help(topic),

            Command::Lesson(which) => self.open_lesson(which, host)?,
            Command::Predict(what) => self.start_quiz(what)?,
            Command::Copy(program) => program.copy(host)?,
            Command::Next => self.next(host)?,
            Command::Stop => self.stop()?,
            Command::Source(ref file) => self.source(file, host)?,
            Command::Pause => self.pause(),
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
}
