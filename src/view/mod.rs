//! Facts to words and pictures. A screen is described once, as blocks, and two renderers draw those.
//!
//! Each room uses only those listed before it.

pub mod text;

pub mod catalogue;

pub mod words;

pub mod marks;

mod tap;

mod drawn;

mod layout;

mod blocks;

mod marbles;

pub mod export;

pub mod screens;

pub mod terminal;

pub mod html;

#[cfg(test)]
mod tests;

pub use blocks::Screen;
pub use text::Line;
