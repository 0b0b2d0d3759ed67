//! One moment of any program's search: its table as a picture, its queue, its lines and its variables.

use std::ops::Range;

use super::{Cell, Code, Size};
use crate::view::text::{Line, Look};

/// The screen of a pop, below its sentence. A part that is missing leaves its room to the others.
#[derive(Default)]
pub struct Snapshot<'a> {
    pub figure: Option<Figure<'a>>,
    /// Those around the current line are shown.
    pub code: Option<Code>,
    pub variables: Vec<Variable>,
    /// When they had these values, if that was not at the current line.
    pub when: Option<Line>,
    pub queues: Vec<Queue<'a>>,
}

pub struct Variable {
    pub name: String,
    pub value: String,
    pub has_changed: bool,
}

/// A plain list of states. Of a long one, both ends are shown.
pub struct Queue<'a> {
    pub name: String,
    /// Such as "front" and "back".
    pub ends: [Line; 2],
    pub count: usize,
    pub item: Box<dyn Fn(usize) -> Spot + 'a>,
}

/// It may be far too large to show, so each spot is drawn when it is asked for, and those around the centre are.
pub struct Figure<'a> {
    /// What the source calls the table.
    pub title: String,
    pub shape: Shape<'a>,
}

pub enum Shape<'a> {
    Grid(Grid<'a>),
    NumberLine(NumberLine<'a>),
    Network(Network),
}

pub struct Grid<'a> {
    pub size: Size,
    /// A title for each, such as `far[..][..][1]`. A plain grid has one, which is empty.
    pub layers: Vec<String>,
    pub centre: (usize, Cell),
    pub spot: Box<dyn Fn(usize, Cell) -> Spot + 'a>,
}

pub struct NumberLine<'a> {
    /// It is the same for the whole search.
    pub range: Range<i64>,
    pub centre: i64,
    /// Where this pop has put states. They may be far from the centre.
    pub jumps: Vec<i64>,
    pub spot: Box<dyn Fn(i64) -> Spot + 'a>,
}

/// A graph or a tree of a few dozen nodes at most. They keep their order and their levels for the whole search.
pub struct Network {
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// The node that is taken.
    pub centre: Option<usize>,
    /// How many more nodes there are.
    pub left_out: usize,
}

pub struct Node {
    pub name: String,
    /// Its text is what the table holds for it, and may be empty.
    pub spot: Spot,
    /// How far it is from a start. One that is never reached comes after the last.
    pub level: usize,
}

/// Between two nodes, by their places in the list.
pub struct Edge {
    pub from: usize,
    pub to: usize,
    pub is_two_way: bool,
    /// By now the search has put `to` after it took `from`.
    pub is_followed: bool,
}

/// A cell, a number, a node or an item of a queue.
#[derive(Clone, Default)]
pub struct Spot {
    pub text: String,
    pub paint: Paint,
    /// What a tap on it runs.
    pub command: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Paint {
    #[default]
    Untouched,
    Wall,
    /// Done, taken, waiting or new, at this depth.
    Reached(Look, u32),
}
