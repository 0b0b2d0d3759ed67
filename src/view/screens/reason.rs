//! Why a tilt got its verdict.

use super::{Dialect, Line, say, words};
use crate::{
    search::Node,
    timeline::{Reason, Tried},
};

/// The tilt's direction, its verdict, and why.
pub fn tilt_because(dialect: Dialect, taken: Node, tried: Tried) -> Line {
    say!(dialect, "label-direction", direction = tried.tilt.toward).also(because(dialect, taken, tried))
}

pub fn because(dialect: Dialect, taken: Node, Tried { tilt, reason, .. }: Tried) -> Line {
    let state = tilt.after();
    match reason {
        Reason::MadeThisState => {
            say!(dialect, "because-made-this-state", id = words::name(dialect, taken), direction = tilt.toward)
        }
        Reason::OnlyRedFell => say!(dialect, "because-only-red-fell"),
        Reason::RedFell => say!("because-red-fell"),
        Reason::BlueFell { ends_the_search } if tilt.red.fell() => say!("because-both-fell", ends_the_search),
        Reason::BlueFell { ends_the_search } => say!("because-blue-fell", ends_the_search),
        Reason::NothingMoved => say!(dialect, "because-nothing-moved"),
        Reason::RedStayed => say!("because-red-stayed"),
        Reason::Visited(id) => say!(dialect, "because-visited", state, id),
        Reason::RedVisited(id) => say!("because-red-visited", red = state.red, id),
        Reason::EachVisited(_) => say!("because-each-visited", red = state.red, blue = state.blue),
        Reason::NoTiltLeft => say!(dialect, "because-no-tilt-left", depth = taken.depth + 1),
        Reason::New(_) => say!("because-new", state),
        Reason::Called(id) => say!("because-called", state, id),
        Reason::Unchecked(_) => say!("because-unchecked", state),
    }
}
