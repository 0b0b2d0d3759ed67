use std::str::FromStr;

use derive_more::{Deref, Display};
use itertools::Itertools;

use super::Tilt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// How one step changes a cell.
#[derive(Clone, Copy)]
pub struct Vector {
    pub rows: i8,
    pub columns: i8,
}

/// In the order of [`Direction::ALL`]. A syllable stands for a name, as a letter does in English.
const KOREAN_NAMES: [&str; 4] = ["위", "아래", "왼쪽", "오른쪽"];
const KOREAN_LETTERS: [char; 4] = ['상', '하', '좌', '우'];

use Direction::{Down, Left, Right, Up};

impl Direction {
    pub const ALL: [Self; 4] = [Up, Down, Left, Right];

    pub fn vector(self) -> Vector {
        match self {
            Up => Vector { rows: -1, columns: 0 },
            Down => Vector { rows: 1, columns: 0 },
            Left => Vector { rows: 0, columns: -1 },
            Right => Vector { rows: 0, columns: 1 },
        }
    }

    pub fn opposite(self) -> Self {
        self.turned().turned()
    }

    /// A quarter turn clockwise.
    pub fn turned(self) -> Self {
        match self {
            Up => Right,
            Right => Down,
            Down => Left,
            Left => Up,
        }
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Up | Down)
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0].to_ascii_uppercase())
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|&it| it.letter() == letter.to_ascii_uppercase() || KOREAN_LETTERS[it as usize] == letter)
    }
}

#[derive(Debug)]
pub struct NotADirection(pub String);

impl FromStr for Direction {
    type Err = NotADirection;

    fn from_str(word: &str) -> Result<Self, NotADirection> {
        let by_name =
            Self::ALL.into_iter().find(|&it| it.name().eq_ignore_ascii_case(word) || KOREAN_NAMES[it as usize] == word);
        let by_letter = || word.chars().exactly_one().ok().and_then(Self::from_letter);
        by_name.or_else(by_letter).ok_or_else(|| NotADirection(word.into()))
    }
}

/// Tilts, one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deref, Display)]
#[deref(forward)]
#[display("{}", _0.iter().map(|it| it.letter()).join(""))]
pub struct Path(pub Vec<Direction>);

impl Path {
    pub fn of(tilts: &[Tilt]) -> Self {
        Self(tilts.iter().map(|tilt| tilt.toward).collect())
    }

    pub fn then(mut self, toward: Direction) -> Self {
        self.0.push(toward);
        self
    }
}

/// Reads names and words of letters, in any mix: `left down`, `ldru`, `우하`.
impl FromStr for Path {
    type Err = NotADirection;

    fn from_str(text: &str) -> Result<Self, NotADirection> {
        let mut path = Vec::new();
        for word in text.split_whitespace() {
            match word.chars().map(Direction::from_letter).collect::<Option<Vec<_>>>() {
                Some(letters) => path.extend(letters),
                None => path.push(word.parse()?),
            }
        }
        Ok(Self(path))
    }
}

/// The order in which a pop tries the four directions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[display("{}", Path(_0.into()))]
pub struct Order(pub [Direction; 4]);

impl Order {
    pub const UDLR: Self = Self(Direction::ALL);
    pub const DURL: Self = Self([Down, Up, Right, Left]);

    /// All 24, `UDLR` first.
    pub fn all() -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().permutations(4).map(|it| Self([it[0], it[1], it[2], it[3]]))
    }
}

#[derive(Debug)]
pub struct NotAnOrder(pub String);

impl FromStr for Order {
    type Err = NotAnOrder;

    fn from_str(word: &str) -> Result<Self, NotAnOrder> {
        Self::all().find(|it| it.to_string().eq_ignore_ascii_case(word)).ok_or_else(|| NotAnOrder(word.into()))
    }
}
