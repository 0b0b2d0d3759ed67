//! What is on screen: a board, a path from its start, and a moment of its search.

use super::{Error, Loaded, command::Setting, examine::Theirs};
use crate::{
    puzzle::{Board, Cell, Direction, Path},
    search::{Condition, Mistakes, Search, Settings, Test},
    timeline::{Extent, Frame, Moment},
};

pub struct Debugger {
    pub(super) loaded: Loaded,
    /// It may have run further than `moment`. Going back only moves `moment`.
    pub(super) search: Search,
    /// While there is one, it is on screen in place of `search`.
    pub(super) theirs: Option<Theirs>,
    pub(super) moment: Moment,
    pub(super) path: Path,
    /// How many of the path's first tilts the search made.
    pub(super) searched: usize,
    /// Tilts that `redo` can make again, the next one last.
    pub(super) undone: Vec<Direction>,
    pub(super) breakpoints: Vec<Breakpoint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breakpoint {
    pub number: usize,
    pub condition: Condition,
}

impl Debugger {
    pub fn new(loaded: Loaded, settings: Settings) -> Self {
        Self {
            search: Search::new(loaded.puzzle.board.clone(), settings),
            loaded: Loaded { pasted: None, ..loaded },
            theirs: None,
            moment: Moment::default(),
            path: Path::default(),
            searched: 0,
            undone: Vec::new(),
            breakpoints: Vec::new(),
        }
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn board(&self) -> &Board {
        self.search.board()
    }

    pub fn settings(&self) -> Settings {
        self.search.settings()
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn current_pop(&self) -> usize {
        self.moment.current_pop()
    }

    pub fn breakpoints(&self) -> &[Breakpoint] {
        &self.breakpoints
    }

    pub(super) fn frame(&self, extent: Extent) -> Frame {
        self.timeline().frame(self.moment, extent)
    }

    /// Breakpoints belong to the board they were set on, so they go with it.
    pub(super) fn load(&mut self, loaded: Loaded) {
        *self = Self::new(loaded, self.settings());
    }

    pub(super) fn edit(&mut self, board: Board) {
        self.loaded.puzzle.board = board;
        self.search_anew(self.settings());
    }

    pub(super) fn set(&mut self, setting: &Setting) -> Result<(), Error> {
        let old = self.settings();
        self.search_anew(match *setting {
            Setting::Problem(problem) => Settings { problem, limit: problem.settings().limit, ..old },
            Setting::Algorithm(algorithm) => Settings { algorithm, ..old },
            Setting::Order(order) => Settings { order, ..old },
            Setting::Limit(limit) => Settings { limit, ..old },
            Setting::MaxStates(max_states) => Settings { max_states, ..old },
            Setting::Mistakes(ref added) => old.with_mistakes(old.mistakes.with_all(added.iter().copied())?),
            Setting::NoMistakes => old.with_mistakes(Mistakes::NONE),
            Setting::Defaults => Settings::default(),
        });
        Ok(())
    }

    fn search_anew(&mut self, settings: Settings) {
        self.theirs = None;
        self.search = Search::new(self.loaded.puzzle.board.clone(), settings);
        self.go_to(Moment::default());
    }

    /// The marbles follow the search: they stand on the state that was taken last.
    pub(super) fn go_to(&mut self, moment: Moment) {
        self.moment = moment;
        let (nodes, pop) = (self.search.nodes(), moment.current_pop());
        self.path = match &self.theirs {
            _ if pop == 0 => Path::default(),
            Some(theirs) => theirs.search.path(pop),
            None => nodes.path(nodes.taken_by(pop).id),
        };
        self.searched = self.path.len();
        self.undone.clear();
    }

    pub(super) fn check_open(&self, cell: Cell) -> Result<(), Error> {
        self.board().check_contains(cell)?;
        if self.board().is_wall(cell) { Err(Error::OnAWall(cell)) } else { Ok(()) }
    }

    pub(super) fn add_breakpoint(&mut self, condition: Condition) -> Result<Breakpoint, Error> {
        for test in &condition.0 {
            if let Test::At(_, cell) = *test {
                self.check_open(cell)?;
            }
        }
        let number = self.breakpoints.last().map_or(1, |last| last.number + 1);
        let breakpoint = Breakpoint { number, condition };
        self.breakpoints.push(breakpoint.clone());
        Ok(breakpoint)
    }

    /// Without a number, all of them. Returns those that were removed.
    pub(super) fn delete_breakpoints(&mut self, number: Option<usize>) -> Result<Vec<Breakpoint>, Error> {
        let removed: Vec<_> =
            self.breakpoints.extract_if(.., |it| number.is_none_or(|number| it.number == number)).collect();
        match number {
            Some(number) if removed.is_empty() => Err(Error::NoSuchBreakpoint(number)),
            _ => Ok(removed),
        }
    }
}
