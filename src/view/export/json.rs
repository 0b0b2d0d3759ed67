//! The JSON formats. Scripts depend on them: fields may be added, but never changed or removed.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use crate::{
    named::Named,
    puzzle::{Board, Cell, Outcome, State},
    search::{Mistakes, Settings, Tally},
    session::{Scene, reply::Dump},
    timeline::{
        Ending,
        learner::{Form, TheirSearch},
    },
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

pub(super) fn trace_stopped(pops: usize) -> String {
    line(&Event::Stopped { pops })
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
    #[serde(flatten)]
    theirs: Option<DumpedOfTheirs>,
}

#[derive(Serialize)]
struct DumpedOfTheirs {
    taken: Vec<State>,
    /// Outermost first.
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<Vec<State>>,
    /// The fields that say nothing of the learner's program. They keep their types, for scripts that read them.
    unknown: Vec<&'static str>,
}

impl DumpedOfTheirs {
    fn new(search: &TheirSearch, scene: &Scene) -> Self {
        let open = search.taken_in(scene.pop).into_iter().flat_map(|it| search.ancestry(it.node.id));
        let stack = (search.form == Form::Calls)
            .then(|| open.map(|it| it.node.state).collect_vec().into_iter().rev().collect());
        let unseen = [scene.is_adrift.then_some("path"), (!search.has_a_tree()).then_some("queue")];
        Self {
            taken: search.taken().take(scene.pop).map(|it| it.node.state).collect(),
            stack,
            unknown: unseen
                .into_iter()
                .flatten()
                .chain(["algorithm", "limit", "visited", "order", "mistakes"])
                .collect(),
        }
    }
}

pub fn dump(scene: &Scene, Dump { frame, answer, theirs }: &Dump) -> String {
    let theirs = theirs.as_ref().map(|it| DumpedOfTheirs::new(&it.sample.search, scene));
    let has_a_queue = theirs.as_ref().is_none_or(|it| it.stack.is_none());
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
            queue: frame.tape.queue().filter(|_| has_a_queue).map(|it| it.node.state).collect(),
            visited: frame.tape.visited().map(|it| it.node.state).collect(),
            order: settings.order().to_string(),
            mistakes: settings.mistakes,
            theirs,
        },
    })
}
