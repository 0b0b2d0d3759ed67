use std::fmt;

use itertools::Itertools;

use super::Verdict;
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
