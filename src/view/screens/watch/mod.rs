//! The screens of a recording: any program's search.

pub(super) mod code;
mod figure;
mod look;
mod network;
pub(super) mod notes;
mod why;

use itertools::Itertools;

use super::{Block, Line, Screen, Weight, say, source::shortened};
use crate::{
    recording::{
        FaultKind, Flat, Name, Value, Watched,
        moment::Moment,
        trace::{AND_THE_NEXT_LEVEL, Event},
    },
    session::{course::Example, reply::Showing},
    view::{
        catalogue::about,
        drawn::figure::{Queue, Snapshot, Variable},
        export,
    },
};

pub fn show<'a>(screen: &mut Screen<'a>, moment: Moment<'a>, showing: &Showing) {
    let watched = moment.watched;
    match showing {
        Showing::Opened | Showing::End => {
            screen.say(how_it_went(watched));
            pop(screen, moment);
            notes::briefly(screen, watched.notes.iter());
            screen.hint(match showing {
                _ if moment.fault().is_some() => say!("watch-cue-at-a-fault"),
                Showing::End if moment.routine().moves.is_empty() => say!("watch-cue-at-the-end"),
                Showing::End => say!("watch-cue-at-the-end-on-a-grid"),
                _ => say!("watch-cue"),
            });
        }
        Showing::Example(Example { name, .. }) => {
            screen.say(about(screen.dialect, "example", name, "task"));
            pop(screen, moment);
            screen.hint(say!("example-cue", name));
        }
        Showing::Pop | Showing::Stopped(..) => {
            if let Showing::Stopped(number, stop) = showing {
                screen.say(say!("breakpoint", number = number.to_string(), condition = stop.to_string()));
            }
            pop(screen, moment);
            for note in watched.notes.iter().filter(|it| it.pop == moment.position.pop) {
                screen.say(notes::sentence(note));
            }
        }
        Showing::Queue => look::queue(screen, moment),
        Showing::Tables => look::tables(screen, moment),
        Showing::Picture => look::picture(screen, moment, figure::main(moment)),
        Showing::Graph => {
            look::picture(screen, moment, network::graph(moment).unwrap_or_else(|| network::tree(moment)))
        }
        Showing::Tree => look::picture(screen, moment, network::tree(moment)),
        Showing::Source => code::listing(screen, moment),
        Showing::Line(line) => code::around(screen, watched, *line),
        Showing::Print(name, indexes) => look::print(screen, moment, name, indexes),
        Showing::Why(state) => why::why(screen, moment, state),
        Showing::Notes => notes::all(screen, watched),
        Showing::Moves => notes::moves(screen, moment),
        Showing::Output => look::output(screen, watched),
        Showing::Breakpoints(all) if all.is_empty() => {
            screen.say(say!("watch-no-breakpoints"));
            screen.hint(say!("watch-no-breakpoints.hint"));
        }
        Showing::Breakpoints(all) => {
            for (number, stop) in all {
                screen.say(say!("breakpoint", number = number.to_string(), condition = stop.to_string()));
            }
            screen.gap();
            screen.hint(say!("watch-breakpoints.hint"));
        }
        Showing::Dump => {
            let dump = serde_json::json!({"watch": export::watch::dump(moment)});
            screen.add(Block::Verbatim(vec![Line::plain(dump)]));
        }
    }
}

/// Of a state or a value in a sentence.
const LONGEST_VALUE: usize = 40;

fn written(state: &Flat) -> String {
    shortened(&Value::of(state).to_string(), LONGEST_VALUE)
}

fn how_it_went(watched: &Watched) -> Line {
    let (name, pops, searches) = (&watched.start.name, watched.pops.len(), watched.count_of_searches());
    let output = watched.end.output.lines().map(str::trim).filter(|it| !it.is_empty()).take(40).join(" / ");
    let size = match (watched.is_cut, searches) {
        (true, _) => say!("watch-cut", name, pops),
        (_, 1) => say!("watch-size", name, pops),
        _ => say!("watch-size-of-several", name, pops, searches),
    };
    size.also(match shortened(&output, 32) {
        _ if output.is_empty() => watched.end.fault.is_none().then(|| say!("watch-printed-nothing")),
        output => Some(say!("watch-printed", output)),
    })
}

fn pop<'a>(screen: &mut Screen<'a>, moment: Moment<'a>) {
    screen.say(what_happened(moment));
    if let Some(fault) = moment.fault() {
        let words = &fault.words;
        screen.say(match (fault.kind, fault.line.map(|it| it.to_string())) {
            (FaultKind::Crash, Some(line)) => say!("watch-crashed-at", line, words),
            (FaultKind::Crash, None) => say!("watch-crashed", words),
            (FaultKind::Timeout, Some(line)) => say!("watch-endless-at", line),
            (FaultKind::Timeout, None) => say!("watch-endless"),
        });
    }
    screen.gap();
    let variable = |(name, value, has_changed): (&str, &Value, _)| Variable {
        name: name.into(),
        value: value.to_string().replace('\n', "\\n"),
        has_changed,
    };
    let variables =
        moment.variables().into_iter().filter(|it| is_worth_room(moment, it.0, it.1)).map(variable).collect_vec();
    // The mark stands on the last put, and the loop may have gone on since.
    let is_after_the_mark = moment.position.step.is_none() && moment.pop().is_some() && !moment.is_a_recursion();
    let when =
        (is_after_the_mark && moment.fault().is_none() && !variables.is_empty()).then(|| say!("watch-after-the-pop"));
    let (figure, code) = (Some(figure::main(moment)), Some(code::of_the_pop(moment)));
    screen.add(Block::Snapshot(Snapshot { figure, code, variables, when, queues: queues(moment) }));
    let legend = moment.routine().tables.first().map(|it| figure::legend(moment, moment.table(it)));
    screen.add_as(Weight::Aside, Block::Prose(vec![legend.unwrap_or_default()]));
    screen.gap();
}

/// A short list is a variable too. But the queue is shown anyway, and a grid or a list of directions would crowd out the rest.
fn is_worth_room(moment: Moment, name: &str, value: &Value) -> bool {
    const MOST_PARTS: usize = 5;
    let is_a_table = || {
        moment.watched.tables.iter().any(|it| {
            *it.name == *name && it.version(moment.time).is_some_and(|it| it.contents.length().is_none_or(|it| it > 2))
        })
    };
    let is_small = || value.flat().len() <= MOST_PARTS && !is_a_table() && !moment.is_a_queue(name);
    name != "_" && (!matches!(value, Value::List(_)) || is_small())
}

fn queues(moment: Moment) -> Vec<Queue> {
    let waiting = moment.waiting();
    let function = moment.is_a_recursion().then(|| &moment.watched.held[moment.search.held[0]].queue);
    let names = moment.search.queues.iter().chain(function);
    let queue = |name: &Name| {
        let items = waiting.iter().copied().filter(|it| it.queue == *name).collect_vec();
        let ends = match moment.search.is_reordered {
            _ if moment.is_a_recursion() => [say!("watch-first-call"), say!("watch-last-call")],
            true => [say!("watch-oldest"), say!("watch-newest")],
            false => [say!("watch-front"), say!("watch-back")],
        };
        let (name, count) = (name.to_string(), items.len());
        Queue { name, ends, count, item: Box::new(move |it| figure::of_a_state(moment, items[it])) }
    };
    names.map(queue).collect()
}

fn what_happened(moment: Moment) -> Line {
    let (watched, searches) = (moment.watched, moment.watched.count_of_searches());
    let Some(pop) = moment.pop() else { return say!("watch-pop-0") };
    let (number, held) = (moment.position.pop, watched.taken_in(pop));
    let (state, queue) = (written(&held.state), held.queue.split(AND_THE_NEXT_LEVEL).next().unwrap_or_default());
    let is_the_first = searches > 1 && moment.search.pops[0] + 1 == number && moment.position.step <= Some(0);
    let begins = is_the_first.then(|| say!("watch-search-begins", search = moment.search_number()));
    if let Some(step) = moment.position.step.and_then(|it| watched.steps(pop).nth(it)) {
        let what = watched.events[step.span].iter().filter_map(|it| what_a_line_did(moment, it)).take(3);
        let changed = moment
            .variables()
            .into_iter()
            .filter(|it| it.2 && is_worth_room(moment, it.0, it.1))
            .take(4)
            .map(|it| format!("{} = {}", it.0, shortened(&it.1.to_string(), LONGEST_VALUE)));
        let changed =
            Some(changed.collect_vec().join(", ")).filter(|it| !it.is_empty()).map(|values| say!("watch-now", values));
        return what
            .chain(changed)
            .chain(begins)
            .fold(say!("watch-line", pop = number, line = step.line.to_string()), Line::also);
    }
    if moment.is_a_recursion() {
        let call = format!("{queue}({})", held.state.iter().format(","));
        let has_returned = matches!(watched.events.get(moment.time), Some(Event::Return));
        return say!("watch-call", pop = number, call, depth = held.depth)
            .also(has_returned.then(|| say!("watch-returns")));
    }
    let puts = watched.children(pop).collect_vec();
    let runs_another = watched
        .pops
        .get(number)
        .is_some_and(|it| pop.span.contains(&watched.searches[it.search].began) && it.search != pop.search);
    say!("watch-take", pop = number, state, queue)
        .also(match puts.len() {
            0 if runs_another => Line::default(),
            0 => say!("watch-puts-nothing"),
            1..=4 => say!("watch-puts", states = puts.iter().map(|it| written(&it.state)).join(" ")),
            states => say!("watch-puts-many", states),
        })
        .also(runs_another.then(|| say!("watch-runs-another")))
        .also(begins)
}

fn what_a_line_did(moment: Moment, event: &Event) -> Option<Line> {
    let is_a_set =
        |name: &Name| moment.watched.tables.iter().any(|it| it.name == *name && it.has_only_members(moment.time));
    Some(match event {
        Event::Test { outcome, part, .. } if part.is_empty() => say!("watch-test", outcome),
        Event::Test { outcome, part, .. } => say!("watch-test-decided", outcome, part = &**part),
        Event::Take { state, .. } => say!("watch-takes", state = written(state)),
        Event::Put { state, .. } => say!("watch-puts", states = written(state)),
        Event::Write { table, at, listed: false, value, .. } => match value {
            Value::Null if is_a_set(table) => say!("watch-removes", table = &**table, member = written(at)),
            _ if is_a_set(table) => say!("watch-adds", table = &**table, member = written(at)),
            _ => say!("watch-sets", entry = entry(table, at), value = value.to_string()),
        },
        _ => return None,
    })
}

/// `dist[1][2]`.
pub fn entry(table: &str, indexes: &Flat) -> String {
    format!("{table}[{}]", indexes.iter().format("]["))
}
