//! A screen: its blocks from top to bottom.

use super::{Block, Bullet, List, Panel, Table};
use crate::view::{
    catalogue::Dialect,
    drawn::Ground,
    text::{Line, Tag},
};

#[derive(Default)]
pub struct Screen<'a> {
    /// For the sentences that are put on it.
    pub dialect: Dialect,
    pub(in crate::view) blocks: Vec<Weighted<'a>>,
}

pub struct Weighted<'a> {
    pub block: Block<'a>,
    /// That of its smallest size.
    pub weight: Weight,
}

/// How much some lines matter, where they do not all fit. Those further down are given up first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    Essential,
    /// The least that shows the queue and the visited set.
    Lists,
    /// The numbers of a board's columns.
    Ruler,
    /// The rows of wall at a board's top and bottom, with the ruler written on the top one.
    Border,
    /// The words over the tape. From afar and without colour, nothing else shows what a pop did.
    Events,
    /// A line of its own for the ruler.
    Whole,
    /// A remark that the screen makes sense without.
    Aside,
    /// More of a large board, or of a long path.
    Picture,
    /// A line more for the lists.
    Roomy,
    /// A blank line.
    Gap,
    /// Whatever is left over.
    Spare,
    /// No terminal spends a line on it.
    OnlyOnAPage,
}

impl<'a> Screen<'a> {
    pub fn new(dialect: Dialect) -> Self {
        Self { dialect, blocks: Vec::new() }
    }

    /// One sentence, and nothing else.
    pub fn of(sentence: Line) -> Self {
        let mut screen = Self::default();
        screen.say(sentence);
        screen
    }

    pub fn add(&mut self, block: Block<'a>) {
        self.add_as(Weight::Essential, block);
    }

    pub fn add_as(&mut self, weight: Weight, block: Block<'a>) {
        self.blocks.push(Weighted { block, weight });
    }

    pub fn then(mut self, more: Self) -> Self {
        self.blocks.extend(more.blocks);
        self
    }

    pub fn say(&mut self, sentences: impl Into<Option<Line>>) {
        self.add(Block::Prose(Vec::from_iter(sentences.into())));
    }

    /// Left out when the screen is short of room.
    pub fn aside(&mut self, sentences: Line) {
        self.add_as(Weight::Aside, Block::Prose(vec![sentences]));
    }

    pub fn hint(&mut self, hint: Line) {
        self.add(Block::Hint(hint));
    }

    pub fn hint_aside(&mut self, hint: Line) {
        self.add_as(Weight::Aside, Block::Hint(hint));
    }

    pub fn item(&mut self, text: Line) {
        self.add(Block::Item(Bullet { text, ..Bullet::default() }));
    }

    /// A blank line, if there is room.
    pub fn gap(&mut self) {
        if self.blocks.last().is_some_and(|last| !matches!(last.block, Block::Gap)) {
            self.add_as(Weight::Gap, Block::Gap);
        }
    }

    /// With a gap above them.
    pub fn boards(&mut self, board: &'a dyn Ground, panels: Vec<Panel>) {
        self.gap();
        self.add(Block::Boards(board, panels));
    }

    pub fn table(&mut self, rows: impl IntoIterator<Item = impl Into<Vec<Line>>>) {
        self.add(Block::Tables(vec![Table { rows: rows.into_iter().map(Into::into).collect(), ..Table::default() }]));
    }

    pub fn source(&mut self, code: &str) {
        self.add(Block::Source(code.lines().map(|line| Line::of(Tag::Plain, line).indented(4)).collect()));
    }

    /// For a reader who has no prompt.
    pub fn without_hints(mut self) -> Self {
        self.blocks.retain_mut(|it| {
            if let Block::List(List { truncation, .. })
            | Block::LongTable(.., truncation)
            | Block::Series(_, truncation)
            | Block::Grid(_, truncation) = &mut it.block
            {
                truncation.hint = Line::default();
            }
            !matches!(it.block, Block::Hint(_) | Block::Pause(_))
        });
        self.blocks.dedup_by(|a, b| matches!((&a.block, &b.block), (Block::Gap, Block::Gap)));
        self
    }
}
