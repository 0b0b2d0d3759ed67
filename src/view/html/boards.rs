//! Boards as SVG. Red is round and blue is square, and each has its letter, so they are told apart without colour.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::text::class;
use crate::{
    puzzle::{Board, Cell, Grid, Marble, Piece, Roll, State},
    view::{
        blocks::{Content, KeyEntry, Panel, Picture, Position, Series},
        text::Line,
    },
};

/// Units to a cell. Browsers do not draw letters that are under one unit high.
pub const CELL: usize = 20;
/// On a larger board the numbers, and the lines between cells, would be too small to see.
const MOST_RULED: usize = 16;
/// Each is one cell wide, around its centre.
const PIECES: &str = r##"<g id="hole"><circle r="9.5" fill="#ffd700"/><circle r="6.8" fill="black"/></g>
<g id="wall"><rect class="walls" x="-9" y="-9" width="18" height="18"/></g>
<g id="red"><circle r="9.5" fill="#c00000"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="white">R</text></g>
<g id="blue"><rect x="-8.5" y="-8.5" width="17" height="17" rx="3" fill="#cfe6ff" stroke="#0047b3" stroke-width="2"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="#002b80">B</text></g>"##;

/// All of each board but its marbles. A page holds that once, however often the board is drawn.
#[derive(Default)]
pub struct Outlines {
    all: Vec<Outline>,
    /// A board that is to be written on has its lines and numbers, however large it is.
    pub are_for_a_pencil: bool,
}

struct Outline {
    grid: Grid,
    drawn: Markup,
}

impl Outlines {
    pub fn definitions(&self) -> Markup {
        html! { defs { (PreEscaped(PIECES)) @for (index, it) in self.all.iter().enumerate() { g #{ "board-" (index) } { (it.drawn) } } } }
    }

    pub fn bytes(&self) -> usize {
        self.all.iter().map(|it| it.drawn.0.len()).sum()
    }

    pub fn position(&mut self, Position { board, picture, key, .. }: &Position) -> Markup {
        html! {
            .position.wave[!picture.labels.is_empty()] {
                (self.board(board, picture))
                ul { @for KeyEntry { piece: sample, text, command } in key { li data-run=[command] {
                    @if let Some(sample) = sample { svg viewBox="-10 -10 20 20" aria-hidden="true" { (piece(*sample, 0.0, 0.0, 1.0)) } }
                    span { (text) }
                } } }
            }
        }
    }

    pub fn series(&mut self, series: &dyn Series, most: usize, hint: Line) -> Markup {
        html! {
            (self.panels(series.board(), &series.panels(most)))
            @if let Some(left_out) = series.left_out(most) { p { (left_out.also(hint)) } }
        }
    }

    pub fn panels(&mut self, board: &Board, panels: &[Panel]) -> Markup {
        html! {
            .panels { @for Panel { title, content, captions, reason, command, .. } in panels { figure data-run=[command] {
                @if !title.is_empty() { header { (title) } }
                @match content {
                    Content::Board(picture) => (self.board(board, picture)),
                    Content::Words(words) => .blank { (words) },
                }
                figcaption {
                    @for caption in captions.iter().filter(|it| !it.is_empty()) { p { (caption) } }
                    @if !reason.is_empty() { p.reason { (reason.to_string()) } }
                }
            } } }
        }
    }

    pub fn board(&mut self, board: &Board, picture: &Picture) -> Markup {
        let (width, height) = (board.size().columns() * CELL, board.size().rows() * CELL);
        html! {
            svg.board viewBox={ "0 0 " (width) " " (height) } role="img" aria-label=(picture.cells().to_string()) {
                (self.shapes(board, picture))
            }
        }
    }

    /// The one drawer of boards.
    pub fn shapes(
        &mut self,
        board: &Board,
        &Picture { state: state @ State { red, blue }, tilt, ref labels }: &Picture,
    ) -> Markup {
        let is_ruled = self.are_for_a_pencil || board.size().longer_side() <= MOST_RULED;
        let index = self.all.iter().position(|it| it.grid == *board.grid()).unwrap_or_else(|| {
            self.all.push(Outline { grid: board.grid().clone(), drawn: outline(board, is_ruled) });
            self.all.len() - 1
        });
        let size = marble_size(board, is_ruled);
        let marble = |marble, cell: Cell, aside: f64| {
            let shift = if red == blue { aside * size } else { 0.0 };
            let [x, y] = centre(cell).map(|it| it as f64 + shift);
            piece(marble, x, y, size * if board.is_hole(cell) || red == blue { 0.66 } else { 1.0 })
        };
        html! {
            use xlink:href={ "#board-" (index) } {}
            @for (tilt, marble) in tilt.into_iter().cartesian_product(Marble::BOTH) { (trail(tilt.roll(marble), marble, size)) }
            @if state.has_blue() { (marble(Piece::Blue, blue, 4.0)) }
            @if !labels.contains_key(&red) || board.is_hole(red) { (marble(Piece::Red, red, -4.0)) }
            @if !labels.is_empty() { (labelled(board, labels, is_ruled)) }
        }
    }
}

pub fn piece(piece: Piece, x: f64, y: f64, size: f64) -> Markup {
    html! { use xlink:href={ "#" (piece.name()) } transform=(format!("translate({x:.0} {y:.0})scale({size:.2})")) {} }
}

/// Cells of one look are one shape. On a large board, the words would be too small to read.
fn labelled(board: &Board, labels: &BTreeMap<Cell, Line>, is_ruled: bool) -> Markup {
    let has_words = is_ruled || board.size().longer_side() <= 2 * MOST_RULED;
    let looks = labels
        .iter()
        .filter(|&(&cell, _)| !board.is_hole(cell))
        .into_group_map_by(|(_, label)| class(label.spans[0].tag));
    let square = |&(cell, _): &(&Cell, &Line)| format!("M{} {}h1v1h-1z", cell.column(), cell.row());
    html! {
        g.labels { @for (look, cells) in looks.into_iter().sorted_by_key(|&(look, _)| look) { g class=[look] {
            path transform={ "scale(" (CELL) ")" } d=(cells.iter().map(square).join("")) {}
            @for (&cell, label) in cells.into_iter().filter(|_| has_words) {
                @let [x, y] = centre(cell);
                text x=(x) y=(y + 3) font-size=((CELL / 2).min(26 / label.width().max(1))) { (label.to_string()) }
            }
        } } }
    }
}

/// In cells. On a large board a true-size marble would be a speck.
fn marble_size(board: &Board, is_ruled: bool) -> f64 {
    if is_ruled { 0.92 } else { board.size().longer_side() as f64 / MOST_RULED as f64 }
}

/// Across, and down.
fn centre(cell: Cell) -> [usize; 2] {
    [cell.column(), cell.row()].map(|it| usize::from(it) * CELL + CELL / 2)
}

/// The floor, the walls, the hole, and the numbers of the rows and columns on the border.
fn outline(board: &Board, is_ruled: bool) -> Markup {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let mut lines =
        (1..rows).map(|row| format!("M0 {row}H{columns}")).chain((1..columns).map(|it| format!("M{it} 0V{rows}")));
    html! {
        g transform={ "scale(" (CELL) ")" } {
            rect.floor width=(columns) height=(rows) {}
            @if is_ruled { path.lines d=(lines.join("")) {} }
            path.walls d=(walls(board)) {}
        }
        @if is_ruled {
            @for row in 1..rows { text.ruler x=(CELL / 2) y=(row * CELL + 14) { (row) } }
            @for column in 0..columns { text.ruler x=(column * CELL + CELL / 2) y="14" { (column) } }
        }
        @if let Some([x, y]) = board.hole().map(centre) { (piece(Piece::Hole, x as f64, y as f64, marble_size(board, is_ruled))) }
    }
}

/// A path, one unit to a cell.
fn walls(board: &Board) -> String {
    let mut walls = String::new();
    for (row, pieces) in board.grid().rows().enumerate() {
        let mut column = 0;
        for run in pieces.chunk_by(|a, b| a == b) {
            if run[0] == Piece::Wall {
                walls += &format!("M{column} {row}h{0}v1h-{0}z", run.len());
            }
            column += run.len();
        }
    }
    walls
}

/// From a ring where the marble was. Red's line is solid and blue's dotted.
fn trail(roll: Roll, marble: Marble, size: f64) -> Markup {
    let [[x1, y1], [x2, y2]] = [roll.from, roll.to].map(centre);
    html! {
        @if roll.moved() {
            g.trail.(marble.name()) stroke-width=(format!("{:.0}", 3.0 * size)) {
                path d={ "M" (x1) " " (y1) " " (x2) " " (y2) } {}
                circle cx=(x1) cy=(y1) r=(format!("{:.0}", 4.0 * size)) {}
            }
        }
    }
}
