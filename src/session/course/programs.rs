//! The tutorial's programs, which `copy` writes for a learner who has only the binary.

use crate::{
    locale::Locale,
    named::{Category, Named},
    puzzle::Game,
    search::Problem,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TutorialProgram {
    name: &'static str,
    text: &'static str,
}

macro_rules! programs {
    ($($name:literal)*) => {
        &[$(TutorialProgram { name: $name, text: include_str!(concat!("../../../docs/tutorial/", $name)) }),*]
    };
}

impl Named for TutorialProgram {
    const CATEGORY: Category = Category::Program;
    const ALL: &'static [Self] = programs!("walk.py" "maze.py" "ice.py" "starter.py" "mystery.py" "solution.py" "solution.cpp" "Main.java" "backtracking.py");

    fn name(self) -> &'static str {
        self.name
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
