//! A terminal that is drawn in place, and is left as it was found.

use std::{
    io::{self, Write},
    time::Duration,
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{self, DisableBracketedPaste, EnableBracketedPaste},
    execute, queue,
    terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen},
};

use crate::view::terminal::{Coloured, Room, Stage};

pub struct Terminal {
    has_colour: bool,
}

impl Terminal {
    pub fn take(has_colour: bool) -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let taken = Self { has_colour };
        execute!(io::stdout(), EnterAlternateScreen, DisableLineWrap)?;
        // Only from the first look for events on is a change of size noticed.
        event::poll(Duration::ZERO)?;
        // Not every terminal has it.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(taken)
    }

    pub fn size(&self) -> io::Result<Room> {
        terminal::size().map(|(width, height)| Room { width: width.into(), height: height.into() })
    }

    /// All at once, and over the old lines, so that nothing flickers.
    pub fn draw(&self, Stage { lines, cursor }: &Stage) -> io::Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, Hide)?;
        for (line, row) in lines.iter().zip(0..) {
            queue!(bytes, MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            if self.has_colour { write!(bytes, "{}", Coloured(line))? } else { write!(bytes, "{line}")? }
        }
        queue!(bytes, MoveTo(*cursor as u16, lines.len().saturating_sub(1) as u16), Show)?;
        io::stdout().write_all(&bytes).and_then(|()| io::stdout().flush())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), EnableLineWrap, Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
