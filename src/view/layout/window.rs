//! Which places to show of a board's side, or of a number line, that is too long for its room.

use std::collections::BTreeSet;

/// Each of the `wanted` that still fits when its turn comes. They are in order, and `None` is a break between them.
pub fn pieces(wanted: impl IntoIterator<Item = i64>, room: usize) -> Vec<Option<i64>> {
    // Each piece is counted with a break after it, which the last does not need.
    let (mut shown, mut free) = (BTreeSet::new(), room + 1);
    for place in wanted {
        let neighbours = [place.checked_sub(1), place.checked_add(1)].into_iter().flatten();
        let needed = 2 - neighbours.filter(|it| shown.contains(it)).count();
        if needed <= free && shown.insert(place) {
            free -= needed;
        }
    }
    let mut places = Vec::new();
    for place in shown {
        if let Some(last) = places.last().copied().flatten().filter(|&last: &i64| last + 1 < place) {
            // A break is as wide as one place.
            places.push((last + 2 == place).then_some(last + 1));
        }
        places.push(Some(place));
    }
    places
}
