//! The graph that a search walks: each different state once, and every move between two of them that it has tried.

use super::tape::Listed;

pub struct Graph<S> {
    /// The first ones. A state that has copies is the first of them.
    pub states: Vec<Listed<S>>,
    pub links: Vec<Link>,
    /// How many states there are, shown or not.
    pub count: usize,
}

/// A move. It names states by their places in the graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: usize,
    pub letter: char,
    pub to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    /// These make up the search tree.
    New(usize),
    Known(usize),
    Won,
}

impl Target {
    pub fn place(self) -> Option<usize> {
        if let Self::New(place) | Self::Known(place) = self { Some(place) } else { None }
    }
}
