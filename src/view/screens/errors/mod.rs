//! The core's typed errors as sentences, with the line and a mark under the place when they are about a text.

mod boards;
mod commands;

use std::fmt;

use super::{Block, Dialect, Line, Screen, Tag, say, words};
use crate::{
    named::UnknownName,
    puzzle::{
        NotAnOrder, SizeError,
        read::{Place, ReadError},
    },
    search::{Conflict, Interrupted, NotALimit, NotAMaximum},
    session::Error,
};

trait Explain {
    /// What is wrong, and what to do about it.
    fn explain(&self) -> Line;
}

/// `anyhow` and `clap` pass these errors on, so they must print themselves.
macro_rules! standard_errors {
    ($($error:ty),*) => {
        $(impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.explain().fmt(f)
            }
        }

        impl std::error::Error for $error {})*
    };
}

standard_errors!(Conflict, Interrupted, NotALimit, NotAMaximum, NotAnOrder, ReadError, SizeError, UnknownName);

/// One that ends the program is about no game.
impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.explain(Dialect::default()).fmt(f)
    }
}

impl std::error::Error for Error {}

pub fn error(dialect: Dialect, error: &Error) -> Screen<'static> {
    let place = |place: String| Line::of(Tag::Place, format_args!("{place}:"));
    let (in_a_script, error) = match error {
        Error::At(line, error) => (place(words::file_line(line).to_string()), &**error),
        _ => (Line::default(), error),
    };
    let Error::Read { origin, error, sound } = error else { return failure(in_a_script.also(error.explain(dialect))) };
    let in_the_text = place(format!("{}:{}:{}", words::origin(origin), error.place.line, error.place.column));
    let mut screen = failure(in_a_script.also(in_the_text).also(error.cause.explain()));
    screen.add(Block::Verbatim(snippet(&error.place)));
    if let Some(number) = sound {
        screen.hint(say!("sound-board", number = number.to_string(), file = words::as_typed(origin)));
    }
    screen
}

pub fn failure(sentence: Line) -> Screen<'static> {
    Screen::of(say!("error-label").also(sentence))
}

/// The forms that the command line takes.
pub fn usage(forms: &str) -> Screen<'static> {
    let mut screen = Screen::default();
    screen.add(Block::Verbatim(forms.lines().map(Line::noted).collect()));
    screen
}

fn snippet(place: &Place) -> Vec<Line> {
    if place.before.is_empty() && place.onward.trim().is_empty() {
        return Vec::new();
    }
    let before = Line::of(Tag::Faint, format_args!("{:>4} | ", place.line)).and(Tag::Plain, &place.before);
    let mark = Line::of(Tag::Bad, "^").indented(before.width());
    vec![before.and(Tag::Plain, &place.onward), mark]
}
