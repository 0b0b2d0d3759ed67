//! Standard output and standard error.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use clap::ColorChoice;
use terminal_size::{Height, Width, terminal_size};

use crate::view::{
    Line, Screen,
    terminal::{self, Coloured, Room},
};

pub struct Console {
    choice: anstream::ColorChoice,
    out: BufWriter<AutoStream<Stdout>>,
    has_colour: bool,
    /// Off for scripts, whose transcript must be the same in every terminal.
    pub fits_the_terminal: bool,
}

impl Console {
    pub fn new(choice: ColorChoice) -> Self {
        let choice = match choice {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        let out = AutoStream::new(io::stdout(), choice);
        let has_colour = out.current_choice() != anstream::ColorChoice::Never;
        Self {
            choice,
            out: BufWriter::with_capacity(1 << 16, out),
            has_colour,
            fits_the_terminal: io::stdout().is_terminal(),
        }
    }

    /// Asked anew for each screen, as the window may have been resized.
    pub fn room(&self) -> Room {
        match terminal_size().filter(|_| self.fits_the_terminal) {
            Some((Width(columns), Height(rows))) => Room::of_terminal(columns.into(), rows.into()),
            None => Room::STANDARD,
        }
    }

    pub fn has_colour(&self) -> bool {
        self.has_colour
    }

    pub fn raw(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    pub fn print(&mut self, mut lines: impl Iterator<Item = Line>) -> io::Result<()> {
        lines.try_for_each(|line| write_line(&mut self.out, &line, self.has_colour))
    }

    pub fn report(&mut self, screen: Screen) -> io::Result<()> {
        self.print(terminal::report(screen, self.room()))
    }

    pub fn tell(&mut self, sentence: Line) -> io::Result<()> {
        self.report(Screen::of(sentence))?;
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    /// To standard error, after all that was printed before. If that fails there is nobody to tell.
    pub fn complain(&mut self, screen: Screen) {
        let _ = self.flush();
        let mut errors = AutoStream::new(io::stderr(), self.choice);
        let has_colour = errors.current_choice() != anstream::ColorChoice::Never;
        let _ = terminal::report(screen, self.room()).try_for_each(|line| write_line(&mut errors, &line, has_colour));
    }
}

fn write_line(to: &mut impl Write, line: &Line, has_colour: bool) -> io::Result<()> {
    if has_colour { writeln!(to, "{}", Coloured(line)) } else { writeln!(to, "{line}") }
}
