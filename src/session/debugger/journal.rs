//! Everything done so far, or only where it has led, as a script that needs no other file.

use std::fmt::Display;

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

pub(super) struct Journal(String);

impl Default for Journal {
    fn default() -> Self {
        Self(format!("{HEADER}\n"))
    }
}

impl Debugger {
    /// The board, unless it is a built-in puzzle that has not been edited.
    fn own_board(&self) -> Option<Puzzle> {
        let Origin::BuiltIn(name) = self.loaded.origin else { return Some(self.loaded.puzzle.clone()) };
        let is_edited = library::find(name)?.puzzle().board.grid() != self.board().grid();
        is_edited.then(|| Puzzle::untitled(self.board().clone()))
    }

    /// A script that loads that board in its game, whatever game the session has.
    pub fn own_board_s_script(&self) -> Option<String> {
        self.own_board().map(Self::script_that_loads)
    }

    pub fn script_that_loads(puzzle: Puzzle) -> String {
        let (mut journal, game) = (Journal::default(), puzzle.board.game());
        journal.record(format_args!("load {}", library::first_of(game).name));
        journal.record_board(&Loaded::made(puzzle), game);
        journal.0
    }

    /// The shortest script that puts a new session where this one is, with the same screen.
    pub fn this_moment(&self) -> String {
        if let Some(watching) = &self.watching
            && let Some(example) = watching.example
        {
            let Position { pop, step } = watching.position;
            let breakpoints = watching.breakpoints.iter().map(|it| format!("break {}", it.1));
            let steps = (0..step.map_or(0, |it| it + 1)).map(|_| "substep".into());
            let to_the_pop = [format!("goto {}", pop - usize::from(step.is_some()))];
            let start = [format!("load {}", example.name)];
            return chain![start, breakpoints, to_the_pop, steps, self.looked_at.clone()].join("\n");
        }
        let own = self.own_board().map(Loaded::made);
        let brings_its_game = own.is_some() && self.board().game() != self.chosen_game;
        let mut journal = if brings_its_game { Journal::default() } else { Journal(String::new()) };
        let settings = Settings { game: self.chosen_game, ..self.settings() };
        journal.record_start(own.as_ref().unwrap_or(&self.loaded), settings);
        // A script cannot step through a learner's search, and the same pop of ours is another moment.
        if self.program.is_some() {
            return journal.0.trim_end().into();
        }
        self.breakpoints.iter().for_each(|it| journal.record(format_args!("break {}", it.condition)));
        if self.moment != Moment::default() {
            journal.record_moment(self.moment);
        }
        if *self.path != self.search.path_at(self.moment) {
            (self.current_pop() > 0).then(|| journal.record("reset"));
            (!self.path.is_empty()).then(|| journal.record(format_args!("tilt {}", self.path)));
        }
        self.looked_at.iter().for_each(|command| journal.record(command));
        journal.0.trim_end().into()
    }
}

impl Journal {
    pub fn script(&self) -> &str {
        &self.0
    }

    pub fn record(&mut self, command: impl Display) {
        self.0 += &format!("{command}\n");
    }

    /// After the usual settings. The game of `settings` is the chosen one, in which those of two marbles may not fit.
    pub fn record_start(&mut self, loaded: &Loaded, settings: Settings) {
        let game = if loaded.puzzle.board.game().has_blue() { Game::default() } else { settings.game };
        self.record_changed_settings(Settings { game, ..settings });
        self.record_board(loaded, game);
    }

    fn record_changed_settings(&mut self, settings: Settings) {
        let usual =
            if settings.problem == Problem::default() { Settings::default() } else { settings.problem.settings() };
        if settings.problem != Problem::default() {
            self.record(format_args!("set problem {}", settings.problem.name()));
        }
        if settings.limit != usual.limit {
            self.record(format_args!("set limit {}", settings.limit()));
        }
        if settings.algorithm != usual.algorithm {
            self.record(format_args!("set algorithm {}", settings.algorithm.name()));
        }
        if let Some(order) = settings.order {
            self.record(format_args!("set order {order}"));
        }
        if settings.max_states != usual.max_states {
            self.record(format_args!("set max-states {}", settings.max_states));
        }
        settings.mistakes.iter().for_each(|mistake| self.record(format_args!("set mistake {}", mistake.name())));
        self.record_game(settings.game, usual.game);
    }

    fn record_game(&mut self, game: Game, before: Game) {
        if game.name() != before.name() {
            self.record(format_args!("set game {}", game.name()));
        }
    }

    /// A saved script's board is of the game that was on screen `before` it. A puzzle changes that, and chooses nothing.
    pub fn record_board(&mut self, loaded: &Loaded, before: Game) {
        match loaded.origin {
            Origin::BuiltIn(name) => {
                self.record(format_args!("load {name}"));
                self.record_game(loaded.puzzle.board.game(), library::find(name).map_or(Game::default(), |it| it.game));
            }
            _ => {
                let Puzzle { board, about } = &loaded.puzzle;
                if board.game() != before && !board.game().is_a_maze() {
                    self.record(format_args!("load {}", library::first_of(board.game()).name));
                }
                self.record(format_args!("{} {}", board.size().rows(), board.size().columns()));
                about.lines().for_each(|line| self.record(format_args!("// {line}")));
                board.rows().iter().for_each(|row| self.record(row));
            }
        }
    }

    /// For a move that no typed command would repeat: one cut short by Ctrl-C, or made by `predict`.
    pub fn record_moment(&mut self, moment: Moment) {
        self.record(format_args!("goto {}", moment.pops));
        (0..moment.tilts.map_or(moment.events, |tilts| tilts + 1)).for_each(|_| self.record("substep"));
    }
}
