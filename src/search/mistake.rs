//! The bugs that learners write, as switches.

use std::fmt;

use itertools::Itertools;

use super::{Key, LimitRule, QueueEnd, Rule, Store, TiltRule};
use crate::{
    named::{Named, impl_named},
    puzzle::Game,
};

macro_rules! mistakes {
    ($($mistake:ident $name:literal, $rule:expr, $puzzle:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::VariantArray)]
        pub enum Mistake { $(#[strum(to_string = $name)] $mistake),* }

        impl Mistake {
            pub fn rule(self) -> Rule {
                match self { $(Self::$mistake => $rule),* }
            }

            fn puzzle_with_blue(self) -> &'static str {
                match self { $(Self::$mistake => $puzzle),* }
            }
        }
    };
}

// A row is a mistake's name, the rule that it replaces, and the puzzle that shows it.
// Two mistakes that replace the same rule exclude each other.
mistakes! {
    Overlap        "overlap",          Rule::Tilt(TiltRule::EachAlone),   "blocker";
    RedFirst       "red-first",        Rule::Tilt(TiltRule::RedFirst),    "blue-ahead";
    PluggedHole    "plugged-hole",     Rule::Tilt(TiltRule::PluggedHole), "both-fall";
    BothFallWins   "both-fall-wins",   Rule::Win,                         "blue-then-red";
    BlueAborts     "blue-aborts",      Rule::Loss,                        "blue-falls";
    RedMustMove    "red-must-move",    Rule::MustMove,                    "only-blue";
    RedOnlyVisited "red-only-visited", Rule::Key(Key::Red),               "only-blue";
    SplitVisited   "split-visited",    Rule::Key(Key::EachMarble),        "old-cells";
    NeverUnmarks   "visited-in-recursion", Rule::Marks(Store::Set),       "crossroads";
    Stack          "stack",            Rule::Take(QueueEnd::Back),        "tiny";
    LimitPlusOne   "limit-plus-one",   Rule::Limit(LimitRule::OneMore),   "eleven";
    LimitMinusOne  "limit-minus-one",  Rule::Limit(LimitRule::OneFewer),  "ten";
    LimitIgnored   "limit-ignored",    Rule::Limit(LimitRule::Ignored),   "eleven";
}

impl_named!(Mistake);

impl Mistake {
    /// A built-in puzzle whose answer it changes: one with a single marble, if the game is such and there is one.
    pub fn puzzle(self, game: Game) -> &'static str {
        if !game.has_blue() && matches!(self.rule(), Rule::Take(_)) { "detour" } else { self.puzzle_with_blue() }
    }

    /// Most need two marbles.
    pub fn fits(self, game: Game) -> bool {
        game.has_blue() || matches!(self.rule(), Rule::Marks(_) | Rule::Take(_) | Rule::Limit(_))
    }

    pub fn needs_a_recursion(self) -> bool {
        matches!(self.rule(), Rule::Marks(_))
    }
}

/// The mistakes that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mistakes(u16);

#[derive(Debug)]
pub struct Conflict {
    pub on: Mistake,
    pub added: Mistake,
}

impl Mistakes {
    pub const NONE: Self = Self(0);

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn iter(self) -> impl Iterator<Item = Mistake> + Clone {
        Mistake::ALL.iter().copied().filter(move |&mistake| self.0 & Self::from(mistake).0 != 0)
    }

    /// Those that change the game itself, so that tilting by hand shows them too.
    pub fn of_the_game(self) -> Self {
        let in_the_game = self.iter().filter(|it| matches!(it.rule(), Rule::Tilt(_) | Rule::Win));
        in_the_game.fold(Self::NONE, Self::and)
    }

    pub fn with(self, added: Mistake) -> Result<Self, Conflict> {
        match self.iter().find(|&on| on != added && on.rule().clashes_with(added.rule())) {
            Some(on) => Err(Conflict { on, added }),
            None => Ok(self.and(added)),
        }
    }

    pub fn with_all(self, added: impl IntoIterator<Item = Mistake>) -> Result<Self, Conflict> {
        added.into_iter().try_fold(self, Self::with)
    }

    fn and(self, added: Mistake) -> Self {
        Self(self.0 | Self::from(added).0)
    }
}

impl From<Mistake> for Mistakes {
    fn from(mistake: Mistake) -> Self {
        Self(1 << mistake as u16)
    }
}

/// As `set mistake` takes them.
impl fmt::Display for Mistakes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() { f.write_str("none") } else { self.iter().map(Mistake::name).format(", ").fmt(f) }
    }
}
