use std::fmt;

use itertools::Itertools;

use super::{Node, Verdict};
use crate::{
    named::Named,
    puzzle::{Cell, Marble},
};

/// Tests on a pop, which must all hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition(pub Vec<Test>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Test {
    /// Of the state taken.
    Depth(usize),
    /// Of the state taken.
    At(Marble, Cell),
    /// Of any of the tilts.
    Verdict(Verdict),
    /// At least this long afterwards.
    Queue(usize),
}

impl Condition {
    /// Of a pop that took this state. The rest about it is worked out only if it is asked for.
    pub fn holds(&self, taken: Node, gives: impl Fn(Verdict) -> bool, queue: impl Fn() -> usize) -> bool {
        self.0.iter().all(|test| match *test {
            Test::Depth(depth) => taken.depth as usize == depth,
            Test::At(marble, cell) => taken.state.cell(marble) == cell,
            Test::Verdict(verdict) => gives(verdict),
            Test::Queue(length) => queue() >= length,
        })
    }
}

/// As it is typed.
impl fmt::Display for Condition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let typed = |test: &Test| match test {
            Test::Depth(depth) => format!("depth {depth}"),
            Test::At(marble, cell) => format!("{marble} {},{}", cell.row(), cell.column()),
            Test::Verdict(verdict) => verdict.name().into(),
            Test::Queue(length) => format!("queue {length}"),
        };
        self.0.iter().map(typed).format(" and ").fmt(f)
    }
}
