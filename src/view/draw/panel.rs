//! One board, with the words over and under it.

use super::Picture;
use crate::view::text::{Line, Tag};

#[derive(Clone)]
pub struct Panel {
    pub(super) title: Line,
    pub(super) content: Content,
    pub(super) captions: Vec<Line>,
}

#[derive(Clone)]
pub(super) enum Content {
    Board(Picture),
    Words(Line),
}

impl Panel {
    pub fn new(title: Line, picture: Picture) -> Self {
        Self { title, content: Content::Board(picture), captions: Vec::new() }
    }

    /// A few words in place of a board.
    pub fn blank(title: Line, words: Line) -> Self {
        Self { title, content: Content::Words(words), captions: Vec::new() }
    }

    pub fn titled(self, tag: Tag) -> Self {
        Self { title: self.title.tagged(tag), ..self }
    }

    pub(super) fn picture(&self) -> Option<&Picture> {
        match &self.content {
            Content::Board(picture) => Some(picture),
            Content::Words(_) => None,
        }
    }

    pub fn caption(mut self, caption: Line) -> Self {
        self.captions.push(caption);
        self
    }
}
