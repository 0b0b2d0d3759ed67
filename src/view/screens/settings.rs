//! `set`.

use itertools::Itertools;

use super::{Dialect, Line, Screen, Tag, mistakes::idle_with_advice, say};
use crate::{
    named::Named,
    puzzle::Game,
    search::{Algorithm, Limit, Problem, Settings},
    session::command::Setting,
    view::catalogue::{about, grouped},
};

pub fn changed(screen: &mut Screen, setting: &Setting, now: Settings) {
    let news = match setting {
        Setting::Problem(Problem::Maze) => say!("set-maze-problem").also(limit(screen.dialect, now.limit())),
        Setting::Problem(problem) => {
            say!("set-problem", problem, no_win = problem.no_win()).also(limit(screen.dialect, now.limit()))
        }
        Setting::Game(_) => say!(screen.dialect, "the-game").also(limit(screen.dialect, now.limit())),
        Setting::Algorithm(it) if now.rules().recurses => {
            about(screen.dialect, "algorithm", it.name(), "set").also(limit(screen.dialect, now.limit()))
        }
        Setting::Algorithm(algorithm) => about(screen.dialect, "algorithm", algorithm.name(), "set"),
        Setting::Order(_) => say!(screen.dialect, "set-order", order = now.order()),
        Setting::Limit(_) => limit(screen.dialect, now.limit()),
        Setting::MaxStates(states) => say!("set-max-states", states),
        Setting::Mistakes(_) => Line::default(),
        Setting::NoMistakes => say!("set-no-mistake"),
        Setting::Defaults => say!("set-defaults"),
    };
    let brings_an_order = matches!(setting, Setting::Algorithm(_)) && now.order.is_none();
    let order = brings_an_order.then(|| say!(screen.dialect, "set-order", order = now.order()));
    screen.say(news.also(order).also(say!("search-restarts")));
    if matches!(setting, Setting::Mistakes(_)) && now.acting_mistakes().next().is_some() {
        screen.hint(say!("set-mistake"));
    }
    if matches!(setting, Setting::Algorithm(_)) && now.rules().recurses {
        screen.hint(say!("see-the-limit-drop"));
    }
    idle_with_advice(screen, now);
}

fn limit(dialect: Dialect, limit: Limit) -> Line {
    limit.tilts().map_or_else(|| say!("set-no-limit"), |tilts| say!(dialect, "set-limit", tilts))
}

pub fn all(screen: &mut Screen, settings: Settings) {
    let row = |name: &str, value: String, choices| vec![Line::plain(name), Line::of(Tag::Strong, value), choices];
    screen.table([
        row("game", settings.game.name().into(), Line::of(Tag::Faint, Game::names().join(", "))),
        row("algorithm", settings.algorithm.name().into(), Line::of(Tag::Faint, Algorithm::names().join(", "))),
        row("order", settings.order().to_string(), say!("choices-order")),
        row("limit", settings.limit().to_string(), say!(screen.dialect, "choices-limit")),
        row("problem", settings.problem.name().into(), Line::of(Tag::Faint, Problem::names().join(", "))),
        row("max-states", grouped(settings.max_states.0 as u64), say!("choices-max-states")),
        // It may be too long for the second column.
        vec![
            Line::plain("mistake"),
            Line::of(Tag::Strong, settings.mistakes).and(Tag::Plain, " ").also(say!("choices-mistake")),
        ],
    ]);
    screen.gap();
    idle_with_advice(screen, settings);
    screen.hint(say!("settings-advice"));
}
