use std::str::FromStr;

use derive_more::Display;

use super::{Algorithm, LimitRule, Mistake, Mistakes, Problem, Rule};
use crate::puzzle::{Game, Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// A search takes it from its board.
    pub game: Game,
    /// It decides only how the answer is written. Its limit is copied to `limit`.
    pub problem: Problem,
    pub algorithm: Algorithm,
    /// `None` leaves the order to the algorithm.
    pub order: Option<Order>,
    /// `None` leaves the limit to the game.
    pub limit: Option<Limit>,
    pub mistakes: Mistakes,
    pub max_states: MaxStates,
}

/// Why no search can have some settings.
#[derive(Debug)]
pub enum SettingsError {
    NeedsBlue(Mistake, Game),
    /// A recursion would never return.
    NeedsALimit,
    /// The same, as this mistake ignores the limit.
    IgnoresTheLimit(Mistake),
}

impl Settings {
    pub fn order(&self) -> Order {
        self.order.unwrap_or(self.algorithm.row().order)
    }

    pub fn limit(&self) -> Limit {
        self.limit.unwrap_or(Problem::usual_in(self.game).limit())
    }

    /// Only a walk has cells to count.
    pub fn answered_as(&self) -> Problem {
        if self.problem == Problem::Maze && self.game.rolls() { Problem::NoLimit } else { self.problem }
    }

    pub fn with_mistakes(self, mistakes: Mistakes) -> Self {
        Self { mistakes, ..self }
    }

    pub fn in_game(self, game: Game) -> Result<Self, SettingsError> {
        let settings = Self { game, ..self };
        if let Some(mistake) = self.mistakes.iter().find(|it| !it.fits(game)) {
            return Err(SettingsError::NeedsBlue(mistake, game));
        }
        let recurses = self.algorithm.row().recurses;
        match self.mistakes.iter().find(|it| it.rule() == Rule::Limit(LimitRule::Ignored)) {
            _ if recurses && settings.limit() == Limit::None => Err(SettingsError::NeedsALimit),
            Some(mistake) if recurses => Err(SettingsError::IgnoresTheLimit(mistake)),
            _ => Ok(settings),
        }
    }

    /// These settings, with the mistakes on, and as a recursion if one of them is about that.
    pub fn showing(self, mistakes: Mistakes) -> Self {
        /// No path on a board of the judge's size is longer, unless it repeats a state.
        const AS_GOOD_AS_NONE: Limit = Limit::Tilts(5000);
        let settings = self.with_mistakes(mistakes);
        if !mistakes.iter().any(Mistake::needs_a_recursion) {
            return settings;
        }
        let limit = if self.limit() == Limit::None { Some(AS_GOOD_AS_NONE) } else { self.limit };
        Self { algorithm: Algorithm::Backtracking, limit, ..settings }
    }
}

/// The most tilts that a win may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Limit {
    #[display("none")]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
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
