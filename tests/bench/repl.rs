//! A running REPL, over pipes.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdout, Command},
};

use itertools::Itertools;

/// The REPL echoes a comment, which shows that the screen before it is complete.
const MARK: &str = "// done";

pub struct Repl {
    child: Child,
    screens: BufReader<ChildStdout>,
}

impl Repl {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        Self { screens: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn ask(&mut self, command: &str) -> String {
        self.child.stdin.as_ref().unwrap().write_all(format!("{command}\n{MARK}\n").as_bytes()).unwrap();
        (&mut self.screens).lines().map(Result::unwrap).take_while(|line| !line.ends_with(MARK)).join("\n")
    }

    /// Peak resident memory. Only Linux tells.
    pub fn peak_bytes(&self) -> Option<usize> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: usize = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes << 10)
    }
}

impl Drop for Repl {
    /// Waiting closes its input, which ends it.
    fn drop(&mut self) {
        self.child.wait().unwrap();
    }
}
