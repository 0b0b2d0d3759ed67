//! The built-in puzzles: the files in `puzzles/`, embedded in the binary.

use itertools::Itertools;

use super::{Board, Game, read};
use crate::locale::Locale;

/// A board, and what its file says about it.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub board: Board,
    /// All that stands under the board, as it was written.
    pub about: String,
}

impl Puzzle {
    pub fn untitled(board: Board) -> Self {
        Self { board, about: String::new() }
    }

    pub fn described(board: Board, text: &str) -> Self {
        Self { board, about: text.trim_end().lines().skip_while(|line| line.trim().is_empty()).join("\n") }
    }

    /// The first line with a letter in it, cut to fit a screen.
    pub fn title(&self) -> Option<String> {
        const LONGEST: usize = 120;
        self.lines().next().map(|line| line.chars().take(LONGEST).collect())
    }

    /// The lines under the title, as one paragraph that fits a screen.
    pub fn note(&self) -> String {
        const LONGEST: usize = 400;
        let note = self.lines().skip(1).filter(|line| !line.is_empty()).take(LONGEST).join(" ");
        match note.char_indices().nth(LONGEST) {
            Some((cut, _)) => format!("{}...", &note[..cut]),
            None => note,
        }
    }

    fn lines(&self) -> impl Iterator<Item = &str> {
        self.about.lines().map(str::trim).skip_while(|line| !line.contains(char::is_alphabetic))
    }
}

pub struct BuiltIn {
    pub name: &'static str,
    pub game: Game,
    /// A puzzle file, in English.
    file: &'static str,
    /// The title and the note alone, so that the board is stored once.
    korean: &'static str,
}

pub struct ThemeGroup {
    /// The catalogue has `theme-NAME` for each.
    pub theme: &'static str,
    pub puzzles: &'static [BuiltIn],
}

macro_rules! group {
    ($theme:literal: $($game:ident $($name:literal)+),*) => {
        ThemeGroup {
            theme: $theme,
            puzzles: &[$($(BuiltIn {
                name: $name,
                game: Game::$game,
                file: include_str!(concat!("../../puzzles/", $name, ".txt")),
                korean: include_str!(concat!("../../puzzles/ko/", $name, ".txt")),
            },)*)*],
        }
    };
}

pub const BY_THEME: &[ThemeGroup] = &[
    group!("searches": Marbles "intro" "tiny" "blackboard" "crossroads" "old-cells"),
    group!("one-marble": Walk "room" "garden" "detour", MAZE "digits", Roll "ice"),
    group!("tilts": Marbles "red-ahead" "blue-ahead" "tie" "bump" "stuck"),
    group!("hole": Marbles "red-falls" "blue-falls" "both-fall" "blue-then-red" "blocker" "only-blue" "no-path"),
    group!("limit": Marbles "ten" "eleven" "long-queue" "crowd" "explosion" "zigzag" "maze"),
];

/// The one that a newcomer sees.
pub const FIRST: &BuiltIn = &BY_THEME[0].puzzles[0];

pub fn all() -> impl Iterator<Item = &'static BuiltIn> {
    BY_THEME.iter().flat_map(|group| group.puzzles)
}

/// The one that a newcomer to that game sees.
pub fn first_of(game: Game) -> &'static BuiltIn {
    let game = if game.is_a_maze() { Game::MAZE } else { game };
    all().find(|it| it.game == game).expect("each game has a puzzle")
}

pub fn find(name: &str) -> Option<&'static BuiltIn> {
    all().find(|it| it.name.eq_ignore_ascii_case(name))
}

impl BuiltIn {
    /// Its title and note are in the current language.
    pub fn puzzle(&self) -> Puzzle {
        let found = read::boards(self.file, read::Hole::Needed, self.game).next().expect("a text gives at least one");
        let about = match Locale::current() {
            Locale::English => &self.file[found.bytes.end..],
            Locale::Korean => self.korean,
        };
        Puzzle::described(found.board.expect("a test reads every built-in puzzle"), about)
    }
}

/// A puzzle file: the judge's input, with the title and the note below it.
impl std::fmt::Display for Puzzle {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.board.fmt(f)?;
        if self.about.is_empty() { Ok(()) } else { writeln!(f, "\n{}", self.about) }
    }
}
