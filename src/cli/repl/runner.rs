//! Lets the session run what was typed, and prints what comes of it.

use std::io;

use super::progress::ProgressFile;
use crate::{
    cli::{arguments::DebugOptions, console::Console, debug, explain, system::System},
    judge::debug::Finding,
    search::End,
    session::{Input, Reply, Session, Turn},
    view::{self, Line},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    GoOn,
    Quit,
}

/// Whether what was typed is printed. At a terminal it is on the screen already.
#[derive(Clone, Copy, PartialEq)]
pub enum Echo {
    On,
    Off,
}

pub struct Runner<'a> {
    session: Session,
    system: System,
    console: &'a mut Console,
    /// The program that `debug` runs again.
    debugged: Option<&'a DebugOptions>,
    progress: Option<ProgressFile>,
    is_untouched: bool,
    has_failed: bool,
}

impl<'a> Runner<'a> {
    pub fn new(session: Session, system: System, console: &'a mut Console) -> Self {
        Self { session, system, console, debugged: None, progress: None, is_untouched: true, has_failed: false }
    }

    /// Only for a person at a terminal: a script's transcript is the same on every run.
    pub fn keep_progress(&mut self) {
        self.progress = ProgressFile::open();
        self.session.progress = self.progress.as_ref().map(ProgressFile::progress).unwrap_or_default();
    }

    pub fn greet(&mut self) -> io::Result<()> {
        self.show(&Reply::Welcome(self.session.progress.clone()))
    }

    pub fn examine(&mut self, finding: Finding, arguments: &'a DebugOptions) -> io::Result<()> {
        self.debugged = Some(arguments);
        let reply = self.session.examine(finding);
        self.show(&reply)
    }

    /// If that fails, the search on screen stays.
    fn debug_again(&mut self, arguments: &'a DebugOptions) -> io::Result<()> {
        self.console.flush()?;
        match debug::examine(arguments, self.console) {
            Ok(Ok(finding)) => return self.examine(finding, arguments),
            Ok(Err(_)) => {}
            Err(error) => _ = explain(&error, self.console),
        }
        self.console.raw("\n")
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn is_untouched(&self) -> bool {
        self.is_untouched
    }

    /// Runs every entry that is complete. Ctrl-C drops the rest of them.
    pub fn run_all(&mut self, input: &mut Input, echo: Echo) -> io::Result<Flow> {
        self.system.clear_interrupt();
        self.system.rest();
        while let Some(turn) = self.session.advance(input, &mut self.system) {
            self.system.rest();
            self.is_untouched = false;
            if let Some(file) = &mut self.progress {
                file.save(&self.session.progress);
            }
            if self.print(turn, echo)? == Flow::Quit {
                return Ok(Flow::Quit);
            }
            if self.system.is_interrupted() {
                self.session.interrupt();
                *input = Input::default();
                break;
            }
            self.system.rest();
        }
        self.console.flush().map(|()| Flow::GoOn)
    }

    fn print(&mut self, Turn { entry, line, result }: Turn, echo: Echo) -> io::Result<Flow> {
        if let Some(entry) = entry.filter(|_| echo == Echo::On || line.is_some()) {
            self.console.print(view::echo(&entry))?;
        }
        match result {
            Ok(Reply::Quit) => return Ok(Flow::Quit),
            Ok(Reply::DebugAgain) if let Some(arguments) = self.debugged => self.debug_again(arguments)?,
            Ok(reply) => {
                self.has_failed |= matches!(&reply, Reply::Ended(ending) if ending.end == End::Stopped);
                self.show(&reply)?;
            }
            Err(error) => {
                self.has_failed = true;
                self.console.complain(view::error(&error, line.as_ref(), self.console.room()));
                self.console.raw("\n")?;
            }
        }
        Ok(Flow::GoOn)
    }

    fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let was_interrupted = self.system.is_interrupted();
        let mut lines = view::reply(reply, &self.session, self.console.room()).peekable();
        if lines.peek().is_none() {
            return Ok(());
        }
        for line in lines.take_while(|_| was_interrupted || !self.system.is_interrupted()) {
            self.console.line(&line)?;
        }
        // The prompt follows "Paused" directly, which saves a line for the screen above.
        if matches!(reply, Reply::Paused) { Ok(()) } else { self.console.raw("\n") }
    }

    pub fn tell(&mut self, sentence: Line) -> io::Result<()> {
        self.console.print(view::notice(sentence, self.console.room()))?;
        self.console.flush()
    }
}
