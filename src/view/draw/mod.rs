//! Drawing with text: boards side by side, a whole path, and pictures of the search.

pub(super) mod bars;
pub(super) mod card;
mod columns;
mod gallery;
mod grid;
mod panels;
mod picture;
mod strip;
mod tape;
mod tree;
mod window;

pub(super) use columns::{COLUMN_GAP, Column, side_by_side, widest};
pub(super) use gallery::Gallery;
pub(super) use grid::{Cut, Grid};
pub(super) use panels::{Panel, SIZES, Trim, draw_panels, panels};
pub(super) use picture::Picture;
pub(super) use strip::{cut_strip, full_strip, strip};
pub(super) use tape::{TAPE_LINES, tape};
pub(super) use tree::tree;
