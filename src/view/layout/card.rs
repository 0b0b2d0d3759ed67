//! A state as every picture of the search shows it: its number, between marks and on a background
//! that both say what it is to the current pop.

use std::ops::RangeInclusive;

use crate::{
    puzzle::{Board, Size},
    timeline::{Frame, Listed, Standing, Tape},
    view::{
        catalogue::say,
        text::{Line, Look, Tag},
    },
};

/// The background of all of a card but its number.
pub fn look(state: &Listed) -> Look {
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
pub fn card(state: &Listed, width: usize) -> Line {
    let (mark, look) = match look(state) {
        Look::New => ("+", Look::New),
        Look::Taken if state.is_met_again => ("=", Look::Taken),
        _ if state.is_met_again => ("=", Look::Seen),
        look => ("", look),
    };
    let id = state.node.id;
    let text = match state.standing {
        Standing::Done => format!("{mark}{id}"),
        Standing::Taken => format!("<{mark}{id}>"),
        Standing::Waiting => format!("[{mark}{id}]"),
    };
    painted(Line::plain(text), look, width)
}

pub fn painted(text: Line, look: Look, width: usize) -> Line {
    text.centred(width, ' ').tagged(Tag::Card(look))
}

/// What each look means, with a sample.
pub fn key(frame: Option<&Frame>) -> Vec<Line> {
    key_to(&[Look::Done, Look::Taken, Look::Waiting, Look::New, Look::Seen], sample, frame)
}

fn sample(look: Look) -> &'static str {
    match look {
        Look::Done => " n ",
        Look::Taken => "<n>",
        Look::Waiting => "[n]",
        Look::New => "[+n]",
        Look::Seen => "=n",
    }
}

/// Without those that cannot be in such a frame.
pub fn key_to(looks: &[Look], sample: fn(Look) -> &'static str, frame: Option<&Frame>) -> Vec<Line> {
    let entry = |&look: &Look| {
        let meaning = match look {
            Look::New if frame.is_some_and(Frame::is_a_recursion) => return None,
            Look::Seen if frame.is_some_and(|it| it.store.is_none()) => return None,
            Look::Done => say!("key-done"),
            Look::Taken => say!("key-taken"),
            Look::Waiting => say!("key-waiting"),
            Look::New => say!("key-new"),
            Look::Seen => say!("key-seen-again"),
        };
        Some(Line::of(Tag::Card(look), sample(look)).also(meaning))
    };
    looks.iter().filter_map(entry).collect()
}

/// Room for any card of this tape. It stays the same for the first 99 states.
pub fn card_width(tape: &Tape) -> usize {
    "[+]".len() + digits(tape.length()).max(2)
}

/// Room for any cell of this board, written as "2,1".
pub fn cell_width(size: Size) -> usize {
    digits(size.rows() - 2) + 1 + digits(size.columns() - 2)
}

/// Room for any state of this board, with a space before it.
pub fn state_width(board: &Board) -> usize {
    board.start().marbles().count() * (" R()".len() + cell_width(board.size()))
}

pub fn digits(number: usize) -> usize {
    number.to_string().len()
}

/// "5", or "0-4".
pub fn depths(range: &RangeInclusive<u32>) -> String {
    if range.start() == range.end() { range.start().to_string() } else { format!("{}-{}", range.start(), range.end()) }
}
