//! The ways in which people really write the search. They give the same answers, at very different cost.

use super::Store;
use crate::{named::impl_named, puzzle::Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Algorithm {
    #[default]
    Textbook,
    VisitedList,
    MarksLate,
    NoVisited,
    Backtracking,
}

pub(super) struct AlgorithmRow {
    pub order: Order,
    pub store: Option<Store>,
    /// It has a call stack where the others have a queue.
    pub recurses: bool,
}

impl Algorithm {
    #[inline(always)]
    pub(super) fn row(self) -> AlgorithmRow {
        let row = |order, store, recurses| AlgorithmRow { order, store, recurses };
        match self {
            Self::Textbook => row(Order::UDLR, Some(Store::Set), false),
            Self::VisitedList => row(Order::DURL, Some(Store::List), false),
            Self::MarksLate => row(Order::UDLR, Some(Store::Late), false),
            Self::NoVisited => row(Order::UDLR, None, false),
            Self::Backtracking => row(Order::UDLR, None, true),
        }
    }
}

impl_named!(Algorithm);
