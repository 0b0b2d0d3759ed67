//! Standard output, standard error and the exit status.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};

use anstream::AutoStream;
use clap::ColorChoice;
use terminal_size::{Height, Width, terminal_size};

use crate::{
    search::Interrupted,
    view::{
        Line, Screen,
        catalogue::say,
        screens,
        terminal::{self, Coloured, Room},
    },
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Status {
    Done = 0,
    /// It ran, and found a failure.
    Failed = 1,
    BadInput = 2,
    /// As shells report a program ended by Ctrl-C.
    Interrupted = 130,
}

pub struct Console {
    choice: anstream::ColorChoice,
    out: BufWriter<AutoStream<Stdout>>,
    pub has_colour: bool,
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
        let fits_the_terminal = io::stdout().is_terminal();
        Self { choice, out: BufWriter::with_capacity(1 << 16, out), has_colour, fits_the_terminal }
    }

    /// Asked anew for each screen, as the window may have been resized.
    pub fn room(&self) -> Room {
        match terminal_size().filter(|_| self.fits_the_terminal) {
            Some((Width(columns), Height(rows))) => Room::of_terminal(columns.into(), rows.into()),
            None => Room::STANDARD,
        }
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

    pub fn explain(&mut self, error: &anyhow::Error) -> Status {
        if error.downcast_ref::<io::Error>().is_some_and(|it| it.kind() == io::ErrorKind::BrokenPipe) {
            return Status::Done;
        }
        self.complain(
            error
                .downcast_ref()
                .map_or_else(|| screens::failure(in_words(error)), |it| screens::error(Default::default(), it)),
        );
        if error.is::<Interrupted>() { Status::Interrupted } else { Status::BadInput }
    }
}

pub fn in_words(error: &anyhow::Error) -> Line {
    if let Some(sentence) = error.downcast_ref::<Line>() {
        sentence.clone()
    } else if let Some(cause) = error.downcast_ref::<io::Error>() {
        say!("system-failure", cause)
    } else {
        Line::noted(&format!("{error:#}"))
    }
}

fn write_line(to: &mut impl Write, line: &Line, has_colour: bool) -> io::Result<()> {
    if has_colour { writeln!(to, "{}", Coloured(line)) } else { writeln!(to, "{line}") }
}
