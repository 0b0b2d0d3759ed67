//! The tape, in as many lines as it is given.

use std::ops::Range;

use super::fit::{Part, Room};
use crate::view::{
    blocks::Weight,
    catalogue::say,
    drawn::{Card, Cards},
    layout::{
        card::{self, card, card_width, cell_width, digits, painted},
        tape::{self, Brace, Braces, Tile, lay_out},
    },
    text::{Colour, Line, Tag},
};

/// A wider terminal gets wider cards, and not many more than this.
const MOST_SLOTS: usize = 24;
/// The lines that show everything. One more names what the pop did.
const TAPE_LINES: usize = 6;
/// The states' numbers, the queue and the visited set.
const FEWEST_LINES: usize = 3;

/// `least` is how much its smallest size matters.
pub fn part(cards: Cards, least: Weight) -> Part {
    let events = if least < Weight::Events { Weight::Events } else { Weight::Roomy };
    Part::new(&[least, events, Weight::Gap], move |weight, room| {
        let draw = |height| tape(&cards, room.high(height));
        match weight {
            Weight::Events | Weight::Roomy => draw(TAPE_LINES + 1),
            Weight::Gap => [vec![Line::default()], draw(TAPE_LINES + 1)].concat(),
            _ => draw(room.height.min(TAPE_LINES)),
        }
    })
}

pub fn tape(cards: &Cards, room: Room) -> Vec<Line> {
    let rows = Rows::new(cards, room.width);
    let has_cells = room.height >= FEWEST_LINES + 2;
    let has_depths = room.height > FEWEST_LINES && room.height != FEWEST_LINES + 2;
    let copies = rows.copies();
    let visited = tape::visited(cards, &rows.placed).filter(|_| copies.is_none());
    let lines = [
        (room.height > TAPE_LINES && cards.pop > 0).then(|| rows.events()),
        has_depths.then(|| rows.depths()),
        Some(rows.numbers()),
        rows.cells(cards, Colour::Red).filter(|_| has_cells),
        rows.cells(cards, Colour::Blue).filter(|_| has_cells),
        copies,
        Some(rows.braces(tape::queue(cards, &rows.placed), Tag::Command)),
        visited.map(|it| rows.braces(it, Tag::Plain)),
    ];
    lines.into_iter().flatten().map(|row| row.clipped(room.width)).collect()
}

struct Rows<'a> {
    placed: Vec<Tile<'a>>,
    /// Columns for the rows' labels.
    margin: usize,
    /// Columns from one slot to the next: a card, and a gap.
    pitch: usize,
    width: usize,
}

impl<'a> Rows<'a> {
    fn new(cards: &'a Cards, width: usize) -> Self {
        let margin = [say!("tape-visited"), say!("tape-copy-of")].iter().map(Line::width).max().unwrap_or(0) + 1;
        let widest_depths = 2 * digits(cards.tape.deepest() as usize) + 1;
        let pitch = (card_width(&cards.tape).max(cell_width(cards.ground.size())).max(widest_depths) + 1)
            .max(width / MOST_SLOTS);
        let slots = ((width + 1 - margin) / pitch).max(1);
        Self { placed: lay_out(cards, slots), margin, pitch, width }
    }

    fn columns(&self, slots: &Range<usize>) -> Range<usize> {
        self.margin + slots.start * self.pitch..self.margin + slots.end * self.pitch - 1
    }

    /// `draw` is told how wide a tile is. A bar stands wherever the depth changes, if `is_ruled`.
    fn row(&self, label: Line, is_ruled: bool, draw: impl Fn(&Tile, usize, bool) -> Line) -> Line {
        let mut line = label;
        for (index, tile) in self.placed.iter().enumerate() {
            let columns = self.columns(&tile.slots);
            let is_new_depth = index == 0 || self.placed[index - 1].depths != tile.depths;
            if is_ruled && is_new_depth && index > 0 {
                line = line.padded(columns.start - 1).and(Tag::Faint, '|');
            }
            line = line.padded(columns.start).then(draw(tile, columns.len(), is_new_depth));
        }
        line
    }

    fn events(&self) -> Line {
        self.row(Line::default(), false, |tile, width, _| tile.event().centred(width, ' '))
    }

    fn depths(&self) -> Line {
        self.row(say!("tape-depth"), true, |tile, width, is_new_depth| {
            let label = is_new_depth.then(|| Line::of(Tag::Strong, card::depths(&tile.depths)));
            label.unwrap_or_default().centred(width, ' ')
        })
    }

    fn numbers(&self) -> Line {
        self.row(say!("tape-state"), true, |tile, width, _| match tile.card {
            Some(state) => card(state, width),
            None => painted(in_brackets(tile.count), tile.standing.into(), width),
        })
    }

    /// `None` if there is no such marble.
    fn cells(&self, cards: &Cards, marble: Colour) -> Option<Line> {
        let cell = |card: &Card| (cards.picture)(card.node.id).marbles.into_iter().find(|it| it.0 == marble);
        cell(&cards.tape.states[0])?;
        Some(self.row(say!("tape-marble", marble), true, |tile, width, _| match tile.card {
            Some(card) => painted(cell(card).map(|it| Line::plain(it.1)).unwrap_or_default(), card::look(card), width),
            None => {
                let text = if marble == Colour::Red { say!("tape-more") } else { Line::plain("...") };
                painted(text, tile.standing.into(), width)
            }
        }))
    }

    /// In place of the visited set, once the lack of one shows.
    fn copies(&self) -> Option<Line> {
        let copy_of = |tile: &Tile| tile.card?.copy_of;
        self.placed.iter().any(|it| copy_of(it).is_some()).then(|| {
            self.row(say!("tape-copy-of"), true, |tile, width, _| {
                copy_of(tile).map(|id| Line::of(Tag::Warning, id)).unwrap_or_default().centred(width, ' ')
            })
        })
    }

    fn braces(&self, Braces { label, braces, otherwise }: Braces, tag: Tag) -> Line {
        if braces.is_empty() {
            return label.padded(self.margin).then(otherwise);
        }
        let is_alone = braces.len() == 1;
        braces.into_iter().fold(label, |line, it| {
            let (columns, words) = (self.columns(&it.slots), it.words.clone().tagged(tag));
            let (drawn, has_its_words) = brace(columns.len(), it, is_alone);
            match drawn.tagged(tag) {
                drawn if has_its_words => line.padded(columns.start).then(drawn),
                drawn if columns.end + words.width() < self.width => line.padded(columns.start).then(drawn).also(words),
                drawn => line.padded(columns.start.saturating_sub(words.width() + 1)).then(words).also(drawn),
            }
        })
    }
}

/// A count that could be taken for a state's number.
fn in_brackets(count: usize) -> Line {
    Line::plain(format_args!("({count})"))
}

/// `\front___ 4 waiting ___back/`, and whether it says how many it holds. If it is alone, that can stand beside it.
fn brace(width: usize, Brace { words, ends: [first, last], .. }: Brace, is_alone: bool) -> (Line, bool) {
    let inside = width - 2;
    let between_ends = |middle: Line| {
        let room = inside.saturating_sub(first.width() + last.width()).max(middle.width() + 1);
        first.clone().then(middle.centred(room, '_')).then(last.clone())
    };
    let whole = between_ends(words.clone().centred(words.width() + 2, ' '));
    let has_its_words = whole.width() <= inside || !is_alone;
    let choices = [whole, if is_alone { between_ends(Line::default()) } else { words }];
    let label = choices.into_iter().find(|it| it.width() <= inside).unwrap_or_default();
    (Line::plain('\\').then(label.centred(inside, '_')).and(Tag::Plain, '/'), has_its_words)
}
