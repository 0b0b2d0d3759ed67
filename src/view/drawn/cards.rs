//! One moment of a search, for its tape, its tree and its bars.

use std::rc::Rc;

use super::{Ground, Listed, Picture, Tape};
use crate::{
    node::{NodeId, QueueEnd},
    view::catalogue::Dialect,
};

pub type Card = Listed<()>;

#[derive(Clone)]
pub struct Cards<'a> {
    pub tape: Rc<Tape<()>>,
    pub ground: &'a dyn Ground,
    /// Of a state that is listed. There may be millions, so each is drawn when it is shown.
    pub picture: Rc<dyn Fn(NodeId) -> Picture + 'a>,
    pub dialect: Dialect,
    pub pop: usize,
    pub takes_from: QueueEnd,
    pub is_a_recursion: bool,
    pub visited: Visited,
    /// Those that the state taken has tried, in order.
    pub moves: Vec<Move>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Visited {
    Kept,
    NotKept,
    Unknown,
}

#[derive(Clone)]
pub struct Move {
    pub letter: char,
    pub dead_end: Option<DeadEnd>,
}

#[derive(Clone)]
pub enum DeadEnd {
    Seen(NodeId),
    Won(Picture),
}

impl Cards<'_> {
    /// For a tree of states alone.
    pub fn without_moves(&self) -> Self {
        Self { moves: Vec::new(), ..self.clone() }
    }

    pub fn win(&self) -> Option<&Picture> {
        self.moves.iter().find_map(|it| if let Some(DeadEnd::Won(win)) = &it.dead_end { Some(win) } else { None })
    }
}
