//! Drawing with text: boards side by side, a whole path, a list of states.

mod panels;
mod picture;
mod strip;
mod table;
mod window;

pub(super) use panels::{Panel, SIZES, Trim, draw_panels, panels};
pub(super) use picture::Picture;
pub(super) use strip::{cut_strip, full_strip, strip};
pub(super) use table::{List, Table};
