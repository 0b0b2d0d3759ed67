//! The board that is always there: its marbles roll, and it has a form in words.

use itertools::Itertools;
use maud::{Markup, PreEscaped, html};

use crate::{
    puzzle::{Board, Cell, Marble, Piece, Tilt},
    session::Scene,
    view::{
        catalogue::say,
        html::{Canvas, boards::CELL},
        screens,
        text::{Line, Tag},
        words,
    },
};

/// Of a word of tilts, the last ones.
const MOST_ROLLED: usize = 12;
const MILLISECONDS_A_ROLL: usize = 320;
/// Nobody listens to more cells than that.
const LARGEST_IN_WORDS: usize = 1024;

pub fn position(canvas: &mut Canvas, scene: &Scene, tilts: &[Tilt]) -> Markup {
    html! {
        (canvas.screen(screens::position(scene)))
        @if !tilts.is_empty() { style { (PreEscaped(rolling(&tilts[tilts.len().saturating_sub(MOST_ROLLED)..]))) } }
        .spoken { (in_words(scene)) }
    }
}

/// One marble moves at a time, and the one that moves first does so first. Each is drawn where it ends.
fn rolling(tilts: &[Tilt]) -> String {
    let in_order = tilts.iter().flat_map(|&tilt| tilt.marbles().map(move |marble| (marble, tilt.roll(marble))));
    let rolls = in_order.filter(|(_, roll)| roll.moved()).collect_vec();
    let animation = |marble: Marble| {
        let own =
            rolls.iter().enumerate().filter(|(_, it)| it.0 == marble).map(|(turn, it)| (turn, it.1)).collect_vec();
        let (start, end) = (own.first()?.1.from, own.last()?.1.to);
        let frame = |turn: usize, at: Cell| {
            let offset = |part: fn(Cell) -> u8| (i32::from(part(at)) - i32::from(part(end))) * CELL as i32;
            format!("{}%{{translate:{}px {}px}}", 100 * turn / rolls.len(), offset(Cell::column), offset(Cell::row))
        };
        let frames = own.iter().flat_map(|&(turn, roll)| [frame(turn, roll.from), frame(turn + 1, roll.to)]);
        let (name, time) = (marble.name(), rolls.len() * MILLISECONDS_A_ROLL);
        Some(format!(
            "@keyframes {name}{{{}{}}}#position .board>[*|href='#{name}']{{animation:{name} {time}ms ease-in}}",
            frame(0, start),
            frames.format("")
        ))
    };
    format!(
        "@media (prefers-reduced-motion:no-preference){{{}}}",
        Marble::BOTH.into_iter().filter_map(animation).join("")
    )
}

/// For the board's editor: what `put` calls each cell, and a space for the border.
pub fn editable(board: &Board) -> Vec<String> {
    let size = board.size();
    let symbol = |cell| if board.game().uses(size, cell) { board.grid()[cell].symbol() } else { ' ' };
    size.cells().map(symbol).chunks(size.columns()).into_iter().map(String::from_iter).collect()
}

fn in_words(scene: &Scene) -> Markup {
    let (board, state) = (scene.board(), scene.position);
    let piece = |cell: Cell| match cell {
        _ if board.is_hole(cell) => Piece::Hole,
        _ if board.is_wall(cell) => Piece::Wall,
        _ if cell == state.red => Piece::Red,
        _ if cell == state.blue => Piece::Blue,
        _ => Piece::Floor,
    };
    let rows = board.inside().filter(|_| board.size().area() <= LARGEST_IN_WORDS).chunk_by(|it| it.row());
    html! { @for (row, cells) in &rows {
        @let cells = cells.map(|it| words::piece(scene.into(), piece(it))).reduce(|all, next| all.and(Tag::Plain, ",").also(next));
        p { (say!("site-row", row = usize::from(row), cells = cells.unwrap_or_else(Line::default)).to_string()) }
    } }
}
