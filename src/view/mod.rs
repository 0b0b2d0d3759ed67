//! Facts to words and pictures. Every sentence that a screen shows is written here.

mod colour;
mod draw;
mod error;
pub mod export;
mod page;
mod report;
mod screens;
mod text;
mod words;

#[cfg(test)]
mod tests;

pub use colour::Coloured;
pub use error::{error, failure};
pub use page::{Lines, Room};
pub use report::report;
pub use screens::{echo, notice, paused, reply, several_boards};
pub use text::Line;
pub use words::{count, grouped};

pub const PROMPT: &str = "(marbles) ";
