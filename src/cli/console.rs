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

impl Status {
    pub fn failed_if(has_failed: bool) -> Self {
        if has_failed { Self::Failed } else { Self::Done }
    }
}

/// The error of bad input whose reason has been printed.
#[derive(Debug, derive_more::Display)]
struct Refused;

pub struct Console {
    choice: anstream::ColorChoice,
    out: BufWriter<AutoStream<Stdout>>,
    pub has_colour: bool,
    /// Standard output is one. Off for scripts, whose transcript must be the same in every terminal.
    pub is_a_terminal: bool,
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
        let is_a_terminal = io::stdout().is_terminal();
        Self { choice, out: BufWriter::with_capacity(1 << 16, out), has_colour, is_a_terminal }
    }

    /// Asked anew for each screen, as the window may have been resized.
    pub fn room(&self) -> Room {
        match terminal_size().filter(|_| self.is_a_terminal) {
            Some((Width(columns), Height(rows))) => Room::of_terminal(columns.into(), rows.into()),
            None => Room::STANDARD,
        }
    }

    pub fn raw(&mut self, text: &str) -> io::Result<()> {
        self.out.write_all(text.as_bytes())
    }

    pub fn print(&mut self, mut lines: impl Iterator<Item = Line>) -> io::Result<()> {
        let Self { out, has_colour, .. } = self;
        lines.try_for_each(|it| if *has_colour { writeln!(out, "{}", Coloured(&it)) } else { writeln!(out, "{it}") })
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
        // It takes the colours out where they are not wanted.
        let mut errors = AutoStream::new(io::stderr(), self.choice);
        let _ = terminal::report(screen, self.room()).try_for_each(|line| writeln!(errors, "{}", Coloured(&line)));
    }

    pub fn remark(&mut self, sentence: Line) {
        self.complain(Screen::of(sentence));
    }

    /// For a reason that takes more than a sentence.
    pub fn refuse(&mut self, why: Screen) -> anyhow::Error {
        self.complain(why);
        anyhow::Error::msg(Refused)
    }

    pub fn explain(&mut self, error: &anyhow::Error) -> Status {
        match (error.downcast_ref::<io::Error>(), error.downcast_ref()) {
            (Some(cause), _) if cause.kind() == io::ErrorKind::BrokenPipe => return Status::Done,
            (_, Some(of_the_session)) => self.complain(screens::error(Default::default(), of_the_session)),
            _ if error.is::<Refused>() => {}
            _ => self.complain(screens::failure(in_words(error))),
        }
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
