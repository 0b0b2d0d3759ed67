//! The built-in puzzles: the files in `puzzles/`, embedded in the binary.

use itertools::Itertools;

use super::{Board, read};

/// A board, and what its file says about it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    pub title: Option<String>,
    pub note: String,
}

impl Puzzle {
    pub fn untitled(board: Board) -> Self {
        Self { board, title: None, note: String::new() }
    }

    /// The first line with a letter in it is the title, and the lines under it are the note.
    pub(super) fn described_by(self, text: &str) -> Self {
        const LONGEST_TITLE: usize = 120;
        const LONGEST_NOTE: usize = 400;
        let mut lines = text.lines().map(str::trim).skip_while(|line| !line.contains(char::is_alphabetic));
        let title = lines.next().map(|line| line.chars().take(LONGEST_TITLE).collect());
        let note = lines.filter(|line| !line.is_empty()).take(LONGEST_NOTE).join(" ");
        Self { title, note: note.chars().take(LONGEST_NOTE).collect(), ..self }
    }
}

pub struct BuiltIn {
    pub name: &'static str,
    pub text: &'static str,
}

pub struct Shelf {
    pub theme: Theme,
    pub puzzles: &'static [BuiltIn],
}

#[derive(Clone, Copy)]
pub enum Theme {
    Searches,
    Tilts,
    Hole,
    Limit,
}

macro_rules! shelf {
    ($theme:ident: $($name:literal)*) => {
        Shelf {
            theme: Theme::$theme,
            puzzles: &[$(BuiltIn { name: $name, text: include_str!(concat!("../../puzzles/", $name, ".txt")) }),*],
        }
    };
}

pub const SHELVES: &[Shelf] = &[
    shelf!(Searches: "intro" "tiny" "blackboard" "crossroads" "old-cells" "long-queue"),
    shelf!(Tilts: "red-ahead" "blue-ahead" "tie" "bump" "stuck" "only-blue"),
    shelf!(Hole: "red-falls" "blue-falls" "both-fall" "blue-then-red" "blocker" "no-path"),
    shelf!(Limit: "ten" "eleven" "crowd" "explosion" "zigzag" "maze"),
];

/// The one that a newcomer sees.
pub const FIRST: &BuiltIn = &SHELVES[0].puzzles[0];

pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    SHELVES.iter().flat_map(|shelf| shelf.puzzles)
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    all().find(|it| it.name.eq_ignore_ascii_case(name))
}

impl BuiltIn {
    pub fn puzzle(&self) -> Puzzle {
        read::pick(self.text, 1).ok().and_then(|picked| picked.puzzle).expect("a test reads every built-in puzzle")
    }
}

/// A puzzle file: the judge's input, with the title and the note below it.
impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.board.fmt(f)?;
        self.title.iter().try_for_each(|title| writeln!(f, "\n{}", format!("{title}\n{}", self.note).trim_end()))
    }
}
