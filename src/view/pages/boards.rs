//! Boards as inline SVG. A page defines each board's walls once, however often it is drawn.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use crate::{
    puzzle::{Board, Cell, Marble, Piece, State, Tilt},
    view::{
        export::shapes::{PIECES, Point, symbol, walls},
        words,
    },
};

/// On a larger board the numbers, and the lines between cells, would be too small to see.
const MOST_RULED: usize = 16;

#[derive(Default)]
pub struct Boards {
    outlines: Vec<String>,
}

impl Boards {
    pub fn definitions(&self) -> Markup {
        html! {
            svg.definitions aria-hidden="true" {
                defs {
                    (PreEscaped(PIECES))
                    @for (index, outline) in self.outlines.iter().enumerate() { g #{ "board-" (index) } { (PreEscaped(outline)) } }
                }
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.outlines.iter().map(String::len).sum()
    }

    pub fn of_state(&mut self, board: &Board, state: State) -> Markup {
        self.draw(board, state, None)
    }

    pub fn of_tilt(&mut self, board: &Board, tilt: Tilt) -> Markup {
        self.draw(board, tilt.after(), Some(tilt))
    }

    fn draw(&mut self, board: &Board, state: State, tilt: Option<Tilt>) -> Markup {
        let outline = outline(board).into_string();
        let index = self.outlines.iter().position(|it| *it == outline).unwrap_or_else(|| {
            self.outlines.push(outline);
            self.outlines.len() - 1
        });
        let (rows, columns) = (board.size().rows(), board.size().columns());
        // On a large board a true-size marble would be a speck.
        let size = (rows.max(columns) as f64 / MOST_RULED as f64).max(0.92);
        let marble = |piece: Piece, cell: Cell, aside: f64| {
            let (centre, is_shared) = (centre(cell), state.red == state.blue);
            let shift = if is_shared { aside * size } else { 0.0 };
            PreEscaped(symbol(
                piece,
                Point { x: centre.x + shift, y: centre.y + shift },
                size * if board.is_hole(cell) || is_shared { 0.66 } else { 1.0 },
            ))
        };
        let label = tilt.map_or_else(|| words::state(state), words::ends);
        html! {
            svg.board viewBox={ "0 0 " (columns * CELL) " " (rows * CELL) } role="img" aria-label=(label.to_string()) {
                use href={ "#board-" (index) } {}
                @for (tilt, marble) in tilt.into_iter().cartesian_product(Marble::BOTH) { (trail(tilt, marble, size)) }
                g transform={ "scale(" (CELL) ")" } {
                    @if let Some(hole) = board.hole() { (PreEscaped(symbol(Piece::Hole, centre(hole), size))) }
                    (marble(Piece::Blue, state.blue, 0.2))
                    (marble(Piece::Red, state.red, -0.2))
                }
            }
        }
    }
}

/// Units to a cell. Browsers do not draw letters that are under one unit high.
const CELL: usize = 20;

fn centre(cell: Cell) -> Point {
    Point { x: f64::from(cell.column()) + 0.5, y: f64::from(cell.row()) + 0.5 }
}

/// The floor, the walls, and the numbers of the rows and columns on the border.
fn outline(board: &Board) -> Markup {
    let (rows, columns) = (board.size().rows(), board.size().columns());
    let lines = (1..rows)
        .map(|row| format!("M0 {row}H{columns}"))
        .chain((1..columns).map(|column| format!("M{column} 0V{rows}")))
        .join("");
    let is_ruled = rows.max(columns) <= MOST_RULED;
    html! {
        g transform={ "scale(" (CELL) ")" } {
            rect.floor width=(columns) height=(rows) {}
            @if is_ruled { path.lines d=(lines) {} }
            path.walls d=(walls(board)) {}
        }
        @if is_ruled {
            @for row in 1..rows - 1 { text.ruler x=(CELL / 2) y=(row * CELL + 14) { (row) } }
            @for column in 1..columns - 1 { text.ruler x=(column * CELL + CELL / 2) y="14" { (column) } }
        }
    }
}

/// From a ring where the marble was. Red's line is solid and blue's dotted.
fn trail(tilt: Tilt, marble: Marble, size: f64) -> Markup {
    let (roll, unit) = (tilt.roll(marble), CELL as f64);
    let [from, to] = [roll.from, roll.to].map(centre).map(|it| Point { x: it.x * unit, y: it.y * unit });
    html! {
        @if roll.moved() {
            g.trail.(marble.name()) stroke-width=(format!("{:.1}", 3.0 * size)) {
                line x1=(from.x) y1=(from.y) x2=(to.x) y2=(to.y) {}
                circle cx=(from.x) cy=(from.y) r=(format!("{:.1}", 4.0 * size)) {}
            }
        }
    }
}
