//! Boards as SVG. Red is round and blue is square, and each has its letter, so they are told apart without colour.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use super::text::class;
use crate::view::{
    blocks::{Content, KeyEntry, Panel, Position, Series},
    drawn::{Cell, Ground, Picture, Trail},
    text::{Colour, Line, Tag},
};

/// Units to a cell. Browsers do not draw letters that are under one unit high.
pub const CELL: usize = 20;
/// On a larger board the numbers, and the lines between cells, would be too small to see.
const MOST_RULED: usize = 16;
/// Each is one cell wide, around its centre.
const PIECES: &str = r##"<g id="hole"><circle r="9.5" fill="#ffd700"/><circle r="6.8" fill="black"/></g>
<g id="wall"><rect class="walls" x="-9" y="-9" width="18" height="18"/></g>
<g id="red"><circle r="9.5" fill="#c00000"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="white">R</text></g>
<g id="goal"><rect x="-9" y="-9" width="18" height="18" rx="3" fill="#ffd700" stroke="#111"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="#111">G</text></g>
<g id="start"><circle r="9.5" fill="#c00000"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="white">S</text></g>
<g id="walker"><circle r="8" fill="#c00000"/></g>
<g id="blue"><rect x="-8.5" y="-8.5" width="17" height="17" rx="3" fill="#cfe6ff" stroke="#0047b3" stroke-width="2"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="#002b80">B</text></g>"##;

/// All of each board but its marbles. A page holds that once, however often the board is drawn.
#[derive(Default)]
pub struct Outlines {
    all: Vec<Markup>,
    /// A board that is to be written on has its lines and numbers, however large it is.
    pub are_for_a_pencil: bool,
}

impl Outlines {
    pub fn definitions(&self) -> Markup {
        html! { defs { (PreEscaped(PIECES)) @for (index, it) in self.all.iter().enumerate() { g #{ "board-" (index) } { (it) } } } }
    }

    pub fn bytes(&self) -> usize {
        self.all.iter().map(|it| it.0.len()).sum()
    }

    pub fn position(&mut self, Position { board, picture, key, .. }: &Position) -> Markup {
        html! {
            .position.wave[!picture.labels.is_empty()] {
                (self.board(*board, picture))
                ul { @for KeyEntry { piece: sample, text, command } in key { li data-run=[command] {
                    // The letters that stand for the hole in a terminal are not on this board.
                    @let (letters, words): (Vec<_>, _) = text.spans.iter().cloned().partition(|it| it.tag == Tag::Hole);
                    @if let Some(name) = sample.map(|it| it.name).or(letters.first().map(|_| end_of(*board))) { (icon(name)) }
                    span { (Line { spans: words }) }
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

    pub fn panels(&mut self, board: &dyn Ground, panels: &[Panel]) -> Markup {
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

    pub fn board(&mut self, board: &dyn Ground, picture: &Picture) -> Markup {
        // With no border to write them on, the numbers stand outside.
        let margin = if self.is_ruled(board) && !board.has_a_border() { CELL } else { 0 };
        let [corner, width, height] =
            [0, board.size().columns * CELL, board.size().rows * CELL].map(|it| (it + margin) as i32);
        html! {
            svg.board viewBox={ (-corner) " " (-corner) " " (width) " " (height) } role="img" aria-label=(picture.words.to_string()) {
                @if margin > 0 { g.margin {
                    rect x=(-corner) y=(-corner) width=(width) height=(height) {}
                    (rulers(board, 0, -corner))
                } }
                (self.shapes(board, picture))
            }
        }
    }

    fn is_ruled(&self, board: &dyn Ground) -> bool {
        self.are_for_a_pencil || board.size().longer_side() <= MOST_RULED
    }

    /// The one drawer of boards.
    pub fn shapes(&mut self, board: &dyn Ground, picture: &Picture) -> Markup {
        let Picture { marbles, trails, labels, .. } = picture;
        let is_ruled = self.is_ruled(board);
        let outline = outline(board, is_ruled);
        let index = self.all.iter().position(|it| it.0 == outline.0).unwrap_or_else(|| {
            self.all.push(outline);
            self.all.len() - 1
        });
        let (size, overlap) = (marble_size(board, is_ruled), picture.overlap().is_some());
        let marble = |colour: Colour, cell: Cell| {
            let aside = if colour == Colour::Red { -4.0 } else { 4.0 };
            let [x, y] = centre(cell).map(|it| it as f64 + if overlap { aside * size } else { 0.0 });
            let name = board.start().map_or(colour.name(), |start| if cell == start { "start" } else { "walker" });
            piece(name, x, y, size * if board.is_hole(cell) || overlap { 0.66 } else { 1.0 })
        };
        html! {
            use xlink:href={ "#board-" (index) } {}
            @for &it in trails.iter().sorted_by_key(|it| it.colour) { (trail(it, size)) }
            @for &(colour, cell) in marbles.iter().rev() {
                @if !labels.contains_key(&cell) || board.is_hole(cell) { (marble(colour, cell)) }
            }
            @if !labels.is_empty() { (labelled(board, labels, is_ruled)) }
        }
    }
}

pub fn icon(name: &str) -> Markup {
    html! { svg viewBox="-10 -10 20 20" aria-hidden="true" { (piece(name, 0.0, 0.0, 1.0)) } }
}

/// `name` is one in [`PIECES`].
pub fn piece(name: &str, x: f64, y: f64, size: f64) -> Markup {
    html! { use xlink:href={ "#" (name) } transform=(format!("translate({x:.0} {y:.0})scale({size:.2})")) {} }
}

/// Cells of one look are one shape. On a large board, the words would be too small to read.
fn labelled(board: &dyn Ground, labels: &BTreeMap<Cell, Line>, is_ruled: bool) -> Markup {
    let has_words = is_ruled || board.size().longer_side() <= 2 * MOST_RULED;
    let looks = labels
        .iter()
        .filter(|&(&cell, _)| !board.is_hole(cell))
        .into_group_map_by(|(_, label)| class(label.spans[0].tag));
    let square = |&(cell, _): &(&Cell, &Line)| format!("M{} {}h1v1h-1z", cell.column, cell.row);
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
fn marble_size(board: &dyn Ground, is_ruled: bool) -> f64 {
    if is_ruled { 0.92 } else { board.size().longer_side() as f64 / MOST_RULED as f64 }
}

/// Across, and down.
fn centre(cell: Cell) -> [usize; 2] {
    [cell.column, cell.row].map(|it| it * CELL + CELL / 2)
}

/// The floor, the walls, the hole, and the numbers of the rows and columns on the border.
fn outline(board: &dyn Ground, is_ruled: bool) -> Markup {
    let (rows, columns) = (board.size().rows, board.size().columns);
    let mut lines =
        (1..rows).map(|row| format!("M0 {row}H{columns}")).chain((1..columns).map(|it| format!("M{it} 0V{rows}")));
    html! {
        g transform={ "scale(" (CELL) ")" } {
            rect.floor width=(columns) height=(rows) {}
            @if is_ruled { path.lines d=(lines.join("")) {} }
            path.walls d=(walls(board)) {}
        }
        @if is_ruled && board.has_a_border() { (rulers(board, 1, 0)) }
        @for (name, cell) in [(end_of(board), board.hole()), ("start", board.start())] {
            @if let Some([x, y]) = cell.map(centre) { (piece(name, x as f64, y as f64, marble_size(board, is_ruled))) }
        }
    }
}

fn end_of(board: &dyn Ground) -> &'static str {
    if board.has_a_border() { "hole" } else { "goal" }
}

/// In the column and the row that begin at `edge`.
fn rulers(board: &dyn Ground, first_row: usize, edge: i32) -> Markup {
    html! {
        @for row in first_row..board.size().rows { text.ruler x=(edge + CELL as i32 / 2) y=(row * CELL + 14) { (row) } }
        @for column in 0..board.size().columns { text.ruler x=(column * CELL + CELL / 2) y=(edge + 14) { (column) } }
    }
}

/// A path, one unit to a cell.
fn walls(board: &dyn Ground) -> String {
    let runs = board.size().cells().chunk_by(|&it| (it.row, board.is_wall(it)));
    let walls = runs.into_iter().filter(|&((_, is_wall), _)| is_wall).filter_map(|(_, mut run)| {
        let Cell { row, column } = run.next()?;
        Some(format!("M{column} {row}h{0}v1h-{0}z", run.count() + 1))
    });
    walls.collect()
}

/// From a ring where the marble was. Red's line is solid and blue's dotted.
fn trail(Trail { colour, from, to, .. }: Trail, size: f64) -> Markup {
    let [[x1, y1], [x2, y2]] = [from, to].map(centre);
    html! {
        @if from != to {
            g.trail.(colour.name()) stroke-width=(format!("{:.0}", 3.0 * size)) {
                path d={ "M" (x1) " " (y1) " " (x2) " " (y2) } {}
                circle cx=(x1) cy=(y1) r=(format!("{:.0}", 4.0 * size)) {}
            }
        }
    }
}
