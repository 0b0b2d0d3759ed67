//! The shapes of a board in SVG, for the picture and for the pages. Red is round and blue is square,
//! and each has its letter, so they are told apart without colour.

use crate::puzzle::{Board, Piece};

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

/// To stand in `<defs>`. Each is 20 units wide, around its centre.
pub const PIECES: &str = r##"<g id="O"><circle r="9.5" fill="#ffd700"/><circle r="6.8" fill="black"/></g>
<g id="R"><circle r="9.5" fill="#c00000"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="white">R</text></g>
<g id="B"><rect x="-8.5" y="-8.5" width="17" height="17" rx="3" fill="#cfe6ff" stroke="#0047b3" stroke-width="2"/><text y="5" font-size="14" font-weight="bold" text-anchor="middle" fill="#002b80">B</text></g>"##;

/// A path, one unit to a cell.
pub fn walls(board: &Board) -> String {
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

pub fn symbol(piece: Piece, Point { x, y }: Point, size: f64) -> String {
    format!(
        r##"<use xlink:href="#{}" transform="translate({x:.1} {y:.1}) scale({:.3})"/>"##,
        piece.symbol(),
        size / 20.0
    )
}
