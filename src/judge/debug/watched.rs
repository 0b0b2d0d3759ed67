//! Where in a watched program's states the marbles are.

use itertools::Itertools;

use crate::{
    judge::{Program, Run},
    puzzle::{Board, Cell},
    recording::{
        Flat, Place, Recording, Value,
        queue::Queue,
        report::{Focus, MOST_EVENTS, Report, parse},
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
                .filter(|&it| board.size().contains(it) && (it != Cell::default() || board.game().is_a_maze()))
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
    /// If a marble is one number: what a row counts for in it, on the board that this was learned from.
    pub(super) stride: Option<i64>,
}

impl WatchedLayout {
    /// As [`Program::run_suite`]. Each run is ended after `most` events.
    pub async fn runs<P: Program>(&self, program: &mut P, boards: &[Board], most: usize) -> Result<Vec<Run>, P::Error> {
        // A place that fell silent before the end would leave puts without their takes.
        let (names, most_events, most_of_a_place) = (self.queue.names(), most, most * 10);
        let focus = Focus { names, most_events, most_of_a_place, ..survey(program, most) };
        // It was watched to learn this layout, so it can be.
        Ok(program.watch(boards, &focus).await?.unwrap_or_default())
    }

    pub async fn run<P: Program>(&self, program: &mut P, board: &Board, most: usize) -> Result<Run, P::Error> {
        Ok(self.runs(program, std::slice::from_ref(board), most).await?.pop().unwrap_or_default())
    }

    /// A stride may be the board's width or height, so the one that gives the start is taken.
    pub fn recording(&self, board: &Board, run: &Run) -> Recording<Cells> {
        let read = |stride| self.recording_among(board, &unpacked(&run.events, stride));
        let sides = [board.size().columns(), board.size().rows()].map(|it| it as i64);
        let mut all = self.stride.into_iter().flat_map(|it| [it, sides[0], sides[1]]).map(|it| read(Some(it)));
        let found = all.find(|it| it.events.first().and_then(|it| it.state.state()) == Some(board.start()));
        found.unwrap_or_else(|| read(self.stride))
    }

    pub(super) fn recording_among(&self, board: &Board, reports: &[Report]) -> Recording<Cells> {
        let recording = self.queue.record(reports);
        recording
            .read(|state| self.numbering.cells(board, &self.places.iter().map(|it| state.number_at(it)).collect_vec()))
    }
}

/// With steps in proportion to so many events, for a program that hangs where it reports nothing.
pub(super) fn survey(program: &impl Program, events: usize) -> Focus {
    let whole = Focus::survey(program.text().is_none_or(|it| it.language.is_interpreted()));
    Focus { most_steps: whole.most_steps / MOST_EVENTS * events, ..whole }
}

/// The reports, with rows and columns in place of each board and, given a stride, of each number.
pub(super) fn unpacked(events: &str, stride: Option<i64>) -> Vec<Report> {
    parse(events).into_iter().update(|it| it.value = with_cells(&it.value, stride)).collect()
}

fn with_cells(value: &Value, stride: Option<i64>) -> Value {
    match (value, stride) {
        (&Value::Int(number), Some(stride)) => Value::List([number / stride, number % stride].map(Value::Int).into()),
        (Value::List(parts), _) => {
            Value::List(marbles_on(parts).unwrap_or_else(|| parts.iter().map(|it| with_cells(it, stride)).collect()))
        }
        _ => value.clone(),
    }
}

/// `None` unless these are the rows of a board, as texts or as lists of characters.
fn marbles_on(rows: &[Value]) -> Option<Flat> {
    let holds = |row: &Value, symbol: &str| match row {
        Value::Text(text) => text.split_once(symbol).map(|(before, _)| before.chars().count()),
        _ => row.parts().iter().position(|it| matches!(it, Value::Text(it) if **it == *symbol)),
    };
    let cell = |symbol| rows.iter().enumerate().find_map(|(row, it)| Some([row, holds(it, symbol)?]));
    let numbers = |symbol| cell(symbol).map_or([-1; 2], |it| it.map(|it| it as i64)).map(Value::Int);
    let is_a_board = rows.iter().filter(|it| it.length() > Some(2) && holds(it, "#").is_some()).count() > 2;
    is_a_board.then(|| ["R", "B"].into_iter().flat_map(numbers).collect())
}
