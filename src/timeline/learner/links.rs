//! Which earlier state each one came from. A program prints only the states, so this is inferred.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::flaw::guesses;
use crate::puzzle::{self, Board, Direction, Outcome, State, Tilt};

#[derive(Clone, Copy)]
pub struct Link {
    /// Its place among the states taken.
    pub parent: usize,
    pub toward: Direction,
    /// No tilt of an earlier state gives it, and this is the likeliest to have gone wrong.
    pub is_wrong: bool,
}

pub struct Links {
    /// `None` for the first state.
    pub all: Vec<Option<Link>>,
    /// Whether a queue could have taken them in this order.
    pub is_breadth_first: bool,
}

/// How many states around the likeliest parent are asked about a wrong state.
const NEARBY: usize = 32;

pub fn links(board: &Board, taken: &[State]) -> Links {
    match infer(board, taken, true) {
        Some(all) => Links { all, is_breadth_first: true },
        None => Links { all: infer(board, taken, false).unwrap_or_default(), is_breadth_first: false },
    }
}

/// A state inside a wall has none.
pub fn tilts(board: &Board, state: State) -> impl Iterator<Item = Tilt> {
    let directions = Direction::ALL.into_iter().filter(move |_| is_legal(board, state));
    directions.map(move |toward| puzzle::tilt(board, state, toward))
}

/// The tilts after which the game goes on.
pub fn moves(board: &Board, state: State) -> impl Iterator<Item = Tilt> {
    tilts(board, state).filter(|tilt| tilt.outcome() == Outcome::Playing)
}

pub fn is_legal(board: &Board, State { red, blue }: State) -> bool {
    red != blue && !board.is_wall(red) && !board.is_wall(blue)
}

/// In a queue, a state's parent is never earlier than the last one's. In a depth-first search, it is
/// on the way to the last state. `None` if a queue was asked for and does not fit.
fn infer(board: &Board, taken: &[State], as_a_queue: bool) -> Option<Vec<Option<Link>>> {
    let (mut links, mut used) = (Vec::<Option<Link>>::new(), vec![[false; 4]; taken.len()]);
    let (mut first_way, mut cursor) = (FxHashMap::<State, Link>::default(), 0);
    for (index, &state) in taken.iter().enumerate() {
        let from = |parent: usize| {
            let tilt =
                moves(board, taken[parent]).find(|it| it.after() == state && !used[parent][it.toward as usize])?;
            Some(Link { parent, toward: tilt.toward, is_wrong: false })
        };
        let link = match first_way.get(&state) {
            _ if index == 0 => None,
            Some(_) if as_a_queue => Some((cursor..index).find_map(from)?),
            Some(&way) => successors(Some(index - 1), |&it| Some(links[it]?.parent)).find_map(from).or(Some(way)),
            None => Some(guess(board, &taken[..index], state, cursor)),
        };
        if let Some(link) = link.filter(|it| !it.is_wrong) {
            used[link.parent][link.toward as usize] = true;
            cursor = link.parent;
        }
        cursor = if as_a_queue { cursor } else { index };
        links.push(link);
        for tilt in moves(board, state) {
            first_way.entry(tilt.after()).or_insert(Link { parent: index, toward: tilt.toward, is_wrong: false });
        }
    }
    Some(links)
}

fn guess(board: &Board, earlier: &[State], state: State, likeliest: usize) -> Link {
    let nearby = (likeliest.saturating_sub(NEARBY)..earlier.len().min(likeliest + NEARBY))
        .filter(|&it| is_legal(board, earlier[it]));
    let all = nearby.flat_map(|parent| guesses(board, earlier[parent], state).map(move |guess| (parent, guess)));
    let best = all.min_by_key(|&(parent, guess)| (guess.flaw, parent < likeliest, parent.abs_diff(likeliest)));
    let (parent, toward) = best.map_or((likeliest, Direction::Up), |(parent, guess)| (parent, guess.tilt.toward));
    Link { parent, toward, is_wrong: true }
}
