//! The bugs that learners write, as switches.

use std::fmt;

use itertools::Itertools;

use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    Overlap,
    RedFirst,
    PluggedHole,
    BothFallWins,
    BlueAborts,
    RedMustMove,
    RedOnlyVisited,
    SplitVisited,
    Stack,
    LimitPlusOne,
    LimitMinusOne,
    LimitIgnored,
}

use Mistake::*;

impl Named for Mistake {
    const KIND: &'static str = "a mistake";
    const ALL: &'static [Self] = &[
        Overlap,
        RedFirst,
        PluggedHole,
        BothFallWins,
        BlueAborts,
        RedMustMove,
        RedOnlyVisited,
        SplitVisited,
        Stack,
        LimitPlusOne,
        LimitMinusOne,
        LimitIgnored,
    ];

    fn name(self) -> &'static str {
        match self {
            Overlap => "overlap",
            RedFirst => "red-first",
            PluggedHole => "plugged-hole",
            BothFallWins => "both-fall-wins",
            BlueAborts => "blue-aborts",
            RedMustMove => "red-must-move",
            RedOnlyVisited => "red-only-visited",
            SplitVisited => "split-visited",
            Stack => "stack",
            LimitPlusOne => "limit-plus-one",
            LimitMinusOne => "limit-minus-one",
            LimitIgnored => "limit-ignored",
        }
    }
}

/// The mistakes that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(u16);

#[derive(Debug, thiserror::Error)]
#[error("`{}` and `{}` cannot both be on: they change the same part of the program", .on.name(), .added.name())]
pub struct Conflict {
    on: Mistake,
    added: Mistake,
}

impl Mistakes {
    pub const NONE: Self = Self(0);
    pub const TILT: Self = Self::of(&[Overlap, RedFirst, PluggedHole]);
    pub const VISITED: Self = Self::of(&[RedOnlyVisited, SplitVisited]);
    pub const LIMIT: Self = Self::of(&[LimitPlusOne, LimitMinusOne, LimitIgnored]);
    /// Those that change the game itself, so that tilting by hand shows them too.
    pub const GAME: Self = Self::of(&[Overlap, RedFirst, PluggedHole, BothFallWins]);

    const fn of(mistakes: &[Mistake]) -> Self {
        match mistakes {
            [] => Self::NONE,
            [first, rest @ ..] => Self(1 << *first as u16 | Self::of(rest).0),
        }
    }

    pub fn has(self, mistake: Mistake) -> bool {
        !self.among(mistake.into()).is_empty()
    }

    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.iter().copied().filter(move |&mistake| self.has(mistake))
    }

    pub fn with(self, added: Mistake) -> Result<Self, Conflict> {
        let group = [Self::TILT, Self::VISITED, Self::LIMIT].into_iter().find(|group| group.has(added));
        match self.among(group.unwrap_or_default()).iter().find(|&on| on != added) {
            Some(on) => Err(Conflict { on, added }),
            None => Ok(Self(self.0 | Self::from(added).0)),
        }
    }

    pub fn with_all(self, added: impl IntoIterator<Item = Mistake>) -> Result<Self, Conflict> {
        added.into_iter().try_fold(self, Self::with)
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(1 << mistake as u16)
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { f.write_str("none") } else { self.iter().map(Mistake::name).format(", ").fmt(f) }
    }
}
