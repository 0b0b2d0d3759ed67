//! The tutorial's programs, which `copy` writes for a learner who has only the binary. Some are examples of other
//! problems, and come with an input and a recording of their run on it.

use crate::{
    locale::Locale,
    named::{Category, Named},
    puzzle::{Game, library},
    search::Problem,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TutorialProgram {
    name: &'static str,
    text: &'static str,
    pub example: Option<&'static Example>,
}

/// The catalogue has `example-NAME` for each.
#[derive(Debug, PartialEq)]
pub struct Example {
    pub name: &'static str,
    pub input_file: &'static str,
    pub input: &'static str,
    pub recording: &'static str,
}

macro_rules! programs {
    ($($name:literal)*; $($example:literal)*) => { &[
        $(TutorialProgram { name: $name, text: include_str!(concat!("../../../docs/tutorial/", $name)), example: None },)*
        $(TutorialProgram {
            name: concat!($example, ".py"),
            text: include_str!(concat!("../../../puzzles/examples/", $example, ".py")),
            example: Some(&Example {
                name: $example,
                input_file: concat!($example, ".txt"),
                input: include_str!(concat!("../../../puzzles/examples/", $example, ".txt")),
                recording: include_str!(concat!("../../../puzzles/examples/", $example, ".jsonl")),
            }),
        },)*
    ] };
}

/// As a constant, each recording would be in the binary once for each use.
static PROGRAMS: &[TutorialProgram] = programs!(
    "walk.py" "maze.py" "ice.py" "starter.py" "mystery.py" "solution.py" "solution.cpp" "Main.java" "backtracking.py";
    "subway" "subway-dfs" "islands" "tomatoes" "number-line" "knight" "one-wall"
    "subway-bug" "tomatoes-bug" "knight-bug" "one-wall-bug"
);

impl Named for TutorialProgram {
    const CATEGORY: Category = Category::Program;
    const ALL: &'static [Self] = PROGRAMS;

    fn name(self) -> &'static str {
        self.name
    }
}

impl Example {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        PROGRAMS.iter().filter_map(|it| it.example)
    }

    /// Without those that have a bug for a lesson.
    pub fn listed() -> impl Iterator<Item = &'static Self> {
        Self::all().filter(|it| !it.name.ends_with("-bug"))
    }

    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|it| it.name.eq_ignore_ascii_case(name))
    }
}

impl TutorialProgram {
    pub fn game(self) -> Game {
        match self.name {
            "walk.py" => Game::Walk,
            "maze.py" => Game::MAZE,
            "ice.py" => Game::Roll,
            _ => Game::Marbles,
        }
    }

    pub fn problem(self) -> Problem {
        if self.game().is_a_maze() { Problem::Maze } else { Problem::usual_in(self.game()) }
    }

    /// The comments of five are part of their lessons.
    pub fn text(self) -> &'static str {
        match (self.name, Locale::current()) {
            ("walk.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/walk.py"),
            ("maze.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/maze.py"),
            ("ice.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/ice.py"),
            ("starter.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/starter.py"),
            ("mystery.py", Locale::Korean) => include_str!("../../../docs/ko/tutorial/mystery.py"),
            _ => self.text,
        }
    }
}

/// Of the puzzles and the examples: all that `load` opens with no file.
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    library::all().map(|it| it.name).chain(Example::all().map(|it| it.name))
}
