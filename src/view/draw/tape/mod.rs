//! The tape: every state in the order queued, with the queue as a window that slides along it.

pub mod layout;

use std::ops::Range;

use itertools::Itertools;

use self::layout::{Fold, Placed, Tile, lay_out};
use super::card::{self, card, card_width, digits, painted};
use crate::{
    puzzle::{Marble, Size},
    timeline::{Frame, Standing},
    view::{
        Room,
        catalogue::say,
        text::{Line, Tag},
        words,
    },
};

/// A wider terminal gets wider cards, and not many more than this.
const MOST_SLOTS: usize = 24;
/// The lines that show everything. One more names what the pop did.
pub const TAPE_LINES: usize = 6;
/// The states' numbers, the queue and the visited set.
const FEWEST_LINES: usize = 3;

pub fn tape(size: Size, frame: &Frame, room: Room) -> Vec<Line> {
    let tape = Drawing::new(size, frame, room.width);
    let has_cells = room.height >= FEWEST_LINES + 2;
    let has_depths = room.height > FEWEST_LINES && room.height != FEWEST_LINES + 2;
    let rows = [
        (room.height > TAPE_LINES && frame.taken.is_some()).then(|| tape.events()),
        has_depths.then(|| tape.depths()),
        Some(tape.numbers()),
        has_cells.then(|| tape.cells(Marble::Red)),
        has_cells.then(|| tape.cells(Marble::Blue)),
        tape.copies(),
        Some(tape.queue()),
        (tape.copies().is_none() && !frame.is_inferred).then(|| tape.visited()),
    ];
    rows.into_iter().flatten().map(|row| row.clipped(room.width)).collect()
}

struct Drawing<'a> {
    frame: &'a Frame,
    placed: Vec<Placed<'a>>,
    /// Columns for the rows' labels.
    margin: usize,
    /// Columns from one slot to the next: a card, and a gap.
    pitch: usize,
}

impl<'a> Drawing<'a> {
    fn new(size: Size, frame: &'a Frame, width: usize) -> Self {
        let margin = [say!("tape-visited"), say!("tape-copy-of")].iter().map(Line::width).max().unwrap_or(0) + 1;
        let widest_cell = digits(size.rows() - 2) + 1 + digits(size.columns() - 2);
        let widest_depths = 2 * digits(frame.tape.deepest() as usize) + 1;
        let pitch = (card_width(&frame.tape).max(widest_cell).max(widest_depths) + 1).max(width / MOST_SLOTS);
        let slots = ((width + 1 - margin) / pitch).max(1);
        Self { frame, placed: lay_out(frame, slots), margin, pitch }
    }

    fn columns(&self, slots: &Range<usize>) -> Range<usize> {
        self.margin + slots.start * self.pitch..self.margin + slots.end * self.pitch - 1
    }

    /// `draw` is told how wide an entry is. A bar stands wherever the depth changes, if `is_ruled`.
    fn row(&self, label: Line, is_ruled: bool, draw: impl Fn(&Tile, usize, bool) -> Line) -> Line {
        let mut line = label;
        for (index, Placed { slots, entry }) in self.placed.iter().enumerate() {
            let columns = self.columns(slots);
            let is_new_depth = index == 0 || self.placed[index - 1].entry.depths() != entry.depths();
            if is_ruled && is_new_depth && index > 0 {
                line = line.padded(columns.start - 1).and(Tag::Faint, '|');
            }
            line = line.padded(columns.start).then(draw(entry, columns.len(), is_new_depth));
        }
        line
    }

    fn events(&self) -> Line {
        self.row(Line::default(), false, |entry, width, _| event(entry).centred(width, ' '))
    }

    fn depths(&self) -> Line {
        self.row(say!("tape-depth"), true, |entry, width, is_new_depth| {
            let label = is_new_depth.then(|| Line::of(Tag::Strong, card::depths(&entry.depths())));
            label.unwrap_or_default().centred(width, ' ')
        })
    }

    fn numbers(&self) -> Line {
        self.row(say!("tape-state"), true, |entry, width, _| match entry {
            Tile::Card(state) => card(state, width),
            Tile::Fold(fold) => painted(in_brackets(fold.count), fold.standing.into(), width),
        })
    }

    fn cells(&self, marble: Marble) -> Line {
        self.row(say!("tape-marble", marble), true, |entry, width, _| match *entry {
            Tile::Card(state) => painted(words::bare(state.node.state.cell(marble)), card::look(state), width),
            Tile::Fold(Fold { standing, .. }) => {
                let text = if marble == Marble::Red { say!("tape-more") } else { Line::plain("...") };
                painted(text, standing.into(), width)
            }
        })
    }

    /// In place of the visited set, once the lack of one shows.
    fn copies(&self) -> Option<Line> {
        let original = |entry: &Tile| match entry {
            Tile::Card(state) => state.copy_of,
            Tile::Fold(_) => None,
        };
        self.placed.iter().any(|it| original(&it.entry).is_some()).then(|| {
            self.row(say!("tape-copy-of"), true, |entry, width, _| {
                original(entry).map(|id| Line::of(Tag::Warning, id)).unwrap_or_default().centred(width, ' ')
            })
        })
    }

    /// One brace, or one for each stretch of a stack.
    fn queue(&self) -> Line {
        let waits = |it: &Placed| it.entry.standing() == Standing::Waiting;
        let stretches = self.placed.chunk_by(|a, b| waits(a) == waits(b)).filter(|it| waits(&it[0])).collect_vec();
        if stretches.is_empty() {
            return say!("tape-queue").padded(self.margin).then(say!("tape-empty"));
        }
        stretches.iter().enumerate().fold(say!("tape-queue"), |line, (index, stretch)| {
            let (columns, count) = (self.under(stretch), count(stretch));
            let front = if index == 0 { say!("tape-front") } else { Line::default() };
            let back = if index + 1 == stretches.len() { say!("tape-back") } else { Line::default() };
            let all = self.frame.tape.queue_length();
            let words = if count < all { say!("tape-some-waiting", count, all) } else { say!("tape-waiting", count) };
            let brace = brace(columns.len(), words, count, [front, back]);
            line.padded(columns.start).then(brace.tagged(Tag::Command))
        })
    }

    fn visited(&self) -> Line {
        let label = say!("tape-visited").padded(self.margin);
        let start = self.placed.partition_point(|it| it.entry.index() < self.frame.tape.marked.start);
        match self.frame.tape.marked.len() {
            _ if self.frame.store.is_none() => label.then(say!("tape-no-visited")),
            0 => label.then(say!("tape-empty")),
            states => {
                let columns = self.under(&self.placed[start.min(self.placed.len() - 1)..]);
                let brace = brace(columns.len(), say!("states", states), states, Default::default());
                label.padded(columns.start).then(brace)
            }
        }
    }

    fn under(&self, stretch: &[Placed]) -> Range<usize> {
        self.columns(&(stretch[0].slots.start..stretch[stretch.len() - 1].slots.end))
    }
}

/// What the pop did with a state.
fn event(entry: &Tile) -> Line {
    match entry {
        Tile::Card(state) if state.is_new => say!("tape-new"),
        Tile::Card(state) if state.standing == Standing::Taken => say!("tape-taken"),
        Tile::Card(state) if state.is_met_again => say!("tape-seen"),
        _ => Line::default(),
    }
}

/// A count that could be taken for a state's number.
fn in_brackets(count: usize) -> Line {
    Line::plain(format_args!("({count})"))
}

fn count(stretch: &[Placed]) -> usize {
    let states = |it: &Placed| match &it.entry {
        Tile::Card(_) => 1,
        Tile::Fold(fold) => fold.count,
    };
    stretch.iter().map(states).sum()
}

/// `\front___ 4 waiting ___back/`, with as many of the words as there is room for.
fn brace(width: usize, words: Line, count: usize, [first, last]: [Line; 2]) -> Line {
    let inside = width - 2;
    let between_ends = |middle: &Line| {
        let room = inside.saturating_sub(first.width() + last.width()).max(middle.width() + 2);
        first.clone().then(middle.clone().centred(room, '_')).then(last.clone())
    };
    let (spaced, count) =
        (words.clone().centred(words.width() + 2, ' '), say!("tape-count", count = count.to_string()));
    let choices = [between_ends(&spaced), between_ends(&count), words, count];
    let label = choices.into_iter().find(|it| it.width() <= inside).unwrap_or_default();
    Line::plain('\\').then(label.centred(inside, '_')).and(Tag::Plain, '/')
}
