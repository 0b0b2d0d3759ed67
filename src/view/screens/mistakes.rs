//! What there is to say about each mistake.

use itertools::Itertools;

use super::{Dialect, Line, Screen, Tag, say, tell};
use crate::{
    named::Named,
    puzzle::Game,
    search::{MissingPart, Mistake, Settings},
    view::catalogue::{about, message, written_about},
};

/// The bug in a few words, for a list.
pub fn gist(dialect: Dialect, mistake: Mistake) -> Line {
    about(dialect, "mistake", mistake.name(), "gist")
}

/// The first line of every screen while a mistake is on.
pub fn banner(settings: Settings) -> Option<Line> {
    let name = |mistake: Mistake| {
        let acts = settings.acting_mistakes().contains(&mistake);
        if acts { mistake.name().into() } else { say!("banner-idle", mistake).to_string() }
    };
    let names = settings.mistakes.iter().map(name).join(", ");
    (!settings.mistakes.is_empty()).then(|| say!("banner", names, count = settings.mistakes.iter().count()))
}

/// A sentence for each mistake that is on but cannot apply.
pub fn idle(settings: Settings) -> impl Iterator<Item = Line> {
    settings.ineffective_mistakes().map(why_idle)
}

/// Each with the command that lets it apply.
pub fn idle_with_advice(screen: &mut Screen, settings: Settings) {
    for idle @ (mistake, lack) in settings.ineffective_mistakes() {
        screen.say(why_idle(idle));
        screen.hint(match lack {
            MissingPart::Visited => say!("idle-without-visited.advice"),
            MissingPart::Limit => say!("idle-without-limit.advice"),
            MissingPart::Queue => say!("idle-without-queue.advice"),
            MissingPart::Recursion => {
                say!("idle-without-recursion.advice", has_a_limit = settings.limit().tilts().is_some())
            }
            MissingPart::SecondFall => say!("idle-without-second-fall.advice", mistake),
        });
    }
}

fn why_idle((mistake, lack): (Mistake, MissingPart)) -> Line {
    message(Dialect::default(), &format!("idle-without-{lack}"), &[("mistake", &mistake)])
}

pub fn list(screen: &mut Screen) {
    let dialect = screen.dialect;
    tell!(screen, "mistakes");
    screen.gap();
    let fitting = Mistake::ALL.iter().filter(|it| it.fits(dialect.game));
    screen.table(fitting.map(|&it| [Line::of(Tag::Command, it.name()), gist(dialect, it)]));
    screen.gap();
    screen.hint(say!(screen.dialect, "mistakes-see-one"));
    screen.hint(say!(screen.dialect, "mistakes-try-one"));
}

pub fn one(screen: &mut Screen, mistake: Mistake, settings: Settings) {
    describe(screen, mistake);
    tell!(screen, "the-fix");
    screen.source(&written_about(screen.dialect, "mistake", mistake.name(), "right"));
    screen.gap();
    screen.hint(say!("watch-mistake"));
    // Other settings could hide the mistake, or exclude it.
    let usual = [Settings::default(), Settings::default().with_mistakes(mistake.into())];
    for commands in watching(mistake, settings.game, !usual.contains(&settings)) {
        screen.hint(Line::of(Tag::Command, commands).indented(4));
    }
}

/// The lines to type. Each fits a screen.
pub fn watching(mistake: Mistake, game: Game, from_the_defaults: bool) -> Vec<String> {
    let load = format!("{}load {}", if from_the_defaults { "set defaults; " } else { "" }, mistake.puzzle(game));
    let watch = format!("set mistake {}; diverge", mistake.name());
    if mistake.needs_a_recursion() {
        vec![load + "; set algorithm backtracking", watch]
    } else {
        vec![format!("{load}; {watch}")]
    }
}

/// Without its fix.
pub fn describe(screen: &mut Screen, mistake: Mistake) {
    let name = mistake.name();
    screen.say(Line::of(Tag::Strong, format_args!("{name}:")).also(about(screen.dialect, "mistake", name, "bug")));
    screen.say(about(screen.dialect, "mistake", name, "harm"));
    screen.paragraph(say!("looks-like"));
    screen.source(&written_about(screen.dialect, "mistake", name, "wrong"));
}
