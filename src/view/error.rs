//! Errors, with the line and a mark under the place when they are about a text.

use super::{
    Lines, Room,
    page::Page,
    text::{Line, Tag},
};
use crate::{puzzle::read::Place, session::Error};

/// `script` is the place of the command that failed, if it came from a file.
pub fn error(error: &Error, script: Option<&str>, room: Room) -> Lines<'static> {
    let mut page = heading(&script.map_or(error.to_string(), |place| format!("{place}: {error}")), room);
    if let Error::Read { error, .. } = error {
        page.extend(snippet(&error.place));
    }
    page.finish()
}

pub fn failure(message: &str, room: Room) -> Lines<'static> {
    heading(message, room).finish()
}

fn heading(message: &str, room: Room) -> Page<'static> {
    // A message may quote what was typed, and that may be of any length.
    const KEPT_AT_EACH_END: usize = 300;
    let (head, tail) = (
        message.floor_char_boundary(KEPT_AT_EACH_END),
        message.floor_char_boundary(message.len().saturating_sub(KEPT_AT_EACH_END)),
    );
    let message = if head < tail { format!("{} ... {}", &message[..head], &message[tail..]) } else { message.into() };
    let (first_word, rest) = message.split_at(message.find(' ').unwrap_or(0));
    let stop = if rest.ends_with(['?', '.']) || rest.contains("Example: ") { "" } else { "." };
    let start = Line::of(Tag::Bad, "error:").and(Tag::Plain, " ");
    let mut page = Page::new(room);
    if first_word.len() + start.width() > room.width {
        // Editors jump to FILE:LINE:COLUMN only if it is in one piece.
        page.write(start.and(Tag::Verbatim, first_word));
        page.say(format!("{}{stop}", rest.trim_start()));
    } else {
        page.write(start.then(Line::prose(&format!("{message}{stop}"))));
    }
    page
}

fn snippet(place: &Place) -> Vec<Line> {
    if place.before.is_empty() && place.onward.trim().is_empty() {
        return Vec::new();
    }
    let before = Line::of(Tag::Faint, format_args!("{:>4} | ", place.line)).and(Tag::Plain, &place.before);
    let mark = Line::of(Tag::Bad, "^").indented(before.width());
    vec![before.and(Tag::Plain, &place.onward), mark]
}
