//! A state as every picture of the search shows it: its number or its cell, between marks and on a background
//! that both say what it is to the current pop.

use std::ops::RangeInclusive;

use crate::view::{
    catalogue::{Dialect, message, say},
    drawn::{Cards, Listed, Size, Standing, Tape, Visited},
    text::{Line, Look, Tag},
};

/// The background of all of a card but its number.
pub fn look<S>(state: &Listed<S>) -> Look {
    if state.is_new { Look::New } else { state.standing.into() }
}

impl From<Standing> for Look {
    fn from(standing: Standing) -> Self {
        match standing {
            Standing::Done => Self::Done,
            Standing::Taken => Self::Taken,
            Standing::Waiting => Self::Waiting,
        }
    }
}

/// `3` is done, `<4>` taken and `[5]` waiting. A `+` is for new, and `=` for seen again.
pub fn card<S>(state: &Listed<S>, width: usize) -> Line {
    let (mark, look) = match look(state) {
        Look::New => ("+", Look::New),
        Look::Taken if state.is_met_again => ("=", Look::Taken),
        _ if state.is_met_again => ("=", Look::Seen),
        look => ("", look),
    };
    let id = state.name();
    let text = match state.standing {
        Standing::Done => format!("{mark}{id}"),
        Standing::Taken => format!("<{mark}{id}>"),
        Standing::Waiting => format!("[{mark}{id}]"),
    };
    painted(Line::plain(text), look, width)
}

/// In place of a card, at the end of a win.
pub fn won() -> Line {
    say!("verdict-label", name = "won").tagged(Tag::Good)
}

pub fn painted(text: Line, look: Look, width: usize) -> Line {
    text.centred(width, ' ').tagged(Tag::Card(look))
}

/// What each look means, with a sample.
pub fn key(dialect: Dialect, cards: Option<&Cards>) -> Vec<Line> {
    key_to(dialect, &[Look::Done, Look::Taken, Look::Waiting, Look::New, Look::Seen], sample, cards)
}

/// The `n` stands for a state's name.
pub fn sample(look: Look) -> &'static str {
    match look {
        Look::Done => " n ",
        Look::Taken => "<n>",
        Look::Waiting => "[n]",
        Look::New => "[+n]",
        Look::Seen => "=n",
    }
}

/// Without those that cannot be in such a search.
pub fn key_to(dialect: Dialect, looks: &[Look], sample: fn(Look) -> &'static str, cards: Option<&Cards>) -> Vec<Line> {
    let can_be = |look: &&Look| match look {
        Look::New => cards.is_none_or(|it| !it.is_a_recursion),
        Look::Seen => cards.is_none_or(|it| it.visited == Visited::Kept),
        _ => true,
    };
    let meaning = |look: Look| message(dialect, &format!("key-{}", <&str>::from(look)), &[]);
    looks.iter().filter(can_be).map(|&look| Line::of(Tag::Card(look), sample(look)).also(meaning(look))).collect()
}

/// Room for any card of this tape. It stays the same for the first 99 states.
pub fn card_width<S>(tape: &Tape<S>) -> usize {
    let cells = tape.states.iter().filter(|it| it.cell.is_some()).map(|it| it.name().len());
    "[+]".len() + cells.max().unwrap_or(digits(tape.length()).max(2))
}

/// Room for any cell of this board, written as "2,1".
pub fn cell_width(size: Size) -> usize {
    digits(size.rows - 2) + 1 + digits(size.columns - 2)
}

pub fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// "5", or "0-4".
pub fn depths(range: &RangeInclusive<u32>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}
