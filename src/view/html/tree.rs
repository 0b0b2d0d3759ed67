//! The one drawer of trees. Each state has the marks that it has in the terminal, so colour is never alone.

use itertools::Itertools;
use maud::{Markup, html};

use super::{
    boards::{CELL, Outlines},
    text::class,
    why,
};
use crate::view::{
    catalogue::say,
    drawn::{Card, Cards, Ground, Picture, Tape},
    layout::tree::{Branch, Tip, Tree},
    text::Line,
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

/// A branch with its card, in pixels.
struct Placed {
    branch: Branch,
    label: Line,
    left: usize,
    top: usize,
    width: usize,
}

/// The room that each state takes.
#[derive(Clone, Copy)]
struct Slot {
    width: usize,
    height: usize,
    /// Of the board in it, if there is one.
    scale: f64,
}

impl Slot {
    fn with(board: Option<&dyn Ground>) -> Self {
        let Some(size) = board.map(Ground::size) else { return Self { width: NARROWEST, height: LABEL, scale: 0.0 } };
        let scale = (LONGEST_SIDE as f64 / (CELL * size.longer_side()) as f64).min(1.0);
        let length = |cells: usize| ((cells * CELL) as f64 * scale) as usize;
        Self { width: length(size.columns).max(NARROWEST_WITH_A_BOARD), height: length(size.rows) + 2 * LABEL, scale }
    }

    fn top(self, row: usize) -> usize {
        LABEL + MARGIN + row * (self.height + LABEL / 4)
    }
}

/// With outlines, each state is drawn on its board. `label` is given a state, and whether it is on the path.
pub fn draw(tree: Tree, mut outlines: Option<&mut Outlines>, label: impl Fn(&Card, bool) -> Line) -> Drawing {
    let cards = &tree.cards.clone();
    let (board, tape) = (outlines.as_ref().map(|_| cards.ground), &cards.tape);
    let slot = Slot::with(board);
    let path = match (cards.win(), board) {
        (Some(_), _) => "edge marked winning",
        (None, Some(_)) => "edge marked",
        (None, None) => "edge",
    };
    let footer = if tree.left_out().is_some() { LABEL } else { 0 };
    let place = |branch| {
        let Branch { row, column, tip, is_on_the_path, .. } = branch;
        let label =
            if let Tip::State(state) = tip { label(&state, is_on_the_path) } else { tip.verdict().unwrap_or_default() };
        let width = slot.width.max(LETTER * (label.width() + 1));
        Placed { branch, label, left: MARGIN + column * (slot.width + COLUMN_GAP), top: slot.top(row), width }
    };
    let placed = tree.branches().map(place).collect_vec();
    let bottom = slot.top(placed.last().map_or(0, |it| it.branch.row + 1));
    let shapes = html! {
        g.tree.with-boards[board.is_some()] {
            @for it in placed.iter().unique_by(|it| it.branch.column) {
                @let x = it.left + slot.width / 2;
                text.level x=(x) y="16" { (say!("depth-label", depth = depth(&it.branch)).to_string()) }
                @if let Some(more) = left_out(tape, &placed, &it.branch) { text.cells x=(x) y=(bottom + 16) { (more.to_string()) } }
            }
            @for it in placed.iter().sorted_by_key(|it| it.branch.is_on_the_path) { (edge(it, slot, path)) }
            @for it in &placed {
                @let command = if let Tip::State(state) = it.branch.tip { Some(why(&state)) } else { None };
                g class=[it.label.spans.first().and_then(|it| class(it.tag))] data-run=[command] transform={ "translate(" (it.left) " " (it.top) ")" } {
                    rect width=(it.width) height=(LABEL) rx="6" {}
                    text x=(it.width / 2) y="17" { (it.label.to_string()) }
                    @if let Some((outlines, picture)) = outlines.as_mut().zip(picture(cards, it.branch.tip)) {
                        (under_a_card(cards.ground, picture, slot, outlines))
                    }
                }
            }
        }
    };
    Drawing {
        shapes,
        width: placed.iter().map(|it| it.left + it.width + MARGIN).max().unwrap_or(0),
        height: bottom + footer,
    }
}

/// `path` is the class of one that leads to the state taken.
fn edge(Placed { branch, left, top, .. }: &Placed, slot: Slot, path: &str) -> Markup {
    let Some(fork) = branch.fork else { return html! {} };
    let class = match branch.tip {
        Tip::Seen(_) => "edge again",
        _ if branch.is_on_the_path => path,
        _ => "edge",
    };
    let (from, to) = (slot.top(fork.parent_row) + slot.height / 2, top + slot.height / 2);
    html! {
        path class=(class) d={ "M" (left - COLUMN_GAP) " " (from) "h10V" (to) "H" (left) } {}
        text.letter x=(left - 13) y=(to - 5) { @if depth(branch) > branch.column { "…" } @else { (fork.letter) } }
    }
}

fn under_a_card(board: &dyn Ground, picture: Picture, slot: Slot, outlines: &mut Outlines) -> Markup {
    let Slot { width, height, scale } = slot;
    let left = (width as f64 - (board.size().columns * CELL) as f64 * scale) / 2.0;
    html! {
        g transform=(format!("translate({left:.0} {})scale({scale:.3})", LABEL + 2)) { (outlines.shapes(board, &picture)) }
        text.cells x=(width / 2) y=(height - 6) { (picture.words.to_string()) }
    }
}

/// The states at this branch's depth that are not drawn.
fn left_out(tape: &Tape<()>, placed: &[Placed], branch: &Branch) -> Option<Line> {
    let all: usize = tape.runs.iter().filter(|it| it.depth as usize == branch.column).map(|it| it.indices.len()).sum();
    let shown =
        placed.iter().filter(|it| it.branch.column == branch.column && matches!(it.branch.tip, Tip::State(_))).count();
    (shown < all && depth(branch) == branch.column).then(|| say!("more-in-level", count = all - shown))
}

fn depth(branch: &Branch) -> usize {
    if let Tip::Won { depth, .. } = branch.tip { depth } else { branch.column }
}

fn picture(cards: &Cards, tip: Tip) -> Option<Picture> {
    match tip {
        Tip::State(state) => Some((cards.picture)(state.node.id)),
        Tip::Won { .. } => cards.win().cloned(),
        Tip::Seen(_) => None,
    }
}
