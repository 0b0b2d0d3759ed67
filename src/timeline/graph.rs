//! The graph that a search walks: each different state once, and every move between two of them that it has tried.

use itertools::Itertools;

use super::{Extent, Listed, Moment, Standing, Timeline};
use crate::{
    puzzle::Direction,
    search::{Event, Interrupt, Interrupted, Search, Verdict},
};

/// No picture has room for more states.
const MOST: usize = 60;

pub struct Graph {
    /// The first ones. A state that has copies is the first of them.
    pub states: Vec<Listed>,
    pub links: Vec<Link>,
    /// How many states there are, shown or not.
    pub count: usize,
}

/// A move. It names states by their places in the graph.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub from: usize,
    pub toward: Direction,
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

pub fn graph(search: &Search, now: Moment, interrupt: &mut dyn Interrupt) -> Result<Graph, Interrupted> {
    let tape = search.frame(now, Extent::Whole).tape;
    let mut firsts = tape.states.iter().unique_by(|it| it.node.state);
    let mut states: Vec<Listed> = firsts.by_ref().take(MOST).copied().collect();
    let taken = tape.taken().map(|it| it.node.state);
    for it in states.iter_mut().filter(|it| Some(it.node.state) == taken) {
        it.standing = Standing::Taken;
    }
    let place = |state| states.iter().position(|it| it.node.state == state);
    let mut links: Vec<Link> = Vec::new();
    for pop in 1..=now.current_pop() {
        interrupt.poll_now_and_then(pop)?;
        for event in search.events_by(pop, now) {
            let (Event::Tilt(_, trial), Some(from)) = (event, place(event.node().state)) else { continue };
            let to = match (trial.verdict, place(trial.tilt.after())) {
                (Verdict::Won, _) => Target::Won,
                (_, Some(to)) if trial.queued_as() == Some(states[to].node.id) => Target::New(to),
                (Verdict::Seen | Verdict::Queued | Verdict::Called, Some(to)) => Target::Known(to),
                _ => continue,
            };
            let link = Link { from, toward: trial.tilt.toward, to };
            if !links.iter().any(|it| (it.from, it.toward) == (from, link.toward)) {
                links.push(link);
            }
        }
    }
    Ok(Graph { count: states.len() + firsts.count(), states, links })
}
