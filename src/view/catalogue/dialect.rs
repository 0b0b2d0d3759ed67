//! The catalogue is written for the puzzle, a queue and a terminal. Another game, a recursion, a browser or a page
//! of feedback has a file of the messages that it says otherwise, so that no screen has to choose between them.

use crate::{puzzle::Game, search::Settings, session::Scene};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Dialect {
    pub game: Game,
    pub is_a_recursion: bool,
    /// To a student who may not have the product.
    pub is_handed_back: bool,
}

impl From<&Scene> for Dialect {
    fn from(scene: &Scene) -> Self {
        Self { is_a_recursion: scene.is_a_recursion, ..Self::of(scene.settings.game) }
    }
}

impl Dialect {
    pub fn of(game: Game) -> Self {
        Self { game, ..Self::default() }
    }

    pub fn of_search(settings: Settings) -> Self {
        Self { is_a_recursion: settings.rules().recurses, ..Self::of(settings.game) }
    }

    /// Whether a state goes by its cell. With two marbles it has a number, and so has a call.
    pub fn names_cells(self) -> bool {
        !self.game.has_blue() && !self.is_a_recursion
    }

    /// Which of a language's variants apply.
    pub(super) fn variants(self) -> [bool; 6] {
        [
            !self.game.has_blue(),
            !self.game.rolls(),
            self.game.is_a_maze(),
            self.is_a_recursion,
            cfg!(target_family = "wasm"),
            self.is_handed_back,
        ]
    }
}
