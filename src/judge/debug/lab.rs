//! Running the program again: plainly for its answer, or so as to see its search.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{
    PrintedLayout, WatchedLayout,
    answer::judge_kindly,
    printed::{LAST_KEPT, PrintedStates},
};
use crate::{
    judge::{Attempt, Exit, Program, Run, suite},
    puzzle::{Board, Game, State, Tilt},
    recording::{
        History, Recording,
        report::{MOST_EVENTS, NotWatched, parse, was_stopped},
    },
    search::Problem,
    timeline::reading::{
        Cells, Held, Reading,
        moves::{has_a_fall, moves, winning_tilt},
    },
};

/// How the program's search is seen.
#[derive(Clone, Debug)]
pub enum Method {
    Watched(WatchedLayout),
    Printed(PrintedLayout, NotWatched),
}

/// A run, with what was seen of its search.
#[derive(Clone)]
pub struct Sample {
    pub attempt: Attempt,
    pub recording: Recording<Cells>,
    pub reading: Reading,
    /// Whether the search was seen to its end.
    pub is_whole: bool,
    /// The last states that it was seen to take.
    pub last: Vec<State>,
    /// The very last one has a fallen marble.
    pub ends_on_a_fall: bool,
}

impl Sample {
    pub fn board(&self) -> &Board {
        &self.attempt.board
    }

    pub fn history(&self) -> &History<State> {
        &self.reading.history
    }

    /// Each state that it took with no marble fallen: the first of its takes at the least depth.
    pub fn best_takes(&self) -> FxHashMap<State, &Held> {
        let in_play = self.history().taken().filter(|it| !has_a_fall(self.board(), it.node.state));
        let takes = in_play.into_grouping_map_by(|it| it.node.state).min_by_key(|_, it| it.node.depth);
        takes.into_iter().collect()
    }

    pub fn ends_at_a_win(&self) -> bool {
        self.is_whole
            && (self.ends_on_a_fall || self.last.last().is_some_and(|&it| winning_tilt(self.board(), it).is_some()))
    }

    pub fn answer(&self) -> Option<i64> {
        self.attempt.got.as_ref().map(|it| it.number)
    }
}

pub struct Lab<'a, P> {
    pub problem: Problem,
    pub game: Game,
    pub program: &'a mut P,
    pub method: Method,
    /// A watched program may print its states as well.
    pub layout: Option<PrintedLayout>,
}

impl<P: Program> Lab<'_, P> {
    pub async fn attempts(&mut self, boards: &[Board], is_patient: bool) -> Result<Vec<Attempt>, P::Error> {
        let runs =
            if is_patient { self.program.run_patiently(boards).await? } else { self.program.run_suite(boards).await? };
        Ok(boards.iter().zip(runs).map(|(board, run)| self.judge(board, run)).collect())
    }

    pub async fn attempt(&mut self, board: &Board) -> Result<Attempt, P::Error> {
        let run = self.program.run(board).await?;
        Ok(self.judge(board, run))
    }

    fn judge(&self, board: &Board, mut run: Run) -> Attempt {
        if let Some(layout) = &self.layout {
            layout.part_a_glued_answer(self.problem, board, &mut run);
            layout.remove_states(&mut run);
        }
        judge_kindly(self.problem, board.clone(), run)
    }

    /// As much of the search as there is room for.
    pub async fn look(&mut self, board: &Board) -> Result<Sample, P::Error> {
        let run = match &self.method {
            Method::Watched(layout) => layout.run(self.program, board, MOST_EVENTS).await?,
            Method::Printed(..) => self.program.run(board).await?,
        };
        Ok(self.sample(board, run))
    }

    /// With the marbles moved to a state that is in play. `None` in a maze, whose start a program is not told.
    pub async fn look_from(&mut self, board: &Board, state: State) -> Result<Option<Sample>, P::Error> {
        if self.game.is_a_maze() {
            return Ok(None);
        }
        self.look(&board.starting_at(state).expect("the state is in play")).await.map(Some)
    }

    /// Whether it takes a state that is two tilts away before one that is a single tilt away, on a board with a fork.
    pub async fn goes_deep(&mut self) -> Result<bool, P::Error> {
        const FORK: &str = "####### #R..#B# #.#.### #.....# #####O# #######";
        let is_a_maze = self.game.is_a_maze();
        let fork = if is_a_maze { suite::probe_maze() } else { suite::board_in(FORK, self.game) };
        for board in suite::turns(fork).take(if is_a_maze { 1 } else { 4 }) {
            let after = |state| moves(&board, state).map(Tilt::after);
            let near = after(board.start()).chain([board.start()]).collect_vec();
            let is_two_away = |state: &State| !near.contains(state) && near.iter().any(|&it| after(it).contains(state));
            let taken = self.look(&board).await?.history().taken().map(|it| it.node.state).collect_vec();
            if taken.iter().position(is_two_away).is_some_and(|at| near.iter().any(|it| !taken[..at].contains(it))) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn sample(&self, board: &Board, mut run: Run) -> Sample {
        match &self.method {
            Method::Watched(layout) => {
                let recording = layout.recording(board, &run);
                let reading = Reading::new(board, &recording);
                let events = std::mem::take(&mut run.events);
                let is_whole = !was_stopped(&parse(events.lines().next_back().unwrap_or_default()));
                // The watcher has ended the run, so what it printed is no answer.
                run.exit = if is_whole { run.exit } else { Exit::TimedOut };
                let last = reading.history.taken().map(|it| it.node.state).tail(LAST_KEPT).collect_vec();
                let ends_on_a_fall = last.last().is_some_and(|&it| has_a_fall(board, it));
                Sample { attempt: self.judge(board, run), recording, reading, is_whole, last, ends_on_a_fall }
            }
            Method::Printed(layout, _) => {
                layout.part_a_glued_answer(self.problem, board, &mut run);
                let PrintedStates { takes, is_whole, last, ends_on_a_fall } = layout.states(board, &run);
                let recording = Recording { events: takes, has_puts: false };
                let reading = Reading::new(board, &recording);
                Sample { attempt: self.judge(board, run), recording, reading, is_whole, last, ends_on_a_fall }
            }
        }
    }
}
