//! Talks: their slides, and giving one.

mod show;
mod slides;

pub use show::Show;
pub use slides::{Slide, Talk, lecture, lecture_called};
