//! Starting a search, running it, and reading its result.

use super::{
    NodeId, Rules, Settings,
    call::call,
    nodes::Nodes,
    pop::pop,
    storage::{Running, Storage},
};
use crate::puzzle::{Board, Direction, Path, Tilt};

pub struct Search {
    pub(super) board: Board,
    settings: Settings,
    pub(super) rules: Rules,
    pub(super) storage: Storage,
    end: Option<End>,
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Won {
        from: NodeId,
        toward: Direction,
    },
    /// Every state that can be reached was tried.
    RanDry,
    /// Some states were left untried because of the limit.
    CutShort,
    /// Blue fell, with the mistake `blue-aborts` on.
    Aborted,
    /// It would have held more than `max_states`. There is no answer, not even -1.
    Stopped,
}

/// Whoever waits for a long run. It is told how far the run is, and may stop it.
pub trait Interrupt {
    fn poll(&mut self, pops: usize) -> Result<(), Interrupted>;

    /// For loops that go one pop at a time: looks only now and then.
    fn poll_now_and_then(&mut self, pops: usize) -> Result<(), Interrupted> {
        if pops.is_multiple_of(POPS_BETWEEN_POLLS) { self.poll(pops) } else { Ok(()) }
    }
}

const POPS_BETWEEN_POLLS: usize = 4096;

#[derive(Debug)]
pub struct Interrupted;

impl Search {
    pub fn new(board: Board, settings: Settings) -> Self {
        let settings = Settings { game: board.game(), ..settings };
        let rules = settings.rules();
        let storage = Storage::new(&board, &rules, settings.max_states);
        Self { end: storage.end_of_queue(rules.limit), board, settings, rules, storage }
    }

    /// A search that has run to its end.
    pub fn finished(board: Board, settings: Settings) -> Self {
        let mut search = Self::new(board, settings);
        search.reach(usize::MAX);
        search
    }

    /// Runs until this many pops are done, or to the end. Says whether there is such a pop.
    pub fn reach(&mut self, pops: usize) -> bool {
        self.end = self.end.or_else(|| run(&self.board, self.rules, &mut self.storage, pops));
        self.pops() >= pops
    }

    /// [`Self::reach`], for a run that may take long.
    pub fn run_to(&mut self, pops: usize, interrupt: &mut dyn Interrupt) -> Result<(), Interrupted> {
        while self.reach(pops.min(self.pops() + POPS_BETWEEN_POLLS)) && self.pops() < pops {
            interrupt.poll(self.pops())?;
        }
        Ok(())
    }

    pub fn finish(&mut self, interrupt: &mut dyn Interrupt) -> Result<(), Interrupted> {
        self.run_to(usize::MAX, interrupt)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn nodes(&self) -> &Nodes {
        &self.storage.nodes
    }

    /// Pops finished so far, or calls begun. The pop that met `max_states` is not finished.
    pub fn pops(&self) -> usize {
        self.storage.nodes.pops() - usize::from(self.end == Some(End::Stopped) && !self.rules.recurses)
    }

    pub fn end(&self) -> Option<End> {
        self.end
    }

    /// The number of tilts in the win, if one was found.
    pub fn tilts_to_win(&self) -> Option<usize> {
        match self.end? {
            End::Won { from, .. } => Some(self.nodes().get(from).depth as usize + 1),
            _ => None,
        }
    }

    pub fn winning_path(&self) -> Option<Path> {
        match self.end? {
            End::Won { from, toward } => Some(self.storage.nodes.path(from).then(toward)),
            _ => None,
        }
    }

    pub fn winning_tilts(&self) -> Option<Vec<Tilt>> {
        Some(self.rules.play.along(&self.board, self.board.start(), &self.winning_path()?).collect())
    }

    /// The fewest tilts, or -1. A search that is still running, or was stopped, has no answer.
    pub fn answer(&self) -> Option<i64> {
        (self.end? != End::Stopped).then(|| self.tilts_to_win().map_or(-1, |tilts| tilts as i64))
    }
}

/// Both arms do the same. In the first the compiler knows the rules, and drops the code for all others. That holds
/// only while whatever the pop hands its rules to is inlined, hence the many `#[inline(always)]`.
/// This function is not: its arguments tell the compiler that a write to the storage cannot change the board.
#[inline(never)]
fn run(board: &Board, rules: Rules, storage: &mut Storage, pops: usize) -> Option<End> {
    let textbook = Rules { limit: rules.limit, ..Settings::default().right_rules() };
    if rules == textbook {
        run_by(board, Rules { tells_unmoved_from_seen: false, ..textbook }, storage, pops)
    } else {
        run_by(board, rules, storage, pops)
    }
}

#[inline(always)]
fn run_by(board: &Board, rules: Rules, storage: &mut Storage, pops: usize) -> Option<End> {
    let mut end = None;
    while end.is_none() && storage.nodes.pops() < pops {
        let flow = if rules.recurses {
            call(board, rules, storage)
        } else {
            pop(board, &rules, &mut Running { storage, rules: &rules })
        };
        end = flow.break_value().or(storage.end_of_queue(rules.limit));
    }
    end
}
