//! Which rows, or which columns, of a large board to show.

use std::collections::BTreeSet;

use itertools::Itertools;

/// Row or column numbers, with `None` where some are left out between them.
pub struct Window(pub Vec<Option<usize>>);

impl Window {
    /// At most `room` of `length` places, spreading out from each of `focus`. The marbles may be
    /// far apart, so the window may be in pieces.
    pub fn around(focus: &[usize], length: usize, room: usize) -> Self {
        if length <= room {
            return Self((0..length).map(Some).collect());
        }
        let mut shown = BTreeSet::new();
        for (reach, &centre) in (0..room).cartesian_product(focus) {
            let near = [centre.checked_sub(reach), centre.checked_add(reach)];
            for place in near.into_iter().flatten().filter(|&it| it < length) {
                if shown.insert(place) && Self::of(&shown).0.len() > room {
                    shown.remove(&place);
                }
            }
        }
        Self::of(&shown)
    }

    fn of(shown: &BTreeSet<usize>) -> Self {
        let mut places = Vec::new();
        for &place in shown {
            if places.last().is_some_and(|&last| last != Some(place - 1)) {
                places.push(None);
            }
            places.push(Some(place));
        }
        Self(places)
    }

    /// "3-9, 40-44".
    pub fn ranges(&self) -> String {
        let range =
            |piece: &[Option<usize>]| [piece[0], piece[piece.len() - 1]].into_iter().flatten().dedup().join("-");
        self.0.split(Option::is_none).map(range).join(", ")
    }
}
