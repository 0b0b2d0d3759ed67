//! Everything done so far, or only where it has led, as a script that needs no other file.

use itertools::{Itertools, chain};

use super::Debugger;
use crate::{
    named::Named,
    puzzle::{Game, Puzzle, library},
    recording::moment::Position,
    search::{Problem, Settings},
    session::{host::Origin, input::HEADER, source::Loaded},
    timeline::Moment,
};

impl Debugger {
    /// The board, unless it is a built-in puzzle that has not been edited.
    pub fn own_board(&self) -> Option<Puzzle> {
        let Origin::BuiltIn(name) = self.loaded.origin else { return Some(self.loaded.puzzle.clone()) };
        let is_edited = library::find(name)?.puzzle().board.grid() != self.board().grid();
        is_edited.then(|| Puzzle::untitled(self.board().clone()))
    }

    /// On a learner's search it ends at the position on screen, if tilts by hand can.
    pub(super) fn script(&self) -> String {
        let by_hand = self.program.is_some() && self.adrift.is_none() && !self.path.is_empty();
        let to_the_position = by_hand.then(|| format!("tilt {}", self.path));
        chain![&self.journal, &to_the_position].join("\n") + "\n"
    }

    /// The shortest script that puts a new session where this one is, with the same screen.
    pub fn this_moment(&self) -> String {
        if let Some(watching) = &self.watching
            && let Some(example) = watching.example
        {
            let Position { pop, step } = watching.position;
            let breakpoints = watching.breakpoints.iter().map(|it| format!("break {}", it.1));
            let to_the_step = step.map_or_else(|| go_to(pop, 0), |step| go_to(pop - 1, step + 1));
            let load = format!("load {}", example.name);
            return chain![[load], breakpoints, to_the_step, self.looked_at.clone()].join("\n");
        }
        let own = self.own_board().map(Loaded::made);
        let brings_its_game = own.is_some() && self.board().game() != self.chosen_game;
        let mut lines = Vec::from_iter(brings_its_game.then(|| HEADER.to_owned()));
        let settings = Settings { game: self.chosen_game, ..self.settings() };
        lines.extend(start(own.as_ref().unwrap_or(&self.loaded), settings));
        // A script cannot step through a learner's search, and the same pop of ours is another moment.
        if self.program.is_none() {
            lines.extend(self.breakpoints.iter().map(|it| format!("break {}", it.condition)));
            if self.moment != Moment::default() {
                lines.extend(moment(self.moment));
            }
            if *self.path != self.search.path_at(self.moment) {
                lines.extend((self.current_pop() > 0).then(|| "reset".into()));
                lines.extend((!self.path.is_empty()).then(|| format!("tilt {}", self.path)));
            }
            lines.extend(self.looked_at.clone());
        }
        lines.join("\n")
    }
}

/// It loads the board in its game, whatever game the session has.
pub fn script_that_loads(puzzle: Puzzle) -> String {
    let game = puzzle.board.game();
    chain![[HEADER.into(), load_the_first_of(game)], board(&Loaded::made(puzzle), game)].join("\n") + "\n"
}

/// After the usual settings. The game of `settings` is the chosen one, in which those of two marbles may not fit.
pub(super) fn start(loaded: &Loaded, settings: Settings) -> impl Iterator<Item = String> {
    let Settings { problem, limit, algorithm, order, max_states, .. } = settings;
    let game = if loaded.puzzle.board.game().has_blue() { Game::default() } else { settings.game };
    let usual = if problem == Problem::default() { Settings::default() } else { problem.settings() };
    chain![
        (problem != Problem::default()).then(|| format!("set problem {}", problem.name())),
        (limit != usual.limit).then(|| format!("set limit {}", Settings { game, ..settings }.limit())),
        (algorithm != usual.algorithm).then(|| format!("set algorithm {}", algorithm.name())),
        order.map(|it| format!("set order {it}")),
        (max_states != usual.max_states).then(|| format!("set max-states {max_states}")),
        settings.mistakes.iter().map(|it| format!("set mistake {}", it.name())),
        set_game(game, usual.game),
        board(loaded, game),
    ]
}

fn set_game(game: Game, before: Game) -> Option<String> {
    (game.name() != before.name()).then(|| format!("set game {}", game.name()))
}

fn load_the_first_of(game: Game) -> String {
    format!("load {}", library::first_of(game).name)
}

/// A saved script's board is of the game that was on screen `before` it. A puzzle changes that, and chooses nothing.
pub(super) fn board(loaded: &Loaded, before: Game) -> Vec<String> {
    let (Puzzle { board, about }, game) = (&loaded.puzzle, loaded.puzzle.board.game());
    if let Origin::BuiltIn(name) = loaded.origin {
        let its_own = library::find(name).map_or(Game::default(), |it| it.game);
        return chain![[format!("load {name}")], set_game(game, its_own)].collect();
    }
    let into_its_game = (game != before && !game.is_a_maze()).then(|| load_the_first_of(game));
    let size = format!("{} {}", board.size().rows(), board.size().columns());
    chain![into_its_game, [size], about.lines().map(|line| format!("// {line}")), board.rows()].collect()
}

/// For a move that no typed command would repeat: one cut short by Ctrl-C, or made by `predict`.
pub(super) fn moment(moment: Moment) -> impl Iterator<Item = String> {
    go_to(moment.pops, moment.tilts.map_or(moment.events, |tilts| tilts + 1))
}

fn go_to(pop: usize, substeps: usize) -> impl Iterator<Item = String> {
    chain![[format!("goto {pop}")], (0..substeps).map(|_| "substep".into())]
}
