//! What steers a search: `set`, `break` and `delete`.

use itertools::Itertools;

use super::{Line, Screen, Tag, mistakes::idle_with_advice, say, tell};
use crate::{
    named::Named,
    puzzle::Game,
    search::{Algorithm, Problem, Settings, Test, Verdict},
    session::{command::Setting, reply::Breakpoint},
    view::catalogue::{about, grouped},
};

pub fn changed(screen: &mut Screen, setting: &Setting, now: Settings) {
    let (dialect, recurses) = (screen.dialect, now.rules().recurses);
    let limit = now.limit().tilts().map_or_else(|| say!("set-no-limit"), |tilts| say!(dialect, "set-limit", tilts));
    let order = say!(dialect, "set-order", order = now.order());
    let news = match setting {
        Setting::Problem(Problem::Maze) => say!("set-maze-problem").also(limit),
        Setting::Problem(problem) => say!("set-problem", problem, no_win = problem.no_win()).also(limit),
        Setting::Game(_) => say!(dialect, "the-game").also(limit),
        Setting::Algorithm(algorithm) => about(dialect, "algorithm", algorithm.name(), "set")
            .also(recurses.then_some(limit))
            .also(now.order.is_none().then_some(order)),
        Setting::Order(_) => order,
        Setting::Limit(_) => limit,
        Setting::MaxStates(states) => say!("set-max-states", states),
        Setting::Mistakes(_) => Line::default(),
        Setting::NoMistakes => say!("set-no-mistake"),
        Setting::Defaults => say!("set-defaults"),
    };
    screen.say(news.also(say!("search-restarts")));
    match setting {
        Setting::Mistakes(_) if now.acting_mistakes().next().is_some() => screen.hint(say!("set-mistake")),
        Setting::Algorithm(_) if recurses => screen.hint(say!("see-the-limit-drop")),
        _ => {}
    }
    idle_with_advice(screen, now);
}

pub fn all(screen: &mut Screen, settings: Settings) {
    let row = |name: &str, value: String, choices| vec![Line::plain(name), Line::of(Tag::Strong, value), choices];
    let mistakes = Line::of(Tag::Strong, settings.mistakes).and(Tag::Plain, " ");
    screen.table([
        row("game", settings.game.name().into(), Line::of(Tag::Faint, Game::names().join(", "))),
        row("algorithm", settings.algorithm.name().into(), Line::of(Tag::Faint, Algorithm::names().join(", "))),
        row("order", settings.order().to_string(), say!("choices-order")),
        row("limit", settings.limit().to_string(), say!(screen.dialect, "choices-limit")),
        row("problem", settings.problem.name().into(), Line::of(Tag::Faint, Problem::names().join(", "))),
        row("max-states", grouped(settings.max_states.0 as u64), say!("choices-max-states")),
        // It may be too long for the second column.
        vec![Line::plain("mistake"), mistakes.also(say!("choices-mistake"))],
    ]);
    screen.gap();
    idle_with_advice(screen, settings);
    screen.hint(say!("settings-advice"));
}

pub fn breakpoints(screen: &mut Screen, all: &[Breakpoint]) {
    if all.is_empty() {
        tell!(screen, "no-breakpoints");
    }
    for Breakpoint { number, condition } in all {
        tell!(screen, "breakpoint", number = number.to_string(), condition);
    }
}

pub fn deleted(screen: &mut Screen, removed: &[Breakpoint]) {
    screen.say(match removed {
        [] => say!("deleted-none"),
        [Breakpoint { number, condition }] => say!("deleted-one", number = number.to_string(), condition),
        _ => say!("deleted-several", count = removed.len()),
    });
}

pub fn never_holds(screen: &mut Screen, test: Test) {
    screen.say(match test {
        Test::Depth(_) => say!("depths-unseen"),
        Test::Queue(_) | Test::Verdict(Verdict::Queued) => say!("queue-unseen"),
        Test::Verdict(_) | Test::At(..) => say!(screen.dialect, "verdicts-unseen"),
    });
}
