//! Boards and searches as they are drawn. With these, no layout, block or renderer needs to know a puzzle.

mod board;
mod cards;
mod code;
pub mod figure;

pub use self::{
    board::{Cell, Ground, Picture, Size, Trail},
    cards::{Card, Cards, DeadEnd, Move, Visited},
    code::{Code, CodeLine},
};
pub use crate::timeline::{
    graph::{Graph, Link, Target},
    tape::{Extent, Listed, Standing, Tape},
};
