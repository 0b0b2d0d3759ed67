//! `set`.

use itertools::Itertools;

use super::{Line, Screen, Tag, mistakes::idle_with_advice, say};
use crate::{
    named::Named,
    search::{Algorithm, Limit, Problem, Settings},
    session::command::Setting,
    view::catalogue::grouped,
};

pub fn changed(screen: &mut Screen, setting: &Setting, now: Settings) {
    let news = match setting {
        Setting::Problem(problem) => say!("set-problem", problem, no_win = problem.no_win()).also(limit(now.limit)),
        Setting::Algorithm(Algorithm::Textbook) => say!("set-textbook"),
        Setting::Algorithm(Algorithm::VisitedList) => say!("set-visited-list"),
        Setting::Algorithm(Algorithm::NoVisited) => say!("set-no-visited"),
        Setting::Order(_) => say!("set-order", order = now.order()),
        Setting::Limit(_) => limit(now.limit),
        Setting::MaxStates(states) => say!("set-max-states", states),
        Setting::Mistakes(_) => Line::default(),
        Setting::NoMistakes => say!("set-no-mistake"),
        Setting::Defaults => say!("set-defaults"),
    };
    let brings_an_order = matches!(setting, Setting::Algorithm(_)) && now.order.is_none();
    let order = brings_an_order.then(|| say!("set-order", order = now.order()));
    screen.say(news.also(order.unwrap_or_default()).also(say!("search-restarts")));
    if matches!(setting, Setting::Mistakes(_)) && now.acting_mistakes().next().is_some() {
        screen.hint(say!("set-mistake"));
    }
    idle_with_advice(screen, now);
}

fn limit(limit: Limit) -> Line {
    limit.tilts().map_or_else(|| say!("set-no-limit"), |tilts| say!("set-limit", tilts))
}

pub fn all(screen: &mut Screen, settings: Settings) {
    let row = |name: &str, value: String, choices| [Line::plain(name), Line::of(Tag::Strong, value), choices];
    screen.table([
        row("algorithm", settings.algorithm.name().into(), Line::of(Tag::Faint, Algorithm::names().join(", "))),
        row("order", settings.order().to_string(), say!("choices-order")),
        row("limit", settings.limit.to_string(), say!("choices-limit")),
        row("problem", settings.problem.name().into(), Line::of(Tag::Faint, Problem::names().join(", "))),
        row("max-states", grouped(settings.max_states.0 as u64), say!("choices-max-states")),
        row("mistake", settings.mistakes.to_string(), say!("choices-mistake")),
    ]);
    screen.gap();
    idle_with_advice(screen, settings);
    screen.hint(say!("settings-advice"));
}
