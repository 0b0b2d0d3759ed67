//! Buttons for what can be done now: the first steps, the answers to a question, the settings, a talk's slides.

use itertools::Itertools;
use maud::{Markup, Render, html};

use crate::{
    named::Named,
    puzzle::{Direction, Game, Marble, Order},
    search::{Algorithm, Limit, Mistake, Problem, Settings, Verdict},
    session::{
        Scene,
        course::{Answer, Expects, Progress},
        reply::Waiting,
        talk::Show,
    },
    view::{catalogue::say, screens::answer::answer, terminal::place_in, text::Line},
};

fn button(command: &str, label: impl Render) -> Markup {
    html! { button data-run=(command) { (label) } }
}

fn main_button(command: &str, label: impl Render) -> Markup {
    html! { button.main data-run=(command) { (label) } }
}

pub fn welcome(progress: &Progress) -> Markup {
    html! {
        h2 { (say!("welcome-goal")) }
        p { (say!("site-how-to-tilt")) }
        .ways {
            (main_button("step", say!("site-watch")))
            (go_on_learning(progress))
            (button("load room; step", say!("site-maze")))
            button .to-the-editor { (say!("site-mine")) }
        }
    }
}

pub fn go_on_learning(progress: &Progress) -> Markup {
    match progress.next().filter(|_| progress.has_begun()) {
        Some(at) => main_button("lesson resume", say!("site-resume", lesson = at.lesson)),
        None => main_button("lesson 1", say!("site-learn")),
    }
}

pub fn actions(scene: &Scene, show: Option<&Show>) -> Markup {
    let waiting = scene.waiting.as_ref().filter(|_| show.is_none_or(|it| it.is_on_a_detour));
    html! { @if let Some(waiting) = waiting { (for_what_waits(waiting, scene.settings)) } @if let Some(show) = show { (slides(show)) } }
}

fn for_what_waits(waiting: &Waiting, settings: Settings) -> Markup {
    match waiting {
        Waiting::ToGoOn | Waiting::ToResume => main_button("next", say!("site-go-on")),
        Waiting::Command(command) => main_button(command, html! { code { (command) } }),
        Waiting::Wandering(number) => main_button("lesson", say!("site-return", number)),
        Waiting::AWin => html! {},
        Waiting::ACheck(_) => {
            html! { (button("lesson", say!("site-task"))) (main_button("check", say!("site-check"))) }
        }
        Waiting::Answer(Expects::Number) => html! {
            .keypad { @for key in "1234567890-".chars() { button data-add=(key) { (key) } } }
            button #erase aria-label=(say!("site-erase").to_string()) { "⌫" }
            button.main form="prompt" { (say!("site-answer")) }
        },
        Waiting::Answer(expects) => {
            html! { @for it in answers(*expects, settings) { (main_button(&typed(it), answer(it).to_string())) } }
        }
    }
}

/// A choice is tapped where it stands, and a cell on a board.
fn answers(expects: Expects, settings: Settings) -> Vec<Answer> {
    let rules = settings.rules();
    let can_be = |verdict: &&Verdict| match verdict {
        Verdict::Repeat => rules.skips_repeats,
        Verdict::Lost => settings.game.has_blue(),
        Verdict::TooDeep => rules.limit != Limit::None,
        Verdict::Called => rules.recurses,
        _ => true,
    };
    match expects {
        Expects::Choice | Expects::Number | Expects::Cell => Vec::new(),
        Expects::Marble => vec![Answer::Marble(Marble::Red), Answer::Marble(Marble::Blue), Answer::Tie],
        Expects::YesOrNo => vec![Answer::YesOrNo(true), Answer::YesOrNo(false)],
        Expects::Verdict => Verdict::ALL.iter().filter(can_be).map(|&it| Answer::Verdict(it)).collect(),
        Expects::Direction => Direction::ALL.map(Answer::Direction).into(),
    }
}

/// As it is typed in either language.
fn typed(answer: Answer) -> String {
    match answer {
        Answer::Marble(marble) => marble.name().into(),
        Answer::Verdict(verdict) => verdict.name().into(),
        Answer::Direction(direction) => direction.name().into(),
        Answer::YesOrNo(is_so) => if is_so { "yes" } else { "no" }.into(),
        Answer::Tie => "tie".into(),
        Answer::Falls => "hole".into(),
        Answer::Cell(cell) => cell.to_string(),
        Answer::Choice(choice) => choice.0.into(),
        Answer::Number(number) => number.to_string(),
    }
}

fn slides(show: &Show) -> Markup {
    let (number, count) = (show.number, show.talk.length());
    let turn = |to: usize, keys: &str, label: Line, arrow: &str| {
        html! { button.main data-run={ "slide " (to) } data-keys=(keys) disabled[!(1..=count).contains(&to)] aria-label=(label.to_string()) { (arrow) } }
    };
    html! { .slides {
        (turn(number - usize::from(!show.is_on_a_detour), "ArrowLeft PageUp", say!("page-back"), "←"))
        span { (place_in(show)) }
        (turn(number + 1, "ArrowRight PageDown Space", say!("page-on"), "→"))
        button #full-screen { (say!("site-full-screen")) }
        (button("quit", say!("site-leave")))
    } }
}

pub fn settings(now: Settings) -> Markup {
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
        (setting("limit", say!("site-about-limit"), ["5", "10", "none"], &[&limit], other("limit")))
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
    html! { .setting role="group" aria-label=(name) {
        p { code { (name) } " " span.faint { (about) } }
        @for value in values { button data-run={ "set " (name) " " (value) } aria-pressed=(are_on.contains(&&*value)) { (value) } }
        (more)
    } }
}

/// What Tab offers: each as the whole line that it would make.
pub fn offers(lines: &[String]) -> String {
    html! { @for line in lines { button data-type=(line) { (line.split_whitespace().last().unwrap_or_default()) } } }
        .into_string()
}
