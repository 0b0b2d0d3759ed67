//! Where things stand in the pictures of a search, in rows, columns and slots. Both renderers draw from these.

pub mod bars;
pub mod card;
pub mod figure;
pub mod grid;
pub mod tape;
pub mod tree;
pub mod window;
