//! One board, with the words over and under it.

use crate::view::{
    drawn::{Ground, Picture},
    text::{Line, Tag},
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

/// Panels of one board, of which there may be far too many to show.
pub trait Series {
    fn board(&self) -> &dyn Ground;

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

    /// With a caption that says where the marbles are.
    pub fn with_cells(self) -> Self {
        let cells = self.picture().map(|it| it.words.clone());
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
