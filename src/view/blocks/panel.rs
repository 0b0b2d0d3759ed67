//! One board, with the words over and under it.

use std::collections::BTreeMap;

use crate::{
    puzzle::{Board, Cell, State, Tilt},
    view::{
        text::{Line, Tag},
        words,
    },
};

#[derive(Clone)]
pub struct Panel {
    pub title: Line,
    pub content: Content,
    pub captions: Vec<Line>,
    /// Why it got its verdict. A terminal has no room for that under a board, and leaves it to `why`.
    pub reason: Line,
    /// What a tap on it runs.
    pub command: Option<String>,
    /// In a series, it starts a row if there is room for that.
    pub starts_a_row: bool,
}

#[derive(Clone)]
pub enum Content {
    Board(Picture),
    /// A few, in place of a board.
    Words(Line),
}

/// What is drawn on a board, besides its walls.
#[derive(Clone)]
pub struct Picture {
    /// A marble on the hole's cell has fallen.
    pub state: State,
    /// The one that led here. Each marble leaves a trail.
    pub tilt: Option<Tilt>,
    /// Each takes the place of all else on its cell.
    pub labels: BTreeMap<Cell, Line>,
}

/// Panels of one board, of which there may be far too many to show.
pub trait Series {
    fn board(&self) -> &Board;

    fn count(&self) -> usize;

    /// The `index`th of those to show, if there is room for `most`.
    fn panel(&self, index: usize, most: usize) -> Option<Panel>;

    /// What is then left out, if anything is.
    fn left_out(&self, most: usize) -> Option<Line>;

    fn panels(&self, most: usize) -> Vec<Panel> {
        (0..most.min(self.count())).map_while(|index| self.panel(index, most.min(self.count()))).collect()
    }
}

impl Panel {
    pub fn new(title: Line, content: Content) -> Self {
        Self { title, content, captions: Vec::new(), reason: Line::default(), command: None, starts_a_row: false }
    }

    pub fn of_state(title: Line, state: State) -> Self {
        Self::new(title, Content::Board(Picture::of_state(state)))
    }

    pub fn of_tilt(title: Line, tilt: Tilt) -> Self {
        Self::new(title, Content::Board(Picture::of_tilt(tilt)))
    }

    /// With a caption that says where the marbles are.
    pub fn with_cells(self) -> Self {
        let cells = self.picture().map(|it| it.cells());
        self.caption(cells.unwrap_or_default())
    }

    pub fn caption(mut self, caption: Line) -> Self {
        self.captions.push(caption);
        self
    }

    pub fn running(self, command: impl ToString) -> Self {
        Self { command: Some(command.to_string()), ..self }
    }

    pub fn titled(self, tag: Tag) -> Self {
        Self { title: self.title.tagged(tag), ..self }
    }

    pub fn picture(&self) -> Option<&Picture> {
        if let Content::Board(picture) = &self.content { Some(picture) } else { None }
    }
}

impl Picture {
    pub fn of_state(state: State) -> Self {
        Self { state, tilt: None, labels: BTreeMap::new() }
    }

    pub fn of_tilt(tilt: Tilt) -> Self {
        Self { tilt: Some(tilt), ..Self::of_state(tilt.after()) }
    }

    pub fn cells(&self) -> Line {
        self.tilt.map_or_else(|| words::state(self.state), words::ends)
    }
}
