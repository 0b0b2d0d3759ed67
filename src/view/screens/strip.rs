//! A path as a strip of boards.

use super::{Block, Dialect, Line, Panel, Screen, say, wave};
use crate::{
    puzzle::{Board, Tilt},
    timeline::{Extent, Reached},
    view::{
        blocks::{Series, Truncation},
        drawn::Ground,
    },
};

/// Of a path that is too long, its start and its end are shown. `hint` says how to see the rest.
pub fn strip<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: Vec<Tilt>, extent: Extent, hint: Line) {
    screen.add(Block::Series(Box::new(Strip { dialect: screen.dialect, board, tilts }), Truncation { extent, hint }));
}

/// A lone marble's win fits on one board, over what a search has `reached`.
pub fn win<'a>(screen: &mut Screen<'a>, board: &'a Board, tilts: &[Tilt], reached: &[Reached], hint: Line) {
    if board.game().has_blue() {
        strip(screen, board, tilts.into(), Extent::Screenful, hint);
    } else {
        wave::path(screen, board, tilts, reached);
    }
}

struct Strip<'a> {
    dialect: Dialect,
    board: &'a Board,
    tilts: Vec<Tilt>,
}

impl Series for Strip<'_> {
    fn board(&self) -> &dyn Ground {
        self.board
    }

    /// The first is the position before the first tilt.
    fn count(&self) -> usize {
        self.tilts.len() + 1
    }

    fn panel(&self, index: usize, most: usize) -> Option<Panel> {
        let number = if index + 1 == most { self.tilts.len() } else { index };
        Some(match number.checked_sub(1).map(|index| self.tilts[index]) {
            None => Panel::of_state(say!("title-before"), self.tilts.first()?.before()),
            Some(tilt) => Panel::of_tilt(say!("title-nth-tilt", number, direction = tilt.toward), tilt),
        })
    }

    fn left_out(&self, most: usize) -> Option<Line> {
        (most < self.count()).then(|| say!(self.dialect, "strip-left-out", tilts = self.count() - most))
    }
}
