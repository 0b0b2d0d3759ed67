//! For tests: a session whose files are in memory.

use std::collections::HashMap;

use super::{Audience, Error, FileError, Host, Input, Loaded, Reply, Session};
use crate::{
    puzzle::{Board, Puzzle, testing::built_in},
    search::{Interrupt, Interrupted, Settings},
};

#[derive(Default)]
pub struct MemoryHost {
    pub files: HashMap<String, String>,
    /// Ctrl-C is pressed once a run is past this pop.
    pub interrupts_at: Option<usize>,
}

impl Interrupt for MemoryHost {
    fn poll(&mut self, pops: usize) -> Result<(), Interrupted> {
        if self.interrupts_at.is_some_and(|at| pops >= at) { Err(Interrupted) } else { Ok(()) }
    }
}

impl Host for MemoryHost {
    fn read(&mut self, name: &str) -> Result<String, FileError> {
        self.files.get(name).cloned().ok_or(FileError::Missing(name.into()))
    }

    fn write(&mut self, name: &str, text: &str, _replace: bool) -> Result<(), FileError> {
        self.files.insert(name.into(), text.into());
        Ok(())
    }
}

pub struct Repl {
    pub session: Session,
    pub host: MemoryHost,
}

impl Repl {
    pub fn new(board: Board, settings: Settings) -> Self {
        Self {
            session: Session::new(Loaded::made(Puzzle::untitled(board)), settings, Audience::Nobody),
            host: MemoryHost::default(),
        }
    }

    pub fn on(puzzle: &str) -> Self {
        Self::new(built_in(puzzle), Settings::default())
    }

    /// The reply to the script's last entry, or its first error.
    pub fn attempt(&mut self, script: &str) -> Result<Reply, Error> {
        self.feed(&mut Input::of(script))
    }

    pub fn feed(&mut self, input: &mut Input) -> Result<Reply, Error> {
        let mut reply = Reply::Nothing;
        while let Some(turn) = self.session.advance(input, &mut self.host) {
            reply = turn.result?;
        }
        Ok(reply)
    }

    #[track_caller]
    pub fn press_enter(&mut self) -> Reply {
        let mut input = Input::default();
        input.push_typed("");
        self.feed(&mut input).unwrap()
    }

    #[track_caller]
    pub fn run(&mut self, script: &str) -> Reply {
        self.attempt(script).unwrap_or_else(|error| panic!("`{script}` failed: {error}"))
    }

    /// Everything that a command can change.
    pub fn state(&self) -> String {
        let it = &self.session.debugger;
        format!("{} {:?} {:?} {} {:?} {:?}", it.board(), it.settings(), it.moment, it.path, it.undone, it.breakpoints)
    }

    pub fn rows(&self) -> String {
        self.session.debugger.board().rows().join(" ")
    }

    pub fn pops(&self) -> usize {
        self.session.debugger.moment.pops
    }

    pub fn path(&self) -> String {
        self.session.debugger.path.to_string()
    }
}
