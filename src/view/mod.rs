//! Facts to words and pictures. Every sentence that a screen shows is written here.

pub mod catalogue;
mod colour;
mod draw;
mod errors;
pub mod export;
mod markup;
mod page;
mod report;
mod screens;
mod text;
pub mod words;

#[cfg(test)]
mod tests;

pub use colour::Coloured;
pub use errors::{error, failure};
pub use page::{Lines, Room};
pub use report::report;
pub use screens::{echo, notice, paused, reply, several_boards};
pub use text::Line;

pub const PROMPT: &str = "(marbles) ";

/// As wide as [`PROMPT`], so that the rows of a board stand under each other.
pub fn row_prompt() -> String {
    let label = catalogue::say!("row-prompt");
    format!("{label}{}", " ".repeat(PROMPT.len().saturating_sub(label.width())))
}
