//! Boards, drawn with text.

mod cell_size;
mod glyph;
mod panels;
mod row;
mod series;
mod window;

pub use self::{
    glyph::bare,
    panels::{panels, position},
    series::{cut_series, one_row, whole_series},
};
