//! Small things that many screens write the same way.

use fluent_bundle::FluentValue;

use super::{
    catalogue::{Argument, Dialect, say},
    text::{Colour, Line, Tag},
};
use crate::{
    named::Named,
    puzzle::{Direction, Marble, Path, Piece, State, Tilt},
    search::{Node, Settings, Verdict},
    session::{FileLine, Origin, command::file_name},
};

/// A path of any length, in a few columns.
pub fn short_path(path: &[Direction]) -> String {
    const LONGEST: usize = 24;
    match path.len().checked_sub(LONGEST + 1) {
        None => Path(path.into()).to_string(),
        Some(_) => format!("...{}", Path(path[path.len() - (LONGEST - 3)..].into())),
    }
}

impl From<Marble> for Colour {
    fn from(marble: Marble) -> Self {
        if marble == Marble::Red { Self::Red } else { Self::Blue }
    }
}

/// "R(2,1) B(2,2)". A lone marble needs no letter.
pub fn state(state: State) -> Line {
    if !state.has_blue() {
        return Line::plain(state.red);
    }
    each(state, |marble| Line::of(Tag::About(marble.into()), format_args!("{}{}", marble.letter(), state.cell(marble))))
}

/// What a sentence calls a state: its number, or its cell.
pub fn name(dialect: Dialect, Node { id, state, .. }: Node) -> String {
    if dialect.names_cells() { state.red.to_string() } else { id.to_string() }
}

pub fn piece(dialect: Dialect, piece: Piece) -> Line {
    say!(dialect, "piece-name", piece)
}

/// Where a tilt leaves the marbles: "R(1,1) B fell".
pub fn ends(tilt: Tilt) -> Line {
    if !tilt.before().has_blue() {
        return state(tilt.after());
    }
    each(tilt.before(), |marble| match tilt.roll(marble).rest() {
        Some(cell) => Line::of(Tag::About(marble.into()), format_args!("{}{cell}", marble.letter())),
        None => Line::of(Tag::About(marble.into()), say!("fell", letter = marble.letter())),
    })
}

fn each(state: State, write: impl Fn(Marble) -> Line) -> Line {
    state.marbles().map(write).fold(Line::default(), Line::also)
}

pub fn verdict(verdict: Verdict) -> Line {
    say!("verdict-label", name = verdict.name()).tagged(match verdict {
        Verdict::Won | Verdict::Queued | Verdict::Called => Tag::Good,
        Verdict::Lost => Tag::Bad,
        Verdict::Seen | Verdict::TooDeep => Tag::Warning,
        Verdict::Unmoved | Verdict::Repeat => Tag::Plain,
    })
}

/// As the problem wants it printed. A search that was stopped has none.
pub fn answer(settings: Settings, answer: Option<i64>) -> Line {
    answer.map_or_else(|| say!("no-answer"), |answer| Line::plain(settings.answered_as().prints(answer)))
}

/// What a board's source is called.
pub fn origin(origin: &Origin) -> Line {
    match origin {
        Origin::BuiltIn(name) => Line::plain(name),
        Origin::File(name) => Line::plain(name),
        Origin::Pasted | Origin::Made => say!("pasted-text"),
    }
}

impl Argument for State {
    fn value(&self) -> FluentValue<'static> {
        state(*self).value()
    }
}

impl Argument for FileLine {
    fn value(&self) -> FluentValue<'static> {
        file_line(self).value()
    }
}

/// "talk.txt:3".
pub fn file_line(line: &FileLine) -> Line {
    origin(&line.origin).and(Tag::Plain, format_args!(":{}", line.number))
}

pub fn one_of(choices: impl Iterator<Item = Line>) -> Line {
    choices.reduce(|first, second| say!("either", first, second)).unwrap_or_default()
}

pub fn all_of(items: impl IntoIterator<Item = Line>) -> Line {
    items.into_iter().reduce(|first, second| say!("listed", first, second)).unwrap_or_default()
}

/// As `load` takes it.
pub fn as_typed(origin: &Origin) -> String {
    match origin {
        Origin::File(name) => file_name::written(name),
        _ => "-".into(),
    }
}

/// A line's number, which is no count.
pub fn line_number(line: Option<usize>) -> String {
    line.unwrap_or_default().to_string()
}
