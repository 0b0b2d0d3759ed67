//! Feeds entries to the session, prints its replies, and runs the scripts that it asks for.

use std::{fs, io, path::PathBuf};

use crate::{
    cli::{console::Console, system::System},
    search::End,
    session::{
        Entry, Error, Host, Input, Reply, Session, Waiting,
        command::{self, Command},
    },
    view,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    GoOn,
    Quit,
}

pub struct Runner<'a> {
    session: Session,
    system: System,
    console: &'a mut Console,
    at_terminal: bool,
    /// Sourced scripts that have not ended, the innermost last.
    scripts: Vec<Script>,
    is_paused: bool,
    /// Whether the last thing typed was a stepping command, which Enter then repeats.
    just_stepped: bool,
    entries: usize,
    has_failed: bool,
}

struct Script {
    name: String,
    /// The same for every name of one file.
    identity: PathBuf,
    input: Input,
    line: usize,
}

impl<'a> Runner<'a> {
    pub fn new(session: Session, system: System, console: &'a mut Console, at_terminal: bool) -> Self {
        Self {
            session,
            system,
            console,
            at_terminal,
            scripts: Vec::new(),
            is_paused: false,
            just_stepped: false,
            entries: 0,
            has_failed: false,
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_untouched(&self) -> bool {
        self.entries == 0
    }

    /// Runs every entry that is complete. Ctrl-C drops the rest of them.
    pub fn run_all(&mut self, input: &mut Input, echo: bool) -> io::Result<Flow> {
        self.system.clear_interrupt();
        while let Some(next) = input.next(self.session.open_question().is_some()) {
            if self.run_typed(&next.entry, echo)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
            if self.system.is_interrupted() {
                *input = Input::default();
            }
        }
        self.console.flush().map(|()| Flow::GoOn)
    }

    /// Enter on an empty line goes on with whatever was last going on.
    pub fn press_enter(&mut self) -> io::Result<Flow> {
        let is_guided = match self.session.waiting() {
            Some(Waiting::Wandering(_)) => !self.just_stepped,
            waiting => waiting.is_some(),
        };
        if is_guided {
            let result = self.session.go_on(&mut self.system);
            self.finish(result)?;
            return self.console.flush().map(|()| Flow::GoOn);
        }
        let line = if self.is_paused && !self.just_stepped { Some("next") } else { self.session.last_travel() };
        self.run_all(&mut Input::of(line.unwrap_or_default()), false)
    }

    fn run_typed(&mut self, entry: &Entry, echo: bool) -> io::Result<Flow> {
        let command =
            if let Entry::Words(words) = entry { command::parse(words).ok().map(|it| it.command) } else { None };
        self.just_stepped = matches!(entry, Entry::Words(words) if command::parse(words).is_ok_and(|it| it.afterwards == command::Afterwards::Repeats));
        let is_for_the_script = self.is_paused && self.session.waiting().is_none();
        match command {
            Some(Command::Next) if is_for_the_script => self.is_paused = false,
            Some(Command::Stop) if is_for_the_script => {
                self.drop_scripts();
                self.console.print(view::reply(&Reply::LeftScript, &self.session, self.console.room(), false))?;
            }
            _ => {
                if matches!(command, Some(Command::Source(_))) {
                    self.drop_scripts();
                }
                if self.run(entry, echo)? == Flow::Quit {
                    return Ok(Flow::Quit);
                }
            }
        }
        self.run_scripts()
    }

    fn run_scripts(&mut self) -> io::Result<Flow> {
        while !self.is_paused
            && let Some(script) = self.scripts.last_mut()
        {
            let Some(next) = script.input.next(self.session.open_question().is_some()) else {
                self.scripts.pop();
                continue;
            };
            script.line = next.line;
            if self.run(&next.entry, true)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
            if self.system.is_interrupted() {
                self.drop_scripts();
            }
        }
        Ok(Flow::GoOn)
    }

    /// Whether a script is running in front of someone who can press Enter.
    fn may_pause(&self) -> bool {
        self.at_terminal && !self.is_paused && !self.scripts.is_empty()
    }

    fn drop_scripts(&mut self) {
        self.scripts.clear();
        self.is_paused = false;
    }

    fn run(&mut self, entry: &Entry, echo: bool) -> io::Result<Flow> {
        self.entries += 1;
        self.system.rest();
        let result = self.session.run(entry, &mut self.system);
        self.system.rest();
        if echo && !matches!(result, Ok(Reply::Pause) if self.at_terminal) {
            self.console.print(view::echo(entry))?;
        }
        self.finish(result)
    }

    fn finish(&mut self, result: Result<Reply, Error>) -> io::Result<Flow> {
        match result {
            Ok(Reply::Quit) => return Ok(Flow::Quit),
            Ok(Reply::Source(name)) => self.source(name).or_else(|error| self.refuse(&error))?,
            Ok(Reply::Pause) if self.may_pause() => {
                self.is_paused = true;
                self.console.print(view::reply(&Reply::Paused, &self.session, self.console.room(), false))?;
            }
            Ok(reply) => {
                self.has_failed |= matches!(&reply, Reply::Ended(ending) if ending.end == End::Stopped);
                self.show(&reply)?;
            }
            Err(error) => self.refuse(&error)?,
        }
        Ok(Flow::GoOn)
    }

    fn source(&mut self, name: String) -> Result<(), Error> {
        let input = Input::of(&self.system.read(&name)?);
        let identity = fs::canonicalize(crate::cli::system::expand_home(&name)).unwrap_or_else(|_| name.clone().into());
        if self.scripts.iter().any(|script| script.identity == identity) {
            return Err(Error::SourcesItself(name));
        }
        self.scripts.push(Script { name, identity, input, line: 0 });
        Ok(())
    }

    pub fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let was_interrupted = self.system.is_interrupted();
        let room = self.console.room();
        let mut lines = view::reply(reply, &self.session, room, self.may_pause()).peekable();
        if lines.peek().is_none() {
            return Ok(());
        }
        for line in lines.take_while(|_| was_interrupted || !self.system.is_interrupted()) {
            self.console.line(&line)?;
        }
        self.console.raw("\n")
    }

    pub fn tell(&mut self, sentence: view::Line) -> io::Result<()> {
        self.console.print(view::notice(sentence, self.console.room()))?;
        self.console.flush()
    }

    fn refuse(&mut self, error: &Error) -> io::Result<()> {
        self.has_failed = true;
        let place =
            self.scripts.last().filter(|_| !self.is_paused).map(|script| format!("{}:{}", script.name, script.line));
        self.console.complain(view::error(error, place.as_deref(), self.console.room()));
        self.console.raw("\n")
    }
}
