//! What a screen is made of. A block says what is shown, and leaves how to the renderer.

mod panel;
mod screen;

pub use self::{
    panel::{Content, Panel, Series},
    screen::{Screen, Weight, Weighted},
};
pub use super::drawn::{Code, CodeLine};
use super::{
    drawn::{Cards, Extent, Graph, Ground, Picture, figure::Snapshot},
    layout::{bars::Chart, grid::PairGrid},
    text::{Line, Lines},
};

pub enum Block<'a> {
    /// What holds for the whole screen, such as a mistake that is on.
    Banner(Line),
    /// Sentences. Each starts a line.
    Prose(Vec<Line>),
    /// Something that the reader could type next. Its commands are tagged. Slides and handouts leave it out.
    Hint(Line),
    /// A script's request for Enter. The prompt follows it directly, which saves a line for the screen above.
    Pause(Line),
    Gap,
    Item(Bullet),
    /// Side by side, if there is room.
    Tables(Vec<Table>),
    /// Text whose spaces matter. It is wrapped only where it must be.
    Source(Vec<Line>),
    /// Text for a program to read or a person to copy.
    Verbatim(Vec<Line>),
    Code(Code),
    /// Where not all of its lines fit, those are shown whose indexes come first here.
    Story(Code, Vec<usize>),
    List(List<'a>),
    /// The first rows of a table that has so many.
    LongTable(Table, usize, Truncation),
    Columns(Columns<'a>),
    Charts(Vec<Chart>),

    Position(Position<'a>),
    Boards(&'a dyn Ground, Vec<Panel>),
    Series(Box<dyn Series + 'a>, Truncation),
    Tape(Cards<'a>),
    /// The search by depth, or two to compare: as a tree while that is legible, and then as bars.
    Map(Vec<Mapped<'a>>),
    /// The whole search tree, with each state's cells.
    Tree(Cards<'a>),
    Graph(&'a dyn Ground, Graph<Picture>, Placing),
    Grid(PairGrid, Truncation),
    Extras(Extras<'a>),
    Snapshot(Snapshot<'a>),
}

/// One of a list.
#[derive(Default)]
pub struct Bullet {
    pub text: Line,
    /// How many other lists it is inside.
    pub level: usize,
    pub number: Option<u64>,
}

/// How much is shown of something long.
pub struct Truncation {
    pub extent: Extent,
    /// How to see what is left out.
    pub hint: Line,
}

/// A row of one cell is a heading.
#[derive(Default)]
pub struct Table {
    /// A table that has one holds data, and no row of it is wrapped.
    pub head: Vec<Line>,
    pub rows: Vec<Vec<Line>>,
}

/// One line for each of many things.
pub struct List<'a> {
    pub items: Lines<'a>,
    pub count: usize,
    pub truncation: Truncation,
}

/// Many short entries, all of them, in as many columns as fit.
pub struct Columns<'a> {
    pub label: Line,
    pub entries: Lines<'a>,
    pub count: usize,
    /// In characters.
    pub widest: usize,
}

/// One board, with a key to what is on it.
pub struct Position<'a> {
    pub board: &'a dyn Ground,
    pub picture: Picture,
    pub key: Vec<KeyEntry>,
    /// So many of its entries are shown even if the board is lower.
    pub needed: usize,
    /// The same, for where there is no room beside the board.
    pub in_a_sentence: Line,
}

pub struct KeyEntry {
    pub piece: Option<Sample>,
    pub text: Line,
    /// What a tap on it runs.
    pub command: Option<String>,
}

/// What an entry of a key is about.
#[derive(Clone, Copy)]
pub struct Sample {
    pub symbol: char,
    /// Of its shape in SVG.
    pub name: &'static str,
}

impl KeyEntry {
    pub fn new(piece: Option<Sample>, text: Line) -> Self {
        Self { piece, text, command: None }
    }
}

/// Where the states of a graph can stand.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    ByDepth,
    /// Each has one marble, on a cell of its own.
    OnTheirCells,
    /// And every move joins two neighbours.
    Lattice,
}

pub struct Mapped<'a> {
    pub title: Line,
    pub cards: Cards<'a>,
}

/// What stands under a pop where there is room: the code, the map, and the next states as boards.
pub struct Extras<'a> {
    pub code: Code,
    pub cards: Cards<'a>,
    /// `None` in a recursion.
    pub queue: Option<Box<dyn Series + 'a>>,
}
