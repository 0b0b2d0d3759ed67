//! Where in a watched program's states the marbles are.

use itertools::Itertools;

use crate::{
    judge::{Program, Run},
    puzzle::{Board, Cell},
    recording::{
        Place, Recording,
        queue::Queue,
        report::{Focus, Report, parse},
    },
    timeline::reading::Cells,
};

/// The order of a state's numbers: two for each marble.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Numbering {
    pub is_blue_first: bool,
    pub is_column_first: bool,
    pub counts_from_one: bool,
}

impl Numbering {
    /// `places` are those of red's row and column, then blue's.
    pub fn of(places: &[impl Ord], counts_from_one: bool) -> Self {
        let is_blue_first = places.get(2).is_some_and(|it| *it < places[0]);
        Self { is_blue_first, is_column_first: places[1] < places[0], counts_from_one }
    }

    /// What a program has for the board's start.
    pub fn start(board: &Board, counts_from_one: bool) -> Vec<i64> {
        board.start().numbers().into_iter().map(|it| i64::from(it) + i64::from(counts_from_one)).collect()
    }

    /// A cell is `None` for what stands for a fallen marble, such as -1 or (0,0).
    pub fn cells(self, board: &Board, numbers: &[Option<i64>]) -> Cells {
        let from_zero = |number: Option<i64>| number?.checked_sub(self.counts_from_one.into())?.try_into().ok();
        let cell = |pair: &[Option<i64>]| {
            Some(Cell::new(from_zero(pair[0])?, from_zero(pair[1])?))
                .filter(|&it| board.size().contains(it) && it != Cell::NOWHERE)
        };
        Cells { red: cell(numbers), blue: numbers.get(2..4).map_or(Some(Cell::NOWHERE), cell) }
    }
}

/// How to find a program's search among what its watcher reports.
#[derive(Clone, Debug)]
pub struct WatchedLayout {
    pub queue: Queue,
    /// Of red's row and column, then blue's.
    pub(super) places: Vec<Place>,
    pub numbering: Numbering,
}

impl WatchedLayout {
    /// As [`Program::run_suite`]. Each run is ended after `most` events.
    pub async fn runs<P: Program>(&self, program: &mut P, boards: &[Board], most: usize) -> Result<Vec<Run>, P::Error> {
        // It was watched to learn this layout, so it can be.
        Ok(program
            .watch(
                boards,
                &Focus { names: self.queue.names(), most_events: most, most_of_a_place: most, ..Focus::survey(true) },
            )
            .await?
            .unwrap_or_default())
    }

    pub async fn run<P: Program>(&self, program: &mut P, board: &Board, most: usize) -> Result<Run, P::Error> {
        Ok(self.runs(program, std::slice::from_ref(board), most).await?.pop().unwrap_or_default())
    }

    pub fn recording(&self, board: &Board, run: &Run) -> Recording<Cells> {
        self.recording_among(board, &parse(&run.events))
    }

    pub(super) fn recording_among(&self, board: &Board, reports: &[Report]) -> Recording<Cells> {
        let recording = self.queue.record(reports);
        recording
            .read(|state| self.numbering.cells(board, &self.places.iter().map(|it| state.number_at(it)).collect_vec()))
    }
}
