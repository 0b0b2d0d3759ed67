use crate::named::{Category, Named};

/// What a pop makes of one tilt. A tilt gets the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Repeat,
    Won,
    Lost,
    Unmoved,
    Seen,
    TooDeep,
    Queued,
    /// In place of `Queued`, in a recursion.
    Called,
}

impl Verdict {
    /// Whether the search got as far as asking "have I been here?".
    pub fn looked_up(self) -> bool {
        matches!(self, Self::Seen | Self::TooDeep) || self.goes_on()
    }

    /// Whether the tilt made a new state of the search.
    pub fn goes_on(self) -> bool {
        matches!(self, Self::Queued | Self::Called)
    }
}

impl Named for Verdict {
    const CATEGORY: Category = Category::Verdict;
    const ALL: &'static [Self] =
        &[Self::Repeat, Self::Won, Self::Lost, Self::Unmoved, Self::Seen, Self::TooDeep, Self::Queued, Self::Called];

    fn name(self) -> &'static str {
        match self {
            Self::Repeat => "repeat",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unmoved => "unmoved",
            Self::Seen => "seen",
            Self::TooDeep => "too-deep",
            Self::Queued => "queued",
            Self::Called => "called",
        }
    }
}
