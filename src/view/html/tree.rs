//! The one drawer of trees. Each state has the marks that it has in the terminal, so colour is never alone.

use itertools::Itertools;
use maud::{Markup, html};

use super::{
    boards::{CELL, Outlines},
    text::class,
};
use crate::{
    puzzle::Board,
    timeline::Listed,
    view::{
        blocks::Picture,
        catalogue::say,
        layout::tree::{Branch, Tip, Tree},
        text::Line,
    },
};

/// In pixels.
pub struct Drawing {
    pub shapes: Markup,
    pub width: usize,
    pub height: usize,
}

/// The height of a card, and of the words over and under a board.
const LABEL: usize = 24;
const LETTER: usize = 8;
const NARROWEST: usize = 52;
/// Room for "R(2,1) B(2,2)", and for the longest side of a board.
const NARROWEST_WITH_A_BOARD: usize = 116;
const LONGEST_SIDE: usize = 150;
const COLUMN_GAP: usize = 36;
const MARGIN: usize = 4;

/// With a board, each state is drawn on it. `label` is given a state, and whether it is on the path.
pub fn draw(tree: Tree, mut board: Option<(&Board, &mut Outlines)>, label: impl Fn(&Listed, bool) -> Line) -> Drawing {
    let label = |it: &Branch| match it.tip {
        Tip::State(state) => label(state, it.is_on_the_path),
        dead_end => dead_end.verdict().unwrap_or_default(),
    };
    let size = board.as_ref().map(|(board, _)| board.size());
    let cell = size.map_or(0.0, |it| (LONGEST_SIDE as f64 / it.rows().max(it.columns()) as f64).min(CELL as f64));
    let [across, down] =
        size.map_or([0; 2], |it| [it.columns(), it.rows()].map(|cells| (cells as f64 * cell) as usize));
    let (width, height) = match size {
        Some(_) => (across.max(NARROWEST_WITH_A_BOARD), down + 2 * LABEL + MARGIN),
        None => (NARROWEST, LABEL),
    };
    let marks_the_path = tree.has_a_win() || size.is_some();
    let has_a_win = tree.has_a_win();
    let (tape, is_pruned) = (tree.tape, tree.left_out().is_some());
    let branches = tree.branches().collect_vec();
    let left_out = |column: usize| {
        let all: usize = tape.runs.iter().filter(|it| it.depth as usize == column).map(|it| it.indices.len()).sum();
        all - branches.iter().filter(|it| it.column == column && matches!(it.tip, Tip::State(_))).count()
    };
    let left = |column: usize| MARGIN + column * (width + COLUMN_GAP);
    let top = |row: usize| LABEL + MARGIN + row * (height + LABEL / 4);
    let bottom = top(branches.last().map_or(0, |it| it.row + 1));
    let card_width = |it: &Branch| width.max(LETTER * (label(it).width() + 1));

    let edge = |it: &Branch| {
        let (twig, x, y) = (it.twig?, left(it.column), top(it.row) + height / 2);
        let is_marked = marks_the_path && it.is_on_the_path;
        Some(html! {
            path.edge.marked[is_marked].winning[is_marked && has_a_win].again[matches!(it.tip, Tip::Seen(_))]
                d={ "M" (x - COLUMN_GAP) " " (top(twig.parent_row) + height / 2) "h10V" (y) "H" (x) } {}
            text.letter x=(x - 13) y=(y - 4) { @if depth(it) > it.column { "…" } @else { (twig.toward.letter()) } }
        })
    };
    let way_back = |it: &Branch| {
        let Tip::Seen(id) = it.tip else { return None };
        let seen = branches.iter().find(|it| matches!(it.tip, Tip::State(state) if state.node.id == id))?;
        let (x1, y1) = (left(it.column) + card_width(it), top(it.row) + height / 2);
        let (x2, y2) = (left(seen.column) + width, top(seen.row) + if seen.row < it.row { height - 3 } else { 3 });
        let (bend, halfway) = (x1.max(x2) + COLUMN_GAP / 2, (y1 + 3 * y2) / 4);
        Some(
            html! { path.edge.again marker-end="url(#arrow)" d=(format!("M{x1} {y1}C{bend} {y1} {bend} {halfway} {x2} {y2}")) {} },
        )
    };
    let shapes = html! {
        g.tree.with-boards[size.is_some()] {
            @for it in branches.iter().unique_by(|it| it.column) {
                text.level x=(left(it.column) + width / 2) y="16" { (say!("depth-label", depth = depth(it)).to_string()) }
                @let count = if is_pruned && depth(it) == it.column { left_out(it.column) } else { 0 };
                @if count > 0 {
                    text.cells x=(left(it.column) + width / 2) y=(bottom + 16) { (say!("more-in-level", count).to_string()) }
                }
            }
            @for line in branches.iter().sorted_by_key(|it| it.is_on_the_path).filter_map(edge) { (line) }
            @for line in branches.iter().filter_map(way_back) { (line) }
            @for it in &branches {
                @let label = label(it);
                g class=[label.spans.first().and_then(|it| class(it.tag))] transform={ "translate(" (left(it.column)) " " (top(it.row)) ")" } {
                    rect width=(card_width(it)) height=(LABEL) rx="6" {}
                    text x=(card_width(it) / 2) y="17" { (label.to_string()) }
                    @if let Some(((board, outlines), picture)) = board.as_mut().zip(picture(it.tip)) {
                        g transform=(format!("translate({} {})scale({:.3})", (width - across) / 2, LABEL + 2, cell / CELL as f64)) {
                            (outlines.shapes(board, picture))
                        }
                        text.cells x=(width / 2) y=(LABEL + down + 18) { (picture.cells().to_string()) }
                    }
                }
            }
        }
    };
    let right = |it: &Branch| {
        left(it.column) + card_width(it) + if matches!(it.tip, Tip::Seen(_)) { COLUMN_GAP / 2 } else { 0 }
    };
    Drawing {
        shapes,
        width: branches.iter().map(right).max().unwrap_or(0) + MARGIN,
        height: bottom + usize::from(is_pruned) * LABEL,
    }
}

fn depth(branch: &Branch) -> usize {
    if let Tip::Won { depth, .. } = branch.tip { depth } else { branch.column }
}

fn picture(tip: Tip) -> Option<Picture> {
    match tip {
        Tip::State(state) => Some(Picture { state: state.node.state, tilt: None }),
        Tip::Won { tilt, .. } => Some(Picture { state: tilt.after(), tilt: Some(tilt) }),
        Tip::Seen(_) => None,
    }
}
