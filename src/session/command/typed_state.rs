//! A state as the screens write it, or as a learner's program prints it.

use itertools::Itertools;

use crate::puzzle::{Cell, Marble, State};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TypedState {
    pub state: State,
    /// One more number, which is most often the tilts made so far.
    pub count: Option<usize>,
}

/// A number, with what the words before it say of it.
#[derive(Clone, Copy)]
struct Field {
    value: usize,
    marble: Option<Marble>,
    is_column: bool,
    is_count: bool,
}

const COUNTS: [&str; 12] =
    ["cnt", "count", "d", "depth", "dist", "level", "move", "moves", "step", "steps", "tilts", "turn"];
const COLUMNS: [&str; 4] = ["column", "col", "c", "j"];
/// Learners use `x` for the row as often as for the column, so the order of `x` and `y` decides.
const OTHER_AXES: [&str; 5] = ["row", "r", "i", "x", "y"];

/// Two numbers for each marble, and perhaps a count: `2,4`, `2,4 2,5`, `B(2,5) R(2,4)`, `(1, 1, 2, 1, 0)` or `rx: 1, ry: 1, bx: 2, by: 1`.
/// Unless labels say otherwise, red comes first, a row before its column, and the count last.
pub(super) fn read(text: &str) -> Option<TypedState> {
    let mut fields = fields(text)?;
    let count = match fields.len() {
        2 | 4 => None,
        length @ (3 | 5) => Some(fields.remove(fields.iter().position(|it| it.is_count).unwrap_or(length - 1)).value),
        _ => return None,
    };
    if fields.len() == 2 {
        return Some(TypedState { state: State::alone(cell(&fields)?), count });
    }
    let of = |marble| fields.iter().copied().filter(|it| it.marble == Some(marble)).collect_vec();
    let [red, blue] = match Marble::BOTH.map(of) {
        [red, blue] if red.len() == 2 && blue.len() == 2 => [red, blue],
        _ if fields[0].marble == Some(Marble::Blue) => [fields[2..].into(), fields[..2].into()],
        _ => [fields[..2].into(), fields[2..].into()],
    };
    Some(TypedState { state: State { red: cell(&red)?, blue: cell(&blue).filter(|&it| it != Cell::NOWHERE)? }, count })
}

fn cell(pair: &[Field]) -> Option<Cell> {
    let [row, column] = if pair[0].is_column { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
    Some(Cell::new(row.value.try_into().ok()?, column.value.try_into().ok()?))
}

/// `None` if a number is negative or has a fraction. A marble's name holds until the next one.
fn fields(text: &str) -> Option<Vec<Field>> {
    let is_no_whole_number = |(sign, digit): (char, char)| matches!(sign, '-' | '.') && digit.is_ascii_digit();
    if text.chars().tuple_windows().any(is_no_whole_number) {
        return None;
    }
    let (mut fields, mut next) = (Vec::new(), Field { value: 0, marble: None, is_column: false, is_count: false });
    for (_, token) in &text.chars().chunk_by(|it| (it.is_ascii_digit(), it.is_alphabetic())) {
        let token = token.collect::<String>().to_lowercase();
        if token.starts_with(|it: char| it.is_ascii_digit()) {
            fields.push(Field { value: token.parse().ok()?, ..next });
            next = Field { is_column: false, is_count: false, ..next };
        } else if token.starts_with(char::is_alphabetic) {
            next = labelled(next, &token);
        }
    }
    Some(fields)
}

/// A label is a marble's name, an axis, or both: `red`, `col`, `bx`, `nry`.
fn labelled(field: Field, label: &str) -> Field {
    let names = |marble: Marble| [marble.name(), &marble.name()[..1]];
    let is_an_axis = |word: &str| word.is_empty() || COLUMNS.contains(&word) || OTHER_AXES.contains(&word);
    let bare = label.strip_prefix('n').unwrap_or(label);
    let axis_of =
        |marble| names(marble).into_iter().filter_map(|name| bare.strip_prefix(name)).find(|it| is_an_axis(it));
    match Marble::BOTH.into_iter().find_map(|marble| Some((marble, axis_of(marble)?))) {
        Some((marble, axis)) => Field { marble: Some(marble), is_column: COLUMNS.contains(&axis), ..field },
        None => Field { is_column: COLUMNS.contains(&label), is_count: COUNTS.contains(&label), ..field },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_state_in_the_ways_that_it_is_printed() {
        let state = State { red: Cell::new(1, 2), blue: Cell::new(3, 4) };
        for (text, count) in [
            ("1,2 3,4", None),
            ("R(1,2) B(3,4)", None),
            ("B(3,4) R(1,2)", None),
            ("b 3,4 1,2", None),
            ("1 2 3 4 0", Some(0)),
            ("(1, 2, 3, 4, 7)", Some(7)),
            ("[[1, 2], [3, 4], 7]", Some(7)),
            ("rx : 1, ry : 2 bx : 3, by : 4", None),
            ("ry=1 rx=2 by=3 bx=4 cnt=5", Some(5)),
            ("rx=1 bx=3 ry=2 by=4", None),
            ("nbx 3 nby 4 nrx 1 nry 2", None),
            ("depth 5: red (1, 2) blue (3, 4)", Some(5)),
            ("State{blue_col=4, blue_row=3, redCol=2, redRow=1, move=6}", Some(6)),
            ("rr=1 rc=2 br=3 bc=4", None),
            ("빨강 1 2 파랑 3 4", None),
        ] {
            assert_eq!(read(text), Some(TypedState { state, count }), "{text}");
        }
    }

    #[test]
    fn one_cell_is_the_state_of_a_lone_marble() {
        let state = State::alone(Cell::new(1, 2));
        for (text, count) in [("1,2", None), ("(1, 2, 3)", Some(3)), ("dist=3 col=2 row=1", Some(3))] {
            assert_eq!(read(text), Some(TypedState { state, count }), "{text}");
        }
    }

    #[test]
    fn other_numbers_are_no_state() {
        for text in ["1", "1 2 3 4 5 6", "-1 -1 3 4", "1.5 3.4", "1 2 3 256", "1 2 3 4 99999999999999999999999", "red"]
        {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
