//! The JSON formats. Scripts depend on them: fields may be added, but never changed or removed.

use serde::{Serialize, Serializer};

use crate::{
    named::Named,
    puzzle::{Board, Cell, Outcome, State},
    search::{Mistakes, Settings, Tally},
    session::{Scene, reply::Dump},
    timeline::Ending,
};

pub(super) const FORMAT: u32 = 1;

/// `[row, column]`.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.column()].serialize(serializer)
    }
}

/// `[red, blue]`.
impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.red, self.blue].serialize(serializer)
    }
}

impl Serialize for Mistakes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Named::name))
    }
}

pub(super) fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("these types hold only numbers, strings and lists")
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event {
    Start {
        format: u32,
        rows: Vec<String>,
        algorithm: &'static str,
        limit: Option<u32>,
        order: String,
        mistakes: Mistakes,
    },
    Pop {
        pop: usize,
        red: Cell,
        blue: Cell,
        depth: u32,
        path: String,
        tilts: Vec<TracedTilt>,
        queue: usize,
        visited: usize,
    },
    End {
        answer: i64,
        path: Option<String>,
        pops: usize,
    },
    Stopped {
        pops: usize,
    },
}

#[derive(Serialize)]
struct TracedTilt {
    direction: char,
    first: &'static str,
    red: Option<Cell>,
    blue: Option<Cell>,
    verdict: &'static str,
}

pub fn trace_start(board: &Board, settings: Settings) -> String {
    line(&Event::Start {
        format: FORMAT,
        rows: board.rows(),
        algorithm: settings.algorithm.name(),
        limit: settings.limit.tilts(),
        order: settings.order().to_string(),
        mistakes: settings.mistakes,
    })
}

pub fn trace_pop(Tally { pop, path, queue, visited }: Tally) -> String {
    let tilts = pop.trials.iter().map(|trial| TracedTilt {
        direction: trial.tilt.toward.letter(),
        first: trial.tilt.first.name(),
        red: trial.tilt.red.rest(),
        blue: trial.tilt.blue.rest(),
        verdict: trial.verdict.name(),
    });
    line(&Event::Pop {
        pop: pop.number,
        red: pop.taken.state.red,
        blue: pop.taken.state.blue,
        depth: pop.taken.depth,
        path: path.to_string(),
        tilts: tilts.collect(),
        queue,
        visited,
    })
}

pub fn trace_end(ending: &Ending) -> String {
    let (pops, path) = (ending.pops, ending.path().map(|path| path.to_string()));
    line(&ending.answer().map_or(Event::Stopped { pops }, |answer| Event::End { answer, path, pops }))
}

#[derive(Serialize)]
struct Dumped {
    rows: Vec<String>,
    red: Option<Cell>,
    blue: Option<Cell>,
    path: String,
    outcome: &'static str,
    search: DumpedSearch,
}

#[derive(Serialize)]
struct DumpedSearch {
    algorithm: &'static str,
    limit: Option<u32>,
    pops: usize,
    answer: Option<i64>,
    queue: Vec<State>,
    visited: Vec<State>,
    order: String,
    mistakes: Mistakes,
}

pub fn dump(scene: &Scene, Dump { frame, answer }: &Dump) -> String {
    let (settings, position) = (scene.settings, scene.position);
    let unless_fallen = |cell: Cell| (!scene.board().is_hole(cell)).then_some(cell);
    line(&Dumped {
        rows: scene.board().rows(),
        red: unless_fallen(position.red),
        blue: unless_fallen(position.blue),
        path: scene.path.to_string(),
        outcome: match scene.outcome {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        },
        search: DumpedSearch {
            algorithm: settings.algorithm.name(),
            limit: settings.limit.tilts(),
            pops: frame.moment.pops,
            answer: *answer,
            queue: frame.tape.queue().map(|it| it.node.state).collect(),
            visited: frame.tape.visited().map(|it| it.node.state).collect(),
            order: settings.order().to_string(),
            mistakes: settings.mistakes,
        },
    })
}
