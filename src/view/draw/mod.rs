//! Boards as text: one, several side by side, or a whole path.

mod panels;
mod picture;
mod strip;
mod window;

pub(super) use panels::{Panel, panels};
pub(super) use picture::Picture;
pub(super) use strip::{full_strip, strip};
