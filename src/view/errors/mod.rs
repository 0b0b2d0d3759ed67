//! The core's typed errors as sentences, with the line and a mark under the place when they are about a text.

mod boards;
mod commands;

use std::fmt;

use super::{
    Lines, Room,
    catalogue::say,
    screen::Screen,
    text::{Line, Tag},
    words,
};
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

standard_errors!(Conflict, Error, Interrupted, NotALimit, NotAMaximum, NotAnOrder, ReadError, SizeError, UnknownName);

pub fn error(error: &Error, room: Room) -> Lines<'static> {
    let (mut places, error) = match error {
        Error::At(line, error) => (vec![words::file_line(line).to_string()], &**error),
        _ => (Vec::new(), error),
    };
    let Error::Read { origin, error, sound } = error else { return complaint(&places, error.explain(), room).finish() };
    places.push(format!("{}:{}:{}", words::origin(origin), error.place.line, error.place.column));
    let mut screen = complaint(&places, error.cause.explain(), room);
    screen.unwrapped(snippet(&error.place));
    if let Some(number) = sound {
        screen.say(say!("sound-board", number = number.to_string(), file = words::as_typed(origin)));
    }
    screen.finish()
}

/// An error of the command line's own.
pub fn failure(sentence: Line, room: Room) -> Lines<'static> {
    complaint(&[], sentence, room).finish()
}

fn complaint(places: &[String], sentence: Line, room: Room) -> Screen<'static> {
    let mut screen = Screen::new(room);
    let mut line = say!("error-label");
    for place in places.iter().map(|place| format!("{place}:")) {
        line = line.also(Line::plain(place));
        if line.width() > room.width {
            // Editors jump to FILE:LINE:COLUMN only if it is in one piece.
            screen.unwrapped(vec![std::mem::take(&mut line)]);
        }
    }
    screen.say(line.also(sentence));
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
