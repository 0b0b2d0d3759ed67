//! The real binary in a pseudo-terminal, and an emulator that holds its screen.

use std::{
    io::ErrorKind,
    process::Command,
    thread,
    time::{Duration, Instant},
};

use expectrl::{Expect, Session, session::OsSession};
use vt100::Color;

use crate::common::screenshot::emulator;

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
pub const CTRL_B: &str = "\x02";
pub const CTRL_T: &str = "\x14";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_L: &str = "\x0c";
pub const UP: &str = "\x1b[A";
pub const SHIFT_LEFT: &str = "\x1b[1;2D";

pub struct Terminal {
    pub program: OsSession,
    pub screen: vt100::Parser,
}

impl Terminal {
    pub fn start(command: Command) -> Self {
        let mut terminal = Self::spawn(command);
        terminal.prompts_after("");
        terminal
    }

    pub fn spawn(command: Command) -> Self {
        let mut program = Session::spawn(command).unwrap();
        program.get_process_mut().set_window_size(80, 24).unwrap();
        Self { program, screen: emulator(24) }
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.program.send(keys).unwrap();
        self
    }

    pub fn text(&self) -> String {
        self.screen.screen().contents()
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&str) -> bool) -> &mut Self {
        let (began, mut bytes) = (Instant::now(), [0; 4096]);
        while !holds(&self.text()) {
            assert!(began.elapsed() < PATIENCE, "the screen stayed as:\n{}", self.text());
            match self.program.try_read(&mut bytes) {
                Ok(length @ 1..) => self.screen.process(&bytes[..length]),
                Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(Duration::from_millis(5)),
                _ => panic!("the program ended on:\n{}", self.text()),
            }
        }
        self
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        self.until(|text| text.contains(words))
    }

    #[track_caller]
    pub fn prompts_after(&mut self, words: &str) -> &mut Self {
        self.until(|text| text.contains(words) && text.trim_end().ends_with("(marbles)"))
    }

    pub fn has_colour(&self) -> bool {
        let mut cells = (0..24).flat_map(|row| (0..80).filter_map(move |it| self.screen.screen().cell(row, it)));
        cells.any(|cell| cell.fgcolor() != Color::Default)
    }

    pub fn quit(&mut self) {
        self.press(CTRL_D).program.expect(expectrl::Eof).unwrap();
        let status = self.program.get_process().wait().unwrap();
        assert!(matches!(status, expectrl::process::unix::WaitStatus::Exited(_, 0)), "{status:?}");
    }
}
