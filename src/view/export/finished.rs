//! A search that has run to its end, for a picture of it.

use crate::{
    puzzle::Board,
    search::{End, Settings},
    timeline::{Ending, Frame},
    view::{
        catalogue::{Dialect, say},
        drawn::{Cards, DeadEnd},
        layout::tree::{Caps, Tree},
        text::Line,
        words::{self, short_path},
    },
};

#[derive(Clone, Copy)]
pub struct Finished<'a> {
    pub title: Option<&'a str>,
    pub board: &'a Board,
    pub settings: Settings,
    /// Its last pop, with every state.
    pub frame: &'a Frame,
    pub ending: &'a Ending,
}

impl<'a> Finished<'a> {
    /// Its one dead end is the win.
    pub(in crate::view) fn tree(self, caps: Caps) -> Tree<'a> {
        let mut cards = Cards::of(Dialect::of_search(self.settings), self.board, self.frame);
        cards.moves.retain(|it| matches!(it.dead_end, Some(DeadEnd::Won(_))));
        Tree::of(cards).pruned(caps)
    }

    /// The result, and what the tree leaves out.
    pub(in crate::view) fn summary(self, tree: &Tree) -> Vec<Line> {
        let dialect = Dialect::of_search(self.settings);
        let Self { settings: settings @ Settings { algorithm, mistakes, .. }, ending, .. } = self;
        let path = ending.path().unwrap_or_default();
        let answer = words::answer(settings, ending.answer());
        let result = match ending.end {
            End::Won { .. } => say!("summary-won", answer, path = short_path(&path)),
            End::Stopped => say!("summary-stopped", most = settings.max_states),
            End::CutShort => say!("summary-cut-short", answer),
            End::Aborted => say!("summary-aborted", answer),
            End::RanDry => say!(dialect, "summary-ran-dry", answer),
        };
        let mut lines = vec![result.also(say!(dialect, "summary-pops", algorithm, pops = ending.pops))];
        if !mistakes.is_empty() {
            lines.push(say!("summary-mistakes", mistakes, count = mistakes.iter().count()));
        }
        lines.extend(tree.left_out());
        lines
    }
}
