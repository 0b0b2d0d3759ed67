use std::{fmt, ops::Deref, str::FromStr};

use itertools::Itertools;

use super::Tilt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

/// A direction's Korean name, and the syllable that stands for it as a letter does.
struct Korean {
    name: &'static str,
    letter: char,
}

use Direction::{Down, Left, Right, Up};

impl Direction {
    pub const ALL: [Self; 4] = [Up, Down, Left, Right];

    pub fn vector(self) -> Vector {
        // By look-up: the search asks this for every tilt, and a `match` would cost it a jump.
        const VECTORS: [Vector; 4] = [
            Vector { rows: -1, columns: 0 },
            Vector { rows: 1, columns: 0 },
            Vector { rows: 0, columns: -1 },
            Vector { rows: 0, columns: 1 },
        ];
        VECTORS[self as usize]
    }

    pub fn opposite(self) -> Self {
        match self {
            Up => Down,
            Down => Up,
            Left => Right,
            Right => Left,
        }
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
        match self {
            Up => "up",
            Down => "down",
            Left => "left",
            Right => "right",
        }
    }

    pub fn letter(self) -> char {
        char::from(self.name().as_bytes()[0].to_ascii_uppercase())
    }

    fn in_korean(self) -> Korean {
        match self {
            Up => Korean { name: "위", letter: '상' },
            Down => Korean { name: "아래", letter: '하' },
            Left => Korean { name: "왼쪽", letter: '좌' },
            Right => Korean { name: "오른쪽", letter: '우' },
        }
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.letter() == letter.to_ascii_uppercase() || it.in_korean().letter == letter)
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Debug)]
pub struct NotADirection(pub String);

impl FromStr for Direction {
    type Err = NotADirection;

    fn from_str(word: &str) -> Result<Self, NotADirection> {
        let by_name =
            Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(word) || it.in_korean().name == word);
        let by_letter = || word.chars().exactly_one().ok().and_then(Self::from_letter);
        by_name.or_else(by_letter).ok_or_else(|| NotADirection(word.into()))
    }
}

/// Tilts, one after another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

impl Deref for Path {
    type Target = [Direction];

    fn deref(&self) -> &[Direction] {
        &self.0
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.iter().map(|it| it.letter()).format(""))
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub [Direction; 4]);

impl Order {
    pub const UDLR: Self = Self(Direction::ALL);
    pub const DURL: Self = Self([Down, Up, Right, Left]);

    /// All 24, `UDLR` first.
    pub fn all() -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().permutations(4).map(|it| Self([it[0], it[1], it[2], it[3]]))
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Path(self.0.into()).fmt(f)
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
