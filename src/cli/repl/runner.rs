//! Lets the session run what was typed, prints what comes of it, and does what it asks for.

use std::io;

use super::progress::ProgressFile;
use crate::{
    cli::{arguments::DebugOptions, check, console::Console, debug, explain, system::System},
    puzzle::Game,
    session::{Input, Reply, Request, Session},
    view::{screens, terminal},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    GoOn,
    Quit,
}

/// The program that `check` and `debug` run again.
#[derive(Clone, Copy)]
pub struct Debugged<'a> {
    pub arguments: &'a DebugOptions,
    pub game: Game,
}

pub struct Runner<'a> {
    pub session: Session,
    pub system: System,
    pub console: &'a mut Console,
    pub debugged: Option<Debugged<'a>>,
    pub progress: Option<ProgressFile>,
    pub turns: usize,
    pub has_failed: bool,
}

impl Runner<'_> {
    /// Runs every entry that is complete.
    pub fn run_all(&mut self, input: &mut Input) -> io::Result<Flow> {
        self.system.clear_interrupt();
        self.system.rest();
        while let Some(turn) = self.session.advance(input, &mut self.system) {
            self.system.rest();
            self.turns += 1;
            self.has_failed |= turn.has_failed();
            if let Some(file) = &mut self.progress {
                file.save(&self.session.progress);
            }
            if let Some(entry) = &turn.echo {
                self.console.print(terminal::echo(entry))?;
            }
            match turn.result {
                Ok(Reply::Request(Request::Quit)) => return Ok(Flow::Quit),
                Ok(Reply::Request(request)) => self.run_the_program(request)?,
                Ok(reply) => self.show(&reply)?,
                Err(error) => {
                    self.console.complain(screens::error(&error));
                    self.console.raw("\n")?;
                }
            }
            if self.system.is_interrupted() {
                self.session.interrupt(input);
                break;
            }
            self.system.rest();
        }
        self.console.flush().map(|()| Flow::GoOn)
    }

    /// If that fails, the search on screen stays.
    fn run_the_program(&mut self, request: Request) -> io::Result<()> {
        self.console.flush()?;
        let Some(Debugged { arguments, game }) = self.debugged else { return Ok(()) };
        let reply = match (request, self.session.finding()) {
            (Request::Check, _) => debug::submission(arguments)
                .and_then(|it| check::report(&it, &arguments.learner, game, self.console))
                .map(|checked| checked.is_some_and(|it| it.has_passed()).then_some(Reply::Nothing)),
            (Request::Fix, Some(finding)) => {
                debug::look_for_a_fix(finding, arguments).map(|it| Some(self.session.take_mending(it)))
            }
            _ => debug::examine(arguments, self.console).map(|it| it.map(|it| self.session.examine(it))),
        };
        match reply {
            Ok(Some(reply)) => return self.show(&reply),
            Ok(None) => {}
            Err(error) => _ = explain(&error, self.console),
        }
        self.has_failed = true;
        self.console.raw("\n")
    }

    /// Ctrl-C stops a long list.
    pub fn show(&mut self, reply: &Reply) -> io::Result<()> {
        let (scene, was_interrupted) = (self.session.scene(), self.system.is_interrupted());
        let lines = terminal::at_the_prompt(screens::reply(reply, &scene), scene.may_pause, self.console.room());
        self.console.print(lines.take_while(|_| was_interrupted || !self.system.is_interrupted()))
    }
}
