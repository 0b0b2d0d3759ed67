//! Running the program again, and what all of its runs have in common.

use itertools::Itertools;

use super::{Clue, Layout, Trace};
use crate::{
    judge::{Attempt, Program, Run},
    puzzle::{self, Board, Direction, Outcome, State, Tilt},
    search::Problem,
    timeline::learner::links::{links, moves, tilts},
};

/// Fewer could agree by chance.
const FEWEST_RUNS: usize = 3;

/// A run, with the states that it printed.
#[derive(Clone)]
pub struct Sample {
    pub attempt: Attempt,
    pub trace: Trace,
}

impl Sample {
    pub fn board(&self) -> &Board {
        &self.attempt.board
    }

    pub fn took(&self, state: State) -> bool {
        self.trace.taken.contains(&state)
    }

    pub fn answer(&self) -> Option<i64> {
        self.attempt.got.as_ref().map(|it| it.number)
    }
}

pub struct Lab<'a, P> {
    pub problem: Problem,
    pub layout: Layout,
    pub program: &'a mut P,
    /// The boards of the suite that it has run.
    pub survey: Vec<Sample>,
}

/// A step, as it is on a board that has been turned.
pub struct Turned<'a> {
    pub sample: &'a Sample,
    pub tilt: Tilt,
    pub yours: State,
}

impl<P: Program> Lab<'_, P> {
    pub fn sample(&self, board: Board, mut run: Run) -> Sample {
        let trace = self.layout.read(self.problem, &board, &mut run);
        Sample { attempt: Attempt::judge(self.problem, board, run), trace }
    }

    pub fn run(&mut self, board: Board) -> Result<Sample, P::Error> {
        let run = self.program.run(&board)?;
        Ok(self.sample(board, run))
    }

    /// With the marbles moved to a legal state.
    pub fn run_from(&mut self, board: &Board, state: State) -> Result<Sample, P::Error> {
        self.run(board.starting_at(state).expect("the state is legal"))
    }

    /// Runs it from before a tilt, on the board turned four ways. `goes_wrong` is `None` for a run that does not tell.
    pub fn directions(
        &mut self,
        board: &Board,
        tilt: Tilt,
        mut yours: State,
        goes_wrong: impl Fn(Turned) -> Option<bool>,
    ) -> Result<Option<Clue>, P::Error> {
        let (mut board, mut toward, mut wrong) =
            (board.starting_at(tilt.before()).expect("the state is legal"), tilt.toward, Vec::new());
        for _ in Direction::ALL {
            let sample = self.run(board.clone())?;
            match goes_wrong(Turned { sample: &sample, tilt: puzzle::tilt(&board, board.start(), toward), yours }) {
                Some(true) => wrong.push(toward),
                Some(false) => {}
                None => return Ok(None),
            }
            yours = State { red: board.size().turned(yours.red), blue: board.size().turned(yours.blue) };
            (board, toward) = (board.turned(), toward.turned());
        }
        let in_order = Direction::ALL.into_iter().filter(|it| wrong.contains(it)).collect_vec();
        Ok((!wrong.is_empty()).then_some(if wrong.len() == Direction::ALL.len() {
            Clue::EveryDirection
        } else {
            Clue::OnlyToward(in_order)
        }))
    }

    /// By how much it is off on every board that is won well within the limit, if that is always the same.
    pub fn constant_error(&self) -> Option<i64> {
        const WELL_WITHIN: i64 = 8;
        let won = self.survey.iter().filter(|it| (1..=WELL_WITHIN).contains(&it.attempt.expected.number));
        let error = won.map(|it| Some(it.answer()? - it.attempt.expected.number)).all_equal_value().ok()??;
        (error != 0 && self.problem != Problem::CanWin).then_some(error)
    }

    pub fn goes_deep(&self) -> bool {
        const FEWEST_THAT_TELL: usize = 6;
        let telling = self.survey.iter().filter(|it| it.trace.taken.len() >= FEWEST_THAT_TELL);
        let all = telling.map(|it| links(it.board(), &it.trace.taken));
        let all = all.filter(|it| it.all.iter().flatten().all(|link| !link.is_wrong)).collect_vec();
        let out_of_order = all.iter().filter(|it| !it.is_breadth_first).count();
        out_of_order >= FEWEST_RUNS && 2 * out_of_order > all.len()
    }

    /// Backtracking goes on after a win, to find a shorter one.
    pub fn stops_at_first_win(&self) -> bool {
        let mut won = self.survey.iter().filter(|it| it.answer() > Some(0) && it.trace.is_whole);
        let goes_no_further =
            |it: &Sample| it.trace.taken.iter().rev().skip(1).all(|&state| winning_tilt(it.board(), state).is_none());
        won.clone().all(goes_no_further) || won.all(|it| it.trace.ends_on_a_fall)
    }

    /// Whether each search that missed a win ended at a state where blue can fall.
    pub fn ends_at_losses(&self) -> bool {
        let missed = self.survey.iter().filter(|it| it.attempt.expected.number > 0 && it.answer() <= Some(0));
        let is_at_a_loss = |it: &Sample| {
            it.trace.last.last().is_some_and(|&last| tilts(it.board(), last).any(|tilt| tilt.blue.fell()))
        };
        let ends = missed.map(is_at_a_loss).collect_vec();
        ends.len() >= FEWEST_RUNS && !ends.contains(&false)
    }

    /// Whether no run makes this tilt from the start, though several could and had the time.
    pub fn never_tilts(&self, toward: Direction) -> bool {
        let lasting =
            self.survey.iter().filter(|it| !(1..=2).contains(&it.attempt.expected.number) && it.trace.is_whole);
        let chances = lasting.filter_map(|it| {
            let tilt = moves(it.board(), it.board().start()).find(|tilt| tilt.toward == toward && tilt.moved())?;
            Some(
                links(it.board(), &it.trace.taken)
                    .all
                    .iter()
                    .zip(&it.trace.taken)
                    .any(|(link, &state)| state == tilt.after() && link.is_some_and(|it| it.parent == 0)),
            )
        });
        let made = chances.collect_vec();
        made.len() >= FEWEST_RUNS && !made.contains(&true)
    }
}

pub fn winning_tilt(board: &Board, state: State) -> Option<Tilt> {
    tilts(board, state).find(|tilt| tilt.outcome() == Outcome::Won)
}
