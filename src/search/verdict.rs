use crate::named::impl_named;

/// What a pop makes of one tilt. A tilt gets the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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

impl_named!(Verdict);
