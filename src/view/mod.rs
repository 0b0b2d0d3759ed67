//! Facts to words and pictures. It sees only plain data, and runs no search.

pub mod catalogue;
mod colour;
mod draw;
mod errors;
pub mod export;
mod fit;
mod markup;
pub mod pages;
mod report;
mod screen;
mod screens;
pub mod stage;
mod text;
pub mod words;

#[cfg(test)]
mod tests;

pub use colour::Coloured;
pub use errors::{error, failure};
pub use fit::Room;
pub use report::{
    Call,
    class::class,
    debug::{finding, preamble, silent},
    report,
};
pub use screen::Lines;
pub use screens::{echo, idle, notice, reply, several_boards};
pub use text::Line;

pub const PROMPT: &str = "(marbles) ";

/// The number is padded, so that the rows of a board stand under each other.
pub fn row_prompt(board: crate::session::RowsSoFar) -> String {
    let number = format!("{:>2}", board.rows + 1);
    let label = match board.of {
        Some(rows) => catalogue::say!("row-of-prompt", number, rows),
        None => catalogue::say!("row-prompt", number),
    };
    format!("{label} ")
}
