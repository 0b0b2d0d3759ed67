//! Boards, drawn with text.

mod cell_size;
mod glyph;
mod panels;
mod row;
mod series;
mod window;

pub use self::{
    panels::{panels, position},
    series::{cut_series, one_row, whole_series},
};
