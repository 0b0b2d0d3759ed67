//! One picture of a search for a slide: a column for each depth, and a small board for each state.
//! Shapes and letters carry every meaning, so it also reads in black and white.

use maud::{Markup, PreEscaped, html};

use super::{
    PICTURES,
    boards::{Outlines, piece},
    tree,
};
use crate::{
    puzzle::{Game, Piece},
    search::QueueEnd,
    view::{
        catalogue::{Dialect, say, written},
        export::Finished,
        layout::tree::Caps,
        text::{Line, Tag, widest},
    },
};

/// More would be too small to read from the back of a room.
const CAPS: Caps = Caps { depths: 11, per_depth: 7, rows: 7 };
const MARGIN: usize = 24;
const LINE: usize = 30;
/// What one column of text takes at most, in the summary and in the legend. The title's are wider.
const LETTER: usize = 11;
const SAMPLE: usize = 32;

pub fn svg(search: Finished) -> String {
    let dialect = Dialect::of_search(search.settings);
    let title = search.title.map(Line::plain).unwrap_or_else(|| match search.settings.rules().take {
        QueueEnd::Front => say!(dialect, "picture-of-queue"),
        QueueEnd::Back => say!("picture-of-stack"),
    });
    let (tree, mut outlines) = (search.tree(CAPS), Outlines::default());
    let summary = search.summary(&tree);
    let tree = tree::draw(tree, Some(&mut outlines), |it, _| Line::of(Tag::Strong, it.node.id));
    let (legend, legend_width) = legend(dialect, search.board.game());

    let top = MARGIN + LINE * (summary.len() + 1) + LINE / 2;
    let width = 2 * MARGIN + tree.width.max(legend_width).max(LETTER * widest(&summary).max(title.width() * 3 / 2));
    let height = top + tree.height + LINE + MARGIN;
    let picture = html! {
        svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox={ "0 0 " (width) " " (height) }
            width=(width) height=(height) font-family=(written!("fonts-of-svg")) font-size="20" color="#1c2330" {
            title { (title.to_string()) }
            style { (PreEscaped(PICTURES)) }
            (outlines.definitions())
            rect width="100%" height="100%" fill="white" {}
            g transform={ "translate(" (MARGIN) " " (MARGIN) ")" } {
                text y="22" font-size="28" font-weight="bold" { (title.to_string()) }
                @for (line, row) in summary.iter().zip(1..) { text y=(24 + LINE * row) { (line.to_string()) } }
            }
            g transform={ "translate(" (MARGIN) " " (top) ")" } { (tree.shapes) }
            g font-size="18" transform={ "translate(" (MARGIN) " " (height - MARGIN - LINE / 3) ")" } { (legend) }
        }
    };
    picture.into_string() + "\n"
}

/// With its width.
fn legend(dialect: Dialect, game: Game) -> (Markup, usize) {
    let sample = |it: Piece| Some(piece(it.name(), 11.0, 0.0, 1.1));
    let marbles = [Piece::Red, Piece::Blue].into_iter().filter(|&it| it == Piece::Red || game.has_blue());
    let entries = [
        (sample(Piece::Hole), say!("piece", piece = Piece::Hole)),
        (Some(html! { path.edge.marked.winning d="M0 0h26" {} }), say!("legend-path")),
        (None, say!(dialect, "legend-tilts")),
        (None, say!(dialect, "legend-numbers")),
    ];
    let (mut drawn, mut left) = (String::new(), 0);
    for (sample, words) in marbles.map(|marble| (sample(marble), say!("marble", marble))).chain(entries) {
        let indent = if sample.is_some() { SAMPLE } else { 0 };
        drawn += &html! { g transform={ "translate(" (left) ")" } { (sample.unwrap_or_default()) text x=(indent) y="6" { (words.to_string()) } } }.0;
        left += indent + (LETTER - 2) * (words.width() + 2);
    }
    (PreEscaped(drawn), left)
}
