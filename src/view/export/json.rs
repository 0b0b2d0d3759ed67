//! The JSON formats. Scripts depend on them: fields may be added, but never changed or removed.

use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::{
    named::Named,
    puzzle::{Board, Cell, Path, State},
    recording::History,
    search::{Event, Mistakes, Node, Pop, Settings, TriedTilt},
    session::{Scene, reply::Dump},
    timeline::{Ending, Standing},
};

pub(super) const FORMAT: u32 = 1;

/// `[row, column]`, or `null` for a marble that is not in the game.
impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (*self != Self::NOWHERE).then(|| [self.row(), self.column()]).serialize(serializer)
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

/// There may be millions of these, and a type is written much sooner than a [`Value`] is built.
#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Traced {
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
    Call {
        call: usize,
        red: Cell,
        blue: Cell,
        depth: u32,
        path: String,
    },
    Tilt {
        call: usize,
        #[serde(flatten)]
        tilt: TracedTilt,
    },
    Return {
        call: usize,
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
    line(&json!({
        "event": "start",
        "format": FORMAT,
        "rows": board.rows(),
        "algorithm": settings.algorithm.name(),
        "limit": settings.limit().tilts(),
        "order": settings.order().to_string(),
        "mistakes": settings.mistakes,
        "game": settings.game.name(),
    }))
}

impl From<&TriedTilt> for TracedTilt {
    fn from(TriedTilt { tilt, verdict, .. }: &TriedTilt) -> Self {
        Self {
            direction: tilt.toward.letter(),
            first: tilt.marbles().next().unwrap_or(tilt.first).name(),
            red: tilt.red.rest(),
            blue: tilt.blue.rest(),
            verdict: verdict.name(),
        }
    }
}

/// A line for the call, and one for each thing that happens before the next.
pub fn trace_call(Node { id, state: State { red, blue }, depth }: Node, path: &Path, events: &[Event]) -> String {
    let traced = |event: &Event| match event {
        Event::Tilt(call, trial) => Traced::Tilt { call: call.id.number(), tilt: trial.into() },
        Event::Return(call) => Traced::Return { call: call.id.number() },
    };
    let call = Traced::Call { call: id.number(), red, blue, depth, path: path.to_string() };
    [call].into_iter().chain(events.iter().map(traced)).map(|it| line(&it)).join("\n")
}

/// With the lengths that it leaves the queue and the visited set at.
pub fn trace_pop(pop: &Pop, path: &Path, queue: usize, visited: usize) -> String {
    line(&Traced::Pop {
        pop: pop.number,
        red: pop.taken.state.red,
        blue: pop.taken.state.blue,
        depth: pop.taken.depth,
        path: path.to_string(),
        tilts: pop.tilts.iter().map_into().collect(),
        queue,
        visited,
    })
}

pub fn trace_end(ending: &Ending) -> String {
    let (pops, path) = (ending.pops, ending.path().map(|path| path.to_string()));
    let Some(answer) = ending.answer() else { return trace_stopped(pops) };
    line(&json!({"event": "end", "answer": answer, "path": path, "pops": pops}))
}

pub(super) fn trace_stopped(pops: usize) -> String {
    line(&json!({"event": "stopped", "pops": pops}))
}

#[derive(Serialize)]
struct Dumped {
    rows: Vec<String>,
    red: Option<Cell>,
    blue: Option<Cell>,
    path: String,
    outcome: &'static str,
    search: DumpedSearch,
    #[serde(skip_serializing_if = "Option::is_none")]
    watch: Option<serde_json::Value>,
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
    game: &'static str,
    /// Outermost first.
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<Vec<State>>,
    #[serde(flatten)]
    program: Option<Value>,
}

/// `unknown` has the fields that say nothing of the learner's program. They keep their types, for scripts that read them.
fn of_a_program(search: &History<State>, scene: &Scene) -> Value {
    let unseen = [scene.is_adrift.then_some("path"), (!search.has_a_tree()).then_some("queue")];
    let unknown = unseen.into_iter().flatten().chain(["algorithm", "limit", "visited", "order", "mistakes"]);
    let taken = search.taken().take(scene.pop).map(|it| it.node.state);
    json!({"taken": taken.collect_vec(), "unknown": unknown.collect_vec()})
}

pub fn dump(scene: &Scene, Dump { frame, answer }: &Dump) -> String {
    let program = scene.finding.as_ref().map(|it| of_a_program(it.sample.history(), scene));
    // Open calls are on the tape in the order in which they were made.
    let open = frame.tape.states.iter().filter(|it| it.standing != Standing::Done).map(|it| it.node.state);
    let (settings, position) = (scene.settings, scene.position);
    let unless_fallen = |cell: Cell| (!scene.board().is_hole(cell)).then_some(cell);
    line(&Dumped {
        rows: scene.board().rows(),
        red: unless_fallen(position.red),
        blue: unless_fallen(position.blue),
        path: scene.path.to_string(),
        outcome: scene.outcome.into(),
        search: DumpedSearch {
            algorithm: settings.algorithm.name(),
            limit: settings.limit().tilts(),
            pops: frame.moment.pops,
            answer: *answer,
            queue: frame.tape.queue().filter(|_| !frame.is_a_recursion()).map(|it| it.node.state).collect(),
            visited: frame.tape.visited().map(|it| it.node.state).collect(),
            order: settings.order().to_string(),
            mistakes: settings.mistakes,
            game: settings.game.name(),
            stack: frame.stack.as_ref().map(|it| open.take(it.count).collect()),
            program,
        },
        watch: scene.detail().map(super::watch::dump),
    })
}
