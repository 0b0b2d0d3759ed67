//! Things that are chosen by name, and the nearest one to a typo.

use itertools::Itertools;

pub trait Named: Copy + 'static {
    const CATEGORY: Category;
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|it| it.name())
    }

    fn from_name(name: &str) -> Result<Self, UnknownName> {
        let found = Self::ALL.iter().find(|it| it.name().eq_ignore_ascii_case(name));
        found.copied().ok_or_else(|| UnknownName {
            given: name.into(),
            category: Self::CATEGORY,
            names: Self::names().collect(),
        })
    }
}

/// For an enum that has strum's `VariantArray` and `IntoStaticStr`, and a [`Category`] of its own name.
macro_rules! impl_named {
    ($name:ident) => {
        impl $crate::named::Named for $name {
            const CATEGORY: $crate::named::Category = $crate::named::Category::$name;
            const ALL: &'static [Self] = <Self as strum::VariantArray>::VARIANTS;

            fn name(self) -> &'static str {
                self.into()
            }
        }
    };
}
pub(crate) use impl_named;

/// For `#[serde(with)]`.
pub mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::named::Named;

    pub fn serialize<S: Serializer>(it: &impl Named, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(it.name())
    }

    pub fn deserialize<'a, T: Named, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        T::from_name(&String::deserialize(from)?).map_err(|it| D::Error::custom(it.given))
    }
}

/// What a name is the name of. The catalogue has `unknown-NAME` for each.
#[derive(Clone, Copy, Debug, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Algorithm,
    Condition,
    Game,
    Mistake,
    Problem,
    Program,
    Setting,
    Verdict,
}

#[derive(Debug)]
pub struct UnknownName {
    pub given: String,
    pub category: Category,
    /// Those that there are.
    pub names: Vec<&'static str>,
}

impl UnknownName {
    pub fn nearest(&self) -> Option<&'static str> {
        nearest(&self.given, self.names.iter().copied())
    }
}

/// The one name that `typed` is most likely a typo or the start of.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGER_THAN_ANY_NAME: usize = 40;
    let typed: String = typed.chars().take(LONGER_THAN_ANY_NAME).collect::<String>().to_lowercase();
    let edits = |name: &str| {
        let begins = typed.len() >= 3 && name.starts_with(&typed);
        if begins { 1 } else { strsim::osa_distance(&typed, name) }
    };
    // Of two that are as near, the one with the same letters: `setp` is `step`, not `set`.
    let has_other_letters = |name: &str| !name.chars().sorted().eq(typed.chars().sorted());
    let allowed = (typed.chars().count() / 3).min(3);
    names
        .into_iter()
        .filter(|name| edits(name) <= allowed)
        .min_set_by_key(|name| (edits(name), has_other_letters(name)))
        .into_iter()
        .exactly_one()
        .ok()
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn a_typo_finds_one_name_or_none() {
        let names = ["set", "step", "continue", "13459", "13460"];
        assert_eq!(nearest("stpe", names), Some("step"));
        assert_eq!(nearest("setp", names), Some("step"));
        assert_eq!(nearest("CONTINEU", names), Some("continue"));
        assert_eq!(nearest("banana", names), None);
        assert_eq!(nearest("134", names), None);
    }
}
