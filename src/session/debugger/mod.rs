//! What is on screen: a board, a path from its start, and a moment of its search.

mod dispatch;
mod hand;
mod inspect;
mod journal;
mod program;
mod travel;
mod watching;

use std::{collections::VecDeque, rc::Rc};

pub use self::journal::script_that_loads;
use self::{program::Debugged, watching::Watching};
use super::{
    command::{ParseError, Parsed, Setting, parse_on_a_recording},
    error::Error,
    input::HEADER,
    reply::{Breakpoint, Reply, Showing},
    source::{Loaded, Recorded},
};
use crate::{
    puzzle::{Board, Cell, Direction, Game, Grid, Marble, Path, State, Tilt, library},
    recording::moment::Position,
    search::{Condition, Limit, Mistakes, Search, Settings, SettingsError, Test, Verdict},
    timeline::{Extent, Frame, Moment, reading::Held},
};

const MOST_EDITS_UNDONE: usize = 500;

pub struct Debugger {
    pub loaded: Rc<Loaded>,
    /// What the next board is read as. That on screen may have brought a game of its own.
    chosen_game: Game,
    /// How many boards have taken the place of another.
    pub loads: usize,
    /// The board before each edit, the last one last.
    unedited: VecDeque<Grid>,
    /// It may have run further than `moment`. Going back only moves `moment`.
    pub search: Search,
    /// While there is one, it is on screen in place of `search`.
    program: Option<Debugged>,
    /// While there is one, it is on screen in place of all else.
    pub watching: Option<Watching>,
    pub moment: Moment,
    /// The same moment in the details of a learner's program, or one of its lines.
    pub in_detail: Option<Position>,
    /// A learner's program failed on this board, and has not been debugged yet.
    is_a_failure: bool,
    /// Each scene shares it, as it may be long.
    pub path: Rc<Path>,
    /// What the path comes to, up to the tilt that ends the game.
    tilts: Vec<Tilt>,
    /// Where the path begins, if not at the start: a state of a learner's program to which no tilts are known to lead.
    pub adrift: Option<State>,
    /// How many of the path's first tilts the search made.
    searched: usize,
    /// Tilts that `redo` can make again, the next one last.
    pub undone: Vec<Direction>,
    pub breakpoints: Vec<Breakpoint>,
    /// The text last pasted or piped in. `load - 2` takes its second board.
    pasted: Option<String>,
    /// The lines that `save script` writes.
    pub journal: Vec<String>,
    /// The command whose screen is up, if the moment alone would not bring that back.
    pub looked_at: Option<String>,
}

impl Debugger {
    /// The game of `settings` is the one that the user chose.
    pub fn new(mut loaded: Loaded, settings: Settings) -> Self {
        let mut journal = vec![HEADER.into(), "set defaults".into()];
        journal.extend(journal::start(&loaded, settings));
        Self {
            chosen_game: settings.game,
            loads: 0,
            unedited: VecDeque::new(),
            search: Search::new(loaded.puzzle.board.clone(), settings),
            pasted: loaded.pasted.take(),
            loaded: loaded.into(),
            program: None,
            watching: None,
            moment: Moment::default(),
            in_detail: None,
            is_a_failure: false,
            path: Rc::default(),
            tilts: Vec::new(),
            adrift: None,
            searched: 0,
            undone: Vec::new(),
            breakpoints: Vec::new(),
            journal,
            looked_at: None,
        }
    }

    pub fn board(&self) -> &Board {
        self.search.board()
    }

    pub fn settings(&self) -> Settings {
        self.search.settings()
    }

    pub fn current_pop(&self) -> usize {
        self.moment.current_pop()
    }

    pub fn frame(&self, extent: Extent) -> Frame {
        self.timeline().frame(self.moment, extent)
    }

    /// Breakpoints belong to the board they were set on, so they go with it.
    fn load(&mut self, mut loaded: Loaded, settings: Settings) {
        self.pasted = loaded.pasted.take().or(self.pasted.take());
        self.loaded = loaded.into();
        self.loads += 1;
        self.unedited.clear();
        self.breakpoints.clear();
        self.search_anew(settings);
    }

    /// For a lesson or a learner's program, which bring their own settings.
    pub fn start_afresh(&mut self, loaded: Loaded, settings: Settings) {
        self.make_way_for_the_puzzle();
        self.chosen_game = Game::default();
        self.journal.push("set defaults".into());
        self.journal.extend(journal::start(&loaded, Settings { game: self.chosen_game, ..settings }));
        self.load(loaded, settings);
    }

    /// `set defaults` goes back to the puzzle only on a board that has blue, and a saved script counts on that.
    pub fn make_way_for_the_puzzle(&mut self) {
        if self.board().in_game(Game::default()).is_none() {
            let first = Loaded::built_in(library::FIRST);
            self.journal.extend(journal::board(&first, self.board().game()));
            self.load(first, self.settings());
        }
    }

    pub fn use_the_defaults(&mut self) {
        self.journal.push("set defaults".into());
        self.set(&Setting::Defaults).expect("the defaults fit every game");
    }

    /// For a move that no typed command makes.
    pub fn show_moment(&mut self, moment: Moment) {
        self.journal.extend(journal::moment(moment));
        self.go_to(moment);
    }

    pub fn watch(&mut self, recorded: Recorded) -> Reply {
        let example = recorded.example.inspect(|it| self.journal.push(format!("load {}", it.name)));
        (self.watching, self.looked_at) = (Some(Watching::new(recorded)), None);
        Reply::Watched(example.map_or(Showing::Opened, Showing::Example))
    }

    /// On a recording, `why`, `break` and `print` take other words.
    pub fn parse_on_a_recording(&self, line: &str) -> Option<Result<Parsed, ParseError>> {
        self.watching.as_ref().and_then(|_| parse_on_a_recording(line))
    }

    fn edit(&mut self, board: Board) {
        if self.unedited.len() == MOST_EDITS_UNDONE {
            self.unedited.pop_front();
        }
        self.unedited.push_back(self.board().grid().clone());
        self.replace_the_board(board, self.settings());
    }

    fn undo_an_edit(&mut self) -> Result<(), Error> {
        let grid = self.unedited.back().ok_or(Error::NoEditToUndo)?.clone();
        let board = Board::with_or_without_a_hole(grid, self.board().game()).map_err(|_| Error::NoBlueOnTheBoard)?;
        self.unedited.pop_back();
        self.replace_the_board(board, self.settings());
        Ok(())
    }

    fn replace_the_board(&mut self, board: Board, settings: Settings) {
        Rc::make_mut(&mut self.loaded).puzzle.board = board;
        self.search_anew(settings);
    }

    fn set(&mut self, setting: &Setting) -> Result<(), Error> {
        let old = self.settings();
        let settings = match *setting {
            Setting::Game(game) => Settings { game, ..old },
            Setting::Problem(problem) => Settings { problem, limit: Some(problem.limit()), ..old },
            Setting::Algorithm(algorithm) => Settings { algorithm, ..old },
            Setting::Order(order) => Settings { order, ..old },
            Setting::Limit(limit) => Settings { limit: Some(limit), ..old },
            Setting::MaxStates(max_states) => Settings { max_states, ..old },
            Setting::Mistakes(ref added) => old.with_mistakes(old.mistakes.with_all(added.iter().copied())?),
            Setting::NoMistakes => old.with_mistakes(Mistakes::NONE),
            Setting::Defaults if self.board().in_game(Game::default()).is_some() => Settings::default(),
            Setting::Defaults => Settings { game: old.game, ..Settings::default() },
        };
        let refusal = if old.game.is_a_maze() { Error::MazeIsWalked } else { Error::NoBlueOnTheBoard };
        let board = self.board().in_game(settings.game).ok_or(refusal)?;
        let settings = match setting {
            Setting::Algorithm(_) | Setting::Game(_) => fitted(settings)?,
            _ => settings.in_game(settings.game)?,
        };
        match *setting {
            Setting::Game(game) => self.chosen_game = game,
            Setting::Defaults => self.chosen_game = Game::default(),
            _ => {}
        }
        self.replace_the_board(board, settings);
        Ok(())
    }

    fn search_anew(&mut self, settings: Settings) {
        (self.program, self.watching, self.is_a_failure) = (None, None, false);
        self.search = Search::new(self.loaded.puzzle.board.clone(), settings);
        self.go_to(Moment::default());
    }

    /// The marbles follow the search: they stand on the state that was taken last.
    fn go_to(&mut self, moment: Moment) {
        (self.moment, self.looked_at) = (moment, None);
        self.in_detail = self.finding().and_then(|it| it.details.as_ref()?.position(moment.current_pop()));
        let (path, adrift) = match self.finding().map(|it| &it.sample.reading) {
            None => (self.search.path_at(moment), None),
            Some(reading) if let Some(Held { node, .. }) = reading.history.taken_in(moment.current_pop()) => {
                reading.path(node.id).map_or((Path::default(), Some(node.state)), |path| (path, None))
            }
            Some(_) => (Path::default(), None),
        };
        (self.searched, self.path, self.adrift) = (path.len(), Rc::new(path), adrift);
        self.undone.clear();
        self.tilts.clear();
        self.follow_the_path();
    }

    fn check_open(&self, cell: Cell) -> Result<(), Error> {
        self.board().check_contains(cell)?;
        if self.board().is_wall(cell) { Err(Error::OnAWall(cell)) } else { Ok(()) }
    }

    fn add_breakpoint(&mut self, condition: Condition) -> Result<Reply, Error> {
        for test in &condition.0 {
            match *test {
                Test::At(Marble::Blue, _) | Test::Verdict(Verdict::Lost) if !self.board().game().has_blue() => {
                    return Err(Error::OneMarble);
                }
                Test::At(_, cell) => self.check_open(cell)?,
                _ => {}
            }
        }
        let number = self.breakpoints.last().map_or(1, |last| last.number + 1);
        let unknown = condition.0.iter().copied().find(|&it| !self.timeline().can_tell(it));
        let breakpoint = Breakpoint { number, condition };
        self.breakpoints.push(breakpoint.clone());
        Ok(Reply::BreakpointSet(breakpoint).then(unknown.map_or(Reply::Nothing, Reply::NeverHolds)))
    }
}

/// Takes out the breakpoint of that number, or all of them if there is no number.
fn delete<T>(breakpoints: &mut Vec<T>, number: Option<usize>, number_of: fn(&T) -> usize) -> Result<Vec<T>, Error> {
    let Some(number) = number else { return Ok(std::mem::take(breakpoints)) };
    let place = breakpoints.iter().position(|it| number_of(it) == number).ok_or(Error::NoSuchBreakpoint(number))?;
    Ok(vec![breakpoints.remove(place)])
}

/// A recursion that would have no limit gets the usual one.
fn fitted(settings: Settings) -> Result<Settings, SettingsError> {
    match settings.in_game(settings.game) {
        Err(SettingsError::NeedsALimit) => fitted(Settings { limit: Some(Limit::default()), ..settings }),
        fitting => fitting,
    }
}
