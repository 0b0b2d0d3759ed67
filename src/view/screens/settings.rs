//! Settings and breakpoints.

use itertools::Itertools;

use crate::{
    named::Named,
    search::{Algorithm, Settings},
    session::{Breakpoint, command::Setting},
    view::{
        page::Page,
        text::{Line, Tag},
        words::{count, grouped},
    },
};

pub fn changed(page: &mut Page, setting: &Setting, now: Settings) {
    let news = match setting {
        Setting::Algorithm(algorithm) => format!("The algorithm is {}: {}.", algorithm.name(), describe(*algorithm)),
        Setting::Order(_) => format!("Each pop tries the tilts in the order {}.", now.order()),
        Setting::Limit(limit) => match limit.tilts() {
            Some(most) => format!("The limit is {}.", count(most as usize, "tilt")),
            None => "There is no limit.".into(),
        },
        Setting::MaxStates(most) => format!("The search may hold {}.", count(most.0, "state")),
        Setting::Mistakes(_) => "`diverge` shows what it changes, and `set mistake none` turns it off.".into(),
        Setting::NoMistakes => "No mistake is on.".into(),
        Setting::Defaults => "The settings are the usual ones.".into(),
    };
    page.say(format!("{news} The search starts again."));
}

fn describe(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Textbook => "visited is a set",
        Algorithm::VisitedList => "visited is a list, scanned from the front",
        Algorithm::NoVisited => "it does not remember where it has been",
    }
}

pub fn all(page: &mut Page, settings: Settings) {
    let mut row = |name: &str, value: String, choices: &str| {
        let label = Line::plain(name).padded(12).and(Tag::Strong, value).and(Tag::Plain, "  ").padded(26);
        page.hang(label, Line::of(Tag::Faint, choices));
    };
    row("algorithm", settings.algorithm.name().into(), &Algorithm::names().join(", "));
    row("order", settings.order().to_string(), "U, D, L and R in any order, or default");
    row("limit", settings.limit.to_string(), "the most tilts in a win, or none");
    row("max-states", grouped(settings.max_states), "the search is stopped past this");
    row("mistake", settings.mistakes.to_string(), "see `mistakes`");
    page.blank();
    page.say("Change one with `set NAME VALUE`, like `set limit none`.");
}

pub fn breakpoint_set(page: &mut Page, Breakpoint { number, condition }: &Breakpoint) {
    page.say(format!("Breakpoint {number}: **{condition}**. `continue` stops after a pop that fits."));
}

pub fn breakpoints(page: &mut Page, all: &[Breakpoint]) {
    if all.is_empty() {
        page.say("There are no breakpoints. Set one like `break depth 3` or `break lost`.");
    }
    all.iter().for_each(|it| page.say(format!("Breakpoint {}: **{}**", it.number, it.condition)));
}

pub fn deleted(page: &mut Page, removed: &[Breakpoint]) {
    match removed {
        [] => page.say("There were no breakpoints."),
        [only] => page.say(format!("Removed breakpoint {}: {}.", only.number, only.condition)),
        _ => page.say(format!("Removed {}.", count(removed.len(), "breakpoint"))),
    }
}
