//! The reader's own boards, which the browser keeps.

use maud::{Markup, html};

use super::KeptBoard;
use crate::view::{catalogue::say, drawn::Picture, html::Canvas};

pub fn own(canvas: &mut Canvas, boards: &[KeptBoard]) -> Markup {
    html! { button #draw { (say!("site-draw")) } @if !boards.is_empty() {
        h2 { b { (say!("site-your-boards")) } }
        .own-boards { @for KeptBoard { script, puzzle } in boards { div {
            figure data-run=(script) {
                (canvas.outlines.board(&puzzle.board, &Picture::of_state(puzzle.board.start())))
                figcaption { (puzzle.title().unwrap_or_else(|| puzzle.board.size().to_string())) }
            }
            button data-forget=(script) data-question=(say!("site-delete-it").to_string()) { (say!("site-delete")) }
        } } }
    } }
}
