//! Drawing with text: boards side by side, a whole path, and pictures of the search.

pub(super) mod bars;
pub(super) mod card;
mod cell_size;
mod columns;
mod gallery;
mod grid;
mod panel;
mod panels;
mod picture;
mod row;
mod strip;
mod tape;
mod tree;
mod window;

pub(super) use cell_size::CellSize;
pub(super) use columns::{COLUMN_GAP, Column, side_by_side, widest};
pub(super) use gallery::Gallery;
pub(super) use grid::{Cut, Grid};
pub(super) use panel::Panel;
pub(super) use panels::{SIZES, Trim, draw_panels, enlarged, panels, room_at};
pub(super) use picture::Picture;
pub(super) use strip::{cut_strip, full_strip, strip};
pub(super) use tape::{TAPE_LINES, layout, tape};
pub(super) use tree::tree;
