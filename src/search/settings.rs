use std::{fmt, str::FromStr};

use super::{Mistakes, Problem};
use crate::{
    named::{Category, Named},
    puzzle::Order,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// It decides only how the answer is written. Its limit is copied to `limit`.
    pub problem: Problem,
    pub algorithm: Algorithm,
    /// `None` leaves the order to the algorithm.
    pub order: Option<Order>,
    pub limit: Limit,
    pub mistakes: Mistakes,
    pub max_states: MaxStates,
}

impl Settings {
    pub fn order(&self) -> Order {
        self.order.unwrap_or(match self.algorithm {
            Algorithm::Textbook | Algorithm::NoVisited => Order::UDLR,
            Algorithm::VisitedList => Order::DURL,
        })
    }

    pub fn with_mistakes(self, mistakes: Mistakes) -> Self {
        Self { mistakes, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    #[default]
    Textbook,
    VisitedList,
    NoVisited,
}

impl Named for Algorithm {
    const CATEGORY: Category = Category::Algorithm;
    const ALL: &'static [Self] = &[Self::Textbook, Self::VisitedList, Self::NoVisited];

    fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::VisitedList => "visited-list",
            Self::NoVisited => "no-visited",
        }
    }
}

/// The most tilts that a win may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    None,
    Tilts(u32),
}

impl Limit {
    pub fn tilts(self) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Tilts(most) => Some(most),
        }
    }

    pub fn allows(self, tilts: usize) -> bool {
        self.tilts().is_none_or(|most| tilts <= most as usize)
    }
}

impl Default for Limit {
    /// The judge's.
    fn default() -> Self {
        Self::Tilts(10)
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::None => f.write_str("none"),
            Self::Tilts(most) => most.fmt(f),
        }
    }
}

#[derive(Debug)]
pub struct NotALimit(pub String);

impl FromStr for Limit {
    type Err = NotALimit;

    fn from_str(word: &str) -> Result<Self, NotALimit> {
        match word.parse() {
            Ok(most @ 1..) => Ok(Self::Tilts(most)),
            _ if word.eq_ignore_ascii_case("none") => Ok(Self::None),
            _ => Err(NotALimit(word.into())),
        }
    }
}

/// The most states that a search may hold before it is stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaxStates(pub usize);

impl MaxStates {
    /// States are numbered in 32 bits.
    pub const HIGHEST: usize = 4_000_000_000;
}

impl Default for MaxStates {
    fn default() -> Self {
        Self(2_000_000)
    }
}

impl fmt::Display for MaxStates {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug)]
pub struct NotAMaximum(pub String);

impl FromStr for MaxStates {
    type Err = NotAMaximum;

    fn from_str(word: &str) -> Result<Self, NotAMaximum> {
        match word.replace([',', '_'], "").parse() {
            Ok(most @ 1..=Self::HIGHEST) => Ok(Self(most)),
            _ => Err(NotAMaximum(word.into())),
        }
    }
}
