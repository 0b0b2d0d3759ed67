//! The ways in which people really write the search. They give the same answers, at very different cost.

use super::Store;
use crate::{
    named::{Category, Named},
    puzzle::Order,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    #[default]
    Textbook,
    VisitedList,
    MarksLate,
    NoVisited,
    Backtracking,
}

pub(super) struct AlgorithmRow {
    name: &'static str,
    pub order: Order,
    pub store: Option<Store>,
    /// It has a call stack where the others have a queue.
    pub recurses: bool,
}

impl Algorithm {
    #[inline(always)]
    pub(super) fn row(self) -> AlgorithmRow {
        let row = |name, order, store, recurses| AlgorithmRow { name, order, store, recurses };
        match self {
            Self::Textbook => row("textbook", Order::UDLR, Some(Store::Set), false),
            Self::VisitedList => row("visited-list", Order::DURL, Some(Store::List), false),
            Self::MarksLate => row("marks-late", Order::UDLR, Some(Store::Late), false),
            Self::NoVisited => row("no-visited", Order::UDLR, None, false),
            Self::Backtracking => row("backtracking", Order::UDLR, None, true),
        }
    }
}

impl Named for Algorithm {
    const CATEGORY: Category = Category::Algorithm;
    const ALL: &'static [Self] =
        &[Self::Textbook, Self::VisitedList, Self::MarksLate, Self::NoVisited, Self::Backtracking];

    fn name(self) -> &'static str {
        self.row().name
    }
}
