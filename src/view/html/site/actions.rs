//! Buttons for what can be done now: the first steps, the reader's own boards, the answers to a question, a talk's slides.

use maud::{Markup, Render, html};

use super::KeptBoard;
use crate::{
    named::Named,
    puzzle::{Direction, Marble, library},
    search::{Limit, Settings, Verdict},
    session::{
        Origin, Scene,
        course::{Answer, Bookmark, Expects, Progress},
        reply::Waiting,
        talk::Show,
    },
    view::{
        catalogue::{Dialect, say},
        drawn::Picture,
        html::Canvas,
        screens::answer::answer,
        terminal::place_in,
        text::Line,
    },
};

const OF_A_WATCHED_SEARCH: [&str; 8] = ["substep", "continue", "map", "queue", "tree", "notes", "moves", "output"];

fn button(command: &str, label: impl Render) -> Markup {
    html! { button data-run=(command) { (label) } }
}

fn main_button(command: &str, label: impl Render) -> Markup {
    html! { button.main data-run=(command) { (label) } }
}

pub fn welcome(dialect: Dialect, progress: &Progress) -> Markup {
    html! {
        h2 { (say!(dialect, "welcome-goal")) }
        p { (say!("site-how-to-tilt")) }
        .ways {
            (main_button("step", say!("site-watch")))
            (go_on_learning(progress))
            (button("load room; step", say!("site-maze")))
            button .to-the-editor data-opens="check" { (say!("site-mine")) }
            button .to-the-editor data-opens="watch" { (say!("site-any")) }
        }
    }
}

pub fn go_on_learning(progress: &Progress) -> Markup {
    match progress.next().filter(|_| progress.has_begun()) {
        Some(at) => main_button("lesson resume", say!("site-resume", lesson = at.lesson)),
        None => main_button("lesson 1", say!("site-learn")),
    }
}

/// Those that the browser keeps.
pub fn own_boards(canvas: &mut Canvas, boards: &[KeptBoard]) -> Markup {
    html! { button #draw { (say!("site-draw")) } @if !boards.is_empty() {
        h2 { b { (say!("site-your-boards")) } }
        .own-boards { @for KeptBoard { script, puzzle } in boards { div {
            figure data-run=(script) {
                (canvas.outlines.board(&puzzle.board, &Picture::of_state(puzzle.board.start())))
                figcaption { (puzzle.title().unwrap_or_else(|| puzzle.board.size().to_string())) }
            }
            button data-forget=(script) data-question=(say!("site-delete-it").to_string()) { (say!("site-delete")) }
        } } }
    } }
}

/// How the question that waits is shown. Only a board of its own is sure to be the one that it asks about.
#[derive(Clone, Copy, PartialEq)]
pub enum Asking {
    WithABoard,
    WithoutABoard,
    OutOfSight,
}

pub fn actions(scene: &Scene, show: Option<&Show>, page: Option<Bookmark>, asking: Asking) -> Markup {
    let waiting = scene.waiting.as_ref().filter(|_| show.is_none_or(|it| it.is_on_a_detour));
    html! {
        @if let Some(Bookmark { lesson, page: page @ 2.. }) = page {
            button.turn-back data-run={ "lesson " (lesson) " " (page - 1) } aria-label=(say!("site-page-back").to_string()) {
                "← " span { (say!("site-previous")) }
            }
        }
        @if let Some(waiting) = waiting { (for_what_waits(waiting, scene.settings, asking)) }
        @if scene.watched.is_some() && show.is_none() && waiting.is_none() {
            .looks {
                @if let Some(it) = scene.example { (button(&format!("copy {}", it.name), say!("site-edit-the-example"))) }
                @for name in OF_A_WATCHED_SEARCH { (button(name, say!("site-label", name))) }
            }
        }
        @if let Some(show) = show { (slides(show)) }
    }
}

fn for_what_waits(waiting: &Waiting, settings: Settings, asking: Asking) -> Markup {
    match waiting {
        Waiting::Answer(_) | Waiting::ACheck(_) if asking == Asking::OutOfSight => main_button("", say!("site-task")),
        Waiting::ToGoOn | Waiting::ToResume => main_button("next", say!("site-go-on")),
        Waiting::Command(command) => main_button(command, say!("site-run", command).to_string()),
        Waiting::Wandering(number) => main_button("lesson", say!("site-return", number)),
        Waiting::AWin => html! {},
        Waiting::ACheck(_) => main_button("check", say!("site-check")),
        Waiting::Answer(Expects::Number) => keypad('-'),
        Waiting::Answer(Expects::Cell) if asking == Asking::WithoutABoard => keypad(','),
        Waiting::Answer(expects) => {
            html! { @for (it, word) in answers(*expects, settings) { (main_button(word, answer(it).to_string())) } }
        }
    }
}

fn keypad(sign: char) -> Markup {
    html! {
        .keypad {
            @for key in "1234567890".chars().chain([sign]) { button data-add=(key) { (key) } }
            button #erase aria-label=(say!("site-erase").to_string()) { "⌫" }
        }
        button.main form="prompt" { (say!("site-answer")) }
    }
}

/// By hand. After a board of the reader's own comes the list.
pub fn won(scene: &Scene) -> Markup {
    let is_on_screen = |it: &&library::BuiltIn| scene.loaded.origin == Origin::BuiltIn(it.name);
    let next = library::all().skip_while(|it| !is_on_screen(it)).nth(1);
    html! {
        p.victory { (say!(scene.into(), "site-won", tilts = scene.path.len())) }
        @if scene.waiting.is_none() {
            (main_button(&next.map_or("puzzles".into(), |it| format!("load {}", it.name)), say!("site-next-puzzle")))
        }
    }
}

/// Each with the word that gives it in either language. A choice is tapped where it stands, and a cell on a board.
fn answers(expects: Expects, settings: Settings) -> Vec<(Answer, &'static str)> {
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
        Expects::Marble => {
            Marble::BOTH.iter().map(|&it| (Answer::Marble(it), it.name())).chain([(Answer::Tie, "tie")]).collect()
        }
        Expects::YesOrNo => vec![(Answer::YesOrNo(true), "yes"), (Answer::YesOrNo(false), "no")],
        Expects::Verdict => Verdict::ALL.iter().filter(can_be).map(|&it| (Answer::Verdict(it), it.name())).collect(),
        Expects::Direction => Direction::ALL.map(|it| (Answer::Direction(it), it.name())).into(),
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

/// What Tab offers: each as the whole line that it would make.
pub fn offers(lines: &[String]) -> String {
    html! { @for line in lines { button data-type=(line) { (line.split_whitespace().last().unwrap_or_default()) } } }
        .into_string()
}
