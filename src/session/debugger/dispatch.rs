//! One handler for each command.

use super::{Debugger, delete, fitted, journal};
use crate::{
    named::Named,
    puzzle::{Board, Puzzle, read::Hole},
    search::{Settings, Test, Verdict, compare::compare},
    session::{
        command::{Command, Parsed, Query, Replay, Travel},
        course::TutorialProgram,
        error::Error,
        host::{FileError, Host, Origin, WriteFailure},
        reply::{Arrival, Reply, Saved, Showing},
        source::{self, Loaded, Source},
    },
    timeline::Extent,
};

impl Debugger {
    /// Runs a command, and writes it in the journal if it worked.
    pub fn execute(&mut self, parsed: &Parsed, host: &mut dyn Host) -> Result<Reply, Error> {
        let was_on_a_program = self.program.is_some();
        let reply = self.handle(&parsed.command, host)?;
        let game = self.board().game();
        self.looked_at = match reply {
            Reply::Ended(..) => Some("step".into()),
            _ => parsed.command.only_looks().then(|| parsed.spelled_out.clone()),
        };
        match reply {
            // A script needs no other file, so it cannot step through a learner's program.
            _ if self.watching.as_ref().is_some_and(|it| it.example.is_none()) => {}
            _ if self.program.is_some()
                && self.watching.is_none()
                && !matches!(parsed.command, Command::Break(_) | Command::Delete(_)) => {}
            Reply::StartMoved if was_on_a_program => self.journal.extend(journal::board(&self.loaded, game)),
            Reply::Arrived(_, Arrival::Interrupted) => self.journal.extend(journal::moment(self.moment)),
            // The board is there already, in a form that needs no file.
            Reply::Loaded { .. } | Reply::Watched(Showing::Example(_)) => {}
            _ if parsed.replay == Replay::Unsaved => {}
            _ => self.journal.push(parsed.spelled_out.clone()),
        }
        Ok(reply)
    }

    fn handle(&mut self, command: &Command, host: &mut dyn Host) -> Result<Reply, Error> {
        if let Some(reply) = self.watching.as_mut().map(|it| it.handle(command, host)).transpose()?.flatten() {
            return Ok(reply);
        }
        if let Some(reply) = self.look_in_detail(command, host)? {
            return Ok(reply);
        }
        let game = self.chosen_game;
        Ok(match *command {
            Command::Load { ref name, number } => {
                let pasted = self.pasted.clone().filter(|_| name == "-").map(|it| Source::pasted(it, game));
                let source = pasted.map_or_else(|| source::open(name, game, host), Ok)?;
                match source.recording()? {
                    Some(recorded) => self.watch(recorded),
                    None => self.open(source.load(number, Hole::Optional)?)?,
                }
            }
            Command::Paste(ref board) => {
                let game = if board.is_saved { self.board().game() } else { game };
                let mut loaded = Source::pasted(board.text.clone(), game).load(1, Hole::Optional)?;
                loaded.puzzle.about += board.about.trim_end();
                self.open(loaded)?
            }
            Command::New(size) => self.open(Loaded::made(Puzzle::untitled(Board::open(game.fit(size)?, game))))?,
            Command::Put(piece, at) => {
                self.edit(self.board().with(piece, at)?);
                Reply::Put { piece, at }
            }
            Command::RestartHere => {
                self.edit(self.board_from_here()?);
                Reply::StartMoved
            }
            Command::UndoEdit => self.undo_an_edit().map(|()| Reply::EditUndone)?,
            Command::Save { ref file, is_script, replace } => self.save(file, is_script, replace, host)?,
            Command::Copy(program) => copy(program, host)?,

            Command::Tilt(ref word) => self.tilt(word)?,
            Command::Undo => self.undo()?,
            Command::Redo => self.redo()?,
            Command::Reset => {
                self.reset();
                Reply::Reset
            }
            Command::Hint if let Some(hint) = self.hint_at_the_bug() => hint,
            Command::Hint => Reply::Hint(self.shortest_win(host)?),
            Command::Solve(extent) => Reply::Solution(self.shortest_win(host)?, extent),
            Command::Peek => self.peek()?,
            Command::Order(_) if !self.board().game().has_blue() => return Err(Error::OneMarble),
            Command::Order(toward) => Reply::Order { state: self.board_from_here()?.start(), toward },

            // As any `back` does, it puts the marbles at the start. But `redo` can still bring the game back.
            Command::Travel(Travel::Back(_)) if self.current_pop() == 0 && !self.path.is_empty() => {
                self.reset();
                Reply::BackIsNotUndo
            }
            Command::Predict(_) | Command::Query(Query::Visited | Query::VisitedGrid(_) | Query::Graph)
                if !self.timeline().can_tell(Test::Verdict(Verdict::Seen)) =>
            {
                return Err(Error::NotSeen);
            }
            Command::Travel(Travel::Level) if !self.timeline().can_tell(Test::Depth(0)) => {
                Reply::NeverHolds(Test::Depth(0))
            }
            Command::Travel(Travel::Level) | Command::Predict(_) if self.search.rules().recurses => {
                return Err(Error::NoQueue);
            }
            Command::Travel(how) => match (self.travel(how, host), self.timeline().ending()) {
                (Arrival::End, Some(ending)) => Reply::Ended(self.frame(Extent::Screenful), ending),
                (Arrival::End, None) if let Some(finding) = self.finding() => Reply::EndOfRecording(finding.clone()),
                (arrival, _) => Reply::Arrived(self.frame(Extent::Screenful), arrival),
            },
            Command::Break(ref condition) => self.add_breakpoint(condition.clone())?,
            Command::Delete(number) => Reply::Deleted(delete(&mut self.breakpoints, number, |it| it.number)?),
            Command::Set(ref setting) => {
                // The board takes a recording's place, and that must be seen.
                let board = if self.watching.is_some() { Reply::Position } else { Reply::Nothing };
                self.set(setting).map(|()| Reply::Set(setting.clone()).then(board))?
            }

            Command::Query(query) => self.query(query, host)?,
            Command::Why(about, extent) => self.why(about, extent, host)?,
            Command::Compare => Reply::Compare(compare(self.board(), self.settings(), host)?),
            Command::Diverge if let Some(finding) = self.finding().cloned() => self.back_to_the_step(finding),
            Command::Diverge => self.diverge(host)?,
            Command::Show(_) if self.program.is_some() => return Err(Error::NotSeen),
            Command::Show(_) | Command::BreakInARecording(_) => return Err(Error::NothingWatched),
            Command::Mistakes(mistake) => Reply::Mistakes(mistake),
            Command::Puzzles => Reply::Puzzles,
            Command::Help(topic) => Reply::Help(topic),
            Command::Request(request) => Reply::Request(request),

            // These change only what the session is in the middle of.
            Command::Lesson(_) | Command::Predict(_) | Command::Next | Command::Stop => Reply::Nothing,
            Command::Source(_) | Command::Pause | Command::Text => Reply::Nothing,
        })
    }

    fn open(&mut self, loaded: Loaded) -> Result<Reply, Error> {
        let breakpoints_dropped = self.breakpoints.len();
        let settings = fitted(Settings { game: loaded.puzzle.board.game(), ..self.settings() })?;
        self.journal.extend(journal::board(&loaded, self.board().game()));
        self.load(loaded, settings);
        Ok(Reply::Loaded { breakpoints_dropped })
    }

    fn save(&self, file: &str, is_script: bool, replace: bool, host: &mut dyn Host) -> Result<Reply, Error> {
        let Loaded { puzzle, origin, count, garbled, .. } = &*self.loaded;
        let is_its_source = matches!(origin, Origin::File(name) if host.identity(name) == host.identity(file));
        if is_its_source && garbled.is_some() {
            return Err(Error::WouldLoseText(file.into()));
        } else if is_its_source && *count > 1 && !replace {
            return Err(Error::HoldsOtherBoards { name: file.into(), count: *count });
        }
        host.write(file, &if is_script { self.script() } else { puzzle.to_string() }, replace)?;
        Ok(Reply::Saved(Saved { file: file.into(), is_script }))
    }
}

/// A file of the same name is most likely the learner's work on it, so it stays.
fn copy(program: TutorialProgram, host: &mut dyn Host) -> Result<Reply, FileError> {
    let mut is_written = |name, text| match host.write(name, text, false) {
        Err(FileError::Unwritable { cause: WriteFailure::Exists, .. }) => Ok(false),
        written => written.map(|()| true),
    };
    let is_new = is_written(program.name(), program.text())?;
    let is_input_new = program.example.map_or(Ok(true), |it| is_written(it.input_file, it.input))?;
    Ok(Reply::Copied { program, is_new, is_input_new })
}
