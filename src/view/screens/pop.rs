//! A pop: the state taken, its four tilts with their verdicts, the queue and the visited set.

use super::{ending, lists};
use crate::{
    named::Named,
    puzzle::{Direction, Marble},
    search::{Algorithm, End, NodeId, Pop, Search, Snapshot, Trial, Verdict},
    session::Arrival,
    view::{
        draw::{Panel, Picture, panels},
        page::Page,
        text::{Line, Tag},
        words::{self, grouped, short_path, verdict_tag},
    },
};

pub fn arrived(page: &mut Page, now: Snapshot, arrival: &Arrival) {
    match (arrival, now.end()) {
        (Arrival::End, Some(end)) => return ending::ending(page, now, end),
        (Arrival::Breakpoint(hit), _) => {
            page.write(Line::of(
                Tag::Warning,
                format_args!("Stopped at breakpoint {}: {}.", hit.number, hit.condition),
            ));
        }
        (Arrival::Interrupted, _) => {
            page.write(
                Line::of(Tag::Warning, "Stopped by Ctrl-C.").then(Line::prose(" Nothing is lost: `continue` goes on.")),
            );
        }
        _ => {}
    }
    if let Some(end) = now.end().and_then(ending::in_brief) {
        page.foot(end);
    } else if let Some(tried @ 1..) = now.moment.tilts {
        let pop = now.search.replay(now.moment.current_pop());
        page.foot(reason(now.search, &pop, &pop.trials[tried - 1]));
    }
    moment(page, now);
}

/// The same for a moment whether it was reached forwards or backwards.
pub fn moment(page: &mut Page, now: Snapshot) {
    let search = now.search;
    let (shown, met_again) = match now.moment.current_pop() {
        0 => {
            page.say("**Pop 0:** nothing is taken yet. The queue holds the start, state 1.");
            (vec![state_panel(NodeId::START, now)], Vec::new())
        }
        number => {
            let pop = search.replay(number);
            let tried = &pop.trials[..now.moment.tilts.unwrap_or(pop.trials.len())];
            page.say(heading(search, &pop));
            notes(search, &pop, tried).into_iter().for_each(|note| page.foot(Line::prose(&note)));
            let untried = search.settings().order().0.into_iter().skip(tried.len());
            let tilts = tried.iter().map(|trial| trial_panel(trial.tilt.toward, search, trial));
            let all = [state_panel(pop.taken.id, now)]
                .into_iter()
                .chain(tilts)
                .chain(untried.map(|it| untried_panel(it, now)));
            (all.collect(), tried.iter().filter_map(|trial| search.seen_by(trial)).collect())
        }
    };
    page.blank();
    page.extend(panels(search.board(), &shown, page.tight_room().less(lists::FEWEST_LINES)));
    page.blank();
    lists::both(page, now, &met_again);
}

fn heading(search: &Search, pop: &Pop) -> String {
    let from = if search.rules().take == crate::search::QueueEnd::Back { "back" } else { "front" };
    let path = match pop.taken.depth {
        0 => "the start".into(),
        _ => format!("path {}", short_path(&search.nodes().path(pop.taken.id))),
    };
    let (number, depth) = (grouped(pop.number), grouped(pop.taken.depth));
    format!("**Pop {number}:** take state {} from the {from} of the queue. Depth {depth}, {path}.", pop.taken.id)
}

pub fn state_panel(id: NodeId, now: Snapshot) -> Panel {
    let state = now.node(id).state;
    Panel::new(format_args!("state {id}"), Picture::of_state(state)).caption(words::state(state))
}

pub fn trial_panel(title: impl std::fmt::Display, search: &Search, trial: &Trial) -> Panel {
    if trial.verdict == Verdict::Repeat {
        let panel = Panel::new(title, Picture::of_state(trial.tilt.before()));
        return panel.caption(Line::of(Tag::Faint, "not tried")).caption(words::verdict(trial.verdict));
    }
    let seen_as = search.seen_by(trial);
    let verdict = match (trial.queued_as(), seen_as) {
        (Some(id), _) => format!("queued as {id}"),
        (_, Some(id)) if search.rules().key != crate::search::Key::EachMarble => format!("seen: state {id}"),
        _ => trial.verdict.name().into(),
    };
    let panel = Panel::new(title, Picture::of_tilt(trial.tilt)).caption(words::ends(trial.tilt));
    let panel = panel.caption(Line::of(verdict_tag(trial.verdict), verdict));
    if search.settings().algorithm != Algorithm::VisitedList || !trial.verdict.looked_up() {
        return panel;
    }
    let (scanned, length) = (search.scan_length(trial, seen_as), search.marked(trial.known).len());
    panel.caption(Line::plain(format_args!("scan {scanned} of {length}")))
}

/// In the middle of a pop, this does not let on that a win will cut the pop short.
fn untried_panel(toward: Direction, now: Snapshot) -> Panel {
    let title = Line::of(Tag::Strong, toward);
    match now.current().filter(|_| now.moment.tilts.is_none()) {
        Some(id) => {
            Panel::new(toward, Picture::of_state(now.node(id).state)).caption(Line::of(Tag::Faint, "not tried"))
        }
        None => Panel { title, picture: None, captions: vec![Line::default(); 2] },
    }
}

/// What is special about this pop, for the verdicts that do not explain themselves.
fn notes(search: &Search, pop: &Pop, tried: &[Trial]) -> Option<String> {
    let is_whole = tried.len() == pop.trials.len();
    let queues_the_start =
        |trial: &&Trial| trial.verdict == Verdict::Queued && trial.tilt.after() == search.board().start();
    match tried.iter().find(queues_the_start).and_then(Trial::queued_as) {
        Some(id) if search.settings().algorithm == Algorithm::VisitedList => {
            Some(format!("State {id} is the start again: this algorithm never marked the start."))
        }
        _ if is_whole && tried.iter().any(|trial| trial.verdict == Verdict::TooDeep) => {
            Some(format!("too-deep: a state at depth {} has no tilt left to win with.", pop.taken.depth + 1))
        }
        _ => None,
    }
}

/// A tilt, its verdict, and why.
pub fn reason(search: &Search, pop: &Pop, trial: &Trial) -> Line {
    Line::plain(format_args!("{}: ", words::capital(trial.tilt.toward))).then(verdict_because(search, pop, trial))
}

pub fn verdict_because(search: &Search, pop: &Pop, trial: &Trial) -> Line {
    let (tilt, settings) = (trial.tilt, search.settings());
    let state = tilt.after();
    let because = match trial.verdict {
        Verdict::Repeat => {
            format!("state {} was made by tilting {}, so that is not tried again", pop.taken.id, tilt.toward)
        }
        Verdict::Won if tilt.blue.fell() => "red fell, and the mistake does not look at blue".into(),
        Verdict::Won => "red fell and blue did not".into(),
        Verdict::Lost if tilt.red.fell() => "red fell, but blue fell too".into(),
        Verdict::Lost => "blue fell".into(),
        Verdict::Unmoved if tilt.moved() => "red did not move, and the mistake does not look at blue".into(),
        Verdict::Unmoved => "neither marble moved".into(),
        Verdict::Seen if settings.rules().key == crate::search::Key::EachMarble => {
            format!("red has been on {} and blue on {}, together or not", state.red, state.blue)
        }
        Verdict::Seen => {
            let id = search.seen_by(trial).unwrap_or(NodeId::START);
            match search.nodes().get(id).state == state {
                true => format!("{state} is already visited, as state {id}"),
                false => {
                    format!("{} was on {} in state {id}, and the mistake looks no further", Marble::Red, state.red)
                }
            }
        }
        Verdict::TooDeep => format!("a state at depth {} has no tilt left to win with", pop.taken.depth + 1),
        Verdict::Queued if !settings.rules().store.is_some() => {
            format!("with no visited set, {state} is queued unchecked")
        }
        Verdict::Queued => format!("{state} is not in visited, so it joins the queue"),
    };
    let gives_up = trial.verdict == Verdict::Lost && search.end() == Some(End::Aborted);
    let tail = if gives_up { ", and the mistake ends the whole search" } else { "" };
    words::verdict(trial.verdict).then(Line::prose(&format!(", because {because}{tail}.")))
}
