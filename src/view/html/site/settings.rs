//! The settings, as a button for each value.

use itertools::Itertools;
use maud::{Markup, html};

use crate::{
    named::Named,
    puzzle::{Game, Order},
    search::{Algorithm, Mistake, Problem, Settings},
    view::{
        catalogue::{Dialect, say},
        text::Line,
    },
};

pub fn settings(now: Settings) -> Markup {
    let dialect = Dialect::of_search(now);
    let mistakes = Mistake::ALL.iter().filter(|it| it.fits(now.game));
    let mistakes = ["none"].into_iter().chain(mistakes.map(|it| it.name()));
    let are_on = now.mistakes.iter().map(Named::name).pad_using(1, |_| "none").collect_vec();
    let [limit, order, most] = [now.limit().to_string(), now.order().to_string(), now.max_states.to_string()];
    let orders = [Order::UDLR, Order::DURL].map(|it| it.to_string());
    let other = |name: &str| html! { button data-type={ "set " (name) " " } { (say!("site-other")) } };
    html! {
        (setting("game", say!("site-about-game"), Game::names(), &[now.game.name()], html! {}))
        (setting("algorithm", say!("site-about-algorithm"), Algorithm::names(), &[now.algorithm.name()], html! {}))
        (setting("mistake", say!("site-about-mistake"), mistakes, &are_on, html! {}))
        (setting("limit", say!(dialect, "site-about-limit"), ["5", "10", "none"], &[&limit], other("limit")))
        (setting("order", say!("site-about-order"), orders, &[&order], other("order")))
        (setting("problem", say!("site-about-problem"), Problem::names(), &[now.problem.name()], html! {}))
        (setting("max-states", say!("site-about-max-states"), [&most], &[&most], other("max-states")))
        p.hint { (say!("site-settings-advice")) }
    }
}

fn setting(
    name: &str,
    about: Line,
    values: impl IntoIterator<Item: ToString>,
    are_on: &[&str],
    more: Markup,
) -> Markup {
    let values = values.into_iter().map(|it| it.to_string()).chain(are_on.iter().map(|&it| it.into())).unique();
    html! { .setting role="group" aria-label=(say!("site-label", name).to_string()) {
        p { b { (say!("site-label", name)) } " " span.faint { (about) } }
        @for value in values { button data-run={ "set " (name) " " (value) } aria-pressed=(are_on.contains(&&*value)) { (say!("site-label", name = value)) } }
        (more)
    } }
}
