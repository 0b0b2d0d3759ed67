use derive_more::Display;
use itertools::Itertools;

use super::{Node, Verdict};
use crate::{
    named::Named,
    puzzle::{Cell, Marble},
};

/// Tests on a pop, which must all hold. It is shown as it is typed.
#[derive(Clone, Debug, PartialEq, Display)]
#[display("{}", _0.iter().format(" and "))]
pub struct Condition(pub Vec<Test>);

#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum Test {
    /// Of the state taken.
    #[display("depth {_0}")]
    Depth(usize),
    /// Of the state taken.
    #[display("{_0} {},{}", _1.row(), _1.column())]
    At(Marble, Cell),
    /// Of any of the tilts.
    #[display("{}", _0.name())]
    Verdict(Verdict),
    /// At least this long afterwards.
    #[display("queue {_0}")]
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
